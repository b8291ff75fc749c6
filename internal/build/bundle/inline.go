package main

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/askform/askform/internal/output/manifest"
)

const (
	inlineEntry = "form/inline.ts"
	pieceList   = "form/pieces.ts"
	styleList   = "form/form.css"
	// everyForm is a mark that every form has.
	everyForm = "af-card"
)

// privateNames are properties that only the script itself uses, so they can be short.
// None may be that of a draft, of a rule, or of anything that the browser provides.
const privateNames = `^(accept|all|answer|card|catchUp|close|deliver|draft|eachStore|element|equals|` +
	`hints|hooks|host|judge|one|passes|postback|questions|read|refresh|reveal|rules|show|shows|standings|` +
	`stores|submit|tried|useControl|verdict|whereabouts|write)$`

// inline cuts the script and the styles into parts, each under the marks that need it.
// A piece or a style goes with the mark that its file is named for.
func (b *bundler) inline() manifest.Inline {
	built := manifest.Inline{Marks: shortNames{}}
	built.Script, built.Pieces = b.inlineScript()
	for _, file := range b.imports(styleList)[styleList] {
		style := spareSpaces.Replace(b.bundle(file, api.BuildOptions{}))
		built.Styles = append(built.Styles, manifest.Part{Marks: []string{markOf(file)}, Code: style})
	}

	// What every fragment has gets the shortest names.
	variables := shortNames{}
	for _, first := range []bool{true, false} {
		for _, list := range [][]manifest.Part{built.Script, built.Styles} {
			for i, part := range list {
				if slices.Contains(part.Marks, everyForm) == first {
					list[i].Code = shorten(part.Code, built.Marks, variables)
				}
			}
		}
	}
	return built
}

// inlineScript bundles all of the script at once, so that its files can call each
// other by their short names, and then takes the files apart again.
func (b *bundler) inlineScript() (files, pieces []manifest.Part) {
	imports := b.imports(pieceList)
	maps.Copy(imports, b.imports(inlineEntry))
	neededBy := map[string][]string{}
	var need func(file, mark string)
	need = func(file, mark string) {
		if !slices.Contains(neededBy[file], mark) {
			neededBy[file] = append(neededBy[file], mark)
			for _, imported := range imports[file] {
				need(imported, mark)
			}
		}
	}
	need(inlineEntry, everyForm)

	var entry strings.Builder
	for i, file := range imports[pieceList] {
		need(file, markOf(file))
		fmt.Fprintf(&entry, "export {default as piece%d} from %q;", i, "./"+file)
	}
	fmt.Fprintf(&entry, "import %q", "./"+inlineEntry)
	code, exports, _ := strings.Cut(b.bundle(inlineEntry, api.BuildOptions{
		Stdin: &api.StdinOptions{Contents: entry.String(), ResolveDir: sources}, Format: api.FormatESModule,
		MangleProps: privateNames, LegalComments: api.LegalCommentsInline, Plugins: []api.Plugin{labelFiles},
	}), "export{")

	for _, labelled := range strings.Split(code, "/*! ")[1:] {
		file, code, _ := strings.Cut(labelled, " */")
		files = append(files, manifest.Part{Marks: neededBy[file], Code: code})
	}
	names := map[string]string{}
	for export := range strings.SplitSeq(strings.TrimSuffix(exports, "};"), ",") {
		short, name, _ := strings.Cut(export, " as ")
		names[name] = short
	}
	for i, file := range imports[pieceList] {
		pieces = append(pieces, manifest.Part{Marks: []string{markOf(file)}, Code: names["piece"+strconv.Itoa(i)]})
	}
	return files, pieces
}

// labelFiles opens each file with its name, in a comment of the kind that minifying keeps.
var labelFiles = api.Plugin{Name: "label", Setup: func(build api.PluginBuild) {
	build.OnLoad(api.OnLoadOptions{Filter: `\.ts$`}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		source, err := os.ReadFile(args.Path)
		whole := filepath.ToSlash(args.Path)
		file := whole[strings.LastIndex(whole, sources)+len(sources):]
		return api.OnLoadResult{Contents: new("/*! " + file + " */\n" + string(source)), Loader: api.LoaderTS}, err
	})
}}

func markOf(file string) string {
	return "af-" + strings.TrimSuffix(path.Base(file), path.Ext(file))
}

// esbuild keeps these in the values of variables. No string in a style has one.
var spareSpaces = strings.NewReplacer(": v", ":v", ", ", ",", " / ", "/")
