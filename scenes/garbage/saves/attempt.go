package saves

import (
	"cmp"
	"slices"
	"strings"

	"coverdisk/scenes/garbage/sokoban"
)

// Attempt is a player's work on one board, other than its solutions. Lines of
// play are LURD from the level's start.
type Attempt struct {
	Moves    string `json:"moves"`
	History  string `json:"history,omitempty"` // for Undo and Redo, where it is more than the moves
	Snapshot string `json:"snapshot,omitempty"`
	// Earlier are lines that Undo and Redo no longer reach, newest first.
	Earlier []string `json:"earlier,omitempty"`
	// Pulls are the level played in reverse, as a sokoban.Retreat writes itself.
	Pulls  string `json:"pulls,omitempty"`
	Hinted bool   `json:"hinted,omitempty"`
}

// Begun reports whether there is anything to undo or redo.
func (a Attempt) Begun() bool { return a.Moves != "" || a.History != "" || a.Pulls != "" }

// Game takes the attempt up again.
func (a Attempt) Game(b *sokoban.Board) *sokoban.Game {
	return sokoban.Resume(b, cmp.Or(a.History, a.Moves), a.Snapshot)
}

// After is the attempt as a game has left it. A solved level starts afresh. It
// keeps its snapshot, for a better try, unless hints may have led there.
func (a Attempt) After(g *sokoban.Game) Attempt {
	a.Moves, a.History, a.Snapshot = g.Line().String(), g.History(), g.Snapshot().String()
	switch {
	case g.Position().Solved() && a.Hinted:
		return Attempt{}
	case g.Position().Solved():
		a.Moves, a.History, a.Pulls = "", "", ""
	case a.History == a.Moves:
		a.History = ""
	}
	return a
}

const mostEarlier = 200

// Abandon adds to the earlier lines. To make room, the shortest other one goes.
func (a *Attempt) Abandon(line string) {
	if line == "" || slices.ContainsFunc(a.Earlier, func(old string) bool { return strings.HasPrefix(old, line) }) {
		return
	}
	others := slices.DeleteFunc(slices.Clone(a.Earlier), func(old string) bool { return strings.HasPrefix(line, old) })
	if len(others) >= mostEarlier {
		shortest := slices.Index(others, slices.MinFunc(others, func(a, b string) int { return len(a) - len(b) }))
		others = slices.Delete(others, shortest, shortest+1)
	}
	a.Earlier = slices.Insert(others, 0, line)
}

func (a Attempt) equal(b Attempt) bool {
	return a.Moves == b.Moves && a.History == b.History && a.Snapshot == b.Snapshot && a.Pulls == b.Pulls &&
		a.Hinted == b.Hinted && slices.Equal(a.Earlier, b.Earlier)
}

// over is what to store when this attempt grew from base, and stored is on the
// disk. What another window has done in the meantime joins the earlier lines.
func (a Attempt) over(base, stored Attempt) Attempt {
	theirs := slices.DeleteFunc(slices.Clone(stored.Earlier), func(line string) bool { return slices.Contains(base.Earlier, line) })
	if stored.Moves != base.Moves {
		theirs = append(theirs, stored.Moves)
	}
	if a.Snapshot == base.Snapshot {
		a.Snapshot = stored.Snapshot
	} else if stored.Snapshot != base.Snapshot {
		theirs = append(theirs, stored.Snapshot)
	}
	if a.Pulls == base.Pulls {
		a.Pulls = stored.Pulls
	}
	for _, line := range theirs {
		a.Abandon(line)
	}
	a.Hinted = a.Hinted || stored.Hinted && !base.Hinted
	return a
}
