package web

import (
	"bytes"
	_ "embed"
	"errors"
	"html/template"
	"strconv"
	"sync"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

//go:embed gallery.html
var galleryHTML string

var galleryTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("gallery").Parse(galleryHTML))
})

type exhibit struct {
	Name, Anchor, Source string
	Element              template.HTML
	Problems             []string
}

// Site returns the files of a static gallery of the forms, by name. They work
// from any folder of any file server, and that folder serves as [Options].Assets.
// A bad form shows its problems in its place.
func Site(forms []schema.Example) (map[string][]byte, error) {
	return site(forms, "")
}

// site takes a revision for a page that reloads: it asks for the file
// "revision" twice a second, until its content is something else.
func site(forms []schema.Example, revision string) (map[string][]byte, error) {
	exhibits := make([]exhibit, len(forms))
	for i, example := range forms {
		e := exhibit{Name: example.Name, Anchor: "form-" + strconv.Itoa(i+1)}
		e.Source, _ = schema.DecodeText(example.JSON) // Compile reports the same error.
		form, err := validator.Compile(example.JSON)
		if bad, ok := errors.AsType[*validator.Error](err); ok {
			e.Problems = bad.Result.Problems
		} else {
			e.Element = template.HTML(element(form, preRendered(form))) // Package app has escaped it.
		}
		exhibits[i] = e
	}
	var page bytes.Buffer
	if err := galleryTemplate().Execute(&page, map[string]any{"Exhibits": exhibits, "Revision": revision}); err != nil {
		return nil, err
	}
	return map[string][]byte{
		"index.html":       page.Bytes(),
		"gallery.js":       built("gallery.js"),
		"form.schema.json": []byte(schema.FormatJSON(schema.FormSchema()) + "\n"),
		scriptFile:         built(scriptFile),
		moduleFile:         built(moduleFile),
	}, nil
}
