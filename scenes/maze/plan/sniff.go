package plan

import (
	"slices"
	"strings"

	"coverdisk/engine/files"
	"coverdisk/engine/textfile"
)

// Sniff judges content by its beginning.
func Sniff(head []byte) files.Likeness {
	page := textfile.Read(head)
	page.Text = firstLines(page.Text, MaxSide)
	l, err := layOut(page)
	if err != nil {
		return files.Unlike
	}
	var walls, others int
	var crossed, ends, slips, mover, cargo bool
	for _, it := range slices.Concat(l.above, l.rows, l.below) {
		blocks, strangers := crosses.survey(it.text)
		if blocks > 1 && !strings.ContainsFunc(string(strangers), notAPiece) {
			// A Sokoban level or a Snake screen has one who moves, and something to move to.
			mover = mover || strings.ContainsAny(it.text, "@+pP")
			cargo = cargo || strings.ContainsAny(it.text, "$*bB^>vV<")
		}
	}
	// Only a maze with a start has things: elsewhere their symbols speak of another game.
	furnished := l.alphabet == crosses && slices.ContainsFunc(l.rows, func(row line) bool { return strings.ContainsAny(row.text, "Ss") })
	for _, row := range l.rows {
		if blocks, _ := crosses.survey(row.text); furnished && blocks > 1 {
			row.text = strings.Map(withoutThings, row.text)
			row.role = max(row.role, crosses.role(row.text))
		}
		_, strangers := l.survey(row.text)
		switch row.role {
		case words:
			others++
		case walled:
			walls++
			crossed = crossed || l.alphabet == crosses && strings.ContainsAny(row.text, "Xx")
			ends = ends || len(strangers) == 0 && strings.ContainsAny(row.text, "SsEe")
			slips = slips || len(strangers) > 0
		}
	}
	switch {
	case walls == 0 || 2*others > len(l.rows) || len(l.below) > 16*len(l.rows) || mover && cargo && !crossed:
		return files.Unlike
	case ends && walls > 1:
		return files.Certain
	case l.alphabet != crosses && walls < 3, l.alphabet == stars && !isWalledIn(l):
		return files.Unlike
	case crossed || !slips && walls > 1:
		return files.Likely
	}
	return files.Possible
}

func withoutThings(symbol rune) rune {
	if isThing(symbol) {
		return '.'
	}
	return symbol
}

func firstLines(text string, count int) string {
	end := 0
	for line := range strings.Lines(text) {
		if count--; count < 0 {
			break
		}
		end += len(line)
	}
	return text[:end]
}

// isWalledIn tells a maze of stars from a Life pattern, by an outer wall with few gaps.
func isWalledIn(l *layout) bool {
	var d Draft
	if d.takeRows(l) != nil {
		return false
	}
	indent := len(textfile.SharedIndent(slices.Values(d.Rows)))
	for y, row := range d.Rows {
		d.Rows[y] = strings.ReplaceAll(row[indent:], "*", string(Block))
	}
	blocks, rim := d.rimBlocks()
	return rim >= 16 && blocks >= rim-max(2, rim/16)
}

func notAPiece(letter rune) bool { return !strings.ContainsRune("@+pP$*bB-_^>vV<oO~:", letter) }
