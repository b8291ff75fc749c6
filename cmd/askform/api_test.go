package main

import (
	"flag"
	"go/ast"
	"go/types"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite testdata/api.txt")

// What is released must be kept, so nothing is exported or changed by accident.
func TestTheAPIIsAsListed(t *testing.T) {
	var got []string
	for name, file := range sources(t) {
		if file.Name.Name == "main" || strings.Contains(name, "/internal/") || !ast.FileExports(file) {
			continue
		}
		for _, declaration := range file.Decls {
			for _, line := range exported(declaration) {
				got = append(got, path.Dir(name)+": "+line)
			}
		}
	}
	slices.Sort(got)
	if *update {
		if err := os.WriteFile("testdata/api.txt", []byte(strings.Join(got, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	listed := strings.Split(strings.TrimSpace(read(t, "cmd/askform/testdata/api.txt")), "\n")
	for _, line := range slices.Concat(listed, got) {
		if !slices.Contains(got, line) {
			t.Errorf("gone, which breaks programs: %s", line)
		} else if !slices.Contains(listed, line) {
			t.Errorf("new (if it is meant to be kept, run with -update): %s", line)
		}
	}
}

func exported(declaration ast.Decl) (lines []string) {
	if f, ok := declaration.(*ast.FuncDecl); ok {
		name := f.Name.Name
		if f.Recv != nil {
			name = strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*") + "." + name
		}
		if !ast.IsExported(name) {
			return nil
		}
		return []string{name + strings.TrimPrefix(types.ExprString(f.Type), "func")}
	}
	group := declaration.(*ast.GenDecl)
	for _, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.ValueSpec:
			for _, name := range spec.Names {
				lines = append(lines, name.Name+" "+group.Tok.String())
			}
		case *ast.TypeSpec:
			lines = append(lines, typeLines(spec)...)
		}
	}
	return lines
}

func typeLines(spec *ast.TypeSpec) []string {
	structure, ok := spec.Type.(*ast.StructType)
	if !ok {
		return []string{spec.Name.Name + " " + types.ExprString(spec.Type)}
	}
	lines := []string{spec.Name.Name + " struct"}
	for _, field := range structure.Fields.List {
		for _, name := range field.Names {
			line := spec.Name.Name + "." + name.Name + " " + types.ExprString(field.Type)
			if field.Tag != nil {
				line += " " + field.Tag.Value
			}
			lines = append(lines, line)
		}
	}
	return lines
}
