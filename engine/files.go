package engine

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"coverdisk/engine/files"
	"coverdisk/engine/job"
)

// FileKind is a kind of file that players bring.
type FileKind = files.Kind[*Document]

// Document is a file that has been read.
type Document struct {
	Summary  string       // what it holds, in a few words
	Problems []string     // parts that cannot be used, though the rest can
	Notices  []string     // what was made of doubtful lines, or lost from a text
	Facts    []files.Fact // for check --json
	Open     func(*Context) Scene
	// Shows is the game that a kind which belongs to none would open, as a replay does.
	Shows *Game

	// The engine fills in these.
	Kind string
	Game *Game // nil for a kind that belongs to no game
}

// Offer is the refusal of a file that may open after all, if the player says what it is.
type Offer struct {
	Cause error
	Open  func(*Context) Scene
}

func (o *Offer) Error() string { return o.Cause.Error() }

func (c *Collection) kinds() files.Kinds[*Document] {
	kinds := slices.Clone(c.Files)
	for _, game := range c.Games {
		kinds = append(kinds, game.Files...)
	}
	return kinds
}

func namesOf(kinds []FileKind) (names []string) {
	for _, kind := range kinds {
		names = append(names, kind.Name)
	}
	return names
}

// KindNames lists what --as takes.
func (c *Collection) KindNames() []string { return namesOf(c.kinds()) }

// ReadFile reads a file as the kind that its content shows. The kind named by
// as, or else the open game, settles doubt; either may be left out.
func (c *Collection) ReadFile(work job.Work, path, as string, open *Game) (*Document, error) {
	return c.read(c.kinds(), work, path, as, open)
}

// ReadFileFor reads a file that the player named together with a game, and so
// never as another game's.
func (c *Collection) ReadFileFor(work job.Work, path string, game *Game) (*Document, error) {
	document, err := c.read(slices.Concat(c.Files, game.Files), work, path, "", game)
	if errors.Is(err, files.ErrUnknown) || err == nil && cmp.Or(document.Shows, game) != game {
		return nil, fmt.Errorf("%s: this is no file for %s: leave out %q to open it where it belongs", filepath.Base(path), game.Title, game.ID)
	}
	return document, err
}

func (c *Collection) read(kinds files.Kinds[*Document], work job.Work, path, as string, open *Game) (*Document, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() && as == "" && c.ReadFolder != nil {
		return c.readFolder(work, path)
	}
	var expected []string
	if open != nil {
		expected = namesOf(open.Files)
	}
	document, kind, err := kinds.Read(work, path, as, expected)
	if err != nil {
		return nil, err
	}
	document.Kind = kind
	for _, game := range c.Games {
		if slices.Contains(namesOf(game.Files), kind) {
			document.Game = game
		}
	}
	return document, nil
}

func (c *Collection) readFolder(work job.Work, path string) (*Document, error) {
	document, err := c.ReadFolder(c, work, path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return document, nil
}
