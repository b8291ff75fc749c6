package main

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/internal/readings"
	"github.com/askform/askform/web"
)

func siteCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "site DIR [FORM...]",
		Short: "Write the playground and the gallery as static files",
		Long: `Write a playground and a gallery of the forms, or of the examples, into DIR. They
work as files, or from any path of any file server.

The folder's URL also serves as --assets for linked widgets. For a widget on any
other origin, such as a chat host's, the server must send the CORS header
"Access-Control-Allow-Origin: *" with askform.js and the module beside it.

Files of the site's own names are replaced, and others are left alone. A page
that askform did not write is never replaced.`,
		Example: "  askform site public forms/*.json",
		Args:    arguments(1, -1),
		RunE: func(cmd *cobra.Command, args []string) error {
			forms, err := readForms(cmd, args[1:])
			if err != nil {
				return err
			}
			var bad []error
			for i, form := range forms {
				forms[i].Readings = files.Reader{}.Readings(form.JSON)
				_, err = readings.Compile(form.JSON, forms[i].Readings)
				if err != nil {
					bad = append(bad, fmt.Errorf("%s: %w", form.Name, err))
				}
			}
			if bad != nil {
				return errors.Join(bad...)
			}
			site, err := web.Site(forms)
			if err != nil {
				return err
			}
			if err := writeSite(args[0], site); err != nil {
				return err
			}
			say(cmd.ErrOrStderr(), "Wrote %s", filepath.Join(args[0], "index.html"))
			return nil
		},
	}
}

func writeSite(dir string, site map[string][]byte) error {
	for _, name := range slices.Sorted(maps.Keys(site)) {
		path := filepath.Join(dir, name)
		old, err := os.ReadFile(path)
		isOurs := bytes.Contains(old, []byte(`content="askform site"`))
		if err == nil && filepath.Ext(name) == ".html" && !isOurs {
			return fmt.Errorf("%s was not written by askform site: move it, or choose another folder", path)
		}
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, content := range site {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
