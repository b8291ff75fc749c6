// Package pane is the inbox in a terminal. It works on the same store as the inbox's
// page, so a draft begun in one goes on in the other, and the first answer stands.
//
// It draws on the controlling terminal, and leaves standard input and output alone. With
// TERM=dumb, or with ACCESSIBLE set, it asks line by line.
package pane

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/charmbracelet/colorprofile"

	"github.com/askform/askform/internal/home"
	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/internal/terminal/tty"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/validator"
)

// Ask puts one request before the person, until it is finished or ctx ends. Ctrl-C
// withdraws it. It leaves a record in the terminal, and reports whether that tells how the
// request ended. folder is [inbox.Options].Home. It suits [inbox.Options].Elsewhere.
func Ask(ctx context.Context, folder, id string) (ended bool, err error) {
	err = atDesk(ctx, folder, func(ctx context.Context, d desk) error {
		s, err := d.open(id)
		if err != nil {
			return err
		}
		if tty.WantsLines() {
			err = newLines(d).ask(ctx, s)
		} else {
			err = d.run(ctx, &single{sitting: s})
		}
		if errors.Is(err, errInterrupted) {
			_, err = d.store.Cancel(id, store.Withdrawn)
		}
		err = errors.Join(err, s.reload())
		ended = s.Status != validator.Pending
		d.print(s.record(d.Width()))
		return err
	})
	return ended, err
}

// Watch shows the queue, and each request as it comes, until the person quits or ctx ends.
// Meanwhile it counts as an open tab of in's page. folder is the Home of in's options.
func Watch(ctx context.Context, folder string, in *inbox.Inbox) error {
	return atDesk(ctx, folder, func(ctx context.Context, d desk) (err error) {
		q := &queue{desk: d}
		q.latestUse, err = d.store.LatestUse()
		if err != nil {
			return err
		}
		defer q.attend(ctx, in)()
		if tty.WantsLines() {
			err = newLines(d).watch(ctx, q)
		} else {
			err = d.run(ctx, &watcher{queue: q})
		}
		if errors.Is(err, errInterrupted) {
			return nil
		}
		return err
	})
}

var errInterrupted = errors.New("the person has left")

// desk is the store and the terminal.
type desk struct {
	tty.Terminal
	store *store.Store
	// name tells this terminal's answers and edits from those of a tab.
	name string
	// lang is that of the locale. What is said about one request is in its form's.
	lang *words.Language
}

func atDesk(ctx context.Context, folder string, use func(context.Context, desk) error) error {
	terminal, err := tty.Open()
	if err != nil {
		return err
	}
	defer terminal.Close()
	if folder, err = home.Folder(folder); err != nil {
		return err
	}
	st, err := store.Open(folder)
	if err != nil {
		return err
	}
	defer st.Close() //nolint:errcheck // Every write is already on the disk.

	// By default this signal would end the process with the terminal still raw.
	quit, stop := signal.NotifyContext(ctx, syscall.SIGQUIT)
	defer stop()
	terminal.DropTypeahead()
	if err = use(quit, desk{terminal, st, store.NewID("terminal"), words.OfLocale(os.Getenv)}); err == nil && quit.Err() != nil && ctx.Err() == nil {
		return context.Cause(quit)
	}
	return err
}

// print writes lines into the scrollback, with the colours that the terminal has. If it has gone, there is nobody to tell.
func (d desk) print(lines []paint.Text) {
	out := colorprofile.NewWriter(d.Out, os.Environ())
	if tty.WantsLines() {
		out.Profile = colorprofile.NoTTY
	}
	_, _ = io.WriteString(out, paint.Join(lines)+"\n")
}
