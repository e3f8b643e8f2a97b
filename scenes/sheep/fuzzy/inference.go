package fuzzy

import (
	"math"
	"math/rand/v2"
	"slices"

	"coverdisk/scenes/sheep/battle"
)

// Fuzzy weighs every square by the IF–THEN rules of rules.go. It is Sugeno
// inference: AND is the least of its terms, and the verdict is the mean of the
// rules' conclusions, each weighted by how true its IF is.
type Fuzzy struct{}

// truth runs from 0, wholly false, to wholly true.
type truth int

const wholly truth = 100

// The open ends of a term that has only one slope.
const (
	always = math.MinInt16
	never  = math.MaxInt16
)

// term is a membership function: how far a word such as "roomy" fits a sense's reading.
type term struct {
	word                    string
	sense                   sense
	rise, full, fall, spent int
}

func (t term) truth(r *readings) truth {
	switch x := r[t.sense]; {
	case x <= t.rise || x >= t.spent:
		return 0
	case x < t.full:
		return wholly * truth(x-t.rise) / truth(t.full-t.rise)
	case x > t.fall:
		return wholly * truth(t.spent-x) / truth(t.spent-t.fall)
	}
	return wholly
}

type rule struct {
	terms        []term
	want, weight int64
	text         string
}

func when(terms ...term) []term { return terms }

func (ru *rule) truth(r *readings) truth {
	least := wholly
	for _, t := range ru.terms {
		if least = min(least, t.truth(r)); least == 0 {
			break
		}
	}
	return least
}

// infer returns how much the rules want a square, in hundredths of a rule's want.
func infer(rules []rule, r *readings) int64 {
	var sum, say int64
	for i := range rules {
		weight := int64(rules[i].truth(r)) * rules[i].weight
		sum += weight * rules[i].want
		say += weight
	}
	return 100 * sum / max(say, 1)
}

// Think implements Opponent.
func (Fuzzy) Think(view battle.View, rng *rand.Rand) Thought {
	n := newNose(&view)
	var sc scores
	for s := range battle.Squares() {
		if view.At(s) == battle.Unknown {
			r := n.read(s)
			sc[s.Y][s.X] = infer(rules[:], &r)
		}
	}
	t := sc.decide(&view, rng)
	r := n.read(t.Shot)
	t.explain(rules[:], &r)
	return t
}

// Curve is a term's membership function, to be drawn.
type Curve struct {
	Word    string
	Truth   [CurvePoints]int // in per cent, from the sense's lowest reading to its highest
	Reading int              // the point at which the chosen square lies
}

// CurvePoints is how finely a Curve is given.
const CurvePoints = 31

func (t term) curve(r *readings) Curve {
	const last = CurvePoints - 1
	span := spans[t.sense]
	c := Curve{Word: t.word, Reading: min(r[t.sense], span) * last / span}
	fine := term{sense: t.sense, rise: t.rise * last, full: t.full * last, fall: t.fall * last, spent: t.spent * last}
	for i := range c.Truth {
		var at readings
		at[t.sense] = i * span
		c.Truth[i] = int(fine.truth(&at))
	}
	return c
}

// explain gives the rules that fired for the chosen square, and their terms' curves.
func (t *Thought) explain(rules []rule, r *readings) {
	for _, ru := range rules {
		t.because(ru.text, int(ru.truth(r)))
		for _, term := range ru.terms {
			if curve := term.curve(r); ru.truth(r) > 0 && !slices.Contains(t.Curves, curve) {
				t.Curves = append(t.Curves, curve)
			}
		}
	}
}
