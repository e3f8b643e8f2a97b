package collection

import (
	"fmt"
	"slices"
	"strings"

	"coverdisk/engine/textfile"
	"coverdisk/scenes/garbage/sokoban"
)

const maxNotices = 10

// splitter parts a text into boards and the notes between them.
type splitter struct {
	*builder
	page textfile.Page
	gaps [][]string // the lines before each board
	gap  []string   // those since the last
	// run is the lines in a row that may be rows, and cells is their size.
	run   []line
	cells int
	// doubled is set while the run has a blank line after every row.
	doubled bool
}

func (b *builder) readText(page textfile.Page) error {
	s := splitter{builder: b, page: page}
	rest, unpacked, comment := page.Text, 0, false
	for number, text := range page.Lines() {
		_, rest, _ = strings.Cut(rest, "\n")
		it := line{number: number, text: text}
		if !comment {
			it = classify(number, text, &unpacked)
		}
		switch {
		case unpacked > maxCells:
			return tooManyCells(number)
		case len(s.run) > maxLine:
			return textfile.Fault(s.run[0].number, 0, "the board goes on far beyond the limit of %d rows", sokoban.MaxSide)
		case it.kind != prose:
			s.take(it)
			continue
		case text == "" && s.goesOn(number, rest, &unpacked):
			continue
		}
		if err := s.finish(); err != nil {
			return err
		}
		switch key, _ := field(text); {
		case key == "comment" && !comment:
			comment = closesComment(rest)
			if comment {
				s.note(blockOpens)
			}
		case key == "comment-end":
			comment = false
		}
		s.note(text)
	}
	if err := s.finish(); err != nil {
		return err
	}
	if len(b.Levels) > 0 {
		b.share(append(s.gaps, s.gap))
	}
	return nil
}

// blockOpens stands before a "Comment:" line that opens a block. No line of a
// file can equal it.
const blockOpens = "\n"

// closesComment reports whether the next comment field in text is an end. A
// "Comment:" line opens a block only if the file closes it.
func closesComment(text string) bool {
	for line := range strings.Lines(text) {
		if key, _ := field(line); key == "comment" || key == "comment-end" {
			return key == "comment-end"
		}
	}
	return false
}

func (s *splitter) note(text string) {
	// One blank line says as much as many.
	if text != "" || len(s.gap) == 0 || s.gap[len(s.gap)-1] != "" {
		s.gap = append(s.gap, text)
	}
}

func (s *splitter) take(it line) {
	for _, row := range it.rows {
		s.cells += len(row) + 1
	}
	// Past the largest board, more rows change nothing but the memory in use.
	if s.cells > 4*maxLine {
		it.rows = []string{"#"}
	}
	s.run = append(s.run, it)
}

// goesOn reports whether a blank line lies within a double-spaced board: one
// with at least three rows that each stand alone.
func (s *splitter) goesOn(number int, rest string, unpacked *int) bool {
	alone := func(it line) bool { return it.kind >= smudged && len(it.rows) == 1 }
	if len(s.run) == 0 || len(s.run) > 1 && !s.doubled || !alone(s.run[len(s.run)-1]) || s.run[len(s.run)-1].number != number-1 {
		return false
	}
	wanted := minRows - 1
	if s.doubled {
		wanted = 1
	}
	for range wanted {
		var row, after string
		row, rest, _ = strings.Cut(rest, "\n")
		after, rest, _ = strings.Cut(rest, "\n")
		if strings.TrimSpace(after) != "" || !alone(classify(0, strings.TrimRight(row, " \t"), unpacked)) {
			return false
		}
	}
	s.doubled = true
	return true
}

// finish makes levels of the run. It holds several if a ruled line, a title dressed
// in # or the meeting of two solid walls has a player on each side.
func (s *splitter) finish() error {
	run := s.run
	s.run, s.cells, s.doubled = run[:0], 0, false
	lastPlayer, width := -1, 0
	for i, it := range run {
		held := contentsOf(run[i : i+1])
		if held.player {
			lastPlayer = i
		}
		if it.kind == sure {
			width = max(width, held.width)
		}
	}
	start, above := 0, contents{}
	for i, it := range run {
		ruled := it.kind == wallless && only(it.text, " \t-_") && len(strings.TrimSpace(it.text)) >= minRows
		titled := it.kind == smudged && strings.ContainsFunc(it.text, isLetterOrNumber) && !contentsOf(run[i:i+1]).player
		overlong := it.kind == wallless && len(it.rows[0]) > width
		joined := i > 0 && isSolid(run[i-1]) && isSolid(it)
		if ruled && overlong || (ruled || overlong || titled || joined) && above.player && i < lastPlayer && !contentsOf(run[i-1:i]).pieces {
			if err := s.board(run[start:i]); err != nil {
				return err
			}
			start, above = i, contents{}
		}
		above.add(it)
	}
	return s.board(run[start:])
}

// board adds the level that some lines hold, if they do. The lines around it are notes.
func (s *splitter) board(lines []line) error {
	first, end := extent(lines)
	held := contentsOf(lines[first:end])
	if !held.isBoard() {
		first, end, held = 0, len(lines), contentsOf(lines)
	}
	if !held.isBoard() {
		if (held.player || held.walls && held.pieces) && len(s.Notices) < maxNotices {
			s.Notices = append(s.Notices, fmt.Sprintf("line %d looks like part of a board, but belongs to none", lines[0].number))
		}
		first, end = len(lines), len(lines)
	}
	for _, it := range lines[:first] {
		s.note(it.text)
	}
	if first == end {
		return nil
	}
	var rows []string
	for _, it := range lines[first:end] {
		rows = append(rows, it.rows...)
	}
	level, err := s.add(lines[first].number, rows)
	if err != nil {
		return err
	}
	for _, it := range slices.Concat(lines[first:end], lines[:first], lines[end:]) {
		// A title dressed in # is no cause, but a row with a note is.
		inside := lines[first].number <= it.number && it.number <= lines[end-1].number
		if it.kind == smudged && level.smudge == nil && (inside || !isDressedTitle(it.text)) {
			level.smudge = s.page.Placed(it.stranger())
		}
	}
	s.gaps, s.gap = append(s.gaps, s.gap), nil
	for _, it := range lines[end:] {
		s.note(it.text)
	}
	return nil
}

func isSolid(it line) bool { return it.kind == sure && only(strings.TrimSpace(it.text), "#") }

func isDressedTitle(text string) bool {
	return strings.ContainsFunc(text, isLetterOrNumber) && strings.Contains(text, "# ") && strings.Contains(text, " #") && strings.HasSuffix(text, "#")
}

// extent is from the first sure row to the last, with the rows of boxes and
// goals beside them, which belong to the picture as a ruled line does not.
func extent(lines []line) (first, end int) {
	first, end = slices.IndexFunc(lines, func(it line) bool { return it.kind == sure }), len(lines)
	if first < 0 {
		return 0, 0
	}
	for lines[end-1].kind != sure {
		end--
	}
	decorates := func(it line) bool {
		return it.kind == wallless && only(it.text, " \t-_.$*") && strings.ContainsAny(it.text, "$*.") && len(it.text) <= sokoban.MaxSide
	}
	for first > 0 && decorates(lines[first-1]) {
		first--
	}
	for end < len(lines) && decorates(lines[end]) {
		end++
	}
	return first, end
}
