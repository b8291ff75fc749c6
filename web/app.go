package web

import (
	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/internal/output"
)

// App returns the document of the MCP App, which shows any [Element] that a tool's
// result brings. Where it may compile the module, it fetches that from assets, a
// URL as in [Options], or else reads the MCP resource moduleURI. It fails only on
// a bad URL.
func App(assets, moduleURI string) (string, error) {
	if assets != "" {
		var err error
		assets, err = output.ScriptURL(assets)
		if err != nil {
			return "", err
		}
	}
	return `<!doctype html><html lang="en"><meta charset="utf-8">` +
		`<meta name="viewport" content="width=device-width,initial-scale=1"><title>askform</title>` +
		`<style>:root{color-scheme:light dark}body{margin:0;padding:0;display:flow-root}` +
		`main:not(:has(*)){padding:8px;white-space:pre-line;` +
		`font:14px var(--font-sans,system-ui);color:var(--color-text-secondary)}</style>` +
		`<main ` + output.Attribute("data-assets", assets) + ` ` +
		output.Attribute("data-module", moduleURI) + `></main>` +
		`<script>` + string(built.File("dist/app.js")) + `</script></html>`, nil
}
