// Package collection reads files of Sokoban levels: .sok, .xsb and .txt text
// in the many ways that people write it, and .slc XML.
package collection

import (
	"errors"
	"fmt"
	"strings"

	"coverdisk/engine/textfile"
	"coverdisk/scenes/garbage/sokoban"
)

// The limits of a file.
const (
	MaxBytes  = 64 << 20
	MaxLevels = 50_000
	// maxCells bounds what run lengths can unpack to, over all boards.
	maxCells = 128 << 20
)

// Collection is the levels of one file.
type Collection struct {
	Title, Author string
	// Levels has the broken ones too, so that numbers match the file.
	Levels []Level
}

// Level is one board of a collection, or the reason that it cannot be played.
type Level struct {
	Number                 int // from 1
	Line                   int // where its board begins in the file
	Title, Author, Comment string
	// Board is nil exactly when Fault is not.
	Board *sokoban.Board
	Fault error
	// solutions are the file's texts that look like LURD. Solution tries them.
	solutions []string
}

// Problem says which level is broken, where and why.
func (l *Level) Problem() string {
	return fmt.Sprintf("level %d (line %d): %v", l.Number, l.Line, l.Fault)
}

// Solution is the best of the file's solutions that really solves the level.
func (l *Level) Solution() (best sokoban.Line) {
	for _, text := range l.solutions {
		if line, ok := l.Board.Solution(text); ok && (best == nil || line.Beats(best)) {
			best = line
		}
	}
	return best
}

// Problems has a Problem for each broken level.
func (c *Collection) Problems() []string {
	problems := []string{}
	for i := range c.Levels {
		if c.Levels[i].Board == nil {
			problems = append(problems, c.Levels[i].Problem())
		}
	}
	return problems
}

// Playable counts the levels that are not broken.
func (c *Collection) Playable() int {
	n := 0
	for i := range c.Levels {
		if c.Levels[i].Board != nil {
			n++
		}
	}
	return n
}

// Read reads a file. It fails only if the file passes a limit or has no level
// that can be played.
func Read(data []byte) (*Collection, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", MaxBytes>>20)
	}
	var b builder
	var err error
	if text := textfile.Text(data); isXML(text) {
		err = b.readXML(data)
	} else {
		err = b.readText(text)
	}
	if err != nil {
		return nil, err
	}
	switch b.parseBoards(); {
	case len(b.Levels) == 0:
		return nil, errors.New("no Sokoban board was found: a board is rows of # @ + $ * . and spaces")
	case b.Playable() == 0:
		return nil, fmt.Errorf("no level can be played: %s", b.Levels[0].Problem())
	}
	for i := range b.Levels {
		if b.Levels[i].Author == "" {
			b.Levels[i].Author = b.Author
		}
	}
	return &b.Collection, nil
}

// Sniff reports whether a file looks like a collection, broken or not. Walls
// and dots alone could be a maze, so it looks for a box or a player among them.
func Sniff(data []byte) bool {
	const enough = 1 << 20
	text := textfile.Text(data[:min(len(data), enough)])
	if isXML(text) {
		return true
	}
	rows, pieces, unpacked := 0, false, 0
	for line := range strings.Lines(text) {
		found := boardRows(strings.TrimRight(line, " \t\n"), &unpacked)
		if found == nil {
			rows, pieces = 0, false
		}
		for _, row := range found {
			rows++
			pieces = pieces || strings.Count(row, "#") > 1 && strings.ContainsAny(row, "$*@+bBpP")
		}
		if rows >= minRows && pieces || unpacked > 16*enough {
			return true
		}
	}
	return false
}

// builder adds levels to a collection within the limits.
type builder struct {
	Collection
	cells int
	// rows are each level's. They wait until the whole file is within the limits.
	rows [][]string
}

func (b *builder) add(line int, rows []string) (*Level, error) {
	if len(b.Levels) == MaxLevels {
		return nil, &textfile.Error{Line: line, Cause: fmt.Sprintf("the file has more than the limit of %d levels", MaxLevels)}
	}
	widest := 0
	for _, row := range rows {
		widest = max(widest, len(row))
	}
	if b.cells += min(widest, sokoban.MaxSide) * min(len(rows), sokoban.MaxSide); b.cells > maxCells {
		return nil, tooManyCells(line)
	}
	b.Levels, b.rows = append(b.Levels, Level{Number: len(b.Levels) + 1, Line: line}), append(b.rows, rows)
	return &b.Levels[len(b.Levels)-1], nil
}

func tooManyCells(line int) error {
	return &textfile.Error{Line: line, Cause: fmt.Sprintf("the boards together have more than the limit of %d cells", maxCells)}
}

func (b *builder) parseBoards() {
	for i, rows := range b.rows {
		b.Levels[i].Board, b.Levels[i].Fault = sokoban.Parse(rows...)
	}
	b.rows = nil
}
