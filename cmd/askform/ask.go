package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/validator"
)

func askCommand() *cobra.Command {
	var q inbox.Question
	var place face
	var input formInput
	var limit timeLimit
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
			if cmd.Flags().Changed("id") && q.ID == "" {
				return errors.New("--id is empty")
			}
			if q.Form, err = input.source.read(cmd, args); err != nil {
				return err
			}
			return input.refuse(cmd, withInbox(place.options(cmd), func(in *inbox.Inbox) error {
				result, err := askAndWait(cmd, in, q, limit)
				if err != nil {
					return err
				}
				if place.repeats(cmd, input.asJSON) {
					return exitFor(result)
				}
				return report(cmd.OutOrStdout(), result, input.asJSON)
			}))
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&q.ID, "id", "", "`key` that names the question, to resume it (default: a new one)")
	flags.StringVar(&q.Agent, "agent", "", "`name` of who is asking (default: the form's agent)")
	flags.StringVar(&q.Message, "message", "", "text to show above the questions")
	flags.Var(&limit, "timeout", "stop waiting after this long, such as 90s or 10m; 0 does not wait (default: never)")
	flags.BoolVar(&input.asJSON, "json", false, "print a result as JSON in a terminal too")
	place.addFlags(cmd)
	input.source.addFlags(cmd, 0)
	return cmd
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
