package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/web"
)

func previewCommand() *cobra.Command {
	// A browser keeps the edits by address, so the next run should have the same one.
	place := listening{usual: "127.0.0.1:27536"}
	cmd := &cobra.Command{
		Use:   "preview [FORM...]",
		Short: "Open forms in the playground, and reload them on save",
		Long: `Serve the playground with the forms, or with the examples, until interrupted. It
reloads a file that is saved, and writes to none. After a bad save it shows the
problems, and the last valid form. Its URL also serves as --assets for linked widgets.

Without --addr it listens on ` + place.usual + `, so that the browser finds your edits
again. If that is taken, it listens on any free port.`,
		Example: "  askform preview form.json",
		RunE: func(cmd *cobra.Command, paths []string) error {
			forms, err := readForms(cmd, paths)
			if err != nil {
				return err
			}
			return place.serve(cmd, web.Preview(func() []schema.Example { return reread(cmd, paths, forms) }))
		},
	}
	place.addFlags(cmd)
	cmd.Flags().Lookup("addr").DefValue = place.usual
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
		forms[i].Readings = files.Reader{}.Readings(forms[i].JSON)
	}
	return forms
}
