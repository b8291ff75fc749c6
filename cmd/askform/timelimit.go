package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"
)

// timeLimit is a flag for how long to wait. Unset, it is no limit.
type timeLimit struct {
	length time.Duration
	set    bool
}

func (l *timeLimit) Type() string { return "duration" }

func (l *timeLimit) String() string {
	if !l.set {
		return ""
	}
	return l.length.String()
}

func (l *timeLimit) Set(text string) (err error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	l.length, err = time.ParseDuration(text)
	if err != nil || l.length < 0 {
		return errors.New("give a time such as 90s or 10m")
	}
	l.set = true
	return nil
}

// context also ends when the process is told to stop, or loses its terminal.
func (l *timeLimit) context(parent context.Context) (context.Context, context.CancelFunc) {
	signals := []os.Signal{syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // As under nohup.
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(parent, signals...)
	if !l.set {
		return ctx, stop
	}
	ctx, cancel := context.WithTimeout(ctx, l.length)
	return ctx, func() { cancel(); stop() }
}
