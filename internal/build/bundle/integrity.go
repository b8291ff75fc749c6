package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
)

// integrityOf gives a file's hash as Subresource Integrity writes it. The padding is optional
// there, and without it the attribute needs no quotes.
func integrityOf(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.RawStdEncoding.EncodeToString(sum[:])
}

// moduleHashes gives two, because a server that sends the file with Content-Encoding has it arrive unpacked.
func moduleHashes(packed []byte) ([]string, error) {
	var unpacked []byte
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		unpacked, err = io.ReadAll(reader)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged; delete it to build it again: %w", moduleFile, err)
	}
	return []string{integrityOf(packed), integrityOf(unpacked)}, nil
}
