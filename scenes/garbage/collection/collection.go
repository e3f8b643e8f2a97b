// Package collection reads files of Sokoban levels: .sok, .xsb and .txt text
// in the many ways that people write it, and .slc XML.
package collection

import (
	"cmp"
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
	// Notices say what was passed over in a file, or lost in reading it.
	Notices []string
}

// Level is one board of a collection, or the reason that it cannot be played.
type Level struct {
	Number                 int // from 1
	Line                   int // where its board begins in the file
	Title, Author, Comment string
	// Rows are the board as it is drawn, whether or not it can be played.
	Rows []string
	// Once validated, Board is nil exactly when Fault is not.
	Board *sokoban.Board
	Fault error
	// Moves are the file's texts that look like LURD. Solutions tries them.
	Moves []string
	// smudge is what is wrong with a line that touches the board and is not quite
	// a row. It is the likeliest cause if the board is broken without it.
	smudge error
}

// Problem says which level is broken, where and why.
func (l *Level) Problem() string {
	return fmt.Sprintf("level %d (line %d): %v", l.Number, l.Line, l.Fault)
}

// Solutions are those of the file's that really solve the level.
func (l *Level) Solutions() (lines []sokoban.Line) {
	for _, text := range l.Moves {
		if line, ok := l.Board.Solution(text); ok {
			lines = append(lines, line)
		}
	}
	return lines
}

// Solution is the best of them.
func (l *Level) Solution() (best sokoban.Line) {
	for _, line := range l.Solutions() {
		if best == nil || line.Beats(best) {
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

// Symbols says what a board is drawn with.
const Symbols = "# is a wall, @ the player, $ a box, a dot a goal, * a box on a goal, + the player on a goal and a space floor"

// Read reads a file. It fails only if the file passes a limit or has no level
// that can be played.
func Read(data []byte) (*Collection, error) {
	c, err := Parse(data)
	if err != nil {
		return nil, err
	}
	c.Validate()
	if c.Playable() == 0 {
		return nil, fmt.Errorf("no level can be played: %s", c.Levels[0].Problem())
	}
	return c, nil
}

// Parse finds a file's levels, finished or not, and gives them no Board yet.
func Parse(data []byte) (*Collection, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", MaxBytes>>20)
	}
	var b builder
	page, read := textfile.Read(data), b.readText
	if isXML(page.Text) {
		declared, err := declaredEncoding(page.Text)
		if err != nil {
			return nil, err
		}
		page, read = textfile.Mend(textfile.TextIn(declared, data)), b.readXML
	}
	if err := read(page); err != nil {
		return nil, err
	}
	if len(b.Levels) == 0 {
		return nil, errors.New(strings.Join(append([]string{"no Sokoban board was found, in which " + Symbols}, b.Notices...), "; "))
	}
	for i := range b.Levels {
		b.Levels[i].Author = cmp.Or(b.Levels[i].Author, b.Author)
	}
	b.Notices = append(b.Notices, page.Notices()...)
	return &b.Collection, nil
}

// Validate gives each level a Board or a Fault.
func (c *Collection) Validate() {
	for i := range c.Levels {
		l := &c.Levels[i]
		l.Board, l.Fault = sokoban.Parse(l.Rows...)
		if l.Fault != nil {
			l.Fault = cmp.Or(l.smudge, l.Fault)
		}
	}
}

// Sniff reports whether a file looks like a collection, broken or not. Walls
// and dots alone could be a maze, so it looks for a box or a player among them.
func Sniff(data []byte) bool {
	const enough = 1 << 20
	page := textfile.Read(data[:min(len(data), enough)])
	if isXML(page.Text) {
		return true
	}
	rows, pieces, unpacked := 0, false, 0
	for _, text := range page.Lines() {
		it := classify(0, text, &unpacked)
		if it.kind == prose && text != "" {
			rows, pieces = 0, false
		}
		for _, row := range it.rows {
			if it.kind >= smudged {
				rows++
				pieces = pieces || it.kind == sure && strings.Count(row, "#") > 1 && strings.ContainsAny(row, "$*@+bBpP") ||
					strings.Contains(row, "@") && strings.Contains(row, "$")
			}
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
	b.Levels = append(b.Levels, Level{Number: len(b.Levels) + 1, Line: line, Rows: rows})
	return &b.Levels[len(b.Levels)-1], nil
}

func tooManyCells(line int) error {
	return &textfile.Error{Line: line, Cause: fmt.Sprintf("the boards together have more than the limit of %d cells", maxCells)}
}
