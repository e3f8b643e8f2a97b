package plan

import (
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

	maxNotices = 10
)

// Draft is a maze as it is drawn, whether or not it can be played.
type Draft struct {
	Title string
	// Rows hold Block, Space, Start, Exit and things. A short one ends in Space.
	Rows []string
	// Notices say what was made of a file where that was open to doubt.
	Notices []string

	// Where the cells stand in the file, if the draft came from one.
	page    textfile.Page
	lines   []int
	columns func(x int) int
}

// Read reads a maze, and refuses one that cannot be played. Its problems are
// the exits that were left out because only others can be reached.
func Read(data []byte) (p *Plan, problems []string, err error) {
	d, err := Parse(data)
	if err != nil {
		return nil, nil, err
	}
	return d.Validate()
}

// Parse reads a drawing in any of its forms.
func Parse(data []byte) (*Draft, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", MaxBytes>>20)
	}
	d := &Draft{page: textfile.Read(data)}
	l, err := layOut(d.page)
	if err == nil {
		err = d.takeRows(l)
	}
	if err == nil && l.alphabet == fences {
		d.closeUpRooms()
	}
	if err == nil {
		err = d.translate(l.alphabet)
	}
	if err != nil {
		return nil, d.page.Placed(err)
	}
	d.Title, d.Notices = l.title()
	d.Notices = append(d.Notices, d.page.Notices()...)
	if l.alphabet == digits {
		d.chooseWallDigit()
	}
	return d, nil
}

// takeRows gives the draft its rows in the file's own symbols, one for each cell.
func (d *Draft) takeRows(l *layout) error {
	for y, row := range l.rows {
		switch {
		case y == MaxSide:
			return textfile.Fault(row.number, 1, "a maze has at most %d rows", MaxSide)
		case y > 0 && row.number != d.lines[y-1]+l.step:
			return textfile.Fault(d.lines[y-1]+1, 0, "a blank line parts the rows: a file holds one maze, and an empty row is written with dots")
		case row.crowded > 0:
			return textfile.Fault(row.number, 0, "cell %d of this row of the spreadsheet holds more than one symbol", row.crowded)
		}
		d.Rows, d.lines = append(d.Rows, row.text), append(d.lines, row.number)
	}
	indent := len(textfile.TabIndent(slices.Values(d.Rows)))
	for y, row := range d.Rows {
		d.Rows[y] = row[indent:]
	}
	spacing := textfile.Tight
	if l.separator == "" {
		spacing = textfile.SpacingOf(slices.Values(d.Rows))
	}
	d.columns = func(x int) int { return indent + spacing.Column(x) }
	for y, row := range d.Rows {
		cells, err := spacing.Cells(d.lines[y], row)
		if err != nil {
			return err
		}
		// No editor strips a trailing 0, so a short row of digits is a slip.
		if l.alphabet == digits && y > 0 && len(cells) != len(d.Rows[0]) {
			return textfile.Fault(d.lines[y], 0, "this row has %d cells, and the first has %d", len(cells), len(d.Rows[0]))
		}
		d.Rows[y] = cells
	}
	return nil
}

// closeUpRooms makes one cell of all that lies between two posts of a +--+
// maze. A drawing that is not so regular keeps a cell for each column.
func (d *Draft) closeUpRooms() {
	first, step := postsOf(d.Rows)
	if step < 3 {
		return
	}
	closed := make([]string, len(d.Rows))
	for y, row := range d.Rows {
		var cells []byte
		for x := first; x < len(row); x += step {
			cells = append(cells, row[x])
			room := row[x+1 : min(x+step, len(row))]
			switch held := strings.Trim(room, " ."); {
			case room == "":
			case held == "":
				cells = append(cells, Space)
			case len(held) == 1 && held != "-", strings.Count(room, "-") == step-1:
				cells = append(cells, held[0])
			default:
				return
			}
		}
		if strings.TrimSpace(row[:min(first, len(row))]) != "" {
			return
		}
		closed[y] = string(cells)
	}
	columns := d.columns
	d.Rows, d.columns = closed, func(x int) int { return columns(first + x/2*step + x%2) }
}

// postsOf finds the first column with a + or a |, and the widest step that reaches all the others.
func postsOf(rows []string) (first, step int) {
	var posts []bool
	for _, row := range rows {
		posts = append(posts, make([]bool, max(len(row)-len(posts), 0))...)
		for x := range len(row) {
			posts[x] = posts[x] || row[x] == '+' || row[x] == '|'
		}
	}
	first = slices.Index(posts, true)
	for x, post := range posts {
		for apart := x - first; post && apart > 0; {
			step, apart = apart, step%apart
		}
	}
	return first, step
}

func (d *Draft) translate(a *alphabet) error {
	for y, row := range d.Rows {
		cells := make([]byte, 0, min(len(row), MaxSide))
		for _, symbol := range row {
			at, meaning := image.Pt(len(cells), y), a.meaning(symbol)
			switch {
			case at.X == MaxSide:
				return d.fault(at, "a row has at most %d cells", MaxSide)
			case symbol == '\t':
				return d.fault(at, "a tab has no certain width: use spaces or dots")
			case a == crosses && isThing(symbol):
				meaning = Thing(symbol)
			case meaning == 0 && a == crosses:
				return d.fault(at, "%s is no symbol of a maze, in which %s", textfile.Symbol(symbol), Symbols)
			case meaning == 0:
				block, _ := utf8.DecodeRuneInString(a.blocks)
				return d.fault(at, "%s is no symbol of a maze that is drawn with %c: add only S for the start and E for the exit", textfile.Symbol(symbol), block)
			}
			cells = append(cells, meaning)
		}
		d.Rows[y] = string(cells)
	}
	return nil
}

// chooseWallDigit makes 0 the block if the outer wall is of 0, but for two gaps at most.
func (d *Draft) chooseWallDigit() {
	if ones, rim := d.rimBlocks(); ones > 2 || rim < 12 {
		return
	}
	exchange := strings.NewReplacer(string(Block), string(Space), string(Space), string(Block))
	for y, row := range d.Rows {
		d.Rows[y] = exchange.Replace(row)
	}
	d.Notices = append(d.Notices, fmt.Sprintf("line %d: 0 is taken for a block, since the outer wall is made of it", d.lines[0]))
}

// rimBlocks counts the blocks round the edge, and all the cells there.
func (d *Draft) rimBlocks() (blocks, cells int) {
	for _, at := range rimOf(image.Rectangle{Max: d.Size()}) {
		if d.At(at) == Block {
			blocks++
		}
		cells++
	}
	return blocks, cells
}

// Size is the width and height in cells.
func (d *Draft) Size() image.Point {
	size := image.Pt(0, len(d.Rows))
	for _, row := range d.Rows {
		size.X = max(size.X, len(row))
	}
	return size
}

// At is what a cell holds.
func (d *Draft) At(at image.Point) byte {
	if at.X >= len(d.Rows[at.Y]) {
		return Space
	}
	return d.Rows[at.Y][at.X]
}

// place is a cell's line and column in the file, or else in the draft.
func (d *Draft) place(at image.Point) (line, column int) {
	if at.Y >= len(d.lines) {
		return at.Y + 1, at.X + 1
	}
	return d.lines[at.Y], d.columns(at.X)
}

func (d *Draft) fault(at image.Point, format string, args ...any) error {
	line, column := d.place(at)
	return textfile.Fault(line, column, format, args...)
}

// Write gives a file that parses to the same title and cells. Passages are dots,
// which no editor strips.
func (d *Draft) Write() []byte {
	var file []byte
	if d.Title != "" {
		file = fmt.Appendf(file, "Title: %s\n\n", d.Title)
	}
	width := d.Size().X
	for _, row := range d.Rows {
		file = fmt.Appendln(file, strings.ReplaceAll(row, string(Space), ".")+strings.Repeat(".", width-len(row)))
	}
	return file
}
