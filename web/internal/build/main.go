// Command build writes web/dist and schema/form.schema.json from their sources.
// It needs only Go. Run it from the repository's root, as make does.
package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/askform/askform/schema"
)

const (
	dist       = "web/dist"
	hashFile   = "sources.sha256"
	moduleFile = "askform.wasm.gz"
)

func main() {
	log.SetFlags(0)
	checkOnly := flag.Bool("check", false, "build nothing, and fail if web/dist is not current")
	flag.Parse()
	if err := run(*checkOnly); err != nil {
		log.Fatal(err)
	}
}

func run(checkOnly bool) error {
	hash, err := hashSources()
	if err != nil {
		return err
	}
	if built, _ := os.ReadFile(filepath.Join(dist, hashFile)); string(built) == hash+"\n" {
		return nil
	}
	if checkOnly {
		return errors.New("web/dist was built from other sources: run `make bundle`, and commit it")
	}
	log.Print("building ", dist)

	files, err := buildScripts(hash[:12])
	if err != nil {
		return err
	}
	module, err := buildModule(hash[:12])
	if err != nil {
		return err
	}
	files[moduleFile] = string(module)
	if err := writeFormSchema(); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dist, name), []byte(content), 0o644); err != nil {
			return err
		}
	}
	// Last, so that a build that fails half-way is not taken for current.
	return os.WriteFile(filepath.Join(dist, hashFile), []byte(hash+"\n"), 0o644)
}

// buildModule gzips the module itself, because not every CDN compresses
// WebAssembly in transit.
func buildModule(version string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "askform")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder) //nolint:errcheck // A stray temporary folder does no harm.
	path := filepath.Join(folder, "askform.wasm")

	// Inlined code packs badly: it costs 7% of the download. The runtime keeps it, for speed.
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid= -X main.version="+version,
		"-gcflags=all=-l", "-gcflags=runtime=", "-gcflags=internal/...=", "-o", path, "./wasm")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building the module: %w\n%s", err, output)
	}
	module, err := os.ReadFile(path)
	if err == nil {
		module, err = joinSegments(module)
	}
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, err = w.Write(module)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

func writeFormSchema() error {
	var text bytes.Buffer
	if err := json.Indent(&text, []byte(schema.FormatJSON(schema.FormSchema())+"\n"), "", "  "); err != nil {
		return err
	}
	return os.WriteFile("schema/form.schema.json", text.Bytes(), 0o644)
}
