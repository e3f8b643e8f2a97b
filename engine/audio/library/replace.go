package library

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"coverdisk/engine/store"
)

// asideFolder is where files go, within their own folder, instead of being deleted.
const asideFolder = "replaced"

// Replace makes the sound file in data the cue's sound, at once and for later
// runs. The player's earlier files for the cue are moved aside. The name that it
// came with is only ever shown.
func (l *Library) Replace(cue, name string, data []byte) error {
	e, err := l.lookUp(cue)
	if err != nil {
		return err
	}
	if err := check(e.Cue, data); err != nil {
		return err
	}
	if l.Folder() == "" {
		return errors.New("there is no folder to keep the sound in")
	}
	l.scanning.Lock()
	defer l.scanning.Unlock()
	if err := l.install(e, name, data); err != nil {
		return fmt.Errorf("the sound cannot be saved: %w", err)
	}
	e.settled = nil // the new file may have the old one's name, size and time
	l.choose(e, l.candidates()[e])
	return nil
}

// install writes the whole file before it touches the old ones, so that a full
// disk changes nothing.
func (l *Library) install(e *entry, name string, data []byte) error {
	if err := os.MkdirAll(l.Folder(), 0o755); err != nil {
		return err
	}
	draft := filepath.Join(l.Folder(), ".draft-"+e.Name)
	if err := store.WriteWhole(draft, data); err != nil {
		return err
	}
	defer os.Remove(draft)
	for _, old := range l.candidates()[e] {
		if old.folder != 0 {
			break
		}
		if err := moveAside(old.path); err != nil {
			return err
		}
	}
	path := filepath.Join(l.Folder(), fileName(e.Cue, data))
	noteOrigin(path, name, len(data))
	return store.Rename(draft, path)
}

// Restore brings back the built-in sound, by moving aside each file that would
// replace it, in whichever folder. It stops at a pack's sound, which stays whole.
func (l *Library) Restore(cue string) error {
	e, err := l.lookUp(cue)
	if err != nil {
		return err
	}
	l.scanning.Lock()
	defer l.scanning.Unlock()
	for {
		files := l.candidates()[e]
		l.choose(e, files)
		if e.source == "" || slices.ContainsFunc(files, func(c candidate) bool { return c.packed && c.path == e.source }) {
			return nil
		}
		if err := moveAside(e.source); err != nil {
			return fmt.Errorf("%s cannot be moved aside (%w): remove it to hear the built-in sound", e.source, errors.Unwrap(err))
		}
	}
}

func (l *Library) lookUp(cue string) (*entry, error) {
	if e := l.entries[strings.ToLower(cue)]; e != nil {
		return e, nil
	}
	return nil, fmt.Errorf("there is no cue named %q", cue)
}

// moveAside moves a file into asideFolder, under a name that is not yet taken.
func moveAside(path string) error {
	folder := filepath.Join(filepath.Dir(path), asideFolder)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	name, extension := filepath.Base(path), filepath.Ext(path)
	target := filepath.Join(folder, name)
	for n := 2; ; n++ {
		if _, err := os.Lstat(target); err != nil {
			return store.Rename(path, target)
		}
		target = filepath.Join(folder, fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(name, extension), n, extension))
	}
}
