package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// buildScripts returns the scripts and stylesheets of web/dist, by name.
func buildScripts(version string) (map[string]string, error) {
	var b bundler
	stylesheet := b.bundle("form.css", api.BuildOptions{})

	// The "piece" comments stay, for package web to cut the script at.
	inline := b.bundle("form/index.ts", api.BuildOptions{
		Define:        map[string]string{"INLINE": "true", "RADIOS_ONLY": "false"},
		LegalComments: api.LegalCommentsInline,
	})

	radios := b.again(b.bundle("form/radios.ts", api.BuildOptions{Define: map[string]string{"INLINE": "true", "RADIOS_ONLY": "true"}}))

	form := b.bundle("form/index.ts", api.BuildOptions{Define: map[string]string{"INLINE": "false", "RADIOS_ONLY": "false"}})
	runtime, err := goRuntime()
	if err != nil {
		return nil, err
	}
	withElement := api.BuildOptions{
		Define: map[string]string{"VERSION": quote(version), "STYLESHEET": quote(stylesheet)},
		Banner: map[string]string{"js": "/*! Includes wasm_exec.js: Copyright 2018 The Go Authors, under Go's BSD-style licence. */"},
		Plugins: []api.Plugin{builtModules(map[string]string{
			"built:form": "export default function (context) {" + form + "}",
			// The runtime's one bare use of a global that it sets up is fs.
			"built:wasm_exec": "export default function (globalThis) {" + runtime + "\nconst fs = globalThis.fs;}",
		})},
	}
	asModule := withElement
	asModule.Format, asModule.External = api.FormatESModule, []string{"node:*"}
	files := map[string]string{
		"askform.js":       b.bundle("askform.ts", withElement),
		"app.js":           b.bundle("app/index.ts", withElement),
		"inbox.js":         b.bundle("inbox/index.ts", withElement),
		"askform-site.js":  b.bundle("site/index.ts", withElement),
		"askform-site.css": b.bundle("site.css", api.BuildOptions{}),
		"npm.js":           b.bundle("npm/index.ts", asModule),
		"npm-node.js":      b.bundle("npm/node.ts", asModule),
		"inline.js":        inline,
		"radios.js":        radios,
		"inline.css":       stylesheet,
	}
	return files, b.err
}

// bundler keeps its first error, so that its calls read as a list.
type bundler struct{ err error }

func (b *bundler) bundle(entry string, options api.BuildOptions) string {
	if b.err != nil {
		return ""
	}
	options.EntryPoints = []string{"web/src/" + entry}
	options.Bundle, options.Format, options.Target = true, cmp.Or(options.Format, api.FormatIIFE), api.ES2022
	options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = true, true, true
	options.TsconfigRaw = "{}"
	if options.LegalComments == api.LegalCommentsDefault {
		options.LegalComments = api.LegalCommentsNone
	}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		b.err = fmt.Errorf("bundling %s:\n%s", entry, strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
		return ""
	}
	return strings.TrimSpace(string(result.OutputFiles[0].Contents))
}

// again minifies a bundle once more. esbuild treats each module alone, and so leaves
// declarations that only a pass over the whole can join or drop.
func (b *bundler) again(script string) string {
	result := api.Transform(script, api.TransformOptions{Target: api.ES2022, MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true})
	if len(result.Errors) > 0 && b.err == nil {
		b.err = fmt.Errorf("minifying again: %s", result.Errors[0].Text)
	}
	return strings.TrimSpace(string(result.Code))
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

// goRuntime reads wasm_exec.js, which must come from the toolchain that builds
// the module.
func goRuntime() (string, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", fmt.Errorf("asking go for GOROOT: %w", err)
	}
	runtime, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	return string(runtime), err
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}
