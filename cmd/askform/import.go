package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
)

func importCommand() *cobra.Command {
	var input formInput
	cmd := &cobra.Command{
		Use:   "import REQUEST [REPLY]",
		Short: "Turn another protocol's request into a form, and the answer back",
		Long: `Print the form for a question tool's input (Claude, Codex, Gemini CLI, kaboo or
opencode), an MCP or ACP elicitation request, or an AG-UI RUN_FINISHED event or
interrupt. REQUEST and REPLY are paths, or - for standard input.

Given a REPLY to that form, print the protocol's own reply instead, checked against
the request's schema. An invalid or late reply prints its result, and exits with 1.
With no answer, the protocol's decline or cancel is printed, and the exit code is 3.`,
		Example: `  askform import request.json > form.json
  askform import request.json postback.txt`,
		Args: arguments(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := oneStdin(append([]string{input.answers}, args...)); err != nil {
				return err
			}
			data, err := readInput(cmd, args[0])
			if err != nil {
				return err
			}
			request, err := surface.Import(data)
			if err != nil {
				return err
			}
			form, err := input.afterAnswers(cmd, request.Form())
			if err != nil {
				return input.refuse(cmd, err)
			}
			if len(args) == 1 {
				if err := request.CheckExpiry(); err != nil {
					return err
				}
				_, err = fmt.Fprintln(cmd.OutOrStdout(), indented(schema.FormatJSON(form.Whole().Source)))
				return err
			}
			given, err := readInput(cmd, args[1])
			if err != nil {
				return err
			}
			result, err := surface.Validate(form, given, surface.Name(input.from))
			if err != nil {
				return err
			}
			reply, err := request.Reply(result)
			if err != nil {
				return input.refuse(cmd, err)
			}
			if _, err := fmt.Fprintln(cmd.OutOrStdout(), reply); err != nil {
				return err
			}
			return exitFor(result)
		},
	}
	input.addFlags(cmd)
	return cmd
}
