package collection

import (
	"errors"
	"regexp"
	"strings"

	"coverdisk/engine/textfile"
	"coverdisk/scenes/garbage/sokoban"
)

// minRows is the height of the smallest board. Fewer rows of # are ornament.
const minRows = 3

// maxLine bounds one line once its run lengths are undone. It leaves room for
// a board somewhat over the limit, so that it is refused by its size.
const maxLine = 2 * sokoban.MaxSide * sokoban.MaxSide

// A kind is how much a line, taken by itself, looks like a row.
type kind int

const (
	prose    kind = iota
	wallless      // decoration, an empty row written as "-", or a ruled line
	smudged       // a row with something else in it, or a title dressed in #
	sure
)

// line is a line of a file, and the rows that it stands for.
type line struct {
	number int
	text   string
	kind   kind
	rows   []string
}

func classify(number int, text string, unpacked *int) line {
	it := line{number, text, sure, boardRows(text, unpacked)}
	switch drawn := withoutRemark(text); {
	case it.rows != nil && strings.ContainsAny(drawn, "#@+"):
	case it.rows != nil:
		it.kind = wallless
	case text != "" && only(text, " \t-_.$*"):
		it.kind, it.rows = wallless, []string{withoutTabs(text)}
	case isSmudged(drawn):
		it.kind, it.rows = smudged, []string{withoutTabs(drawn)}
	default:
		it.kind = prose
	}
	return it
}

// isSmudged reports whether a line that is no row has the look of one.
func isSmudged(text string) bool {
	text = strings.TrimSpace(text)
	if strings.Count(text, "#") < 2 {
		return only(text, sokoban.Symbols) && strings.ContainsAny(text, "@+") || showsPlayer(text)
	}
	return text[0] == '#' && text[len(text)-1] == '#' || strings.Contains(text, "###") || strings.Contains(text, "#|") || mostlySymbols(text) || only(strings.Fields(text)[0], "#@+$*.-_0123456789()|")
}

// word leaves out X, which some draw walls with.
var word = regexp.MustCompile(`[^\PLXx]{2}`)

// showsPlayer knows the player's row in a board of other walls, and an address from that.
func showsPlayer(text string) bool { return strings.Contains(text, "@") && !word.MatchString(text) }

func mostlySymbols(text string) bool {
	balance := 0
	for _, letter := range text {
		if strings.ContainsRune("#@+$*.", letter) {
			balance++
		} else if letter != ' ' && letter != '\t' {
			balance--
		}
	}
	return balance >= 0
}

// stranger is the fault of a smudged line.
func (l line) stranger() error {
	column := 0
	for _, symbol := range l.text {
		column++
		if symbol != '\t' && !strings.ContainsRune(sokoban.Symbols, symbol) {
			return textfile.Fault(l.number, column, "%s is no symbol of a board", textfile.Symbol(symbol))
		}
	}
	return nil
}

// contents is what some lines hold. A title's letters and full stops do not count.
type contents struct {
	rows, width           int
	walls, pieces, player bool
}

func (c *contents) add(l line) {
	for _, row := range l.rows {
		c.rows, c.width = c.rows+1, max(c.width, len(row))
		c.walls = c.walls || strings.Contains(row, "#")
		pieces, player := "$.bB", "@+pP"
		if l.kind == smudged && !only(row, sokoban.Symbols) {
			pieces, player = "$", "@"
			if !mostlySymbols(row) && !showsPlayer(row) && !(strings.Contains(row, pieces) && strings.Contains(row, player)) {
				continue
			}
		}
		c.pieces, c.player = c.pieces || strings.ContainsAny(row, pieces), c.player || strings.ContainsAny(row, player)
	}
}

func contentsOf(lines []line) (c contents) {
	for _, l := range lines {
		c.add(l)
	}
	return c
}

// isBoard tells rows that were meant as a level from a banner of #.
func (c contents) isBoard() bool {
	return c.walls && (c.pieces && c.player || c.rows >= minRows && (c.player || c.pieces || c.width > sokoban.MaxSide))
}

// boardRows gives the rows that a line of a board stands for, or nil if the
// line is something else. It adds to a count of what run lengths unpack to.
func boardRows(line string, unpacked *int) []string {
	line = withoutRemark(line)
	if !strings.ContainsAny(line, "#*") || !only(line, sokoban.Symbols+"\t0123456789()|") {
		return nil
	}
	text, err := sokoban.Expand(line, maxLine)
	if *unpacked += len(text); errors.Is(err, sokoban.ErrTooLong) {
		text = strings.Repeat("#|", minRows) + strings.Repeat("#", sokoban.MaxSide+1)
	} else if err != nil {
		return nil // "#50 (3)" gets this far, and is a title
	}
	// Before several rows on one line, a tab indents the line and not the first row.
	rows := strings.Split(strings.TrimSuffix(text, "|"), "|")
	if len(rows) > 1 {
		rows[0] = strings.TrimLeft(rows[0], "\t")
	}
	for i, row := range rows {
		rows[i] = withoutTabs(row)
	}
	return rows
}

// withoutRemark drops a comment that follows a row on its line.
func withoutRemark(line string) string {
	for _, mark := range commentMarks {
		line, _, _ = strings.Cut(line, mark)
	}
	return strings.TrimRight(line, " \t")
}

func withoutTabs(row string) string {
	const stop = 8
	if !strings.Contains(row, "\t") {
		return row
	}
	var spaced []byte
	for i := 0; i < len(row) && len(spaced) < maxLine; i++ {
		if row[i] != '\t' {
			spaced = append(spaced, row[i])
			continue
		}
		spaced = append(spaced, "        "[len(spaced)%stop:]...)
	}
	return string(spaced)
}

func only(text, allowed string) bool { return strings.Trim(text, allowed) == "" }
