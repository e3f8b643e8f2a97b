package level

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"coverdisk/engine/steer"
	"coverdisk/engine/textfile"
)

var (
	tiles    = map[rune]Tile{'#': Wall, 'o': Obstacle, 'O': Obstacle, '~': Water, '.': Ground, ' ': Ground, '\u00a0': Ground, ':': Path}
	headings = map[rune]steer.Heading{'^': steer.Up, '>': steer.Right, 'v': steer.Down, 'V': steer.Down, '<': steer.Left}
)

const maxHeader = 80 // letters in a name or note

// header splits a line such as "Look: snow". A row may hold colons too, but
// has only symbols before them.
func header(line string) (key, value string, ok bool) {
	key, value, ok = strings.Cut(line, ":")
	key = strings.ToLower(strings.TrimSpace(key))
	word := strings.Trim(key, "abcdefghijklmnopqrstuvwxyz") == "" && strings.Trim(key, "opv") != ""
	return key, strings.TrimSpace(value), ok && word
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), ";") }

// Signs is what a file has of a screen.
type Signs struct {
	Signed        bool // a "Snake:" line
	People, Snake bool // in rows that hold nothing but a screen's symbols
}

// Sniff looks for the signs of a screen.
func Sniff(head []byte) (signs Signs) {
	for _, line := range textfile.Lines(head) {
		if key, _, ok := header(line); ok || isComment(line) {
			signs.Signed = signs.Signed || key == "snake"
		} else if strings.Trim(line, "#oO~.:Pp^>vV< \t\u00a0") == "" && strings.ContainsAny(line, "#.") {
			signs.People = signs.People || strings.ContainsAny(line, "Pp")
			signs.Snake = signs.Snake || strings.ContainsAny(line, "^>vV<")
		}
	}
	return signs
}

// reader remembers where in the file each row stood, to say where a fault is.
type reader struct {
	Screen
	rows    []string
	lines   []int
	split   int // the line of the first gap between rows, or 0
	indent  int
	started bool
}

// Read reads a screen, and refuses one that cannot be finished for a plain reason.
func Read(data []byte) (*Screen, error) {
	if len(data) > Limit {
		return nil, errors.New("the file is larger than the limit of 1 MiB")
	}
	r := reader{Screen: Screen{Look: Looks[0]}}
	for _, stage := range []func() error{func() error { return r.sort(textfile.Lines(data)) }, r.draw, r.checkSnake, r.checkPeople} {
		if err := stage(); err != nil {
			return nil, err
		}
	}
	return &r.Screen, nil
}

// sort takes in the headers and sets the rows aside.
func (r *reader) sort(lines []string) error {
	gap := 0
	for i, line := range lines {
		cause := ""
		switch key, value, ok := header(line); {
		case isComment(line):
		case ok:
			cause = r.set(key, value)
		case line == "":
			if len(r.rows) > 0 && gap == 0 {
				gap = i + 1
			}
		case len(r.rows) == MaxHeight:
			cause = fmt.Sprintf("a screen has at most %d rows", MaxHeight)
		default:
			r.rows, r.lines, r.split = append(r.rows, line), append(r.lines, i+1), gap
		}
		if cause != "" {
			return &textfile.Error{Line: i + 1, Cause: cause}
		}
	}
	if len(r.rows) == 0 {
		return &textfile.Error{Line: len(lines), Cause: "the file ends without any rows of a screen"}
	}
	return nil
}

func (r *reader) set(key, value string) (cause string) {
	switch {
	case utf8.RuneCountInString(value) > maxHeader:
		return fmt.Sprintf("the text is longer than %d letters", maxHeader)
	case key == "snake" || key == "name":
		r.Name = value
	case key == "note":
		r.Note = value
	case key != "look":
		return fmt.Sprintf("%.20q is no heading: use Snake, Look or Note", key)
	case !slices.Contains(Looks, strings.ToLower(value)):
		return fmt.Sprintf("%q is no look: use one of %s", value, strings.Join(Looks, ", "))
	default:
		r.Look = strings.ToLower(value)
	}
	return ""
}

func (r *reader) fault(at image.Point, format string, args ...any) error {
	return &textfile.Error{Line: r.lines[at.Y], Column: r.indent + at.X + 1, Cause: fmt.Sprintf(format, args...)}
}

// draw turns the rows into tiles. An indent that all share is dropped, and a
// short row ends in ground, because editors strip trailing spaces.
func (r *reader) draw() error {
	shared := r.rows[0][:len(r.rows[0])-len(strings.TrimLeft(r.rows[0], " \t"))]
	for _, row := range r.rows {
		for !strings.HasPrefix(row, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	r.indent, r.Size.Y = len(shared), len(r.rows)
	for _, row := range r.rows {
		r.Size.X = min(max(r.Size.X, utf8.RuneCountInString(row)-r.indent), MaxWidth)
	}
	for y, row := range r.rows {
		at := image.Pt(0, y)
		for x := range r.Size.X {
			r.Tiles[y][x] = Ground
		}
		for _, symbol := range row[r.indent:] {
			if err := r.place(at, symbol); err != nil {
				return err
			}
			at.X++
		}
	}
	// Only now, since a stray title above a gap is better named by its letters.
	if r.split > 0 {
		return &textfile.Error{Line: r.split, Cause: "a blank line splits the screen: write an empty row with dots"}
	}
	r.pave()
	return nil
}

func (r *reader) place(at image.Point, symbol rune) error {
	tile, isTile := tiles[symbol]
	heading, isSnake := headings[symbol]
	switch {
	case at.X == MaxWidth:
		return r.fault(at, "a row has at most %d cells", MaxWidth)
	case isTile:
		r.Tiles.Set(at, tile)
	case isSnake && r.started:
		return r.fault(at, "a second snake; the first is on line %d", r.lines[r.Start.Y])
	case isSnake:
		r.Start, r.Heading, r.started = at, heading, true
	case symbol == '\t':
		return r.fault(at, "a tab has no certain width: use dots or spaces")
	case symbol != 'P' && symbol != 'p':
		return r.fault(at, "%q is no symbol of a screen: use # o ~ . : P ^ > v <, or start a comment with ;", symbol)
	case len(r.People) == MaxPeople:
		return r.fault(at, "a screen holds at most %d people", MaxPeople)
	default:
		r.People = append(r.People, at)
	}
	return nil
}

// pave carries a path on beneath whoever stands on it.
func (r *reader) pave() {
	for _, p := range append(slices.Clone(r.People), r.Start) {
		for _, step := range []image.Point{{X: 1}, {Y: 1}} {
			if r.Tiles.At(p.Add(step)) == Path && r.Tiles.At(p.Sub(step)) == Path {
				r.Tiles.Set(p, Path)
			}
		}
	}
}

func (r *reader) checkSnake() error {
	if !r.started {
		return &textfile.Error{Line: r.lines[0], Cause: "the screen has no snake: mark its head with ^ > v or <"}
	}
	for _, p := range r.Snake() {
		if !r.Tiles.At(p).Open() || slices.Contains(r.People, p) {
			return r.fault(r.Start, "the snake needs %d free cells behind its head", StartLength-1)
		}
	}
	for _, turn := range steer.Turns {
		if r.Tiles.At(r.Start.Add(r.Heading.Turned(turn).Step())).Open() {
			return nil
		}
	}
	return r.fault(r.Start, "the snake has nowhere to go")
}

func (r *reader) checkPeople() error {
	if len(r.People) == 0 {
		return &textfile.Error{Line: r.lines[0], Cause: "the screen has no people: mark each with P"}
	}
	reachable, through := r.Reachable(), r.Thoroughfare()
	for _, p := range r.People {
		switch {
		case !reachable.At(p):
			return r.fault(p, "this person is walled in")
		case !through.At(p):
			return r.fault(p, "this person is in a dead end, where the snake could not turn round")
		}
	}
	return nil
}
