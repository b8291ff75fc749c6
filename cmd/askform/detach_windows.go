package main

import "syscall"

// detached takes a child out of reach of this console's Ctrl-C, and gives it no window.
func detached() *syscall.SysProcAttr {
	const detachedProcess = 0x8
	return &syscall.SysProcAttr{CreationFlags: detachedProcess | syscall.CREATE_NEW_PROCESS_GROUP}
}
