package schema

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
)

//go:embed examples/*.json
var examples embed.FS

// Example is a form's JSON with a name, to list it by.
type Example struct {
	Name string
	JSON []byte
	// Readings has what the command read for the files and diffs that JSON names, under keys of its own.
	Readings map[string]Reading
}

// Reading is the text of a file or a diff, or else why it could not be had.
type Reading struct {
	Text    string `json:"text,omitzero"`
	Problem string `json:"problem,omitzero"`
}

// showcase lists the examples that say most about askform.
var showcase = []string{"decision", "pushback", "progress", "intake"}

// Examples returns forms that between them have every kind: a few to begin with,
// and then the rest by name. Later releases may change them.
func Examples() []Example {
	// Reading from an embedded folder cannot fail.
	entries, _ := fs.ReadDir(examples, "examples")
	var list []Example
	for _, entry := range entries {
		name := strings.TrimSuffix(entry.Name(), ".json")
		if !strings.HasSuffix(name, ".answers") {
			data, _ := examples.ReadFile("examples/" + entry.Name())
			list = append(list, Example{Name: name, JSON: data})
		}
	}
	for _, name := range slices.Backward(showcase) {
		at := slices.IndexFunc(list, func(e Example) bool { return e.Name == name })
		moveToFront(list, at)
	}
	return list
}
