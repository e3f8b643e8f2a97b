package textfile

import (
	"iter"
	"math"
	"strings"
)

// Spacing is how the cells of a drawing lie along its lines: from column Indent,
// counted from 0, one in every Step. People put spaces between symbols to make
// a drawing square, and those spaces are not cells.
type Spacing struct{ Indent, Step int }

// Tight is a cell in every column.
var Tight = Spacing{Step: 1}

// SpacingOf finds rows whose symbols all but never touch, and how far apart they are.
func SpacingOf(rows iter.Seq[string]) Spacing {
	var apart [4]int // how many neighbours lie at each distance
	indent, first := math.MaxInt, true
	for row := range rows {
		column, last := 0, -len(apart)
		for _, symbol := range row {
			if symbol != ' ' {
				if column-last < len(apart) {
					apart[column-last]++
				}
				indent, last = min(indent, column), column
			}
			column++
		}
		if first && apart[1] > 0 {
			return Tight
		}
		first = first && last < 0
	}
	switch {
	case apart[2] >= 3 && apart[2] > 4*apart[1]:
		return Spacing{indent, 2}
	case apart[3] >= 3 && apart[3] > 4*(apart[1]+apart[2]):
		return Spacing{indent, 3}
	}
	return Tight
}

// Column is where a cell stands in its line, counted from 1.
func (s Spacing) Column(cell int) int { return s.Indent + cell*s.Step + 1 }

// Cells gives a row with one column for each cell. The line's number is for the error.
func (s Spacing) Cells(number int, row string) (string, error) {
	if s == Tight {
		return row, nil
	}
	var cells strings.Builder
	column := 0
	for _, symbol := range row {
		if column >= s.Indent && (column-s.Indent)%s.Step == 0 {
			cells.WriteRune(symbol)
		} else if symbol != ' ' && symbol != '\t' || symbol == '\t' && column >= s.Indent {
			return "", Fault(number, column+1, "%s is out of step: the other symbols have spaces between them", Symbol(symbol))
		}
		column++
	}
	return cells.String(), nil
}

// SharedIndent is the white space with which all the rows begin.
func SharedIndent(rows iter.Seq[string]) string {
	shared, first := "", true
	for row := range rows {
		if first {
			shared, first = row[:len(row)-len(strings.TrimLeft(row, " \t"))], false
		}
		for !strings.HasPrefix(row, shared) {
			shared = shared[:len(shared)-1]
		}
		if shared == "" {
			break
		}
	}
	return shared
}

// TabIndent is SharedIndent as far as its last tab, for drawings in which
// spaces are cells.
func TabIndent(rows iter.Seq[string]) string {
	shared := SharedIndent(rows)
	return shared[:strings.LastIndexByte(shared, '\t')+1]
}
