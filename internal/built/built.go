// Package built gives the rest of askform the files that a browser loads.
//
// Go embeds only what lies under a package's own folder, and CDNs serve these files from
// web/dist. So package web embeds them and hands them over, and a program that reads one
// must link package web.
package built

import (
	"encoding/json"
	"io/fs"
	"strings"
	"sync"

	"github.com/askform/askform/internal/output"
	"github.com/askform/askform/internal/output/manifest"
)

// Version is that of this release: of the module, the command and the npm package.
const Version = "0.1.0"

var files fs.FS

// Provide is for package web, which calls it as the program starts.
func Provide(embedded fs.FS) {
	files = embedded
}

// File returns a file by its path under web, such as "dist/app.js". It panics for one that is not embedded.
func File(path string) []byte {
	if files == nil {
		panic("built: the program does not link package web, which embeds " + path)
	}
	content, err := fs.ReadFile(files, path)
	if err != nil {
		panic(err)
	}
	return content
}

// Build names this build of the scripts and the module. A script works only with
// the module that it was built for.
func Build() string {
	return strings.TrimSpace(string(File("dist/build.txt")))
}

// Script returns askform.js.
func Script() []byte {
	return File("dist/" + output.ScriptFile)
}

// Module returns the gzipped WebAssembly module.
func Module() []byte {
	return File("dist/" + output.ModuleFile)
}

// Manifest returns what package output needs of the build. The caller must not change it.
func Manifest() *manifest.Inline {
	return readManifest()
}

var readManifest = sync.OnceValue(func() (all *manifest.Inline) {
	if err := json.Unmarshal(File("dist/inline.json"), &all); err != nil {
		panic(err) // The build wrote it.
	}
	return all
})
