package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/assets"
	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/server/render"
	"github.com/askform/askform/surface"
)

func renderCommand() *cobra.Command {
	var to string
	var options render.Options
	var input formInput
	var link func() assets.Choice
	cmd := &cobra.Command{
		Use:   "render FORM",
		Short: "Print a form for one surface",
		Long: `Print a form for one surface. FORM is a path, or - for standard input.

  widget   An HTML fragment for show_widget. With an assets URL it is linked, and
           runs the validator as WebAssembly; without, it is inline and needs nothing.
           See "askform assets".
  page     One HTML file that works offline.
  askuser  Inputs for the AskUserQuestion tool, and text for what it cannot hold.
  elicit   The params of an MCP elicitation/create request.
  acp      The same for ACP.
  text     Numbered plain text, which says how to reply.
  schema   The JSON Schema of the form's canonical answers.

With --answers it asks only what is still open, and if that is nothing it says so
on standard error. For a bad form it prints the result that validate would.`,
		Example: `  askform render form.json --to widget
  askform render form.json --to widget --assets https://cdn.example.com/askform
  askform render form.json --to page > form.html
  askform render form.json --to text --answers result.json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if to == "widget" {
				options.Assets = link().URL
			}
			if err := oneStdin(append([]string{input.answers}, args...)); err != nil {
				return err
			}
			form, err := input.read(cmd, args, files.Show)
			if err != nil {
				return input.refuse(cmd, err)
			}
			output, mediaType, err := render.To(form, to, options)
			if errors.Is(err, surface.ErrNothingOpen) {
				say(cmd.ErrOrStderr(), "Nothing is left to ask.")
				return nil
			} else if err != nil {
				return input.refuse(cmd, err)
			}
			if mediaType == "application/json" {
				output = indented(output)
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), output)
			return err
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&to, "to", "widget", "the surface: widget, page, askuser, elicit, acp, text or schema")
	link = linkFlags(cmd)
	flags.StringVar(&options.Message, "message", "", "text to show above the questions")
	flags.StringVar(&options.InstanceID, "instance-id", "", "id that keys the saved draft (default: a new one)")
	flags.StringVar(&options.Protocol, "protocol", "2025-11-25",
		"MCP version for elicit: 2025-06-18, 2025-11-25 or 2026-07-28")
	flags.StringVar(&options.SessionID, "session-id", "", "the sessionId for acp (default: a placeholder)")
	input.addFlags(cmd)
	input.source.addFlags(cmd, 0)
	return cmd
}

// indented takes JSON that askform wrote, so it cannot fail.
func indented(compact string) string {
	var text bytes.Buffer
	_ = json.Indent(&text, []byte(compact), "", "  ")
	return text.String()
}
