package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var repository = os.DirFS("../..")

// layers run from the bottom up. A package may import only those of its own layer, or of one below.
// A name also stands for the packages under it, unless they are named themselves.
var layers = [][]string{
	{"internal/ascii", "internal/content", "internal/dates", "internal/digits", "internal/git", "internal/home", "internal/jsregexp",
		"internal/match", "internal/media", "internal/output/manifest", "internal/printable", "internal/terminal/dropped", "internal/terminal/tty", "internal/words"},
	{"schema"},
	{"internal/digest", "internal/grammar"},
	{"validator"},
	{"internal/drafts", "internal/files", "internal/rounds", "internal/sensitive", "internal/session", "internal/shapetest", "internal/surface", "internal/templates", "internal/view"},
	{"surface", "internal/record", "internal/widget", "internal/output", "internal/playground", "internal/terminal/paint", "internal/terminal/face"},
	{"wasm", "web", "internal/built"},
	{"internal/assets", "internal/inbox", "internal/skill", "internal/toolcall"},
	{"internal/hosts", "internal/stdio", "internal/terminal/pane"},
	{"server"},
	{"cmd", "internal/build"},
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

func TestImportsRunDown(t *testing.T) {
	for name, file := range sources(t) {
		folder := path.Dir(name)
		if layerOf(folder) < 0 {
			t.Errorf("%s is in no layer", name)
		}
		if strings.Contains(folder+"/", "/internal/") {
			t.Errorf("%s is in a second internal tree", name)
		}
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			inner, ours := strings.CutPrefix(imported, module)
			if ours && layerOf(inner) > layerOf(folder) || folder != "wasm" && imported == "syscall/js" {
				t.Errorf("%s may not import %s", name, imported)
			}
		}
	}
}

// layerOf returns -1 for a package that is in none.
func layerOf(folder string) int {
	for ; folder != "."; folder = path.Dir(folder) {
		at := slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, folder) })
		if at >= 0 {
			return at
		}
	}
	return -1
}

// A new shape must not need a search for every place that names the others.
func TestOnlyAShapesOwnFilesCompareIt(t *testing.T) {
	ownFile := regexp.MustCompile(`/(shape_\w+|review_\w+|version1)\.go$`) // Version 1 of drafts can gain no shape.
	shape := regexp.MustCompile(`^(schema\.)?Shape[A-Z]`)
	for name, file := range sources(t) {
		ast.Inspect(file, func(node ast.Node) bool {
			var compared []ast.Expr
			switch node := node.(type) {
			case *ast.BinaryExpr:
				compared = []ast.Expr{node.X, node.Y}
			case *ast.CaseClause:
				compared = node.List
			}
			for _, operand := range compared {
				if text := types.ExprString(operand); shape.MatchString(text) && !ownFile.MatchString(name) {
					t.Errorf("%s compares with %s: ask the shape, by a method or a row in its table", name, text)
				}
			}
			return true
		})
	}
}

// The header of an if or a switch may declare a name, or set err. Any other step has a line of its own.
func TestNoHeaderHidesASideEffect(t *testing.T) {
	for name, file := range sources(t) {
		ast.Inspect(file, func(node ast.Node) bool {
			var first ast.Stmt
			switch node := node.(type) {
			case *ast.IfStmt:
				first = node.Init
			case *ast.SwitchStmt:
				first = node.Init
			}
			set, _ := first.(*ast.AssignStmt)
			isPlain := set != nil && (set.Tok == token.DEFINE || len(set.Lhs) == 1 && types.ExprString(set.Lhs[0]) == "err")
			if first != nil && !isPlain {
				t.Errorf("%s, at byte %d", name, first.Pos())
			}
			return true
		})
	}
}
