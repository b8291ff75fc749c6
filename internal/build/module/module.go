// Package module builds the WebAssembly module from package wasm. It needs only Go,
// and gives the same bytes each time. Call it from the repository's root.
package module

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

// toolchain builds the module, whatever Go the developer has: the go command fetches it if need be.
// To move to another, check that wasm_exec.js still does what host.go stands in for.
const toolchain = "go1.26.8"

// Inlined code packs badly: it costs 7% of the download. The runtime keeps it, for speed.
var compilerFlags = []string{
	"-trimpath", "-buildvcs=false", "-gcflags=all=-l", "-gcflags=runtime=", "-gcflags=internal/...=",
}

// Build returns the module, gzipped, because not every CDN compresses WebAssembly in transit.
func Build(version string) ([]byte, error) {
	module, err := link(version)
	if err == nil {
		module, err = startFromImage(module)
	}
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // The level is a valid one.
	_, err = writer.Write(module)
	if err = errors.Join(err, writer.Close()); err != nil {
		return nil, err
	}
	return packed.Bytes(), nil
}

// link returns the module as Go's linker writes it.
func link(version string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "askform")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder) //nolint:errcheck // A stray temporary folder does no harm.
	workspace, err := goApp.writeWorkspace(folder)
	if err != nil {
		return nil, err
	}
	overlay, err := writeOverlay(folder)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(folder, "askform.wasm")
	variables := "-X main.version=" + version + " -X main.heldValues=" + strings.Join(heldValues, ",")
	flags := slices.Concat(compilerFlags, []string{"-ldflags=-s -w -buildid= " + variables, "-overlay", overlay})
	_, err = goCommand(workspace, slices.Concat([]string{"build", "-o", path}, flags, []string{"./wasm"})...)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// Runtime reads wasm_exec.js, which must come from the toolchain that builds the module.
func Runtime() (string, error) {
	root, err := goCommand("off", "env", "GOROOT")
	if err != nil {
		return "", err
	}
	runtime, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	return string(runtime), err
}

// goCommand runs go for the browser, with a go.work or "off", and returns what it prints.
func goCommand(workspace string, args ...string) ([]byte, error) {
	var complaints bytes.Buffer
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOTOOLCHAIN="+toolchain)
	command.Env = append(command.Env, "GOFLAGS=-mod=readonly", "GOWORK="+workspace)
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return output, nil
}
