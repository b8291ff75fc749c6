package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// addLicences adds the project's own licence, if it has one, and the notices of all
// that the given programs link, each as built for its platform.
func (a *archive) addLicences(programs map[platform]string) {
	if _, err := os.Stat("LICENSE"); err == nil {
		a.copy("LICENSE", "LICENSE", 0o644)
	}
	text, err := notices(programs)
	a.err = errors.Join(a.err, err)
	a.add("THIRD_PARTY_NOTICES.txt", text, 0o644)
}

const noticesPreface = `askform includes the software below, each under its own licence. The WebAssembly
module has Go, go-app and jsonschema with parts left out; the rest is unchanged.
The source of Go is at https://go.dev/dl/, and "go mod download MODULE@VERSION"
fetches that of a module.
`

func notices(programs map[platform]string) ([]byte, error) {
	listed, err := browser.goCommand("env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(listed, "\n")
	folders := map[string]string{"Go (" + version + ")": root}
	for p, program := range programs {
		const format = "{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}"
		listed, err := p.goCommand("list", "-deps", "-f", format, program)
		if err != nil {
			return nil, err
		}
		for line := range strings.SplitSeq(listed, "\n") {
			module, folder, _ := strings.Cut(line, " ")
			folders[module] = folder
		}
		if p != browser { // The command holds the playground and the inbox.
			folders["CodeMirror"] = "web/third_party/codemirror"
			folders["highlight.js"] = "web/third_party/highlight"
			folders["Mermaid"] = "web/third_party/mermaid"
		}
	}

	text := []byte(noticesPreface)
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		found, err := licencesIn(folders[module])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", module, err)
		}
		text = fmt.Appendf(text, "\n%s\n%s\n%s", strings.Repeat("=", 80), module, found)
	}
	return text, nil
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

func licencesIn(folder string) (text []byte, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
			continue
		}
		content, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n--- %s ---\n\n%s", entry.Name(), content)
	}
	if text == nil {
		return nil, fmt.Errorf("there is no licence file in %s", folder)
	}
	return text, nil
}
