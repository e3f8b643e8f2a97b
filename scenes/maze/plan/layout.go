package plan

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"coverdisk/engine/textfile"
)

// line is a line of a file that is not blank.
type line struct {
	number  int
	text    string
	crowded int // see sheetRow
	role    role
}

// layout is a file's lines, sorted into the rows and the words around them.
type layout struct {
	*alphabet
	separator          string // empty for a drawing
	above, rows, below []line
	step               int // from one row's line to the next
}

// maxLines leaves room for as many lines of words as of rows.
const maxLines = 2 * MaxSide

func layOut(page textfile.Page) (*layout, error) {
	var lines []line
	end := 1
	for number, text := range page.Lines() {
		if text != "" {
			lines, end = append(lines, line{number: number, text: text}), number
		}
		if len(lines) > maxLines {
			return nil, textfile.Fault(lines[MaxSide].number, 1, "a maze has at most %d rows", MaxSide)
		}
	}
	l := formOf(lines)
	for i := range lines {
		it := &lines[i]
		if l.separator != "" {
			it.text, it.crowded = sheetRow(it.text, l.separator)
		}
		it.role = l.role(it.text)
	}
	lines = slices.DeleteFunc(lines, func(it line) bool { return it.text == "" })
	demoteWord(lines, 0, 1)
	demoteWord(lines, len(lines)-1, len(lines)-2)
	first, last := span(lines, walled)
	if first < 0 {
		first, last = span(lines, open)
	}
	if first < 0 {
		return nil, textfile.Fault(end, 0, "the file ends without any rows of a maze, in which %s", Symbols)
	}
	l.step = stepOf(lines[first : last+1])
	first, last = l.reach(lines, first, -1), l.reach(lines, last, 1)
	l.above, l.rows, l.below = lines[:first], lines[first:last+1], lines[last+1:]
	return l, nil
}

// demoteWord takes a first or last line such as XXL for a word, if it is short and
// stands apart from the next line in.
func demoteWord(lines []line, end, inner int) {
	if len(lines) < 2 || max(lines[end].number-lines[inner].number, lines[inner].number-lines[end].number) == 1 {
		return
	}
	text := lines[end].text
	lettersOnly := strings.TrimLeftFunc(text, unicode.IsLetter) == ""
	if lettersOnly && strings.Trim(text, "Xx") != "" && 1 < len(text) && len(text) < len(lines[inner].text) {
		lines[end].role = words
	}
}

// formOf picks the alphabet and separator that make the most lines into rows.
func formOf(lines []line) *layout {
	const enough = 256 << 10
	best, most := &layout{alphabet: crosses}, 0
	for _, separator := range append([]string{""}, separators...) {
		counts, seen := make([]int, len(alphabets)), 0
		for _, it := range lines {
			text, crowded := it.text, 0
			if seen += len(text); seen > enough {
				break
			}
			if separator != "" {
				text, crowded = sheetRow(text, separator)
			}
			for i, a := range alphabets {
				if crowded > 0 || a.role(text) != walled {
					continue
				}
				// A row counts double if nothing in it is left unexplained.
				counts[i]++
				if _, strangers := a.survey(text); len(strangers) == 0 && !strings.Contains(strings.TrimSpace(text), "\t") {
					counts[i]++
				}
			}
		}
		for i, count := range counts {
			if count > most {
				best, most = &layout{alphabet: alphabets[i], separator: separator}, count
			}
		}
	}
	return best
}

// span finds the first and the last line with a role.
func span(lines []line, wanted role) (first, last int) {
	has := func(it line) bool { return it.role == wanted }
	first, last = slices.IndexFunc(lines, has), len(lines)-1
	for last > first && !has(lines[last]) {
		last--
	}
	return first, last
}

// stepOf is 1 unless as many blank lines follow every row.
func stepOf(rows []line) int {
	if len(rows) < 3 {
		return 1
	}
	step := rows[1].number - rows[0].number
	for i, row := range rows {
		if row.number != rows[0].number+i*step {
			return 1
		}
	}
	return step
}

// reach goes up or down from the outermost walled row, as far as lines touch, to
// the last that is a row too: an open one, or a wall with something wrong in it.
func (l *layout) reach(lines []line, edge, way int) int {
	width := utf8.RuneCountInString(strings.TrimSpace(lines[edge].text))
	for i := edge + way; i >= 0 && i < len(lines) && way*(lines[i].number-lines[i-way].number) <= l.step; i += way {
		if lines[i].role == open && i == edge+way || l.isSpoiltWall(lines[i].text, width) {
			edge = i
		}
	}
	return edge
}

// dressed is a title with ornament on both sides, or a ruled line.
var dressed = regexp.MustCompile(`^([#*-]+ [^#*]*\pL{2}[^#*]* [#*-]+|-+)$`)

// isSpoiltWall knows a wall with a note beside it, or one in another alphabet.
func (l *layout) isSpoiltWall(text string, width int) bool {
	text = strings.TrimSpace(text)
	if blocks, _ := l.survey(text); blocks >= max(width/2, 3) {
		return !dressed.MatchString(text)
	}
	return utf8.RuneCountInString(text) == width && slices.ContainsFunc(alphabets, func(a *alphabet) bool { return a.role(text) == walled })
}

const maxTitle = 80 // letters

// title is the first line of words above the rows. The notices name the other
// lines that could have been meant as rows.
func (l *layout) title() (title string, notices []string) {
	first, last := l.rows[0].number, l.rows[len(l.rows)-1].number
	width := utf8.RuneCountInString(strings.TrimSpace(l.rows[0].text))
	for _, it := range slices.Concat(l.above, l.below) {
		text := strings.TrimSpace(strings.TrimPrefix(strings.Trim(it.text, " \t#;=-*"), "Title:"))
		switch {
		case title == "" && text != "" && it.number < first && it.role == words:
			title = fmt.Sprintf("%.*s", maxTitle, text)
		case len(notices) < maxNotices && (it.number == first-1 || it.number == last+1 || it.role == open || l.isSpoiltWall(it.text, width)):
			notices = append(notices, fmt.Sprintf("line %d is taken for a note, not for a row of the maze", it.number))
		}
	}
	return title, notices
}
