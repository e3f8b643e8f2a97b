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
}

func solutionHeading(key string) bool {
	rest, ok := strings.CutPrefix(strings.TrimPrefix(key, "best "), "solution")
	return ok && (rest == "" || strings.ContainsAny(rest, "/(0123456789")) || key == "snapshot"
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
		case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }):
			heading := key == "" && len([]rune(text)) <= maxHeading && !strings.HasPrefix(strings.TrimSpace(line), "::")
			notes = append(notes, note{key: key, text: text, heading: heading})
		}
	}
	return notes
}

func isMoves(text string) bool {
	return only(text, "lurdLURD0123456789() \t") && strings.ContainsAny(text, "lurdLURD")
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

// share gives each level the notes that belong to it. gaps has the lines before
// each board and after the last.
func (b *builder) share(gaps [][]string) {
	notes := make([][]note, len(gaps))
	for i, gap := range gaps {
		notes[i] = readNotes(gap)
	}
	// A file keeps to one habit, which its two ends show best: nothing follows
	// the last board if titles come first.
	last := notes[len(notes)-1]
	fieldsFirst := !slices.ContainsFunc(last, func(n note) bool { return n.key == "title" || n.key == "name" })
	headingsFirst := len(last) == 0 || !last[0].heading || leadIn(notes[0], true, false) < len(notes[0]) && !b.numberedAfter(notes)
	for i := range b.Levels {
		cut := leadIn(notes[i], headingsFirst, fieldsFirst)
		if i == 0 {
			b.describe(notes[0][:cut])
		} else {
			// What touches the board above is that board's, if a blank line parts it from this one.
			if blank := slices.IndexFunc(notes[i], func(n note) bool { return n.blank }); blank > cut && !(fieldsFirst && notes[i][cut].key != "") {
				cut = len(notes[i])
			}
			b.Levels[i-1].annotate(notes[i][:cut], !headingsFirst)
		}
		b.Levels[i].annotate(notes[i][cut:], true)
	}
	b.Levels[len(b.Levels)-1].annotate(last, !headingsFirst)
}

// numberedAfter reports whether every board has a heading right below it and a
// blank line right above, so that what stands before the first is the file's own.
func (b *builder) numberedAfter(notes [][]note) bool {
	if len(b.Levels) == 1 {
		return false
	}
	for _, gap := range notes[1 : len(notes)-1] {
		if len(gap) < 2 || !gap[0].heading || !gap[len(gap)-1].blank || leadIn(gap, true, false) > 0 {
			return false
		}
	}
	return true
}

// leadIn finds where the notes that introduce the next board begin: at the last
// paragraph if that holds a title, or else at a heading right above the board.
func leadIn(notes []note, headings, fields bool) int {
	end := len(notes)
	for end > 0 && notes[end-1].blank {
		end--
	}
	start := end
	for start > 0 && !notes[start-1].blank {
		start--
	}
	for i := end - 1; fields && i >= start; i-- {
		if notes[i].key == "title" || notes[i].key == "name" {
			if !slices.ContainsFunc(notes[start:i], func(n note) bool { return n.key != "" && n.key != "author" }) {
				return start
			}
			return i
		}
	}
	switch {
	case !headings || start == end:
		return len(notes)
	case notes[start].heading && (start > 0 || end-start <= 2) && end-start <= 4:
		return start
	case notes[end-1].heading:
		return end - 1
	}
	return len(notes)
}

// describe takes the collection's title and author from the head of its file.
func (b *builder) describe(notes []note) {
	for _, n := range notes {
		switch n.key {
		case "title", "name", "collection", "set":
			b.Title = n.text
		case "author", "authors":
			b.Author = n.text
		case "copyright":
			if b.Author == "" {
				b.Author = n.text
			}
		}
	}
	if i := slices.IndexFunc(notes, func(n note) bool { return !n.blank }); b.Title == "" && i >= 0 && notes[i].heading {
		b.Title = notes[i].text
	}
}

// annotate applies notes to the level. If titled, a leading heading names it.
func (l *Level) annotate(notes []note, titled bool) {
	var comment []string
	for i, n := range notes {
		quoted := len(n.text) > 2 && n.text[0] == '\'' && n.text[len(n.text)-1] == '\''
		switch {
		case n.key == "title" || n.key == "name":
			if n.text != "" {
				l.Title = n.text
			}
		case n.key == "author" || n.key == "authors":
			l.Author = n.text
		case n.key == "solution":
			l.solutions = append(l.solutions, n.text)
		case n.heading && titled && i == 0 && l.Title == "":
			l.Title = n.text
		case n.heading && titled && i == 1 && quoted:
			l.Title += " " + n.text
		case n.text != "" && (n.key == "" || n.key == "comment"):
			comment = append(comment, n.text)
		}
	}
	l.Comment = strings.TrimSpace(l.Comment + " " + strings.Join(comment, " "))
}
