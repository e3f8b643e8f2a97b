package drive

import (
	"math/rand/v2"
	"slices"

	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/fuzzy"
)

// Shepherd is a computer in a person's seat. It sees what the screen shows, and no more.
type Shepherd struct {
	Tries int  // hiding places that it compares with the boss's scent
	Blur  int  // by how many per cent it may misjudge a square
	Wise  bool // it uses the dog and the bell, heeds clues, and knows where the pack likes to lie
}

// The two by which the fields are measured.
var (
	Practised = Shepherd{Tries: 30, Blur: 40, Wise: true}
	Clumsy    = Shepherd{Tries: 1, Blur: 100}
)

// Computer moves for the boss, or as Practised for a person.
func (g *Game) Computer(rng *rand.Rand) Move {
	if g.Mover() == battle.Computer && !g.Versus {
		return Move{At: g.Think().Shot}
	}
	return Practised.Move(g, rng)
}

// Move is the shepherd's, for the side that moves next.
func (sh Shepherd) Move(g *Game, rng *rand.Rand) Move {
	side := g.Mover()
	if g.Game == nil {
		return Lay(Hide, g.Field.choose(side, sh.Tries, -1, rng))
	}
	view := g.View(side)
	odds, chasing := sh.odds(g, side, &view)
	act := Shoot
	for _, tool := range []Act{Dog, Bell} {
		if sh.Wise && !chasing && g.Hunters[side].Tools[tool] > 0 && len(g.Hunters[side].Clues) == 0 {
			act = tool
		}
	}
	best, most := Move{Act: act}, -1
	for s := range battle.Squares() {
		if view.At(s) != battle.Unknown || g.Foggy(side, s) {
			continue
		}
		worth := odds[s.Y][s.X]
		if act != Shoot {
			for _, r := range Reach(act, s) {
				worth += odds[r.Y][r.X]
			}
		}
		worth *= 101 - sh.Blur + rng.IntN(2*sh.Blur)
		if worth > most {
			best.At, most = s, worth
		}
	}
	return best
}

// odds weighs each untried square. The wise count the ways in which the hidden
// animals could lie on it; the others only look beside a hit.
func (sh Shepherd) odds(g *Game, side battle.Side, view *battle.View) (odds [battle.Size][battle.Size]int, chasing bool) {
	if !sh.Wise {
		want := fuzzy.Pup{}.Think(*view, fuzzy.Rand(0, 0)).Want
		for s := range battle.Squares() {
			odds[s.Y][s.X] = int(want[s.Y][s.X]) * int(want[s.Y][s.X])
		}
		return odds, false
	}
	for i, animal := range g.Field.Herds[side.Other()] {
		for s := range battle.Squares() {
			for _, down := range []bool{false, true} {
				animal.At, animal.Down = s, down
				weight := lying(animal, view)
				for part := range animal.Squares() {
					if weight > 0 && view.Alive(i) && view.At(part) == battle.Unknown {
						odds[part.Y][part.X] += weight
					}
				}
			}
		}
	}
	haunts, hunter := g.Field.Haunts(), g.Hunters[side]
	for s := range battle.Squares() {
		chasing = chasing || view.At(s) == battle.Wounded
		odds[s.Y][s.X] *= 100 + haunts[s.Y][s.X]
		if slices.Contains(hunter.Call, s) {
			odds[s.Y][s.X] *= 8
		}
		if slices.ContainsFunc(hunter.Clues, func(c Clue) bool { return slices.Contains(c.Squares, s) }) {
			odds[s.Y][s.X] *= 3
		}
	}
	return odds, chasing
}

// lying is how well it would explain the view if an animal lay so.
func lying(animal battle.Animal, view *battle.View) int {
	weight := 1
	for s := range animal.Squares() {
		switch view.At(s) {
		case battle.Unknown:
		case battle.Wounded:
			weight *= 20
		default:
			return 0
		}
	}
	return weight
}
