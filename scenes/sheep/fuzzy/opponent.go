// Package fuzzy holds the computer's ways of hunting sheep. Each is handed
// only a battle.View, and works in integers so that a seed repeats anywhere.
package fuzzy

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"coverdisk/scenes/sheep/battle"
)

// Opponent chooses the computer's shots. It remembers nothing between them.
type Opponent interface {
	// Think needs a view with a square left to shoot at, and draws from rng only to break a tie.
	Think(view battle.View, rng *rand.Rand) Thought
}

// Thought is a decision and how it was reached.
type Thought struct {
	Shot    battle.Square
	Want    [battle.Size][battle.Size]uint8 // by row, then column: 255 for the best, 0 for the hopeless
	Reasons []Reason                        // what spoke about Shot, the strongest first
	Curves  []Curve                         // of the terms in those reasons, for a mind that has any
}

// Reason is a rule that fired.
type Reason struct {
	Text     string // at most 60 characters
	Strength int    // from 1 to 100
}

// Rand returns the random source for a game's next shot, given how many both
// sides have fired. A resumed game then goes on as it would have.
func Rand(seed uint64, shots int) *rand.Rand {
	// Odd multiples of 2^64 over the golden ratio keep neighbouring streams unalike.
	return rand.New(rand.NewPCG(seed, uint64(2*shots+1)*0x9E3779B97F4A7C15))
}

// scores rates each square, by row and then column.
type scores [battle.Size][battle.Size]int64

// decide picks the best of the squares not yet shot, at random among equals.
func (sc *scores) decide(view *battle.View, rng *rand.Rand) Thought {
	var t Thought
	best, ties := int64(-1), 0
	for s := range battle.Squares() {
		score := sc[s.Y][s.X]
		if view.At(s) != battle.Unknown || score < best {
			continue
		}
		if score > best {
			best, ties = score, 0
		}
		if ties++; rng.IntN(ties) == 0 {
			t.Shot = s
		}
	}
	for s := range battle.Squares() {
		if best > 0 && view.At(s) == battle.Unknown {
			t.Want[s.Y][s.X] = uint8(sc[s.Y][s.X] * 255 / best)
		}
	}
	return t
}

// because adds a reason in its place by strength, unless it has none.
func (t *Thought) because(text string, strength int) {
	if strength <= 0 {
		return
	}
	t.Reasons = append(t.Reasons, Reason{text, min(strength, 100)})
	slices.SortStableFunc(t.Reasons, func(a, b Reason) int { return cmp.Compare(b.Strength, a.Strength) })
}
