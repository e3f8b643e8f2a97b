package fuzzy

import (
	"math/rand/v2"

	"coverdisk/scenes/sheep/battle"
)

// Pup pounces anywhere, and after a hit sniffs all round it. It never thinks of
// following a line, or of whether a sheep would fit.
type Pup struct{}

// Think implements Opponent.
func (Pup) Think(view battle.View, rng *rand.Rand) Thought {
	const curious, excited = 1, 4
	var sc scores
	for s := range battle.Squares() {
		sc[s.Y][s.X] = curious
		for _, next := range [...]battle.Square{s.Add(1, 0), s.Add(-1, 0), s.Add(0, 1), s.Add(0, -1)} {
			if view.At(next) == battle.Wounded {
				sc[s.Y][s.X] = excited
			}
		}
	}
	t := sc.decide(&view, rng)
	if sc[t.Shot.Y][t.Shot.X] == excited {
		t.because("Wool! Sniff all round the last bites", 100)
	} else {
		t.because("No scent, so pounce anywhere", 100)
	}
	return t
}
