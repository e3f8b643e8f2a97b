package saves

import (
	"slices"

	"coverdisk/engine/store"
	"coverdisk/scenes/garbage/collection"
)

// scrapbook is the one set in which pasted boards gather.
var scrapbook = Entry{ID: "0000000000000000", Title: "Clipboard"}

// Paste shelves a set that came from the clipboard, and gives the set and level
// to open. Only a collection with a title has an entry of its own. Other boards
// join the scrapbook, each of them once.
func Paste(f store.Folder, pasted *Set, text []byte) (shelved *Set, index int, err error) {
	first := slices.IndexFunc(pasted.Keys, func(key string) bool { return key != "" })
	if pasted.Title != "" && len(pasted.Levels) > 1 {
		Shelve(f, pasted, text)
		return pasted, first, nil
	}
	book := &Set{Collection: &collection.Collection{Title: scrapbook.Title}}
	if _, begun := f.Sub("library").Read(scrapbook.ID + ".sok"); begun {
		book, err = Fetch(f, scrapbook)
		if err != nil {
			return nil, 0, err
		}
	}
	known := map[string]bool{"": true}
	for _, key := range book.Keys {
		known[key] = true
	}
	for i, key := range pasted.Keys {
		if !known[key] {
			known[key], book.Levels = true, append(book.Levels, pasted.Levels[i])
		}
	}
	text = book.Write()
	book, err = ReadSet(scrapbook.Title, text)
	if err != nil {
		return nil, 0, err
	}
	book.ID = scrapbook.ID
	Shelve(f, book, text)
	return book, max(slices.Index(book.Keys, pasted.Keys[first]), 0), nil
}
