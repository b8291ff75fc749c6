package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

var repository = os.DirFS("../..")

// mayImport lists, for each top-level folder, the others that it may import.
var mayImport = map[string][]string{
	"schema":    {"internal"},
	"validator": {"internal", "schema"},
	"internal":  {"schema", "validator"},
	"app":       {"internal", "schema", "validator"},
	"surface":   {"internal", "schema", "validator"},
	"wasm":      {"internal", "schema", "validator", "app", "surface"},
	"web":       {"internal", "schema", "validator", "app"},
	"cmd":       {"internal", "schema", "validator", "app", "web", "surface", "server"},
	"server":    {"internal", "schema", "validator", "app", "web", "surface"},
}

const module = "github.com/askform/askform/"

// sources parses every Go file but the tests, by its path in the repository.
func sources(t *testing.T) map[string]*ast.File {
	t.Helper()
	files := map[string]*ast.File{}
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == ".git") {
			return fs.SkipDir
		}
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		source, err := fs.ReadFile(repository, name)
		if err != nil {
			return err
		}
		files[name], err = parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("read %d files: %v", len(files), err)
	}
	return files
}

func TestImportsFollowTheLayers(t *testing.T) {
	for name, file := range sources(t) {
		layer := firstStep(name)
		if mayImport[layer] == nil {
			t.Errorf("%s is in no layer", name)
		}
		for _, spec := range file.Imports {
			path := strings.Trim(spec.Path.Value, `"`)
			inner, ours := strings.CutPrefix(path, module)
			if ours && firstStep(inner) != layer && !slices.Contains(mayImport[layer], firstStep(inner)) && !drawsCards(name, inner) ||
				layer == "schema" && !ours && strings.Contains(firstStep(path), ".") && !strings.HasPrefix(path, "golang.org/x/text/") ||
				layer != "wasm" && path == "syscall/js" {
				t.Errorf("%s may not import %s", name, path)
			}
		}
	}
}

// drawsCards is the one exception. Package output needs app, and both web and wasm need it.
func drawsCards(file, imported string) bool {
	return strings.HasPrefix(file, "internal/output/") && imported == "app"
}

func firstStep(path string) string {
	step, _, _ := strings.Cut(path, "/")
	return step
}
