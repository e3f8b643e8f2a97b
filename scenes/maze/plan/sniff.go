package plan

import (
	"strings"

	"coverdisk/engine/textfile"
)

// Likeness is how much some content looks like a maze.
type Likeness int

const (
	// Unlike content is no maze.
	Unlike Likeness = iota
	// Possible content is rows of # with something strange in them: a slip, or another game's pieces.
	Possible
	// Likely content is rows of blocks, which could also be a Life pattern.
	Likely
	// Certain content is rows of blocks with a start or an exit, though perhaps with a slip.
	Certain
)

// Sniff judges content by its beginning.
func Sniff(head []byte) Likeness {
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
		return Unlike
	case ends && walls > 1:
		return Certain
	case crosses || !slips && walls > 1:
		return Likely
	}
	return Possible
}

func notAPiece(letter rune) bool { return !strings.ContainsRune("@+pP$*bB-_^>vV<oO~:", letter) }
