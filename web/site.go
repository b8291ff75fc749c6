package web

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"sync"

	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/internal/output"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

//go:embed site.html
var siteHTML string

func siteSource(path string) string {
	return string(built.File(path))
}

var siteTemplates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("site").Parse(siteHTML))
})

// sitePages names the template of each page.
var sitePages = map[string]string{"index.html": "playground", "gallery.html": "gallery"}

// Site returns, by name, the files of a static playground and gallery of the forms.
// They work from any folder, with or without a file server. Where that folder is served
// with CORS, its URL serves as [Options].Assets. A bad form shows its problems in its place.
func Site(forms []schema.Example) (map[string][]byte, error) {
	files := map[string][]byte{}
	for name, content := range siteFiles {
		files[name] = []byte(content())
	}
	module := built.Module()
	files["askform.wasm.js"] = []byte(
		`document.currentScript.dataset.module="` + base64.StdEncoding.EncodeToString(module) + `"`,
	)
	files[output.ScriptFile], files[output.ModuleFile] = built.Script(), module
	exhibits := newExhibits(forms)
	for name, page := range sitePages {
		var err error
		files[name], err = sitePage(page, exhibits, "")
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// siteFiles are those that depend on no form, and are not [Assets]. Each new name begins
// with "askform-", so that it takes the place of nobody's file.
var siteFiles = map[string]func() string{
	"askform-site.js": func() string {
		return "/*! Includes CodeMirror:\n\n" + siteSource("third_party/codemirror/LICENSE") + "*/\n" +
			siteSource("dist/askform-site.js")
	},
	"askform-site.css":   func() string { return siteSource("dist/askform-site.css") },
	"askform-gallery.js": func() string { return siteSource("dist/gallery.js") },
	"askform-chat.html":  func() string { return siteSource("chat.html") },
	"askform-chat.js":    func() string { return siteSource("dist/chat.js") },
	"askform-inline.js":  func() string { return asScript(siteSource("dist/inline.json")) },
	"askform-page.js":    func() string { return asScript(pageEnd()) },
	"form.schema.json":   func() string { return schema.FormatJSON(schema.FormSchema()) + "\n" },
}

// asScript carries a text to a page that was opened as a file, and so may fetch nothing.
func asScript(text string) string {
	return "document.currentScript.dataset.text=" + schema.FormatJSON(text)
}

// sitePage takes a revision for a page that follows its forms: it asks for the file
// "revision" twice a second, and for itself again when that has changed.
func sitePage(page string, exhibits []exhibit, revision string) ([]byte, error) {
	first := exhibit{}
	if len(exhibits) > 0 {
		first = exhibits[0]
	}
	var html bytes.Buffer
	err := siteTemplates().ExecuteTemplate(&html, page, map[string]any{
		"Page": page, "Exhibits": exhibits, "First": first, "Revision": revision, "Build": built.Build(),
		"Schema": json.RawMessage(schema.FormatJSON(schema.FormSchema())), "Samples": sampleQuestions(),
	})
	return html.Bytes(), err
}

func newExhibits(forms []schema.Example) []exhibit {
	exhibits, taken := make([]exhibit, len(forms)), map[string]int{}
	for i, form := range forms {
		taken[form.Name]++
		if taken[form.Name] > 1 {
			form.Name = fmt.Sprintf("%s (%d)", form.Name, taken[form.Name])
		}
		exhibits[i] = newExhibit(form)
	}
	return exhibits
}

// exhibit is one form of a site. Its JSON is for the playground's script.
type exhibit struct {
	Name       string   `json:"name"`
	Text       string   `json:"text"`
	Unreadable string   `json:"problem,omitzero"`
	Problems   []string `json:"-"`
	// LastValid is an earlier text of a file that is now bad. Then form is that text's.
	LastValid string `json:"lastValid,omitzero"`
	form      *validator.Form
}

func newExhibit(example schema.Example) exhibit {
	text, err := schema.DecodeText(example.JSON)
	e := exhibit{Name: example.Name, Text: strings.ReplaceAll(text, "\r\n", "\n")} // As the editor has it.
	if err != nil {
		e.Unreadable = err.Error()
	} else if text == "" {
		e.Unreadable = "the file is empty, or cannot be read"
	}
	e.form, err = validator.Compile(example.JSON)
	if bad, ok := errors.AsType[*validator.Error](err); ok {
		e.Problems = bad.Result.Problems
	}
	return e
}

// Element is empty for a form that has never been valid.
func (e exhibit) Element() template.HTML {
	if e.form == nil {
		return ""
	}
	return template.HTML(output.PreRendered(e.form)) // markup has escaped it.
}

// Title stands under the name.
func (e exhibit) Title() string {
	if e.form == nil || e.Problems != nil {
		return "Has problems"
	}
	return e.form.Whole().Title
}

// Kinds lists those of the form's questions, once each.
func (e exhibit) Kinds() (kinds []schema.Kind) {
	if e.form == nil {
		return nil
	}
	for _, q := range e.form.Whole().Questions {
		if !slices.Contains(kinds, q.Kind) {
			kinds = append(kinds, q.Kind)
		}
	}
	return kinds
}
