package engine

import (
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
	Facts    []files.Fact // for check --json
	Open     func(*Context) Scene

	// The engine fills in these.
	Kind string
	Game *Game // nil for a kind that belongs to no game
}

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
	var expected []string
	if open != nil {
		expected = namesOf(open.Files)
	}
	document, kind, err := c.kinds().Read(work, path, as, expected)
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
