package collection

import (
	"slices"
	"strings"
)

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
	fieldsFirst := !slices.ContainsFunc(last, note.titles)
	headingsFirst := len(last) == 0 || !last[0].heading || leadIn(notes[0], true, false) < len(notes[0]) && !b.numberedAfter(notes)
	for i := range b.Levels {
		fieldsFirst := fieldsFirst || titledAbove(notes, i)
		cut := leadIn(notes[i], headingsFirst, fieldsFirst)
		if i == 0 {
			if titlesFile(notes) {
				cut = len(notes[0])
			}
			b.describe(notes[0][:cut])
		} else {
			// What touches the board above is that board's, if a blank line parts it from this one.
			if blank := slices.IndexFunc(notes[i], note.isBlank); blank > cut && !(fieldsFirst && notes[i][cut].key != "") {
				cut = len(notes[i])
			}
			b.Levels[i-1].annotate(notes[i][:cut], !headingsFirst)
		}
		b.Levels[i].annotate(notes[i][cut:], true)
	}
	b.Levels[len(b.Levels)-1].annotate(last, !headingsFirst)
}

// titledAbove reports whether a title stands right above board i and apart from
// the board before, while none stands right below it. That outweighs the file's habit.
func titledAbove(notes [][]note, i int) bool {
	above, below := notes[i], notes[i+1]
	start := len(above)
	for start > 0 && !above[start-1].blank {
		start--
	}
	if end := slices.IndexFunc(below, note.isBlank); end >= 0 {
		below = below[:end]
	}
	return (start > 0 || i == 0) && slices.ContainsFunc(above[start:], note.titles) && !slices.ContainsFunc(below, note.titles)
}

// titlesFile reports whether a file of several levels has one title alone, which
// stands apart at its head.
func titlesFile(notes [][]note) bool {
	head := notes[0]
	title := slices.IndexFunc(head, note.titles)
	if len(notes) < 3 || title < 0 || slices.IndexFunc(head[title:], note.isBlank) != len(head)-title-1 {
		return false
	}
	return !slices.ContainsFunc(notes[1:], func(gap []note) bool { return slices.ContainsFunc(gap, note.titles) })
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
		if notes[i].titles() {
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
		case n.titles():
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
