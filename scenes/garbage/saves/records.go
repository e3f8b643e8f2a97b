package saves

import (
	"strings"

	"coverdisk/engine/store"
)

// Solution is a whole solution as plain LURD, with pushes in capitals.
type Solution string

// Moves counts its steps.
func (s Solution) Moves() int { return len(s) }

// Pushes counts its pushes.
func (s Solution) Pushes() (n int) {
	for _, letter := range "LURD" {
		n += strings.Count(string(s), string(letter))
	}
	return n
}

// Beats reports whether s has fewer pushes than another, or as many and fewer
// moves. Any solution beats none.
func (s Solution) Beats(other Solution) bool {
	mine, theirs := s.Pushes(), other.Pushes()
	return other == "" || mine < theirs || mine == theirs && len(s) < len(other)
}

// Record is the best that a player has done on one board. A solution found with
// hints never displaces one of their own.
type Record struct {
	FewestPushes Solution `json:"fewestPushes,omitempty"`
	FewestMoves  Solution `json:"fewestMoves,omitempty"`
	WithHints    Solution `json:"withHints,omitempty"`
}

// Best is the solution to show, or empty if the board is unsolved.
func (r Record) Best() Solution {
	if r.Unaided() {
		return r.FewestPushes
	}
	return r.WithHints
}

// Unaided reports whether the board has been solved without hints.
func (r Record) Unaided() bool { return r.FewestPushes != "" }

func (r Record) with(s Solution, hinted bool) Record {
	if hinted {
		if s.Beats(r.WithHints) {
			r.WithHints = s
		}
		return r
	}
	if s.Beats(r.FewestPushes) {
		r.FewestPushes = s
	}
	if r.FewestMoves == "" || len(s) < len(r.FewestMoves) || len(s) == len(r.FewestMoves) && s.Beats(r.FewestMoves) {
		r.FewestMoves = s
	}
	return r
}

// Records are kept by the board's key, not by file or number.
type Records map[string]Record

var recordsFile = store.File[Records]{Name: "solutions.json", Version: 1}

// LoadRecords reads them.
func LoadRecords(f store.Folder) Records {
	if all := recordsFile.Load(f); all != nil {
		return all
	}
	return Records{}
}

// Add keeps a solution if it is a best one. The file is written in the
// background, since with thousands of solutions that takes many frames.
func (r Records) Add(f store.Folder, key string, s Solution, hinted bool) {
	r[key] = r[key].with(s, hinted)
	recordsFile.Merge(f, func(all *Records) { store.Put(all, key, (*all)[key].with(s, hinted)) })
}
