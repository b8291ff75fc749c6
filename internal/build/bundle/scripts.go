package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/askform/askform/internal/media"
	"github.com/askform/askform/internal/output/manifest"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/surface"
)

// versionPlaceholder stands in the scripts until they have been hashed.
const versionPlaceholder = "VERSION_OF_THIS_BUILD"

// byteOrderMark keeps a page in UTF-16 from reading the script in that, whatever its server says.
const byteOrderMark = "\ufeff"

var mediaTables = map[string]any{
	"byExtension": media.ByExtension, "signatures": media.Signatures,
	"pictures": media.Pictures, "sniffed": media.Sniffed,
}

// buildScripts returns the files of web/dist but the module, by path.
func buildScripts(runtime, moduleVersion string, module []byte) (map[string]string, error) {
	hashes, err := moduleHashes(module)
	if err != nil {
		return nil, err
	}
	var b bundler
	stylesheet := b.bundle("element/element.css", api.BuildOptions{})
	withElement := func(wordsUnder ...string) api.BuildOptions {
		return api.BuildOptions{
			Define: map[string]string{
				"VERSION": asJSON(versionPlaceholder), "MODULE_VERSION": asJSON(moduleVersion),
				"STYLESHEET": asJSON(stylesheet), "WORDS": asJSON(sentencesUnder(wordsUnder)),
				"MEDIA": asJSON(mediaTables), "MODULE_HASHES": asJSON(hashes),
			},
			Banner: map[string]string{
				"js": "/*! Includes wasm_exec.js: Copyright 2018 The Go Authors, under Go's BSD-style licence. */",
			},
			Plugins: []api.Plugin{builtModules(map[string]string{
				// The runtime's one bare use of a global that it sets up is fs.
				"built:wasm_exec": "export default function (globalThis) {" + runtime + "\nconst fs = globalThis.fs;}",
			})},
		}
	}
	// The App and the inbox have only pre-rendered forms, and so have no need of these.
	inPage := []string{"script.fallback.", "script.stored.", "script.cancelled"}
	inApp := withElement("script.cannot_show", "script.cancelled", "script.host_refused", "script.file.broken")
	asModule := withElement(inPage...)
	asModule.Format, asModule.External = api.FormatESModule, []string{"*/askform.wasm.js"}
	asModule.Define["TOOL"] = asJSON(surface.Tool())
	files := map[string]string{
		dist + "askform.js":       byteOrderMark + b.bundle("askform.ts", withElement(inPage...)),
		dist + "app.js":           b.bundle("app/index.ts", inApp),
		dist + "inbox.js":         b.bundle("inbox/index.ts", withElement("inbox.")),
		dist + "askform-site.js":  b.bundle("site/index.ts", withElement(inPage...)),
		dist + "askform-site.css": b.bundle("site.css", api.BuildOptions{}),
		dist + "gallery.js":       b.bundle("site/gallery.ts", withElement(inPage...)),
		dist + "chat.js":          b.bundle("site/chat/chat.ts", api.BuildOptions{}),
		dist + "colour.js":        b.bundle("colour/worker.ts", api.BuildOptions{}),
		dist + "diagram.js":       b.bundle("diagram/worker.ts", api.BuildOptions{}),
		dist + "npm.js":           b.bundle("npm/index.ts", asModule),
		dist + "npm-node.js":      b.bundle("npm/functions.ts", asModule),
	}
	inline := b.inline()

	version := fmt.Sprintf("%.6x", sha256.Sum256([]byte(asJSON([]any{files, inline}))))
	for name, content := range files {
		files[name] = strings.ReplaceAll(content, versionPlaceholder, version)
	}
	inline.Assets = manifest.Assets{Build: version, Integrity: integrityOf([]byte(files[dist+"askform.js"]))}
	files[dist+"inline.json"] = indented(asJSON(inline))
	files[dist+"build.txt"] = version + "\n"
	return files, b.err
}

// sentencesUnder gives the words of a script by catalogue. Every linked form downloads the
// element, so that has in each language only what it says before there is a card, which
// brings the rest. A script with a frame of its own names further prefixes.
func sentencesUnder(prefixes []string) map[string]map[string]string {
	all := map[string]map[string]string{}
	for _, lang := range append(slices.Clip(words.Shipped()), words.In(words.Pseudo)) {
		all[lang.Name()] = map[string]string{}
		for _, prefix := range append([]string{"script.loading", "script.cannot_start"}, prefixes...) {
			maps.Copy(all[lang.Name()], lang.Under(prefix))
		}
	}
	maps.Copy(all[words.English.Name()], words.English.Under("script."))
	return all
}

// builtModules lets the source import modules that this program makes.
func builtModules(modules map[string]string) api.Plugin {
	return api.Plugin{Name: "built", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^built:"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: args.Path, Namespace: "built"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "built"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			return api.OnLoadResult{Contents: new(modules[args.Path])}, nil
		})
	}}
}

// asJSON takes only what this program has made, so it cannot fail.
func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
