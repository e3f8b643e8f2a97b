package collection

import (
	"slices"
	"strings"
	"unicode"
)

var commentMarks = []string{";", "::", "//"}

// field splits a line such as "Title: Heap" into a lower-case key and a value.
// The key is empty if the line is not one of the fields that collections use.
func field(line string) (key, value string) {
	line = uncommented(line)
	key, value, colon := strings.Cut(line, ":")
	if len(key) > len("best solution by pushes 12345/12345") {
		return "", line
	}
	key = strings.ToLower(strings.TrimSpace(key))
	switch {
	case key == "comment-end" || key == "comment_end":
		return "comment-end", ""
	case solutionHeading(key):
		return "solution", strings.TrimSpace(value)
	case colon && slices.Contains(fields, key):
		return key, strings.TrimSpace(value)
	}
	return "", line
}

var fields = []string{
	"title", "name", "author", "authors", "comment", "collection", "set", "copyright", "date", "email", "e-mail",
	"homepage", "url", "website", "description", "difficulty", "moves", "pushes", "date created", "date of last change",
	"solver", "optimizer", "time",
}

func solutionHeading(key string) bool {
	rest, ok := strings.CutPrefix(strings.TrimPrefix(key, "best "), "solution")
	return ok && (rest == "" || strings.ContainsAny(rest, "/(0123456789")) || key == "snapshot" ||
		strings.HasPrefix(key, "saved game") || strings.HasPrefix(key, "savegame")
}

func uncommented(line string) string {
	line = strings.TrimSpace(line)
	for _, mark := range commentMarks {
		if strings.HasPrefix(line, mark) {
			return strings.TrimSpace(strings.TrimLeft(line, mark))
		}
	}
	return line
}

// note is one line between boards.
type note struct {
	key, text string
	blank     bool
	// heading is set if the line could be the title of a board.
	heading bool
}

func (n note) titles() bool { return n.key == "title" || n.key == "name" }
func (n note) heads() bool  { return n.heading }

// maxHeading is the longest line that is taken for a title and not for prose.
const maxHeading = 60

// readNotes classifies the lines between two boards, and joins wrapped solutions.
func readNotes(lines []string) (notes []note) {
	block := false
	for i := 0; i < len(lines); i++ {
		line := lines[i]
		key, text := field(line)
		switch {
		case line == blockOpens:
			block = true
		case key == "comment-end":
			block = false
		case block && key != "comment":
			notes = append(notes, note{key: "comment", text: strings.TrimSpace(line)})
		case key == "solution" || key == "" && isMoves(text) && !isWord(text):
			moves := []string{text}
			for ; i+1 < len(lines) && continuesMoves(lines, i+1); i++ {
				moves = append(moves, lines[i+1])
			}
			notes = append(notes, note{key: "solution", text: strings.Join(moves, "")})
		case strings.TrimSpace(line) == "":
			notes = append(notes, note{blank: true})
		case strings.ContainsFunc(text, isLetterOrNumber):
			heading := key == "" && len([]rune(text)) <= maxHeading && !strings.HasPrefix(strings.TrimSpace(line), "::")
			notes = append(notes, note{key: key, text: text, heading: heading})
		}
	}
	return notes
}

func isLetterOrNumber(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

// isMoves allows the star with which a saved game marks the present position.
func isMoves(text string) bool {
	return only(text, "lurdLURD0123456789()* \t") && strings.ContainsAny(text, "lurdLURD")
}

// isWord tells a title such as "Dull" or "3D" from moves without a heading.
func isWord(text string) bool {
	return len(text) <= 5 && (text[0] <= '9' || text[0] <= 'Z' && strings.ToLower(text[1:]) == text[1:])
}

// continuesMoves reports whether a line carries on a solution. A line of digits
// alone does if letters follow; otherwise it numbers the next level.
func continuesMoves(lines []string, i int) bool {
	return isMoves(lines[i]) || lines[i] != "" && only(lines[i], "0123456789()") &&
		(strings.HasSuffix(lines[i], ")") || i+1 < len(lines) && isMoves(lines[i+1]))
}
