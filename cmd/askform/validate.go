package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func validateCommand() *cobra.Command {
	var from string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "validate FORM [REPLY]",
		Short: "Judge a form, or a reply to it",
		Long: `Judge a form, or a reply to it. FORM and REPLY are paths, or - for standard input.

REPLY is a JSON object of answers, a chat message with a postback anywhere in it,
or a JSON list of replies to merge. The result is JSON when piped or with --json.`,
		Example: `  askform validate form.json
  echo '{"queue": "Amazon SQS"}' | askform validate form.json -`,
		Args: arguments(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if from != "auto" && from != "json" {
				return fmt.Errorf("--from %q: use auto or json", from)
			}
			if err := oneStdin(args); err != nil {
				return err
			}
			var inputs [2][]byte
			for i, path := range args {
				var err error
				if inputs[i], err = readInput(cmd, path); err != nil {
					return err
				}
			}
			return report(cmd.OutOrStdout(), validator.Validate(inputs[0], inputs[1]), asJSON)
		},
	}
	cmd.Flags().StringVar(&from, "from", "auto", "the kind of reply: auto or json")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON in a terminal too")
	return cmd
}

// report prints a result, and returns its exit code as an error.
func report(w io.Writer, result validator.Result, asJSON bool) error {
	var text bytes.Buffer
	if asJSON || !isTerminal(w) {
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(result); err != nil {
			return err
		}
	} else {
		describe(&text, result)
	}
	if _, err := text.WriteTo(w); err != nil {
		return err
	}
	switch {
	case result.Success:
		return nil
	case result.Stage == validator.StageDefinition:
		return exitError(exitBadInput)
	case result.Status == validator.Invalid:
		return exitError(exitInvalidReply)
	}
	return exitError(exitNoAnswer)
}

// describe writes a result for a person. Values stay in JSON, whose escapes
// keep control characters from the terminal.
func describe(w io.Writer, result validator.Result) {
	switch {
	case result.Status == validator.Valid:
		say(w, "The form is valid.")
	case result.Stage == validator.StageDefinition:
		say(w, "The form is invalid:")
	case result.Status == validator.Invalid:
		say(w, "The reply is invalid:")
	default:
		say(w, "The form was %s.", result.Status)
	}
	for _, problem := range result.Problems {
		say(w, "  %s", problem)
	}
	if len(result.Accepted) > 0 {
		say(w, "Accepted so far:")
	}
	for _, m := range slices.Concat(result.Responses, result.Accepted) {
		origin := ""
		if slices.Contains(result.Defaulted, m.Key) {
			origin = " (default)"
		}
		say(w, "  %s: %s%s", strings.Trim(schema.FormatJSON(m.Key), `"`), schema.FormatJSON(m.Value), origin)
	}
	if result.Note != "" {
		say(w, "Note: %s", schema.FormatJSON(result.Note))
	}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
