package library

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"coverdisk/engine/store"
)

// A pack is a numbered folder within packsFolder. Beside its sounds it holds its
// name, and a marker while it is switched off.
const (
	packsFolder = "packs"
	nameFile    = "name.txt"
	offMarker   = "off"
)

// Pack is a named set of replacements. The player's own files come before any
// pack, and a newer pack before an older one.
type Pack struct {
	Name string
	On   bool
	Cues []string

	folder string
	number int
}

// packFolders lists the packs, newest first, without reading what is in them.
func (l *Library) packFolders() (packs []Pack) {
	if l.Folder() == "" {
		return nil
	}
	listing, _ := os.ReadDir(filepath.Join(l.Folder(), packsFolder)) // without the folder there are none
	for _, entry := range listing {
		if number, err := strconv.Atoi(entry.Name()); err == nil {
			folder := filepath.Join(l.Folder(), packsFolder, entry.Name())
			_, err := os.Stat(filepath.Join(folder, offMarker))
			packs = append(packs, Pack{On: err != nil, folder: folder, number: number})
		}
	}
	slices.SortFunc(packs, func(a, b Pack) int { return b.number - a.number })
	return packs
}

// Packs lists the packs, newest first.
func (l *Library) Packs() []Pack {
	packs := l.packFolders()
	for i := range packs {
		p := &packs[i]
		name, _ := os.ReadFile(filepath.Join(p.folder, nameFile)) // one made by hand may have none
		p.Name = cmp.Or(strings.TrimSpace(string(name)), fmt.Sprint("Pack ", p.number))
		for _, file := range l.filesIn(p.folder) {
			p.Cues = append(p.Cues, l.entries[cueKey(file)].Name)
		}
	}
	return packs
}

// Own is the player's own files as if they were a pack, to be exported.
func (l *Library) Own() Pack {
	own := Pack{Name: "My own sounds", On: true, folder: l.Folder()}
	for _, file := range l.filesIn(own.folder) {
		own.Cues = append(own.Cues, l.entries[cueKey(file)].Name)
	}
	return own
}

// filesIn names the files of a folder that are called after cues.
func (l *Library) filesIn(folder string) (names []string) {
	listing, _ := os.ReadDir(folder) // a folder that is missing or unreadable replaces nothing
	for _, file := range listing {
		if l.entries[cueKey(file.Name())] != nil && !file.IsDir() && !isIcon(filepath.Join(folder, file.Name())) {
			names = append(names, file.Name())
		}
	}
	return names
}

// Holds reports whether the file at path is one of the pack's.
func (p Pack) Holds(path string) bool { return path != "" && filepath.Dir(path) == p.folder }

// AddPack keeps a bundle as the newest pack, switched on. One of the same name is set aside.
func (l *Library) AddPack(b *Bundle) error {
	return l.changePacks(func() error {
		packs, home := l.Packs(), filepath.Join(l.Folder(), packsFolder)
		if err := os.MkdirAll(home, 0o755); err != nil {
			return err
		}
		draft, err := os.MkdirTemp(home, ".draft-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(draft)
		err = store.WriteWhole(filepath.Join(draft, nameFile), []byte(b.Name+"\n"))
		for _, file := range b.files {
			err = cmp.Or(err, store.WriteWhole(filepath.Join(draft, fileName(file.cue, file.data)), file.data))
		}
		number := 1
		if len(packs) > 0 {
			number += packs[0].number
		}
		if err == nil {
			err = store.Rename(draft, filepath.Join(home, strconv.Itoa(number)))
		}
		for _, old := range packs {
			if err == nil && old.Name == b.Name {
				err = moveAside(old.folder)
			}
		}
		return err
	})
}

// SwitchPack turns a pack on or off.
func (l *Library) SwitchPack(p Pack, on bool) error {
	return l.changePacks(func() error {
		marker := filepath.Join(p.folder, offMarker)
		if on {
			return os.RemoveAll(marker)
		}
		return store.WriteWhole(marker, nil)
	})
}

// RemovePack moves a pack aside.
func (l *Library) RemovePack(p Pack) error {
	return l.changePacks(func() error { return moveAside(p.folder) })
}

func (l *Library) changePacks(change func() error) error {
	if l.Folder() == "" {
		return errors.New("there is no folder to keep packs in")
	}
	l.scanning.Lock()
	err := change()
	l.scanning.Unlock()
	l.Scan()
	if err != nil {
		return fmt.Errorf("the pack cannot be saved: %s", store.Cause(err))
	}
	return nil
}

// Export writes a pack as a zip file, which another player can drop on their window.
func (l *Library) Export(p Pack, w io.Writer) error {
	archive := zip.NewWriter(w)
	for _, name := range l.filesIn(p.folder) {
		data, err := candidate{path: filepath.Join(p.folder, name)}.content()
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		member, err := archive.Create(name)
		if err != nil {
			return err
		}
		if _, err := member.Write(data); err != nil {
			return err
		}
	}
	return cmp.Or(archive.SetComment(nameComment+p.Name), archive.Close())
}
