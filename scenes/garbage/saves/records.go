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

func (s Solution) shorter(other Solution) bool {
	return other == "" || len(s) < len(other) || len(s) == len(other) && s.Beats(other)
}

// Record is the best that a player has done on one board. A solution found with
// hints never displaces one of their own.
type Record struct {
	FewestPushes Solution `json:"fewestPushes,omitempty"`
	FewestMoves  Solution `json:"fewestMoves,omitempty"`
	WithHints    Solution `json:"withHints,omitempty"`
	// These two are the program's work, and clear no level.
	Shortened Solution `json:"shortened,omitempty"`
	Solver    Solution `json:"solver,omitempty"`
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

// Own is the record of one solution that the player found unaided.
func Own(s Solution) Record { return Record{FewestPushes: s, FewestMoves: s} }

// With is the best of two records.
func (r Record) With(other Record) Record {
	better := func(old, found Solution, beats func(a, b Solution) bool) Solution {
		if found != "" && beats(found, old) {
			return found
		}
		return old
	}
	return Record{
		FewestPushes: better(r.FewestPushes, other.FewestPushes, Solution.Beats),
		FewestMoves:  better(r.FewestMoves, other.FewestMoves, Solution.shorter),
		WithHints:    better(r.WithHints, other.WithHints, Solution.Beats),
		Shortened:    better(r.Shortened, other.Shortened, Solution.shorter),
		Solver:       better(r.Solver, other.Solver, Solution.Beats),
	}
}

// Records are kept by the board's key, not by file or number.
type Records map[string]Record

var recordsFile = store.File[Records]{Name: "solutions.json", Version: 2}

// LoadRecords reads them.
func LoadRecords(f store.Folder) Records {
	if all := recordsFile.Load(f); all != nil {
		return all
	}
	return Records{}
}

// Take keeps what is better in other records, and counts the boards that gain.
func (r Records) Take(found Records) (gains int) {
	for key, record := range found {
		if best := r[key].With(record); best != r[key] {
			r[key] = best
			gains++
		}
	}
	return gains
}

// Store adds the records to the file. That happens in the background, since with
// thousands of solutions it takes many frames, so they must not change afterwards.
func (r Records) Store(f store.Folder) {
	recordsFile.Merge(f, func(all *Records) {
		for key, record := range r {
			store.Put(all, key, (*all)[key].With(record))
		}
	})
}
