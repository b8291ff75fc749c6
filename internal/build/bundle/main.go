// Command build writes web/dist and schema/form.schema.json from their sources.
// It needs only Go. Run it from the repository's root, as make does.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/askform/askform/internal/build/module"
	"github.com/askform/askform/schema"
)

const (
	dist        = "web/dist/"
	moduleFile  = dist + "askform.wasm.gz"
	versionFile = dist + "module.txt"
)

func main() {
	log.SetFlags(0)
	checkOnly := flag.Bool("check", false, "build nothing, and fail if web/dist is not current")
	flag.Parse()
	if err := run(*checkOnly); err != nil {
		log.Fatal(err)
	}
}

// run makes everything but the module each time, and writes what has changed.
func run(checkOnly bool) error {
	runtime, err := module.Runtime()
	if err != nil {
		return err
	}
	version, err := module.Version(runtime)
	if err != nil {
		return err
	}
	// The scripts hold the module's hash, so it comes first.
	packed, err := os.ReadFile(moduleFile)
	if err != nil || !holds(versionFile, version+"\n") {
		if checkOnly {
			return staleError(moduleFile)
		}
		packed, err = rebuildModule(version)
	}
	if err != nil {
		return err
	}
	files, err := buildScripts(runtime, version, packed)
	if err != nil {
		return err
	}
	files["schema/form.schema.json"] = indented(schema.FormatJSON(schema.FormSchema()))
	maps.DeleteFunc(files, holds)
	stale := slices.Sorted(maps.Keys(files))
	if checkOnly && stale != nil {
		return staleError(stale...)
	}
	for _, name := range stale {
		if err := os.WriteFile(name, []byte(files[name]), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// rebuildModule writes the version last, so that a build that fails is not taken for current.
func rebuildModule(version string) ([]byte, error) {
	log.Print("building ", moduleFile)
	packed, err := module.Build(version)
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(moduleFile, packed, 0o644); err != nil {
		return nil, err
	}
	return packed, os.WriteFile(versionFile, []byte(version+"\n"), 0o644)
}

func holds(name, content string) bool {
	current, _ := os.ReadFile(name)
	return string(current) == content
}

func staleError(names ...string) error {
	return fmt.Errorf("built from other sources: %s. Run `make bundle`, and commit them", strings.Join(names, ", "))
}

// indented takes JSON that this program wrote, so it cannot fail.
func indented(compact string) string {
	var text bytes.Buffer
	_ = json.Indent(&text, []byte(compact+"\n"), "", "  ")
	return text.String()
}
