//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package tty

import "golang.org/x/sys/unix"

const getState, setStateAndFlush = unix.TIOCGETA, unix.TIOCSETAF
