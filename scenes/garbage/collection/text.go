package collection

import (
	"fmt"
	"strings"

	"coverdisk/engine/textfile"
	"coverdisk/scenes/garbage/sokoban"
)

// readText splits a file into boards and the notes between them, and then
// shares the notes out.
func (b *builder) readText(text string) error {
	var (
		gaps    [][]string // the lines before each board, and after the last
		gap     []string
		run     run
		comment bool
	)
	finish := func() error {
		rows, before, after := run.board()
		if gap = append(gap, before...); rows != nil {
			if _, err := b.add(run.line+len(before), rows); err != nil {
				return err
			}
			gaps, gap = append(gaps, gap), nil
		}
		gap = append(gap, after...)
		run.reset()
		return nil
	}
	rest, number, unpacked := text, 0, 0
	for line := range strings.Lines(text) {
		rest, number = rest[len(line):], number+1
		line = strings.TrimRight(line, " \t\n")
		switch taken := !comment && run.take(number, line, &unpacked); {
		case unpacked > maxCells:
			return tooManyCells(number)
		case len(run.lines) > maxLine:
			return &textfile.Error{Line: run.line, Cause: fmt.Sprintf("the board goes on far beyond the limit of %d rows", sokoban.MaxSide)}
		case taken:
			continue
		}
		if err := finish(); err != nil {
			return err
		}
		switch key, _ := field(line); {
		case key == "comment" && !comment:
			if comment = closesComment(rest); comment {
				gap = append(gap, blockOpens)
			}
		case key == "comment-end":
			comment = false
		}
		// One blank line says as much as many.
		if line != "" || len(gap) == 0 || gap[len(gap)-1] != "" {
			gap = append(gap, line)
		}
	}
	if err := finish(); err != nil {
		return err
	}
	if len(b.Levels) > 0 {
		b.share(append(gaps, gap))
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

// run is consecutive lines that may be a board.
type run struct {
	line  int // the number of the first
	lines []string
	rows  [][]string // what each line stands for
	cells int
	// first and last are the outermost lines that are surely rows, if any is.
	first, last int
	sure        bool
}

func (r *run) reset() { *r = run{lines: r.lines[:0], rows: r.rows[:0]} }

func (r *run) take(number int, line string, unpacked *int) bool {
	rows := boardRows(line, unpacked)
	sure := rows != nil && (strings.Contains(line, "#") || strings.ContainsAny(line, "@+"))
	if rows == nil && (wallless(line) || r.sure && (mistyped(line) || only(line, sokoban.Symbols) && strings.ContainsAny(line, "@+"))) {
		rows = []string{withoutTabs(line)}
	}
	if rows == nil {
		return false
	}
	if len(r.lines) == 0 {
		r.line = number
	}
	if sure && !r.sure {
		r.first, r.sure = len(r.lines), true
	}
	if sure {
		r.last = len(r.lines)
	}
	// Past the largest board, more rows change nothing but the memory in use.
	for _, row := range rows {
		r.cells += len(row) + 1
	}
	if r.cells > 4*maxLine {
		rows = []string{"#"}
	}
	r.lines, r.rows = append(r.lines, line), append(r.rows, rows)
	return true
}

// board gives the rows of the run's board, if it has one, and the lines around it.
func (r *run) board() (rows, before, after []string) {
	if !r.sure {
		return nil, r.lines, nil
	}
	// Rows of boxes and goals beside the walls belong to the picture, but a
	// ruled line does not.
	decorates := func(i int) bool {
		line := r.lines[i]
		return wallless(line) && strings.ContainsAny(line, "$*.") && len(line) <= sokoban.MaxSide
	}
	first, last := r.first, r.last
	for first > 0 && decorates(first-1) {
		first--
	}
	for last+1 < len(r.lines) && decorates(last+1) {
		last++
	}
	for _, some := range r.rows[first : last+1] {
		rows = append(rows, some...)
	}
	if !isBoard(rows) {
		return nil, r.lines, nil
	}
	return rows, r.lines[:first], r.lines[last+1:]
}
