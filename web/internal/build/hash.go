package main

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// sources are the files and folders that web/dist is made from.
var sources = []string{"go.mod", "schema", "validator", "surface", "app", "wasm", "web/src", "web/internal/build"}

func hashSources() (string, error) {
	root, sum := os.DirFS("."), sha256.New()
	for _, source := range sources {
		err := fs.WalkDir(root, source, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || !isSource(name) {
				return err
			}
			content, err := fs.ReadFile(root, name)
			sum.Write(fmt.Appendf(nil, "%s %d\n%s", name, len(content), content))
			return err
		})
		if err != nil {
			return "", fmt.Errorf("reading the sources (run this from the repository's root): %w", err)
		}
	}
	return hex.EncodeToString(sum.Sum(nil)), nil
}

func isSource(name string) bool {
	return slices.Contains([]string{".mod", ".go", ".ts", ".css"}, path.Ext(name)) && !strings.HasSuffix(name, "_test.go")
}
