package plan

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"coverdisk/engine/textfile"
)

const (
	// MaxSide is the most cells in a row, and the most rows.
	MaxSide = 4096
	// MaxBytes has room for the largest maze in UTF-16.
	MaxBytes = 40 << 20

	maxExits    = 1 << 16
	maxTitle    = 80 // letters
	maxProblems = 10

	blocks  = "Xx#"
	symbols = blocks + "SsEe. \u00a0"
	blank   = " \t\u00a0\n"
)

// survey counts a line's blocks, and lists the first few different letters in
// it that are no symbols.
func survey(line string) (blockCount int, strangers []rune) {
	for _, letter := range line {
		switch {
		case letter == ' ' || letter == '\t':
		case strings.ContainsRune(blocks, letter):
			blockCount++
		case !strings.ContainsRune(symbols, letter) && !slices.Contains(strangers, letter):
			if strangers = append(strangers, letter); len(strangers) > 8 {
				return blockCount, strangers
			}
		}
	}
	return blockCount, strangers
}

// isRow tells a row, even one with a slip or two in it, from words.
func isRow(line string) bool {
	blockCount, strangers := survey(line)
	return line != "" && len(strangers) <= 2 && blockCount >= 2*len(strangers)
}

type reader struct {
	*Plan
	rows     []string
	first    int // the line of the first row
	problems []string
	seeds    []int32 // for fill
}

// Read reads a maze, and refuses one that cannot be played. Its problems are
// the exits that were left out because only others can be reached.
func Read(data []byte) (p *Plan, problems []string, err error) {
	if len(data) > MaxBytes {
		return nil, nil, errors.New("the file is larger than the limit of 40 MiB")
	}
	r := reader{Plan: &Plan{}}
	for _, stage := range []func() error{func() error { return r.split(textfile.Text(data)) }, r.draw, r.connect} {
		if err := stage(); err != nil {
			return nil, nil, err
		}
	}
	return r.Plan, r.problems, nil
}

// split sets the title and the rows apart. A blank line among the rows is a
// row of passage whose spaces an editor has stripped.
func (r *reader) split(text string) error {
	number, size := 0, image.Point{}
	for line := range strings.Lines(strings.TrimRight(text, blank)) {
		number, line = number+1, strings.TrimRight(line, blank)
		if r.first == 0 && (line == "" || !isRow(line)) {
			if r.Title == "" && line != "" {
				r.Title = fmt.Sprintf("%.*s", maxTitle, strings.Trim(line, blank+"#;=-*"))
			}
			continue
		}
		if r.first == 0 {
			r.first = number
		}
		r.rows, size = append(r.rows, line), image.Pt(max(size.X, utf8.RuneCountInString(line)), size.Y+1)
		switch {
		case size.Y > MaxSide:
			return &textfile.Error{Line: number, Column: 1, Cause: fmt.Sprintf("a maze has at most %d rows", MaxSide)}
		case size.X > MaxSide:
			return &textfile.Error{Line: number, Column: MaxSide + 1, Cause: fmt.Sprintf("a row has at most %d cells", MaxSide)}
		}
	}
	if r.first == 0 {
		return &textfile.Error{Line: max(number, 1), Cause: "the file ends without any rows of a maze: draw them with X and spaces"}
	}
	r.cells = NewGrid[uint8](size)
	return nil
}

func (r *reader) fault(at image.Point, format string, args ...any) error {
	return &textfile.Error{Line: r.first + at.Y, Column: at.X + 1, Cause: fmt.Sprintf(format, args...)}
}

func (r *reader) draw() error {
	for y, row := range r.rows {
		at := image.Pt(0, y)
		cells := r.cells.cells[r.cells.index(at):][:r.Size().X]
		for x := range cells {
			cells[x] = passage
		}
		for _, symbol := range row {
			switch symbol {
			case 'X', 'x', '#':
				cells[at.X] = concrete
			case ' ', '.', '\u00a0':
			default:
				if err := r.mark(at, symbol); err != nil {
					return err
				}
			}
			at.X++
		}
	}
	r.rows = nil
	return nil
}

func (r *reader) mark(at image.Point, symbol rune) error {
	switch isStart := symbol == 'S' || symbol == 's'; {
	case isStart && r.Start != nil:
		return r.fault(at, "a second start; the first is at line %d, column %d", r.first+r.Start.Y, r.Start.X+1)
	case isStart:
		r.Start = new(at)
	case symbol == '\t':
		return r.fault(at, "a tab has no certain width: use spaces or dots")
	case symbol != 'E' && symbol != 'e':
		return r.fault(at, "%q is no symbol of a maze: use X or # for a block, a space or a dot for a passage, S and E", symbol)
	case len(r.Exits) == maxExits:
		return r.fault(at, "a maze has at most %d exits", maxExits)
	default:
		r.Exits = append(r.Exits, at)
	}
	return nil
}
