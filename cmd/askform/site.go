package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/askform/askform/validator"
	"github.com/askform/askform/web"
)

func siteCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "site DIR [FORM...]",
		Short: "Write a gallery of forms as static files",
		Long: `Write a gallery of the forms, or of the examples, into DIR. It works from any
path of any file server, and its URL serves as --assets for linked widgets.

Files of the gallery's own names are replaced, and others are left alone. An
index.html that askform did not write is never replaced.`,
		Example: "  askform site public forms/*.json",
		Args:    arguments(1, -1),
		RunE: func(cmd *cobra.Command, args []string) error {
			forms, err := readForms(cmd, args[1:])
			if err != nil {
				return err
			}
			var bad []error
			for _, form := range forms {
				if _, err := validator.Compile(form.JSON); err != nil {
					bad = append(bad, fmt.Errorf("%s: %w", form.Name, err))
				}
			}
			if bad != nil {
				return errors.Join(bad...)
			}
			files, err := web.Site(forms)
			if err != nil {
				return err
			}
			if err := writeSite(args[0], files); err != nil {
				return err
			}
			say(cmd.ErrOrStderr(), "Wrote %s", filepath.Join(args[0], "index.html"))
			return nil
		},
	}
}

func writeSite(dir string, files map[string][]byte) error {
	index := filepath.Join(dir, "index.html")
	if old, err := os.ReadFile(index); err == nil && !bytes.Contains(old, []byte("<title>askform gallery</title>")) {
		return fmt.Errorf("%s is not an askform gallery: move it, or choose another folder", index)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
