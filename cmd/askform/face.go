package main

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/terminal/pane"
	"github.com/askform/askform/internal/terminal/tty"
)

// The values of --in.
const (
	inAuto     = "auto"
	inBrowser  = "browser"
	inTerminal = "terminal"
)

// face is where the person answers: on the inbox's page, or in this terminal.
type face struct {
	inboxPlace
	in string
	// recorded says that the terminal already shows how the request ended.
	recorded atomic.Bool
}

func (f *face) addFlags(cmd *cobra.Command) {
	f.inboxPlace.addFlags(cmd)
	cmd.Flags().StringVar(&f.in, "in", inAuto,
		"`where` to answer: browser, terminal, or auto, which takes the terminal if no browser opens")
	values := cobra.FixedCompletions([]string{inAuto, inBrowser, inTerminal}, cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc("in", values) // The flag exists.
	cmd.PreRunE = func(*cobra.Command, []string) error { return f.check() }
}

// check fails before anything is asked that nobody could see.
func (f *face) check() error {
	switch f.in {
	case inAuto, inBrowser:
		return nil
	case inTerminal:
		terminal, err := tty.Open()
		if err == nil {
			terminal.Close()
		}
		return err
	}
	return errors.New("--in takes auto, browser or terminal")
}

// mayFallBack reports whether the terminal is to be taken if no browser opens.
func (f *face) mayFallBack() bool {
	return f.in == inAuto && !f.noOpen && tty.IsOurs()
}

func (f *face) options(cmd *cobra.Command) inbox.Options {
	options := f.inboxPlace.options(cmd)
	switch {
	case f.in == inTerminal:
		options.Open = nil
	case f.mayFallBack():
		options.Open = openBrowser
	default:
		return options
	}
	options.Elsewhere = func(ctx context.Context, id string) error {
		ended, err := pane.Ask(ctx, options.Home, id)
		f.recorded.Store(ended)
		return err
	}
	return options
}

// repeats reports whether a result in words would only repeat the record above it.
func (f *face) repeats(cmd *cobra.Command, asJSON bool) bool {
	return f.recorded.Load() && !asJSON && isTerminal(cmd.OutOrStdout())
}
