package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"time"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/inbox"
)

// inboxPlace is where the inbox's page is served, and whether a browser is sent there.
type inboxPlace listening

func (p *inboxPlace) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&p.addr, "addr", "",
		"move the inbox's page to this loopback address (default: where it has been)")
	cmd.Flags().BoolVar(&p.noOpen, "no-open", false, "do not open a browser")
}

func (p *inboxPlace) options(cmd *cobra.Command) inbox.Options {
	options := inbox.Options{Addr: p.addr, Start: startInBackground, Notify: notifyDesktop}
	options.Announce = func(url string) { say(cmd.ErrOrStderr(), "%s", url) }
	if !p.noOpen {
		options.Open = func(url string) bool {
			started := openBrowser(url)
			if !started {
				say(cmd.ErrOrStderr(), "No browser could be started: `askform inbox` prints the address to open.")
			}
			return started
		}
	}
	return options
}

func withInbox(options inbox.Options, use func(*inbox.Inbox) error) error {
	in, err := inbox.New(options)
	if err != nil {
		return err
	}
	defer in.Close() //nolint:errcheck // Every write is already on the disk.
	return use(in)
}

// startInBackground runs this program again, to serve the page once the asker has gone.
func startInBackground(home string) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	server := exec.Command(program, "inbox", "serve", "--idle", "5m")
	server.Dir, server.Env, server.SysProcAttr = home, append(os.Environ(), "ASKFORM_HOME="+home), detached()
	if err := server.Start(); err != nil {
		return errors.Join(errors.New("the inbox's page cannot be started; run `askform inbox serve`"), err)
	}
	go server.Wait() //nolint:errcheck // It only reaps the process. Askers see the server end.
	return nil
}

// untilUpgraded ends when this program's file is replaced, so that the next ask
// starts the new one.
func untilUpgraded(ctx context.Context) context.Context {
	ctx, stop := context.WithCancel(ctx)
	program, _ := os.Executable()
	running, err := os.Stat(program)
	go func() {
		defer stop()
		for ; ctx.Err() == nil; time.Sleep(2 * time.Second) {
			if now, gone := os.Stat(program); err == nil && gone == nil && !os.SameFile(now, running) {
				return
			}
		}
	}()
	return ctx
}
