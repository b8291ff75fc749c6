package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/web"
)

func previewCommand() *cobra.Command {
	var place listening
	cmd := &cobra.Command{
		Use:   "preview [FORM...]",
		Short: "Open forms in the playground, and reload them on save",
		Long: `Serve the playground with the forms, or with the examples, until interrupted. It
reloads a file that is saved, shows the problems of a bad one, and writes to none.
Its URL also serves as --assets for linked widgets.`,
		Example: "  askform preview form.json",
		RunE: func(cmd *cobra.Command, paths []string) error {
			forms, err := readForms(cmd, paths)
			if err != nil {
				return err
			}
			for _, form := range forms { // The page could say only that it reads no file.
				if _, err := withFiles(form.JSON); err != nil {
					say(cmd.ErrOrStderr(), "%s: %v", form.Name, err)
				}
			}
			return place.serve(cmd, web.Preview(func() []schema.Example { return reread(cmd, paths, forms) }))
		},
	}
	place.addFlags(cmd)
	return cmd
}

// reread gives the files as they are now. One that has gone, as for a moment
// while an editor saves, reads as empty, and the page says so.
func reread(cmd *cobra.Command, paths []string, first []schema.Example) []schema.Example {
	forms := slices.Clone(first)
	for i, path := range paths {
		if path != "-" {
			forms[i].JSON, _ = readInput(cmd, path)
		}
		if filled, err := withFiles(forms[i].JSON); err == nil {
			forms[i].JSON = filled
		}
	}
	return forms
}
