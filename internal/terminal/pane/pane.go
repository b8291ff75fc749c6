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
	err = withTerminal(ctx, folder, func(ctx context.Context, t inboxTerminal) error {
		o, err := t.open(id)
		if err != nil {
			return err
		}
		if tty.WantsLines() {
			err = newLineMode(t).ask(ctx, o)
		} else {
			err = t.run(ctx, &requestScene{openRequest: o})
		}
		if errors.Is(err, errInterrupted) {
			_, err = t.store.Cancel(id, store.Withdrawn)
		}
		err = errors.Join(err, o.reload())
		ended = o.Status != validator.Pending
		t.print(o.record(t.Width()))
		return err
	})
	return ended, err
}

// Watch shows the queue, and each request as it comes, until the person quits or ctx ends.
// Meanwhile it counts as an open tab of in's page. folder is the Home of in's options.
func Watch(ctx context.Context, folder string, in *inbox.Inbox) error {
	return withTerminal(ctx, folder, func(ctx context.Context, t inboxTerminal) (err error) {
		q := &queue{inboxTerminal: t}
		q.latestUse, err = t.store.LatestUse()
		if err != nil {
			return err
		}
		defer q.attend(ctx, in)()
		if tty.WantsLines() {
			err = newLineMode(t).watch(ctx, q)
		} else {
			err = t.run(ctx, &watcher{queue: q})
		}
		if errors.Is(err, errInterrupted) {
			return nil
		}
		return err
	})
}

var errInterrupted = errors.New("the person has left")

// inboxTerminal is the person's terminal, with the inbox's store open.
type inboxTerminal struct {
	tty.Terminal
	store *store.Store
	// name tells this terminal's answers and edits from those of a tab.
	name string
	// lang is that of the locale. What is said about one request is in its form's.
	lang *words.Language
}

func withTerminal(ctx context.Context, folder string, use func(context.Context, inboxTerminal) error) error {
	terminal, err := tty.Open()
	if err != nil {
		return err
	}
	defer terminal.Close()
	folder, err = home.Folder(folder)
	if err != nil {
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
	err = use(quit, inboxTerminal{terminal, st, store.NewID("terminal"), words.OfLocale(os.Getenv)})
	if err == nil && quit.Err() != nil && ctx.Err() == nil {
		return context.Cause(quit)
	}
	return err
}

// print writes lines into the scrollback, with the colours that the terminal has. If it has
// gone, there is nobody to tell.
func (t inboxTerminal) print(lines []paint.Text) {
	out := colorprofile.NewWriter(t.Out, os.Environ())
	if tty.WantsLines() {
		out.Profile = colorprofile.NoTTY
	}
	_, _ = io.WriteString(out, paint.Join(lines)+"\n")
}
