package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"go/scanner"
	"go/token"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// moduleVersion hashes what decides the module's behaviour. A module adds megabytes to
// the history for good, so comments, layout, scripts and the server have no part in it.
func moduleVersion(runtime string) (string, error) {
	list := exec.Command("go", "list", "-deps", "-json=ImportPath,Dir,GoFiles,EmbedFiles,Module", "./wasm")
	list.Env, list.Stderr = forBrowser(), os.Stderr
	listed, err := list.Output()
	if err != nil {
		return "", fmt.Errorf("listing the module's sources (run this from the repository's root): %w", err)
	}
	sum := sha256.New()
	_, _ = fmt.Fprintln(sum, moduleFlags, runtime)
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

// essence returns a Go file's tokens and directives, or a data file's lines, without comments.
func essence(name string, source []byte) (parts []string) {
	if filepath.Ext(name) != ".go" {
		return slices.DeleteFunc(strings.Split(string(source), "\n"), func(line string) bool { return line == "" || line[0] == '#' })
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
