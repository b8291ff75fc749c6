package main

import (
	"encoding/json"
	"os"
	"path"
	"strings"

	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/schema"
)

// npmPackage is laid out as npm pack would. The script and the module stand at its
// root, so that the package's URL on a CDN is an assets URL.
func npmPackage(name string) (archive, error) {
	a := archive{name: npmFile(name), folder: "package"}
	var manifest schema.Object
	text, err := os.ReadFile("web/npm/package.json")
	if err == nil {
		err = json.Unmarshal(text, &manifest)
	}
	if err != nil {
		return a, err
	}
	manifest.Set("name", name)
	manifest.Set("version", built.Version)
	a.add("package.json", []byte(schema.FormatJSON(manifest)+"\n"), 0o644)

	for _, source := range []string{
		"web/npm/README.md", "web/npm/api.d.ts", "web/npm/index.d.ts", "web/npm/react.d.ts", "web/npm/preact.d.ts",
		"web/dist/askform.js", "web/dist/askform.wasm.gz", "schema/form.schema.json",
	} {
		a.copy(path.Base(source), source, 0o644)
	}
	a.copy("index.js", "web/dist/npm.js", 0o644)
	a.copy("node.js", "web/dist/npm-node.js", 0o644)
	a.addLicences(map[platform]string{browser: "./wasm"})
	return a, a.err
}

func npmFile(name string) string {
	return strings.NewReplacer("@", "", "/", "-").Replace(name) + "-" + built.Version + ".tgz"
}
