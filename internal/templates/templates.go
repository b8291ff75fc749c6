// Package templates finds stored forms, and fills in their slots.
package templates

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/askform/askform/schema"
)

//go:embed shipped/*.json
var shipped embed.FS

// Shelf is the places where templates lie. Of two with one name, the earlier stands.
type Shelf []place

type place struct {
	name  string
	files fs.FS
}

// Shipped has only the templates that come with askform.
func Shipped() Shelf {
	files, _ := fs.Sub(shipped, "shipped") // The name is a valid one.
	return Shelf{{"askform", files}}
}

// Local has the project's templates, then the user's, then those of [Shipped].
func Local() (shelf Shelf) {
	if folder := projectFolder(); folder != "" {
		shelf = append(shelf, place{folder, os.DirFS(folder)})
	}
	if config, err := os.UserConfigDir(); err == nil {
		folder := filepath.Join(config, "askform", "templates")
		shelf = append(shelf, place{folder, os.DirFS(folder)})
	}
	return append(shelf, Shipped()...)
}

// projectFolder is the nearest .askform/templates, from the working folder up to the top of its
// repository. Outside a repository, a folder further up may be anybody's.
func projectFolder() string {
	has := func(folder, name string) bool {
		_, err := os.Stat(filepath.Join(folder, name))
		return err == nil
	}
	working, err := os.Getwd()
	if err != nil {
		return ""
	}
	own, nearest := filepath.Join(".askform", "templates"), ""
	for folder := working; filepath.Dir(folder) != folder; folder = filepath.Dir(folder) {
		if nearest == "" && has(folder, own) {
			nearest = filepath.Join(folder, own)
		}
		if has(folder, ".git") {
			return nearest
		}
	}
	return filepath.Join(working, own)
}

// Listing is what is told of a template.
type Listing struct {
	Name         string        `json:"name"`
	Title        string        `json:"title"`
	Description  string        `json:"description,omitzero"`
	Slots        []string      `json:"slots"`
	ExampleSlots schema.Object `json:"example_slots,omitzero"`
	// Source is the folder that it lies in, or "askform" for a shipped one.
	Source string `json:"source"`
	// Problem says why it cannot be used, if it cannot.
	Problem string `json:"problem,omitzero"`
}

var namePattern = regexp.MustCompile(`^[a-z0-9][a-z0-9-]*$`)

// List returns every template, by name. One that is broken is listed with its problem.
func (s Shelf) List() []Listing {
	var all []Listing
	for _, p := range s {
		entries, _ := fs.ReadDir(p.files, ".") // Most of the folders do not exist.
		for _, entry := range entries {
			name, isJSON := strings.CutSuffix(entry.Name(), ".json")
			if isJSON && !slices.ContainsFunc(all, func(l Listing) bool { return l.Name == name }) {
				all = append(all, p.listing(name))
			}
		}
	}
	slices.SortFunc(all, func(a, b Listing) int { return strings.Compare(a.Name, b.Name) })
	return all
}

func (p place) listing(name string) Listing {
	l := Listing{Name: name, Source: p.name, Slots: []string{}}
	t, err := p.read(name)
	if err != nil {
		l.Problem = err.Error()
		return l
	}
	l.Title, _ = t.form.Get("title").(string)
	l.Description, _ = t.form.Get("description").(string)
	l.Slots, l.ExampleSlots = append(l.Slots, t.slots...), t.example
	return l
}

var errName = errors.New("a template's name has only small letters, digits and hyphens")

func (p place) read(name string) (*template, error) {
	if !namePattern.MatchString(name) {
		return nil, errName
	}
	if info, err := fs.Stat(p.files, name+".json"); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() { // Opening a pipe would wait for ever.
		return nil, errors.New("it is not an ordinary file")
	}
	file, err := p.files.Open(name + ".json")
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // It is only read.
	data, err := io.ReadAll(io.LimitReader(file, schema.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	return parse(data)
}

// Fill returns the JSON of the form that a template comes to. That is still to be checked, as any form is.
func (s Shelf) Fill(name string, values schema.Object) ([]byte, error) {
	if !namePattern.MatchString(name) {
		return nil, fmt.Errorf("template %.60q: %w", name, errName)
	}
	for _, p := range s {
		var form []byte
		t, err := p.read(name)
		if err == nil {
			form, err = t.fill(values)
		}
		if err == nil {
			return form, nil
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("template %q (from %s): %w", name, p.name, err)
		}
	}
	var names []string
	for _, l := range s.List() {
		names = append(names, l.Name)
	}
	return nil, fmt.Errorf("there is no template %.60q; the templates are %s", name, strings.Join(names, ", "))
}
