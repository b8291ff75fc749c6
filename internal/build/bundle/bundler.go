package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/askform/askform/internal/ascii"
)

const sources = "web/src/"

// bundler keeps its first error, so that its calls read as a list.
type bundler struct{ err error }

// bundle returns the minified code of a file under web/src, or of options.Stdin. It is
// in ASCII, because a page reads its scripts and styles in its own charset.
func (b *bundler) bundle(entry string, options api.BuildOptions) string {
	result := b.build(entry, options)
	if b.err != nil {
		return ""
	}
	// esbuild writes styles and strings in ASCII, but leaves a script's patterns as they are.
	return ascii.Script(strings.TrimSpace(string(result.OutputFiles[0].Contents)))
}

// imports returns, for a file and each that it needs, the files that it imports, in
// its order. All are paths under web/src.
func (b *bundler) imports(entry string) map[string][]string {
	var graph struct {
		Inputs map[string]struct{ Imports []struct{ Path string } }
	}
	if result := b.build(entry, api.BuildOptions{Metafile: true}); b.err == nil {
		b.err = json.Unmarshal([]byte(result.Metafile), &graph)
	}
	files := map[string][]string{}
	for path, input := range graph.Inputs {
		file := strings.TrimPrefix(path, sources)
		for _, imported := range input.Imports {
			files[file] = append(files[file], strings.TrimPrefix(imported.Path, sources))
		}
	}
	return files
}

func (b *bundler) build(entry string, options api.BuildOptions) api.BuildResult {
	if options.Stdin == nil {
		options.EntryPoints = []string{sources + entry}
	}
	options.Bundle, options.Format, options.Target = true, cmp.Or(options.Format, api.FormatIIFE), api.ES2022
	options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = true, true, true
	options.TsconfigRaw, options.LegalComments = "{}", cmp.Or(options.LegalComments, api.LegalCommentsNone)
	result := api.Build(options)
	if len(result.Errors) > 0 && b.err == nil {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{})
		b.err = fmt.Errorf("bundling %s:\n%s", entry, strings.Join(messages, ""))
	}
	return result
}
