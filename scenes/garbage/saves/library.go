package saves

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"

	"coverdisk/engine/store"
	"coverdisk/scenes/garbage/collection"
)

// Set is a collection with the key of each board.
type Set struct {
	*collection.Collection
	// ID comes from the boards, so a file that is opened twice is shelved once.
	ID   string
	Keys []string // empty for a broken level
}

const idBytes = 8

// ReadSet reads a collection. The file's name serves if it has no title.
func ReadSet(name string, data []byte) (*Set, error) {
	c, err := collection.Read(data)
	if err != nil {
		return nil, err
	}
	c.Title = cmp.Or(c.Title, name)
	s := &Set{Collection: c, Keys: make([]string, len(c.Levels))}
	for i, level := range c.Levels {
		if level.Board != nil {
			s.Keys[i] = level.Board.Key()
		}
	}
	sum := sha256.Sum256([]byte(strings.Join(s.Keys, " ")))
	s.ID = hex.EncodeToString(sum[:idBytes])
	return s, nil
}

// Solved counts the levels of the set that have a record.
func (s *Set) Solved(records Records) (n int) {
	for _, key := range s.Keys {
		if records[key].Best() != "" {
			n++
		}
	}
	return n
}

// Entry is a set in the library. Its file is kept as it came, named by its ID.
type Entry struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Levels int    `json:"levels"` // that can be played
}

var libraryFile = store.File[[]Entry]{
	Name: "library.json", Version: 1,
	Check: func(entries *[]Entry) error {
		for _, e := range *entries {
			if id, err := hex.DecodeString(e.ID); err != nil || len(id) != idBytes {
				return errors.New("a collection has a wrong id")
			}
		}
		return nil
	},
}

// Library lists the sets that the player has opened, oldest first.
func Library(f store.Folder) []Entry { return libraryFile.Load(f) }

// Shelve puts a set and its file in the library.
func Shelve(f store.Folder, s *Set, data []byte) {
	f.Sub("library").Write(s.ID+".sok", data)
	libraryFile.Change(f, func(entries *[]Entry) {
		entry := Entry{s.ID, s.Title, s.Playable()}
		if i := slices.IndexFunc(*entries, func(e Entry) bool { return e.ID == s.ID }); i >= 0 {
			(*entries)[i] = entry
		} else {
			*entries = append(*entries, entry)
		}
	})
}

// Unshelve takes a set out of the library. Its solutions stay.
func Unshelve(f store.Folder, gone Entry) {
	libraryFile.Change(f, func(entries *[]Entry) {
		*entries = slices.DeleteFunc(*entries, func(e Entry) bool { return e.ID == gone.ID })
	})
	f.Sub("library").Remove(gone.ID + ".sok")
}

// Fetch reads a set of the library.
func Fetch(f store.Folder, e Entry) (*Set, error) {
	data, found := f.Sub("library").Read(e.ID + ".sok")
	if !found {
		return nil, errors.New("its file is missing from the library")
	}
	s, err := ReadSet(e.Title, data)
	if err == nil {
		s.ID = e.ID // also if a later reader finds more in the file
	}
	return s, err
}
