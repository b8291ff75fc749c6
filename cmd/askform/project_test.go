package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/validator"
)

var repository = os.DirFS("../..")

// mayImport lists, for each top-level folder, the others that it may import.
var mayImport = map[string][]string{
	"schema":    {},
	"validator": {"schema"},
	"app":       {"schema", "validator"},
	"surface":   {"schema", "validator"},
	"wasm":      {"schema", "validator", "app", "surface"},
	"web":       {"schema", "validator", "app"},
	"cmd":       {"schema", "validator", "app", "web", "surface", "server"},
	"server":    {"schema", "validator", "app", "web", "surface"},
}

func TestImportsFollowTheLayers(t *testing.T) {
	const module = "github.com/askform/askform/"
	checked := 0
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.Name() == "node_modules" || entry.Name() == ".git" {
			return fs.SkipDir
		}
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		source, err := fs.ReadFile(repository, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		layer := firstStep(name)
		if mayImport[layer] == nil {
			t.Errorf("%s is in no layer", name)
		}
		for _, spec := range file.Imports {
			path := strings.Trim(spec.Path.Value, `"`)
			inner, ours := strings.CutPrefix(path, module)
			if ours && firstStep(inner) != layer && !slices.Contains(mayImport[layer], firstStep(inner)) ||
				layer == "schema" && strings.Contains(firstStep(path), ".") ||
				layer != "wasm" && path == "syscall/js" {
				t.Errorf("%s may not import %s", name, path)
			}
			checked++
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}

func firstStep(path string) string {
	step, _, _ := strings.Cut(path, "/")
	return step
}

func TestFormsInTheDocsAreValid(t *testing.T) {
	pages, _ := fs.Glob(repository, "docs/*.md")
	block := regexp.MustCompile("(?s)```json\n(.*?)```")
	forms := 0
	for _, page := range append(pages, "README.md") {
		text, err := fs.ReadFile(repository, page)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range block.FindAllSubmatch(text, -1) {
			if !strings.Contains(string(match[1]), `"fields"`) {
				continue
			}
			forms++
			if _, err := validator.Compile(match[1]); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
	if forms == 0 {
		t.Error("no form was found")
	}
}
