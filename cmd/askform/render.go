package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
	"github.com/askform/askform/web"
)

var renderers = map[string]func(*validator.Form, web.Options) (string, error){
	"widget": web.Fragment,
	"page":   web.Page,
	"schema": func(form *validator.Form, _ web.Options) (string, error) {
		var text bytes.Buffer
		err := json.Indent(&text, []byte(schema.FormatJSON(form.Definition().AnswerSchema())), "", "  ")
		return text.String(), err
	},
}

func renderCommand() *cobra.Command {
	var to string
	var options web.Options
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "render FORM",
		Short: "Print a form as a widget, a page or a schema",
		Long: `Print a form for one surface. FORM is a path, or - for standard input.

  widget  An HTML fragment for show_widget. With an assets URL it is linked, and
          runs the validator as WebAssembly; without, it is inline and needs nothing.
  page    One HTML file that works offline.
  schema  The JSON Schema of the form's canonical answers.

For a bad form it prints the result that validate would, and exits with 2.`,
		Example: `  askform render form.json --to widget
  askform render form.json --to widget --assets https://cdn.example.com/askform
  askform render form.json --to page > form.html`,
		Args: arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			render := renderers[to]
			if render == nil {
				return fmt.Errorf("--to %q: use widget, page or schema", to)
			}
			if !cmd.Flags().Changed("assets") {
				options.Assets = os.Getenv("ASKFORM_ASSETS")
			}
			definition, err := readInput(cmd, args[0])
			if err != nil {
				return err
			}
			form, err := validator.Compile(definition)
			if bad, ok := errors.AsType[*validator.FormError](err); ok {
				return reportBadForm(cmd, bad, asJSON)
			}
			output, err := render(form, options)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), output)
			return err
		},
	}
	cmd.Flags().StringVar(&to, "to", "widget", "the surface: widget, page or schema")
	cmd.Flags().StringVar(&options.Assets, "assets", "", "URL of the folder that holds askform.js (default $ASKFORM_ASSETS)")
	cmd.Flags().StringVar(&options.InstanceID, "instance", "", "id that keys the saved draft (default: a new one)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a bad form's result as JSON in a terminal too")
	return cmd
}

// reportBadForm also tells a person whose standard output goes to a file.
func reportBadForm(cmd *cobra.Command, bad *validator.FormError, asJSON bool) error {
	if !isTerminal(cmd.OutOrStdout()) {
		describe(cmd.ErrOrStderr(), bad.Result)
	}
	return report(cmd.OutOrStdout(), bad.Result, asJSON)
}
