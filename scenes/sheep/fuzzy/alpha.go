package fuzzy

import (
	"fmt"
	"iter"
	"math/rand/v2"

	"coverdisk/scenes/sheep/battle"
)

// Alpha counts the ways in which each living sheep could lie, and shoots where
// one most likely does. Ways that explain hits count for more, and so do those
// that suit the player's habits.
type Alpha struct{ Habits Habits }

const (
	certain = 1 << 16 // a chance of one, in fixed point

	// hitWeight is how much likelier a way becomes for each hit that it explains.
	// With Habits' weights, five hits and certain, it keeps every product in 63 bits.
	hitWeight = 40

	sweepBonus = 30 // per cent
)

// prize is what finding each sheep is worth. The big ones turn up anyway during
// the search for the small ones.
var prize = [battle.Animals]int64{1, 1, 2, 4, 12}

// Think implements Opponent.
func (a Alpha) Think(view battle.View, rng *rand.Rand) Thought {
	habit := a.Habits.weights()
	var sc scores
	var chances [battle.Animals]scores
	for i, length := range battle.Lengths {
		if !view.Alive(i) {
			continue
		}
		chance, total := &chances[i], int64(1)
		for way, hits := range waysToLie(&view, length) {
			weight := habit[stanceOf(way)]
			for range hits {
				weight *= hitWeight
			}
			total += weight
			for s := range way.Squares() {
				chance[s.Y][s.X] += weight
			}
		}
		for s := range battle.Squares() {
			chance[s.Y][s.X] = chance[s.Y][s.X] * certain / total
			sc[s.Y][s.X] += chance[s.Y][s.X] * prize[i]
		}
	}
	if !wounded(&view) {
		sweepAhead(&sc, &view)
	}
	t := sc.decide(&view, rng)
	for i := range chances {
		t.because(fmt.Sprintf("%s could well be lying here", battle.SheepNames[i]), int(chances[i][t.Shot.Y][t.Shot.X]*100/certain))
	}
	a.explain(&t, &view)
	return t
}

func wounded(view *battle.View) bool {
	for s := range battle.Squares() {
		if view.At(s) == battle.Wounded {
			return true
		}
	}
	return false
}

// sweepAhead favours the diagonals that the smallest sheep cannot slip between.
// The likeliest square alone leaves scattered gaps, each of which costs a shot later.
func sweepAhead(sc *scores, view *battle.View) {
	n := newNose(view)
	for s := range battle.Squares() {
		if n.onSweep(s) {
			sc[s.Y][s.X] += sc[s.Y][s.X] * sweepBonus / 100
		}
	}
}

// explain adds what the counting made of the hits and of the player's habits.
func (a Alpha) explain(t *Thought, view *battle.View) {
	var ways, throughHits, onEdge int
	for i, length := range battle.Lengths {
		if !view.Alive(i) {
			continue
		}
		for way, hits := range waysToLie(view, length) {
			if !way.Covers(t.Shot) {
				continue
			}
			ways++
			throughHits += min(hits, 1)
			if stanceOf(way) != inland {
				onEdge++
			}
		}
	}
	if throughHits > 0 {
		t.because(fmt.Sprintf("Ways for a bitten sheep to lie on this square: %d", throughHits), 100)
	} else if ways > 0 {
		t.because(fmt.Sprintf("Ways for a sheep to lie on this square: %d", ways), 100)
	}
	if liking := a.Habits.EdgeLiking(); liking > 0 && onEdge > 0 {
		t.because("I remember that you like the edges", liking)
	}
}

// waysToLie yields each place where a living animal could be, and how many hits it covers.
func waysToLie(view *battle.View, length int) iter.Seq2[battle.Animal, int] {
	return func(yield func(battle.Animal, int) bool) {
		for s := range battle.Squares() {
			for _, down := range [...]bool{false, true} {
				way := battle.Animal{At: s, Length: length, Down: down}
				if hits, ok := couldLie(view, way); ok && !yield(way, hits) {
					return
				}
			}
		}
	}
}

func couldLie(view *battle.View, way battle.Animal) (hits int, ok bool) {
	for n := range way.Length {
		switch view.At(way.Square(n)) {
		case battle.Missed, battle.Found:
			return 0, false
		case battle.Wounded:
			hits++
		}
	}
	// An animal that was hit all over would have been announced.
	return hits, hits < way.Length
}
