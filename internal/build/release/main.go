// Command release writes what is handed out: an archive of the command for each
// platform, the npm package, and their checksums. It needs only Go, and publishes
// nothing. Run it from the repository's root, as make does.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/askform/askform/internal/built"
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist", "the folder to write into")
	const everywhere = "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64"
	platforms := flag.String("platforms", everywhere, "GOOS/GOARCH pairs")
	npmName := flag.String("npm-name", "askform", "the npm package's name, such as @scope/askform")
	flag.Parse()
	if err := release(*out, strings.Fields(*platforms), *npmName); err != nil {
		log.Fatal(err)
	}
	fmt.Print(steps(*out, *npmName))
}

func release(out string, platforms []string, npmName string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums []byte
	write := func(a archive, err error) error {
		if err != nil {
			return fmt.Errorf("%s: %w", a.name, err)
		}
		packed, err := a.pack()
		if err != nil {
			return err
		}
		path := filepath.Join(out, a.name)
		log.Print(path)
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(packed), a.name)
		return os.WriteFile(path, packed, 0o644)
	}
	for _, p := range platforms {
		if err := write(commandArchive(platform(p))); err != nil {
			return err
		}
	}
	if err := write(npmPackage(npmName)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

// platform is a GOOS and a GOARCH, with a slash between.
type platform string

// browser is that of the module, which every archive holds.
const browser platform = "js/wasm"

func (p platform) goCommand(args ...string) (string, error) {
	goos, goarch, _ := strings.Cut(string(p), "/")
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0"), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

func commandArchive(p platform) (archive, error) {
	folder := "askform_" + built.Version + "_" + strings.ReplaceAll(string(p), "/", "_")
	a, program := archive{name: folder + ".tar.gz", folder: folder}, "askform"
	if strings.HasPrefix(string(p), "windows/") {
		a.name, program = folder+".zip", "askform.exe"
	}
	scratch, err := os.MkdirTemp("", "askform")
	if err != nil {
		return a, err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // A stray temporary folder does no harm.
	built := filepath.Join(scratch, program)
	// With its commit on record, "askform assets use" needs no URL.
	_, err = p.goCommand("build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", built, "./cmd/askform")
	if err != nil {
		return a, err
	}
	a.copy(program, built, 0o755)
	// With what the manual links to.
	patterns := []string{"README.md", "CHANGELOG.md", "docs/*", "schema/form.schema.json", "schema/examples/*"}
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			a.copy(filepath.ToSlash(path), path, 0o644)
		}
	}
	a.addLicences(map[platform]string{p: "./cmd/askform", browser: "./wasm"})
	return a, a.err
}
