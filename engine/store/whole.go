package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const draftPrefix = ".draft-"

// WriteWhole writes a file so that a crash leaves the old content or the new,
// never a part.
func WriteWhole(path string, data []byte) error {
	return fillWhole(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func fillWhole(path string, fill func(io.Writer) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), draftPrefix+"*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	err = fill(draft)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	_ = os.Chmod(draft.Name(), 0o644) // a memory stick may have no modes
	return Rename(draft.Name(), path)
}

func replace(path string, data []byte) error {
	if data == nil {
		if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	sweep(filepath.Dir(path))
	return WriteWhole(path, data)
}

// sweep removes the drafts of copies that were killed. A fresh one may belong
// to a copy that is still writing.
func sweep(folder string) {
	entries, _ := os.ReadDir(folder) // tidying is never worth a notice
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), draftPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

// Cause is a file error without the call and path that Go puts before it.
func Cause(err error) string {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err.Error()
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err.Error()
	}
	return err.Error()
}
