// Package workers has the scripts of the inbox's web workers, each of which runs one library on a form's text.
package workers

import (
	"io/fs"
	"slices"
)

// Files is set by package web, which alone can embed them.
var Files fs.FS

// Libraries gives each worker's folder in web/third_party, by the name of its script.
var Libraries = map[string]string{"colour.js": "highlight", "diagram.js": "mermaid"}

// Script returns a worker's library and then its own code, as one script that needs to load nothing.
func Script(name string) ([]byte, error) {
	library, err := fs.ReadFile(Files, "third_party/"+Libraries[name]+"/bundle.js")
	if err != nil {
		return nil, err
	}
	own, err := fs.ReadFile(Files, "dist/"+name)
	return slices.Concat(library, own), err
}
