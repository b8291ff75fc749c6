//go:build unix

package main

import "syscall"

// detached takes a child out of reach of the signals for this terminal and group.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true}
}
