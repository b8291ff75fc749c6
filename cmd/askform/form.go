package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// formInput is a form's file, with the flags that say what has been answered.
type formInput struct {
	source  formSource
	answers string
	from    string
	asJSON  bool
}

func (in *formInput) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&in.answers, "answers", "", "`file` of earlier replies, or of their result or its accepted answers")
	flags.StringVar(&in.from, "from", "auto", "the kind of reply: auto, json, text, askuser or elicit")
	flags.BoolVar(&in.asJSON, "json", false, "print a result as JSON in a terminal too")
}

// read returns the form as it stands after any earlier replies.
func (in *formInput) read(cmd *cobra.Command, args []string, use files.Use) (*validator.Form, error) {
	definition, err := in.source.read(cmd, args)
	if err != nil {
		return nil, err
	}
	form, err := validator.Compile(definition)
	if files.Wanted(err) {
		if in.answers != "" { // The rest is asked of what was shown before.
			use = files.Judge
		}
		definition, err = files.Reader{}.For(use, files.Shown{Definition: definition})
		if err == nil {
			form, err = validator.Compile(definition)
		}
	}
	if err != nil {
		return nil, err
	}
	return in.afterAnswers(cmd, form)
}

func (in *formInput) afterAnswers(cmd *cobra.Command, form *validator.Form) (*validator.Form, error) {
	var earlier []byte
	if in.answers != "" {
		var err error
		earlier, err = readInput(cmd, in.answers)
		if err != nil {
			return nil, err
		}
	}
	// With no earlier replies this still refuses a bad --from.
	return surface.After(form.WithPaths(uploads.Anywhere("")), earlier, surface.Name(in.from))
}

// refuse prints the verdict in an error, where a payload was expected. It also
// tells a person whose standard output goes to a file.
func (in *formInput) refuse(cmd *cobra.Command, err error) error {
	bad, ok := errors.AsType[*validator.Error](err)
	if !ok {
		return err
	}
	if !isTerminal(cmd.OutOrStdout()) {
		describe(cmd.ErrOrStderr(), bad.Result)
	}
	return report(cmd.OutOrStdout(), bad.Result, in.asJSON)
}
