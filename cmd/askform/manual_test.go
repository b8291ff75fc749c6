package main

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/askform/askform/internal/templates"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := fs.ReadFile(repository, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func manual() []string {
	pages, _ := fs.Glob(repository, "docs/*.md")
	return append(pages, "README.md", "CHANGELOG.md")
}

// A form may stand in a JSON block, in markup or in a program. Those of the npm
// package's README are run by the test of the release.
func TestFormsInTheManualAreValid(t *testing.T) {
	opening, list := regexp.MustCompile(`\{\s*"title":`), regexp.MustCompile(`\b(fields|questions)"?: *\[`)
	total := 0
	for _, page := range manual() {
		text := read(t, page)
		forms := opening.FindAllStringIndex(text, -1)
		for _, at := range forms {
			var form json.RawMessage
			err := json.NewDecoder(strings.NewReader(text[at[0]:])).Decode(&form)
			if err == nil && strings.Contains(string(form), `"slots"`) {
				form, err = fillTemplate(t, form)
			}
			if err == nil {
				_, err = validator.CompileWithGit(form, anyFile, anyDiff)
			}
			if err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
		if lists := len(list.FindAllString(text, -1)); lists != len(forms) {
			t.Errorf(`%s shows %d forms, and %d were checked: write each as JSON that begins with "title"`, page, lists, len(forms))
		}
		total += len(forms)
	}
	if total == 0 {
		t.Error("no form was found")
	}
}

// anyFile and anyDiff stand in for the files and the repository that the reader of an example would have.
func anyFile(string) (string, error) { return "Some words.", nil }

func anyDiff(string, bool, []string) (string, error) { return "@@ -1 +1 @@\n-a\n+b\n", nil }

// fillTemplate stores a template in a project, and fills it with its own example.
func fillTemplate(t *testing.T, template []byte) (form []byte, err error) {
	t.Helper()
	t.Run("a template", func(t *testing.T) {
		t.Chdir(t.TempDir())
		var example struct {
			Slots schema.Object `json:"example_slots"`
		}
		err = errors.Join(json.Unmarshal(template, &example), os.CopyFS(".askform/templates", fstest.MapFS{"t.json": {Data: template}}))
		if err == nil {
			form, err = templates.Local().Fill("t", example.Slots)
		}
	})
	return form, err
}

func TestLinksInTheManualLeadSomewhere(t *testing.T) {
	link, heading := regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]+))?\)`), regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation := regexp.MustCompile(`[^\w -]`)
	codeSpan := regexp.MustCompile("`[^`\n]+`")
	links := 0
	for _, page := range manual() {
		for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(read(t, page), ""), -1) {
			links++
			target := page
			if match[1] != "" {
				target = path.Join(path.Dir(page), match[1])
			}
			_, err := fs.Stat(repository, target)
			if err != nil || match[2] != "" && !slices.ContainsFunc(heading.FindAllStringSubmatch(read(t, target), -1), func(h []string) bool {
				return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-") == match[2]
			}) {
				t.Errorf("%s: %s leads nowhere", page, match[0])
			}
		}
	}
	if links == 0 {
		t.Error("no link was found")
	}
}

// inAnotherModule runs the go command on a program that imports this checkout.
func inAnotherModule(t *testing.T, program string, args ...string) string {
	t.Helper()
	folder := t.TempDir()
	root, _ := filepath.Abs("../..")
	ours := strings.TrimSuffix(module, "/")
	for name, content := range map[string]string{
		"main.go": program,
		"go.mod":  "module example.com/app\ngo 1.26.0\nrequire " + ours + " v0.0.0\nreplace " + ours + " => \"" + filepath.ToSlash(root) + "\"\n",
		"go.sum":  read(t, "go.sum"),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command("go", slices.Concat(args[:1], []string{"-mod=mod"}, args[1:])...)
	cmd.Dir, cmd.Stderr = folder, os.Stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(output)
}

func TestTheProgramInTheREADMERuns(t *testing.T) {
	program := regexp.MustCompile("(?s)```go\n(.*?)```").FindStringSubmatch(read(t, "README.md"))[1]
	if lines := strings.Count(program, "\n"); lines >= 20 {
		t.Errorf("it has %d lines", lines)
	}
	if got := inAnotherModule(t, program, "run", "."); !strings.HasPrefix(got, "<ask-form") || !strings.HasSuffix(got, "</script> answered Yes\n") {
		t.Errorf("got %s", got)
	}
}

func TestJudgingLinksNoWidgetAndNoStore(t *testing.T) {
	program := "package main\nimport (_ \"" + module + "schema\"; _ \"" + module + "validator\"; _ \"" + module + "surface\")\nfunc main() {}\n"
	linked := strings.Fields(inAnotherModule(t, program, "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}"))
	allowed := regexp.MustCompile(`^(example.com/app|golang.org/x/text/|github.com/santhosh-tekuri/jsonschema/|github.com/yuin/goldmark|` + module + `(schema|validator|surface|internal/(words|match|digest|digits|dates|media|content|sensitive|surface/\w+)$))`)
	if others := slices.DeleteFunc(slices.Clone(linked), allowed.MatchString); len(others) > 0 || !slices.Contains(linked, module+"validator") {
		t.Errorf("it links %v", linked)
	}
}
