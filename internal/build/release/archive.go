package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"
)

// archive is a zip file, if its name says so, or else a gzipped tar. It keeps its
// errors, so that the calls that fill it read as a list.
type archive struct {
	name, folder string
	files        []file
	err          error
}

type file struct {
	path    string
	content []byte
	mode    fs.FileMode
}

// modified is fixed, so that the same sources and toolchain give the same checksums.
var modified = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func (a *archive) add(name string, content []byte, mode fs.FileMode) {
	a.files = append(a.files, file{a.folder + "/" + name, content, mode})
}

func (a *archive) copy(name, source string, mode fs.FileMode) {
	content, err := os.ReadFile(source)
	a.err = errors.Join(a.err, err)
	a.add(name, content, mode)
}

func (a *archive) pack() ([]byte, error) {
	var packed bytes.Buffer
	write := writeTar
	if strings.HasSuffix(a.name, ".zip") {
		write = writeZip
	}
	err := write(&packed, a.files)
	return packed.Bytes(), err
}

func writeTar(out io.Writer, files []file) error {
	gzipped := gzip.NewWriter(out)
	w := tar.NewWriter(gzipped)
	for _, f := range files {
		err := w.WriteHeader(&tar.Header{Name: f.path, Size: int64(len(f.content)), Mode: int64(f.mode), ModTime: modified})
		if err == nil {
			_, err = w.Write(f.content)
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(w.Close(), gzipped.Close())
}

func writeZip(out io.Writer, files []file) error {
	w := zip.NewWriter(out)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.path, Method: zip.Deflate, Modified: modified}
		header.SetMode(f.mode)
		entry, err := w.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(f.content)
		}
		if err != nil {
			return err
		}
	}
	return w.Close()
}
