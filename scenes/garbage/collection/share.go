package collection

import (
	"slices"
	"strings"
)

// share gives each level the notes that belong to it, by the rule in
// docs/files.md. gaps has the lines before each board and after the last.
func (b *builder) share(gaps [][]string) {
	notes := make([][]note, len(gaps))
	for i, gap := range gaps {
		notes[i] = readNotes(gap)
	}
	head, tail := notes[0], notes[len(notes)-1]
	// A kind of title stands above its board unless the file ends with one.
	fieldsAbove := !slices.ContainsFunc(tail, note.titles)
	headingsAbove := slices.ContainsFunc(head, note.heads) || !slices.ContainsFunc(tail, note.heads)
	_, tailEnd := lastParagraph(tail)
	titleFirstBoardLast := tailEnd == 0 && slices.ContainsFunc(head, note.heads)

	// cuts[i] is where notes[i] turn from the board above to board i.
	cuts, introduced := make([]int, len(notes)), false
	for i := 1; i < len(notes); i++ {
		gap := notes[i]
		start, end := lastParagraph(gap)
		switch touchesAbove, touchesBelow := start == 0, end == len(gap); {
		case i == len(b.Levels), touchesAbove && !touchesBelow && !(end == 1 && titleFirstBoardLast):
			cuts[i] = len(gap)
		case !touchesBelow && end > 0 && gap[end-1].key == "solution":
			cuts[i] = len(gap) // a heading there names the moves
		case touchesBelow && !touchesAbove:
			cuts[i] = introduction(gap, true, true)
		default:
			cuts[i] = introduction(gap, fieldsAbove, headingsAbove)
		}
		introduced = introduced || cuts[i] < len(gap)
	}
	cuts[0] = len(head)
	if _, end := lastParagraph(head); end == len(head) || introduced || len(b.Levels) == 1 {
		cuts[0] = introduction(head, !slices.ContainsFunc(notes[1][:cuts[1]], note.titles), true)
	}
	introduced = introduced || cuts[0] < len(head)

	b.describe(head[:cuts[0]])
	for i := range b.Levels {
		b.Levels[i].annotate(notes[i][cuts[i]:], true)
		b.Levels[i].annotate(notes[i+1][:cuts[i+1]], !introduced)
	}
}

func lastParagraph(notes []note) (start, end int) {
	end = len(notes)
	for end > 0 && notes[end-1].blank {
		end--
	}
	start = end
	for start > 0 && !notes[start-1].blank {
		start--
	}
	return start, end
}

// introduction finds where the last paragraph begins to speak of the next
// board: at a Title: field or at a heading, of which either may be ruled out.
func introduction(notes []note, fields, headings bool) int {
	start, end := lastParagraph(notes)
	for i := end - 1; fields && i >= start; i-- {
		if !notes[i].titles() {
			continue
		}
		if slices.ContainsFunc(notes[start:i], func(n note) bool { return n.key != "" && n.key != "author" }) {
			return i
		}
		return start
	}
	const short = 4 // lines
	switch {
	case !headings || start == end:
	case notes[start].heading && (start > 0 && end-start <= short || end-start <= 2):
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
	for len(notes) > 0 && notes[0].blank {
		notes = notes[1:]
	}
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
			l.Moves = append(l.Moves, n.text)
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
