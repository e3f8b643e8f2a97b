package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"coverdisk/engine/store"
)

// Likeness is how much a file's content looks like one kind.
type Likeness int

const (
	Unlike   Likeness = iota
	Possible          // taken if nothing fits better, or if the kind's game is open
	Likely            // taken unless the open game finds it Possible
	Certain           // it carries this kind's signature
)

// FileKind is a kind of file that players bring.
type FileKind struct {
	Name  string // as check prints it and --as takes it
	Limit int64  // in bytes
	// Sniff judges a file by its first mebibyte at most.
	Sniff func(head []byte) Likeness
	// Read runs off the game loop. Its error gives the place and the cause; the
	// engine adds the file's name.
	Read func(Work, File) (*Document, error)
}

// File is a player's file. Its name is for showing, never for making a path.
type File struct {
	Name string
	Data []byte
}

// Document is a file that has been read.
type Document struct {
	Summary  string   // what it holds, in a few words
	Problems []string // parts that cannot be used, though the rest can
	Facts    []Fact   // for check --json
	Open     func(*Context) Scene

	// The engine fills in these.
	Kind string
	Game *Game // nil for a kind that belongs to no game
}

// Fact is one field of check --json.
type Fact struct {
	Name string
	JSON json.RawMessage
}

// FactOf makes a fact. A nil *[2]int is null.
func FactOf[T int | int64 | uint64 | string | json.Number | []string | *[2]int](name string, value T) Fact {
	encoded, _ := json.Marshal(value) // none of these types can fail
	return Fact{name, encoded}
}

type ownedKind struct {
	FileKind
	game *Game
}

func (c *Collection) kinds() []ownedKind {
	var kinds []ownedKind
	for _, kind := range c.Files {
		kinds = append(kinds, ownedKind{kind, nil})
	}
	for _, game := range c.Games {
		for _, kind := range game.Files {
			kinds = append(kinds, ownedKind{kind, game})
		}
	}
	return kinds
}

// KindNames lists what --as takes.
func (c *Collection) KindNames() []string {
	var names []string
	for _, kind := range c.kinds() {
		names = append(names, kind.Name)
	}
	return names
}

const headSize = 1 << 20

// ReadFile reads a file as the kind that its content shows. The kind named by
// as, or else the open game, settles doubt; either may be left out.
func (c *Collection) ReadFile(work Work, path, as string, open *Game) (*Document, error) {
	var kind ownedKind
	data, err := readWithin(path, func(head []byte) (limit int64, err error) {
		kind, err = c.identify(head, as, open)
		return kind.Limit, err
	})
	if err != nil {
		return nil, err
	}
	document, err := kind.Read(work, File{filepath.Base(path), data})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	document.Kind, document.Game = kind.Name, kind.game
	return document, nil
}

func (c *Collection) identify(head []byte, as string, open *Game) (ownedKind, error) {
	var best ownedKind
	most := 0
	for _, kind := range c.kinds() {
		if as != "" {
			if kind.Name == as {
				return kind, nil
			}
			continue
		}
		// The open game wins against anything but a signature, and if nothing fits
		// at all, its reader is the one to say what is wrong.
		likeness := kind.Sniff(head)
		score := 4 * int(likeness)
		if open != nil && kind.game == open {
			score += 1 + 4*min(int(likeness), 1)
		}
		if score > most {
			best, most = kind, score
		}
	}
	switch {
	case len(head) == 0:
		return best, errors.New("the file is empty")
	case most == 0:
		return best, errors.New("this is not a sound, a level, a pattern or a replay that Coverdisk knows")
	}
	return best, nil
}

// ReadLimited reads a file of at most limit bytes, for a command that knows
// what kind it wants. Its error names the file.
func ReadLimited(path string, limit int64) ([]byte, error) {
	return readWithin(path, func([]byte) (int64, error) { return limit, nil })
}

// readWithin lets a file's head decide how large the file may be, and checks
// that before it reads the rest.
func readWithin(path string, limitFor func(head []byte) (int64, error)) (data []byte, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("%s: %s", filepath.Base(path), store.Cause(err))
		}
	}()
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, errors.New("this is a folder, not a file")
	}
	head, err := io.ReadAll(io.LimitReader(file, headSize))
	if err != nil {
		return nil, err
	}
	limit, err := limitFor(head)
	if err != nil {
		return nil, err
	}
	whole := bytes.NewBuffer(head)
	if info.Size() <= limit {
		whole.Grow(max(int(info.Size())-len(head), 0) + bytes.MinRead)
		_, err = whole.ReadFrom(io.LimitReader(file, limit+1-int64(len(head))))
	}
	if max(info.Size(), int64(whole.Len())) > limit {
		return nil, fmt.Errorf("the file is larger than the limit of %g MiB", float64(limit)/(1<<20))
	}
	return whole.Bytes(), err
}
