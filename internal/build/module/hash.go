package module

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"go/scanner"
	"go/token"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Version hashes what decides the module's behaviour, which includes this package. A module adds
// megabytes to the history for good, so comments, layout, scripts and the server have no part in it.
func Version(runtime string) (string, error) {
	const fields = "-json=ImportPath,Dir,GoFiles,EmbedFiles,Module"
	listed, err := goCommand("off", "list", "-deps", fields, "./wasm", "./internal/build/module")
	if err != nil {
		return "", fmt.Errorf("listing the module's sources (run this from the repository's root): %w", err)
	}
	sum := sha256.New()
	_, _ = fmt.Fprintln(sum, runtime)
	for packages := json.NewDecoder(bytes.NewReader(listed)); packages.More(); {
		var p goPackage
		if err := packages.Decode(&p); err != nil {
			return "", err
		}
		if err := p.hash(sum); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%.6x", sum.Sum(nil)), nil
}

type goPackage struct {
	ImportPath, Dir     string
	GoFiles, EmbedFiles []string
	Module              *struct {
		Version string
		Main    bool
	}
}

func (p goPackage) hash(sum io.Writer) error {
	if p.Module == nil { // The standard library.
		return nil
	}
	_, _ = fmt.Fprintln(sum, p.ImportPath, p.Module.Version)
	for _, name := range slices.Concat(p.GoFiles, p.EmbedFiles) {
		if !p.Module.Main || strings.HasPrefix(name, "examples/") { // The linker drops the examples.
			continue
		}
		source, err := os.ReadFile(filepath.Join(p.Dir, name))
		if err != nil {
			return err
		}
		_, _ = fmt.Fprintf(sum, "%s %q\n", name, essence(name, source))
	}
	return nil
}

// essence returns a Go file's tokens and directives, or the lines of a catalogue that the module gets.
func essence(name string, source []byte) (parts []string) {
	if filepath.Ext(name) != ".go" {
		return slices.DeleteFunc(strings.Split(string(source), "\n"), isIdle)
	}
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile(name, -1, len(source)), source, nil, scanner.ScanComments)
	for {
		switch _, kind, text := s.Scan(); {
		case kind == token.EOF:
			return parts
		case kind != token.COMMENT || strings.HasPrefix(text, "//go:"):
			parts = append(parts, kind.String()+text)
		}
	}
}
