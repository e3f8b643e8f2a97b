package fuzzy

import (
	"math/rand/v2"

	"coverdisk/scenes/sheep/battle"
)

// What a boss can say about a square, beside Fuzzy's terms.
var (
	unbitten = term{"no bite", bites, always, always, 0, 1}
	byBite   = term{"by bite", bites, 0, 1, never, never}
	biteLine = term{"in line", bites, 1, 2, never, never}
	near     = term{"near", stride, always, always, 1, 4}
	far      = term{"far", stride, 1, 4, never, never}
	byFence  = term{"fence", fence, always, always, 1, 2}
	inField  = term{"inland", fence, 1, 3, never, never}
	goodSide = term{"right", east, 30, 70, never, never}
	blindEye = term{"left", east, always, always, 30, 70}
	damp     = term{"damp", water, always, always, 1, 3}
	dry      = term{"dry", water, 1, 3, never, never}
)

// instincts are what every boss does, and wiles what all but the youngest add.
var (
	instincts = []rule{
		{when(byBite), pounce, 40, "IF it is by a bite THEN pounce"},
		{when(unbitten, tooSmall), shun, 40, "IF no sheep could fit here THEN shun it"},
	}
	wiles = []rule{
		{when(biteLine), 2 * pounce, 40, "IF it continues a line of bites THEN leap"},
		{when(unbitten, smallRoomy), fancy, 1, "IF the smallest sheep has room here THEN fancy it"},
		{when(unbitten, smallTight), shun, 2, "IF even the smallest would be cramped THEN shun it"},
		{when(unbitten, offSweep), shun, 1, "IF it is off my diagonal sweep THEN shun it"},
	}
)

// Boss is one of the five wolves, by its place in a flock.
type Boss int

// The bosses, from the last to be met.
const (
	MrBig Boss = iota
	Sheba
	Wolfy
	Mutt
	Puppy
)

// habits are the rules that give each boss away.
var habits = [battle.Animals][]rule{
	Puppy: {
		{when(near), chase, 3, "IF it is near my last pounce THEN chase"},
		{when(far), doubt, 3, "IF it is a long walk THEN doubt it"},
	},
	Mutt: {
		{when(byFence), chase, 3, "IF it is by the fence THEN chase"},
		{when(inField), doubt, 3, "IF it is out in the open THEN doubt it"},
	},
	Wolfy: {
		{when(goodSide), stalk, 2, "IF it is to the right THEN stalk"},
		{when(blindEye), doubt, 2, "IF it is on my blind side THEN doubt it"},
	},
	Sheba: {
		{when(dry), stalk, 2, "IF the ground is dry THEN stalk"},
		{when(damp), doubt, 2, "IF my paws would get wet THEN doubt it"},
	},
	MrBig: {
		{when(bigRoomy), chase, 3, "IF the biggest sheep has room THEN chase"},
		{when(bigCramped), doubt, 3, "IF it is a poky corner THEN doubt it"},
	},
}

// Habit gives a boss's own rules in words, each with its curve.
func (b Boss) Habit() (texts []string, curves []Curve) {
	for _, ru := range habits[b] {
		texts, curves = append(texts, ru.text), append(curves, ru.terms[0].curve(&readings{}))
	}
	return texts, curves
}

// Lie is the lie of the land, which anyone can see: readings by row, then column.
type Lie struct{ Fence, Water, East [battle.Size][battle.Size]int }

// Prowl is all that a boss knows. The sheep are no part of it.
type Prowl struct {
	View battle.View
	Lie  *Lie
	Last battle.Square
	Open func(battle.Square) bool // where it may pounce
}

func (p *Prowl) read(n *nose, s battle.Square) readings {
	r := n.read(s)
	r[bites] = max(n.lineThrough(s, 1, 0).hits, n.lineThrough(s, 0, 1).hits)
	r[fence], r[water], r[east], r[stride] = p.Lie.Fence[s.Y][s.X], p.Lie.Water[s.Y][s.X], p.Lie.East[s.Y][s.X], s.Steps(p.Last)
	return r
}

// Think chooses a pounce. Its wants take no account of what is open.
func (b Boss) Think(p Prowl, rng *rand.Rand) Thought {
	mind := append(append([]rule{}, habits[b]...), instincts...)
	if b != Puppy {
		mind = append(mind, wiles...)
	}
	n := newNose(&p.View)
	var all, open scores
	for s := range battle.Squares() {
		if p.View.At(s) != battle.Unknown {
			continue
		}
		r := p.read(&n, s)
		all[s.Y][s.X] = infer(mind, &r)
		if p.Open(s) {
			// A whim, so that the same hiding place does not always meet the same hunt.
			open[s.Y][s.X] = 1 + all[s.Y][s.X] + rng.Int64N(600)
		}
	}
	t := all.decide(&p.View, rng)
	t.Shot = open.decide(&p.View, rng).Shot
	return t
}

// Fondness is how well a square suits a boss's habit alone, up to 100. It beds its pack down by that, too.
func (b Boss) Fondness(p Prowl, s battle.Square) int {
	n := newNose(&p.View)
	r := p.read(&n, s)
	return int(infer(habits[b], &r) / 100)
}
