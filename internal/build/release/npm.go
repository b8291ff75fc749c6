package main

import (
	"encoding/base64"
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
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
	module, err := os.ReadFile("web/dist/askform.wasm.gz")
	if err != nil {
		return a, err
	}
	tool, err := json.MarshalIndent(surface.Tool(), "", "  ")
	if err != nil {
		return a, err
	}
	manifest.Set("name", name)
	manifest.Set("version", built.Version)
	a.add("package.json", []byte(schema.FormatJSON(manifest)+"\n"), 0o644)

	for _, source := range []string{
		"web/npm/README.md", "web/npm/api.d.ts", "web/npm/form.d.ts", "web/npm/index.d.ts",
		"web/npm/react.d.ts", "web/npm/preact.d.ts",
		"web/dist/askform.js", "web/dist/askform.wasm.gz", "schema/form.schema.json",
	} {
		a.copy(path.Base(source), source, 0o644)
	}
	a.copy("index.js", "web/dist/npm.js", 0o644)
	a.copy("node.js", "web/dist/npm-node.js", 0o644)
	a.add("askform.wasm.js", asScript(module), 0o644)
	a.add("tool.json", append(tool, '\n'), 0o644)
	// By their extensions, to leave out whatever a developer has installed or built there.
	for _, pattern := range []string{"*.ts", "*.tsx", "*.html", "*.css", "package.json", "tsconfig.json"} {
		sources, _ := filepath.Glob("web/npm/examples/chat/" + pattern)
		for _, source := range sources {
			a.copy("examples/chat/"+filepath.Base(source), source, 0o644)
		}
	}
	a.addLicences(map[platform]string{browser: "./wasm"})
	return a, a.err
}

// asScript is the module as index.js and node.js import it. See web/src/npm/functions.ts.
func asScript(module []byte) []byte {
	return []byte(`export default "` + base64.StdEncoding.EncodeToString(module) + "\";\n")
}

func npmFile(name string) string {
	return strings.NewReplacer("@", "", "/", "-").Replace(name) + "-" + built.Version + ".tgz"
}
