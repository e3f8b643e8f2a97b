package store

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Put writes a file that may be too large to hold in memory, and reports whether
// it is on the disk. It waits, so it belongs in a Queue. It takes no lock, so the
// name must be one that no other copy of the program writes.
func (f Folder) Put(name string, fill func(io.Writer) error) bool {
	if path := f.Path(name); f.root != "" {
		err := os.MkdirAll(filepath.Dir(path), 0o755)
		if err == nil {
			sweep(filepath.Dir(path))
			err = fillWhole(path, fill)
		}
		if err == nil {
			f.mutex.Lock()
			defer f.mutex.Unlock()
			delete(f.unsaved, path)
			return true
		}
		f.tell(unsavedNotice + Cause(err) + ".")
	}
	var data bytes.Buffer
	_ = fill(&data) // a Buffer takes anything
	f.stage(name, &draft{data: data.Bytes()})
	return false
}

// Get opens such a file, and gives its size.
func (f Folder) Get(name string) (content io.ReadCloser, size int64, err error) {
	d := f.draftOf(name)
	switch {
	case d != nil && d.data != nil:
		return io.NopCloser(bytes.NewReader(d.data)), int64(len(d.data)), nil
	case d != nil || f.root == "":
		return nil, 0, fs.ErrNotExist
	}
	info, err := os.Stat(f.Path(name))
	if err != nil {
		return nil, 0, err
	}
	content, err = os.Open(f.Path(name))
	return content, info.Size(), err
}

// Names lists the folder's files in order, as Read and Get see them.
func (f Folder) Names() []string {
	// Drafts are noted first, since one may reach the disk during the listing.
	present := map[string]bool{}
	f.mutex.Lock()
	for path, d := range f.unsaved {
		if filepath.Dir(path) == f.Path(".") {
			present[filepath.Base(path)] = d.data != nil
		}
	}
	f.mutex.Unlock()
	if f.root != "" {
		entries, _ := os.ReadDir(f.Path(".")) // a folder is made when it is first written to
		for _, entry := range entries {
			if _, drafted := present[entry.Name()]; !drafted {
				present[entry.Name()] = !strings.HasPrefix(entry.Name(), ".")
			}
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(present)), func(name string) bool { return !present[name] })
}
