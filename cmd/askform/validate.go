package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

func validateCommand() *cobra.Command {
	var input formInput
	cmd := &cobra.Command{
		Use:   "validate FORM [REPLY]",
		Short: "Judge a form, or a reply to it",
		Long: `Judge a form, or a reply to it. FORM and REPLY are paths, or - for standard input.
The result is JSON when piped or with --json. --from says what REPLY is:

  json     Answers by question id, or a message with a postback anywhere in it.
  text     What the person typed, such as "2" or "y".
  auto     Either of those.
  askuser  The output of the AskUserQuestion tool.
  elicit   The result of an MCP or ACP elicitation.

A JSON list of replies is merged in order, as are --answers and REPLY.`,
		Example: `  askform validate form.json
  echo '{"queue": "Redis streams"}' | askform validate form.json -
  echo 2 | askform validate form.json - --answers result.json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := oneStdin(append([]string{input.answers}, args...)); err != nil {
				return err
			}
			reply := input.source.rest(cmd, args)
			if len(reply) == 0 && input.answers != "" {
				return errors.New("--answers needs a REPLY to merge with; to judge that file alone, give it as REPLY")
			}
			use := files.Check
			if len(reply) > 0 {
				use = files.Judge
			}
			form, err := input.read(cmd, args, use)
			if bad, ok := errors.AsType[*validator.Error](err); ok {
				return report(cmd.OutOrStdout(), bad.Result, input.asJSON)
			}
			if err != nil {
				return err
			}
			if len(reply) == 0 {
				valid := validator.Result{Success: true, Status: validator.Valid}
				return report(cmd.OutOrStdout(), valid, input.asJSON)
			}
			given, err := readInput(cmd, reply[0])
			if err != nil {
				return err
			}
			result, err := surface.Validate(form, given, surface.Name(input.from))
			if err != nil {
				return err
			}
			return report(cmd.OutOrStdout(), result, input.asJSON)
		},
	}
	input.addFlags(cmd)
	input.source.addFlags(cmd, 1)
	return cmd
}
