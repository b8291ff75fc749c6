// Command askform checks forms and replies, renders forms, and asks them.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/internal/home"
	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/internal/printable"
)

// Exit codes.
const (
	exitOK           = 0 // answered, or a valid form
	exitInvalidReply = 1
	exitBadInput     = 2 // a bad form, file or usage
	exitNoAnswer     = 3 // declined, cancelled, unanswered or pending
)

// exitError ends the program with a code, when all there is to say is printed.
type exitError int

func (e exitError) Error() string {
	return fmt.Sprint("exit status ", int(e))
}

func main() {
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:   "askform",
		Short: "Forms for AI agents to ask people with",
		Long: `An agent writes a form as JSON. askform checks it, renders it as a widget or for
a host's own question tool, and judges every reply with one validator.

Exit codes: 0 answered or valid; 1 invalid reply; 2 bad form, file or usage;
3 declined, cancelled, unanswered or pending.`,
		Example: `  askform preview                       try the example forms in a browser
  askform render form.json --to widget  print a fragment for show_widget
  askform validate form.json reply.txt  judge what came back
  askform ask form.json                 ask in the browser, and wait`,
		Version:       built.Version + " (bundle " + built.Build() + ")",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(validateCommand(), renderCommand(), importCommand(), templatesCommand())
	root.AddCommand(previewCommand(), siteCommand(), mcpCommand(), serveCommand(), setupCommand())
	root.AddCommand(askCommand(), reviewCommand(), inboxCommand(), approveCommand(), grantsCommand(), hookCommand())
	root.AddCommand(assetsCommand(), skillCommand())
	addCompletions(root)
	prune()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	cmd, err := root.ExecuteContextC(ctx)
	if err == nil && helpedInstead(cmd) {
		err = errors.New("nothing was approved: the help was asked for")
	}
	if code, ok := errors.AsType[exitError](err); ok {
		return int(code)
	}
	if err != nil {
		say(stderr, "askform: %s", strings.TrimSpace(err.Error()))
		return exitBadInput
	}
	return exitOK
}

// prune removes what has been kept for its time. Every command does, since no process need be
// running when that time comes.
func prune() {
	if folder, err := home.Folder(""); err == nil {
		_ = uploads.Prune(folder, time.Now()) // The next command tries again.
	}
}

// say writes a line for a person, with its controls escaped. If even that fails, there
// is nobody to tell.
func say(w io.Writer, format string, args ...any) {
	_, _ = fmt.Fprintf(printable.Writer{To: w}, format+"\n", args...)
}

// arguments accepts between least and most arguments, where -1 is any number,
// and otherwise shows how the command is used.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || most >= 0 && len(args) > most {
			return fmt.Errorf("usage: %s (see --help)", cmd.UseLine())
		}
		return nil
	}
}

// envFlag adds a flag that an environment variable stands in for. The variable is
// read late, so that --help never shows its value.
func envFlag(cmd *cobra.Command, name, variable, usage string) func() string {
	value := cmd.Flags().String(name, "", usage+" (default $"+variable+")")
	return func() string {
		if cmd.Flags().Changed(name) {
			return *value
		}
		return os.Getenv(variable)
	}
}
