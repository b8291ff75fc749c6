package schema

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed examples/*.json
var examples embed.FS

// Example is a form that ships with askform.
type Example struct {
	Name string
	JSON []byte
}

// Examples returns the forms of the gallery, sorted by name.
func Examples() []Example {
	// Reading from an embedded folder cannot fail.
	entries, _ := fs.ReadDir(examples, "examples")
	var list []Example
	for _, entry := range entries {
		name := strings.TrimSuffix(entry.Name(), ".json")
		if !strings.HasSuffix(name, ".answers") {
			data, _ := examples.ReadFile("examples/" + entry.Name())
			list = append(list, Example{name, data})
		}
	}
	return list
}
