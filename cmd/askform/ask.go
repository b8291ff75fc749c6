package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/validator"
)

func askCommand() *cobra.Command {
	var a asker
	var source formSource
	cmd := &cobra.Command{
		Use:   "ask FORM",
		Short: "Ask a form in the person's browser or terminal, and wait for the result",
		Long: `Put a form in the person's inbox, open its page unless a tab is open, wait, and
print the result. FORM is a path, or - for standard input. With --in terminal,
the form is drawn in this terminal, and standard input and output stay free.

Ctrl-C cancels the question. A time-out or any other signal leaves it open, with
the status pending and a request_id. The same --id and form then resumes the wait,
or prints the stored result.`,
		Example: `  askform ask form.json --agent reviewer
  result=$(askform ask form.json --in terminal)
  askform ask form.json --id release-2.4 --timeout 90s`,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			a.question.Form, err = source.read(cmd, args)
			if err != nil {
				return err
			}
			input := formInput{asJSON: a.asJSON}
			return input.refuse(cmd, a.ask(cmd, describe))
		},
	}
	a.addFlags(cmd)
	source.addFlags(cmd, 0)
	return cmd
}

// asker is a question for the inbox, with the flags that say how to ask it.
type asker struct {
	question inbox.Question
	place    face
	limit    timeLimit
	asJSON   bool
}

func (a *asker) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&a.question.ID, "id", "", "`key` that names the question, to resume it (default: a new one)")
	flags.StringVar(&a.question.Agent, "agent", "", "`name` of who is asking (default: the form's agent)")
	flags.StringVar(&a.question.Message, "message", "", "text to show above the questions")
	flags.Var(&a.limit, "timeout", "stop waiting after this long, such as 90s or 10m; 0 does not wait (default: never)")
	flags.BoolVar(&a.asJSON, "json", false, "print a result as JSON in a terminal too")
	a.place.addFlags(cmd)
}

// ask waits for the result, prints it, and returns its exit code as an error.
func (a *asker) ask(cmd *cobra.Command, inWords func(io.Writer, validator.Result)) error {
	if cmd.Flags().Changed("id") && a.question.ID == "" {
		return errors.New("--id is empty")
	}
	return withInbox(a.place.options(cmd), func(in *inbox.Inbox) error {
		result, err := askAndWait(cmd, in, a.question, a.limit)
		if err == nil && !a.place.repeats(cmd, a.asJSON) {
			err = output(cmd.OutOrStdout(), result, a.asJSON, func(w io.Writer) { inWords(w, result) })
		}
		if err != nil {
			return err
		}
		return exitFor(result)
	})
}

func askAndWait(cmd *cobra.Command, in *inbox.Inbox, q inbox.Question, limit timeLimit) (validator.Result, error) {
	interrupted, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	ctx, stopWaiting := limit.context(interrupted)
	defer stopWaiting()

	id, err := askWithFiles(cmd, in, q)
	if err != nil {
		return validator.Result{}, err
	}
	result, err := in.Wait(ctx, id)
	if err != nil {
		return result, fmt.Errorf("%w (to wait or ask again, add --id %q)", err, id)
	}
	if result.Status != validator.Pending || interrupted.Err() == nil {
		return result, nil
	}
	return in.CancelQuestion(id)
}
