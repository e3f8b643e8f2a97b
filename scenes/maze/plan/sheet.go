package plan

import (
	"strings"
	"unicode/utf8"
)

// separators are what spreadsheets put between cells.
var separators = []string{",", ";", "\t"}

// sheetRow gives a spreadsheet's line, or a program's list, one column for each
// cell. If a cell has more than one symbol, crowded is its number, and row is
// the line's text.
func sheetRow(line, separator string) (row string, crowded int) {
	if bare := strings.Trim(line, " \t,"); strings.HasPrefix(bare, "[") || strings.HasPrefix(bare, "]") {
		line = strings.Trim(bare, "[]")
	}
	var cells strings.Builder
	number := 0
	for cell := range strings.SplitSeq(line, separator) {
		number++
		switch cell = strings.Trim(cell, " \t\"'"); utf8.RuneCountInString(cell) {
		case 0:
			cells.WriteByte(Space)
		case 1:
			cells.WriteString(cell)
		default:
			return strings.Trim(line, ` "`+separator), number
		}
	}
	return strings.TrimRight(cells.String(), " "), 0
}
