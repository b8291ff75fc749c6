package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/templates"
	"github.com/askform/askform/schema"
)

func templatesCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "templates",
		Short: "List the stored forms",
		Long: `List the templates: the project's, in .askform/templates; yours, in askform/templates
under your configuration folder; and those that come with askform. To use one, give
ask, render or validate --template and a --slot for each slot, in place of FORM.`,
		Example: `  askform templates
  askform ask --template session-contract --slot project=billing`,
		Args: arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			all := templates.Local().List()
			return output(cmd.OutOrStdout(), all, asJSON, func(w io.Writer) {
				for _, t := range all {
					if t.Problem != "" {
						say(w, "%s\n  Cannot be used: %s\n  From: %s", t.Name, t.Problem, t.Source)
					} else {
						say(w, "%s\n  %s\n  Slots: %s\n  From: %s", t.Name, t.Title, strings.Join(t.Slots, ", "), t.Source)
					}
				}
			})
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON in a terminal too")
	return cmd
}

// formSource is where a command's form comes from: its first argument, or else a template.
type formSource struct {
	template string
	slots    []string
}

// addFlags also has the command take FORM unless a template is named, and then up to more arguments.
func (s *formSource) addFlags(cmd *cobra.Command, more int) {
	cmd.Flags().StringVar(&s.template, "template", "", "`name` of a template, in place of FORM")
	cmd.Flags().StringArrayVar(&s.slots, "slot", nil, "`KEY=VALUE` for one of the template's slots")
	complete := func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
		for _, t := range templates.Local().List() {
			names = append(names, t.Name)
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
	_ = cmd.RegisterFlagCompletionFunc("template", complete) // The flag exists.
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch {
		case !cmd.Flags().Changed("template") && s.slots != nil:
			return errors.New("--slot needs --template")
		case !cmd.Flags().Changed("template"):
			return arguments(1, 1+more)(cmd, args)
		case len(args) > more:
			return errors.New("--template stands in place of FORM: give only one of them")
		}
		return nil
	}
}

// rest returns the arguments after FORM.
func (s *formSource) rest(cmd *cobra.Command, args []string) []string {
	if cmd.Flags().Changed("template") {
		return args
	}
	return args[1:]
}

func (s *formSource) read(cmd *cobra.Command, args []string) ([]byte, error) {
	if !cmd.Flags().Changed("template") {
		return readInput(cmd, args[0])
	}
	var values schema.Object
	for _, slot := range s.slots {
		key, value, ok := strings.Cut(slot, "=")
		if !ok {
			return nil, fmt.Errorf("--slot %.60q: write KEY=VALUE", slot)
		}
		values = append(values, schema.Member{Key: key, Value: value})
	}
	return templates.Local().Fill(s.template, values)
}
