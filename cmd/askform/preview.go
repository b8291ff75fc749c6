package main

import (
	"errors"
	"net"
	"net/http"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/web"
)

func previewCommand() *cobra.Command {
	var addr string
	var noOpen bool
	cmd := &cobra.Command{
		Use:   "preview [FORM...]",
		Short: "Show forms in a browser, and reload when they change",
		Long: `Serve a gallery of the forms, or of the examples, until interrupted. The page
reloads when a file changes, and shows the problems of a bad one. Its URL also
serves as --assets for linked widgets.`,
		Example: "  askform preview form.json",
		RunE: func(cmd *cobra.Command, paths []string) error {
			forms, err := readForms(cmd, paths)
			if err != nil {
				return err
			}
			listener, err := net.Listen("tcp", addr)
			if err != nil {
				return err
			}
			url := "http://" + listener.Addr().String() + "/"
			say(cmd.ErrOrStderr(), "%s", url)
			if !noOpen {
				go openBrowser(cmd, url)
			}

			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			server := &http.Server{
				Handler:           web.Preview(func() []schema.Example { return reread(cmd, paths, forms) }),
				ReadHeaderTimeout: 10 * time.Second,
			}
			go func() {
				<-ctx.Done()
				_ = server.Close() // Serve reports the outcome.
			}()
			if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
				return err
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&addr, "addr", "127.0.0.1:0", "address to listen on; port 0 is any free one")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "do not open a browser")
	return cmd
}

// reread gives the files as they are now. One that has gone, as for a moment
// while an editor saves, reads as empty, and the gallery says so.
func reread(cmd *cobra.Command, paths []string, first []schema.Example) []schema.Example {
	forms := slices.Clone(first)
	for i, path := range paths {
		if path != "-" {
			forms[i].JSON, _ = readInput(cmd, path)
		}
	}
	return forms
}

func openBrowser(cmd *cobra.Command, url string) {
	browser.Stdout = cmd.ErrOrStderr()
	if err := browser.OpenURL(url); err != nil {
		say(cmd.ErrOrStderr(), "No browser could be started: open the address above.")
	}
}
