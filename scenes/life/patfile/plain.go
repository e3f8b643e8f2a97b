package patfile

import (
	"fmt"
	"strings"

	"coverdisk/scenes/life/cells"
)

const (
	plainAlive   = "Oo*Xx"
	plainSymbols = plainAlive + ". "
)

// plain reads rows of cells. A blank line between them is an empty row, and
// lines of words above them are a title.
func (r *reader) plain() error {
	var y int64
	return r.build(func(line string) (bool, error) {
		trimmed := strings.TrimSpace(line)
		switch {
		case strings.HasPrefix(trimmed, "!") || comment.MatchString(trimmed):
			if name, ok := strings.CutPrefix(trimmed, "!Name:"); ok {
				r.Name = strings.TrimSpace(name)
			} else if name, ok := strings.CutPrefix(trimmed, "!Rule:"); ok {
				return true, r.setRule(name)
			}
		case y == 0 && trimmed == "":
		case y == 0 && isTitle(trimmed):
			r.Name = trimmed
		default:
			y++
			return true, r.row(line, 0, y-1)
		}
		return true, nil
	})
}

// isTitle tells words from a row of cells with a slip in it.
func isTitle(line string) bool {
	symbols, others := 0, 0
	for _, c := range line {
		if !strings.ContainsRune(plainSymbols, c) {
			others++
		} else if c != ' ' {
			symbols++
		}
	}
	return others > symbols
}

func (r *reader) row(line string, x, y int64) error {
	column := 0
	for _, symbol := range line {
		switch column++; {
		case symbol == '.' || symbol == ' ':
		case strings.ContainsRune(plainAlive, symbol):
			r.builder.Run(x+int64(column-1), y, 1)
		case symbol == '\t':
			return r.fault(column, "a tab could stand for any number of cells: use dots or spaces")
		default:
			return r.fault(column, fmt.Sprintf("%q is not a cell: use O, X or * for a live one, and a dot or a space for a dead one", symbol))
		}
	}
	return nil
}

// life105 reads blocks of rows, each after a #P line with its place.
func (r *reader) life105() error {
	var at cells.Point
	r.anchored = true
	return r.build(func(line string) (more bool, err error) {
		switch line = strings.TrimSpace(line); {
		case line == "#P":
			at = cells.Point{}
		case strings.HasPrefix(line, "#P"):
			at, err = r.place(strings.Fields(line[2:]))
		case strings.HasPrefix(line, "#"):
			err = r.oldNote(line)
		case line != "":
			err = r.row(line, at.X, at.Y)
			at.Y++
		}
		return true, err
	})
}

// life106 reads one cell's coordinates from each line.
func (r *reader) life106() error {
	r.anchored = true
	return r.build(func(line string) (bool, error) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			return true, r.oldNote(line)
		}
		at, err := r.place(strings.Fields(line))
		if err == nil {
			r.builder.Run(at.X, at.Y, 1)
		}
		return true, err
	})
}

// oldNote takes the rule from a # line of Life 1.05 or 1.06.
func (r *reader) oldNote(line string) error {
	if text, ok := strings.CutPrefix(line, "#R"); ok {
		return r.setRule(text)
	}
	return nil
}
