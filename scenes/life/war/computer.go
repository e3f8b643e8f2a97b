package war

import (
	"cmp"
	"image"
	"math/rand/v2"
	"slices"
)

// The computer's effort, in trials.
const (
	seedTrials   = 160 // small shapes, each grown alone
	seedsKept    = 6
	seedAge      = 80 // generations for which each is grown
	firstEntries = 32 // whole plans, of which each round drops half
)

// Think is the computer's plan. It is given the terms and nothing of its
// rivals' plans, so it imagines some and tries its own against those.
func Think(t Terms, colour Colour, random *rand.Rand) []Cell {
	seeds := breed(random)
	type entry struct {
		plan []Cell
		lead int
	}
	entries := make([]entry, firstEntries)
	for i := range entries {
		entries[i].plan = sow(t, colour, seeds, random)
	}
	for len(entries) > 1 {
		var rivals Arena
		for rival := range Colour(t.Cultures) {
			if rival != colour {
				rivals.plant(sow(t, rival, seeds, random), rival)
			}
		}
		for i := range entries {
			entries[i].lead += spar(t, colour, entries[i].plan, rivals)
		}
		slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(b.lead, a.lead) })
		entries = entries[:len(entries)/2]
	}
	return entries[0].plan
}

func (a *Arena) plant(plan []Cell, colour Colour) {
	for _, c := range plan {
		a.Set(c, colour)
	}
}

// spar is a plan's lead over the best rival, summed through the second half of
// the war: one generation's count would be mostly luck.
func spar(t Terms, colour Colour, plan []Cell, arena Arena) (lead int) {
	arena.plant(plan, colour)
	for generation := range t.Generations {
		if arena.Step(); generation >= t.Generations/2 && generation%16 == 0 {
			census := arena.Census()
			own := census[colour]
			census[colour] = 0
			lead += own - slices.Max(census[:])
		}
	}
	return lead
}

const seedSide = 4

// breed finds shapes of five to seven cells that grow most for what they cost.
func breed(random *rand.Rand) [][]Cell {
	type seed struct {
		shape []Cell
		yield int
	}
	seeds := make([]seed, seedTrials)
	for i := range seeds {
		s := &seeds[i]
		for _, square := range random.Perm(seedSide * seedSide)[:5+random.IntN(3)] {
			s.shape = append(s.shape, Cell{square % seedSide, square / seedSide})
		}
		var alone Arena
		alone.plant(s.shape, 0)
		for range seedAge {
			alone.Step()
		}
		s.yield = 100 * alone.Census()[0] / len(s.shape)
	}
	slices.SortStableFunc(seeds, func(a, b seed) int { return cmp.Compare(b.yield, a.yield) })
	var shapes [][]Cell
	for _, s := range seeds[:seedsKept] {
		shapes = append(shapes, s.shape)
	}
	return shapes
}

// sow spends the budget on seeds, turned at random, and set apart so that each
// can take root before it meets another.
func sow(t Terms, colour Colour, seeds [][]Cell, random *rand.Rand) (plan []Cell) {
	land := t.Territory(colour)
	for range 4 * t.Budget {
		shape := seeds[random.IntN(len(seeds))]
		corner := land.Min.Add(image.Pt(random.IntN(land.Dx()-seedSide+1), random.IntN(land.Dy()-seedSide+1)))
		room := image.Rect(0, 0, seedSide, seedSide).Add(corner).Inset(-4)
		if len(plan)+len(shape) > t.Budget || slices.ContainsFunc(plan, func(c Cell) bool { return image.Point(c).In(room) }) {
			continue
		}
		turns := random.IntN(4)
		for _, c := range shape {
			for range turns {
				c = Cell{seedSide - 1 - c.Y, c.X}
			}
			plan = append(plan, Cell{corner.X + c.X, corner.Y + c.Y})
		}
	}
	return plan
}
