package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"
)

// tree is a package's files, by their paths within it.
type tree map[string]file

type file struct {
	data    []byte
	program bool
}

func (f file) mode() fs.FileMode {
	if f.program {
		return 0o755
	}
	return 0o644
}

// in moves everything into a folder.
func (t tree) in(folder string) tree {
	moved := tree{}
	for name, f := range t {
		moved[path.Join(folder, name)] = f
	}
	return moved
}

func (t tree) names() []string { return slices.Sorted(maps.Keys(t)) }

func (t tree) write(folder string) error {
	for name, f := range t {
		path := filepath.Join(folder, name)
		// A program that is running can be removed, but not written to.
		_ = os.Remove(path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, f.data, f.mode())); err != nil {
			return err
		}
	}
	return nil
}

func (t tree) zip(date time.Time) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range t.names() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: date}
		header.SetMode(t[name].mode())
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(t[name].data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

func (t tree) tarball(date time.Time) ([]byte, error) {
	var packed bytes.Buffer
	squeezer := gzip.NewWriter(&packed)
	archive := tar.NewWriter(squeezer)
	for _, name := range t.names() {
		err := archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(t[name].data)), Mode: int64(t[name].mode()), ModTime: date})
		if err == nil {
			_, err = archive.Write(t[name].data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), squeezer.Close())
	return packed.Bytes(), err
}

// publishZip packs a tree as one folder that has the package's name.
func (r release) publishZip(name string, t tree) error {
	archive, err := t.in(name).zip(r.Date)
	if err != nil {
		return err
	}
	return publish(name+".zip", archive)
}
