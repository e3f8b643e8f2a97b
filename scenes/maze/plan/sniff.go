package plan

import (
	"strings"

	"coverdisk/engine/files"
	"coverdisk/engine/textfile"
)

// Sniff judges content by its beginning.
func Sniff(head []byte) files.Likeness {
	var rows, others, walls int
	var crosses, ends, slips, mover, cargo bool
	for line := range strings.Lines(textfile.Text(head)) {
		if line = strings.TrimRight(line, blank); line == "" {
			continue
		}
		blockCount, strangers := survey(line)
		if blockCount > 1 && len(strangers) <= 6 && !strings.ContainsFunc(string(strangers), notAPiece) {
			// A Sokoban level or a Snake screen has one who moves, and something to move to.
			mover = mover || strings.ContainsAny(line, "@+pP")
			cargo = cargo || strings.ContainsAny(line, "$*bB^>vV<")
		}
		if !isRow(line) {
			others += min(rows, 1)
			continue
		}
		rows, walls = rows+1, walls+min(blockCount, 1)
		crosses = crosses || strings.ContainsAny(line, "Xx")
		ends = ends || blockCount > 0 && len(strangers) == 0 && strings.ContainsAny(line, "SsEe")
		slips = slips || len(strangers) > 0
	}
	switch {
	case walls == 0 || others > rows || mover && cargo && !crosses:
		return files.Unlike
	case ends && walls > 1:
		return files.Certain
	case crosses || !slips && walls > 1:
		return files.Likely
	}
	return files.Possible
}

func notAPiece(letter rune) bool { return !strings.ContainsRune("@+pP$*bB-_^>vV<oO~:", letter) }
