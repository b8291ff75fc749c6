package main

import (
	"context"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"
)

// listening is where a command listens, and whether a browser is sent there.
type listening struct {
	addr   string
	noOpen bool
	// usual is tried first, unless --addr is given.
	usual string
}

func (l *listening) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&l.addr, "addr", "127.0.0.1:0", "address to listen on; port 0 is any free one")
	cmd.Flags().BoolVar(&l.noOpen, "no-open", false, "do not open a browser")
}

func untilInterrupted(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
}

func (l *listening) listen(cmd *cobra.Command) (net.Listener, error) {
	if l.usual != "" && !cmd.Flags().Changed("addr") {
		listener, err := net.Listen("tcp", l.usual)
		if err == nil {
			return listener, nil
		}
	}
	return net.Listen("tcp", l.addr)
}

// serve runs until interrupted, and then lets the requests under way finish.
func (l *listening) serve(cmd *cobra.Command, handler http.Handler) error {
	const grace = 10 * time.Second
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	listener, err := l.listen(cmd)
	if err != nil {
		return err
	}
	url := "http://" + listener.Addr().String() + "/"
	say(cmd.ErrOrStderr(), "%s", url)
	if !l.noOpen {
		go func() {
			if !openBrowser(url) {
				say(cmd.ErrOrStderr(), noBrowser)
			}
		}()
	}

	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	stop() // A second interrupt ends it at once.
	deadline, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	if server.Shutdown(deadline) != nil {
		return server.Close()
	}
	return nil
}
