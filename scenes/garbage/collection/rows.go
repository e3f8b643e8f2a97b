package collection

import (
	"errors"
	"strings"

	"coverdisk/scenes/garbage/sokoban"
)

// minRows is the height of the smallest board. Fewer rows of # are ornament.
const minRows = 3

// maxLine bounds one line once its run lengths are undone. It leaves room for
// a board somewhat over the limit, so that it is refused by its size.
const maxLine = 2 * sokoban.MaxSide * sokoban.MaxSide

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
	rows := strings.Split(strings.TrimSuffix(text, "|"), "|")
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

// wallless reports whether a line could be a row with no wall in it, such as
// one of decoration, or an empty row written as "-".
func wallless(line string) bool {
	return line != "" && only(line, " \t-_.$*")
}

// mistyped reports whether a line between rows is a row with a wrong symbol in
// it, which should break its level and not split it in two.
func mistyped(line string) bool {
	line = strings.TrimSpace(line)
	return len(line) > 2 && line[0] == '#' && line[len(line)-1] == '#'
}

// isBoard tells a run of rows that was meant as a level from a banner of #.
func isBoard(rows []string) bool {
	walls, pieces, player := false, false, false
	for _, row := range rows {
		if only(row, sokoban.Symbols) {
			walls = walls || strings.Contains(row, "#")
			pieces = pieces || strings.ContainsAny(row, "$.bB")
			player = player || strings.ContainsAny(row, "@+pP")
		}
	}
	return walls && pieces && player || len(rows) >= minRows && (player || walls && pieces || len(rows[len(rows)-1]) > sokoban.MaxSide)
}

func only(text, allowed string) bool { return strings.Trim(text, allowed) == "" }
