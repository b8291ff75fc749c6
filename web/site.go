package web

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"sync"

	"github.com/askform/askform/internal/output"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

//go:embed site.html
var siteHTML string

var siteTemplates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("site").Parse(siteHTML))
})

// sitePages names the template of each page.
var sitePages = map[string]string{"index.html": "playground", "gallery.html": "gallery"}

// Site returns, by name, the files of a static playground and gallery of the forms.
// They work from any folder, with or without a file server, and that folder's URL
// serves as [Options].Assets. A bad form shows its problems in its place.
func Site(forms []schema.Example) (map[string][]byte, error) {
	files := siteFiles()
	files["askform.wasm.js"] = []byte(`document.currentScript.dataset.module="` + base64.StdEncoding.EncodeToString(Module()) + `"`)
	files[scriptFile], files[moduleFile] = built(scriptFile), Module()
	for name, page := range sitePages {
		var err error
		if files[name], err = sitePage(page, forms, ""); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// siteFiles are those that depend on no form, and are not [Assets].
func siteFiles() map[string][]byte {
	return map[string][]byte{
		"askform-site.js":  built("askform-site.js"),
		"askform-site.css": built("askform-site.css"),
		"form.schema.json": []byte(schema.FormatJSON(schema.FormSchema()) + "\n"),
	}
}

// sitePage takes a revision for a page that follows its forms: it asks for the file
// "revision" twice a second, and for itself again when that has changed.
func sitePage(page string, forms []schema.Example, revision string) ([]byte, error) {
	exhibits, first := make([]exhibit, len(forms)), exhibit{}
	taken := map[string]int{}
	for i, form := range forms {
		if taken[form.Name]++; taken[form.Name] > 1 {
			form.Name = fmt.Sprintf("%s (%d)", form.Name, taken[form.Name])
		}
		if exhibits[i] = newExhibit(form); i == 0 {
			first = exhibits[0]
		}
	}
	var html bytes.Buffer
	err := siteTemplates().ExecuteTemplate(&html, page, map[string]any{
		"Page": page, "Exhibits": exhibits, "First": first, "Revision": revision, "Build": Build(),
	})
	return html.Bytes(), err
}

// exhibit is one form of a site. Its JSON is for the playground's script.
type exhibit struct {
	Name       string   `json:"name"`
	Text       string   `json:"text"`
	Unreadable string   `json:"problem,omitzero"`
	Problems   []string `json:"-"`
	form       *validator.Form
}

func newExhibit(example schema.Example) exhibit {
	text, err := schema.DecodeText(example.JSON)
	e := exhibit{Name: example.Name, Text: strings.ReplaceAll(text, "\r\n", "\n")} // As a textarea has it.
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

// Element is empty for a bad form.
func (e exhibit) Element() template.HTML {
	if e.form == nil {
		return ""
	}
	return template.HTML(output.PreRendered(e.form)) // markup has escaped it.
}

// Title stands under the name.
func (e exhibit) Title() string {
	if e.form == nil {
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
