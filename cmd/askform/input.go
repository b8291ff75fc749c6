package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/askform/askform/schema"
)

// readInput reads a file, or standard input for "-". It stops one byte past the
// limit, which is enough for the validator to refuse. The result is never nil.
func readInput(cmd *cobra.Command, path string) ([]byte, error) {
	source := cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close() //nolint:errcheck // It is only read.
		source = file
	}
	return io.ReadAll(io.LimitReader(source, schema.MaxBytes+1))
}

// oneStdin refuses arguments that would read standard input twice.
func oneStdin(paths []string) error {
	seen := false
	for _, path := range paths {
		if path == "-" && seen {
			return errors.New(`only one argument can be "-"`)
		}
		seen = seen || path == "-"
	}
	return nil
}

// readForms reads the named forms for a gallery, or else gives the examples.
func readForms(cmd *cobra.Command, paths []string) ([]schema.Example, error) {
	if len(paths) == 0 {
		return schema.Examples(), nil
	}
	if err := oneStdin(paths); err != nil {
		return nil, err
	}
	forms := make([]schema.Example, len(paths))
	for i, path := range paths {
		data, err := readInput(cmd, path)
		if err != nil {
			return nil, err
		}
		forms[i] = schema.Example{Name: strings.TrimSuffix(filepath.Base(path), ".json"), JSON: data}
		if path == "-" {
			forms[i].Name = "standard input"
		}
	}
	return forms, nil
}
