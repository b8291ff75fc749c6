package tty

import "golang.org/x/sys/unix"

const getState, setStateAndFlush = unix.TCGETS, unix.TCSETSF
