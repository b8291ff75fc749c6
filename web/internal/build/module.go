package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Inlined code packs badly: it costs 7% of the download. The runtime keeps it, for speed.
var moduleFlags = []string{"-trimpath", "-buildvcs=false", "-gcflags=all=-l", "-gcflags=runtime=", "-gcflags=internal/...="}

func forBrowser() []string {
	return append(os.Environ(), "GOOS=js", "GOARCH=wasm")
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

	build := exec.Command("go", slices.Concat([]string{"build"}, moduleFlags, []string{"-ldflags=-s -w -buildid= -X main.version=" + version, "-o", path, "./wasm"})...)
	build.Env = forBrowser()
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
