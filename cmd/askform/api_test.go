package main

import (
	"flag"
	"go/ast"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite testdata/api.txt")

// What is released must be kept, so nothing is exported or changed by accident.
func TestTheAPIIsAsListed(t *testing.T) {
	var got, packages []string
	for name, file := range sources(t) {
		if file.Name.Name == "main" || strings.Contains("/"+name, "/internal/") || !ast.FileExports(file) {
			continue
		}
		packages = append(packages, path.Dir(name))
		for _, declaration := range file.Decls {
			for _, line := range exported(declaration) {
				got = append(got, path.Dir(name)+": "+line)
			}
		}
	}
	got = append(got, constants(t, sortedSet(packages))...)

	listed := strings.Split(strings.TrimSpace(read(t, "cmd/askform/testdata/api.txt")), "\n")
	all := sortedSet(slices.Concat(listed, got))
	if *update {
		listed, all = sortedSet(got), sortedSet(got)
		if err := os.WriteFile("testdata/api.txt", []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, line := range all {
		if !slices.Contains(got, line) {
			t.Errorf("gone, which breaks programs: %s", line)
		} else if !slices.Contains(listed, line) {
			t.Errorf("new (if it is meant to be kept, run with -update): %s", line)
		}
	}
}

func sortedSet(lines []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(lines)))
}

// constants lists each exported constant with its type and its value, as the
// compiler has them. Programs store shapes and compare problem codes.
func constants(t *testing.T, packages []string) (lines []string) {
	t.Helper()
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(name string) (io.ReadCloser, error) {
		file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", name).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
	for _, folder := range packages {
		pkg, err := compiled.Import(module + folder)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			c, ok := pkg.Scope().Lookup(name).(*types.Const)
			if !ok || !c.Exported() {
				continue
			}
			line := folder + ": " + name + " const " + types.TypeString(c.Type(), types.RelativeTo(pkg))
			if folder+"."+name != "web.Version" { // Each release changes it.
				line += " = " + c.Val().ExactString()
			}
			lines = append(lines, line)
		}
	}
	return lines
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
				if group.Tok == token.VAR {
					lines = append(lines, name.Name+" var")
				}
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
