package tour

import (
	"image"
	"slices"

	"coverdisk/engine/steer"
	"coverdisk/scenes/snake/level"
)

// What each place does by the clock, which counts in steps.
const (
	tideSteps = 60
	highTide  = 42 // from this step of it the flats are under water
	// Warning is for how many steps water or lava shows that it is coming.
	Warning = 12
	// CartStride is the steps in which a cart rolls a cell, and GuardStride those in which a guard turns.
	CartStride, GuardStride = 2, 12
	// Light is how far a snake sees in the dark, and TorchLight how far a lit torch shows.
	Light, TorchLight = 5, 6
	// lavaStops is how many rows the lava leaves at the top.
	lavaStops = 7
)

// Flooded reports whether the tide or the lava covers a cell after so many steps.
func (w *World) Flooded(at image.Point, steps int) bool {
	switch w.Features.At(at) {
	case Flats:
		return steps%tideSteps >= highTide
	case Sandbank:
		return (steps+tideSteps/2)%tideSteps >= highTide
	}
	return w.Lava > 0 && at.Y >= max(w.Size.Y-1-(steps-w.ServedAt)/w.Lava, lavaStops)
}

// At is where a cart is after so many steps.
func (c Cart) At(steps int) image.Point {
	along := (c.Start + steps/CartStride) % (2 * c.Length)
	return c.From.Add(c.Way.Mul(min(along, 2*c.Length-along)))
}

// Ahead is the cell that a heading leads to. From a crater, that is beside its twin.
func (s *Stage) Ahead(from image.Point, heading steer.Heading) image.Point {
	for _, pair := range s.Craters {
		if i := slices.Index(pair[:], from); i >= 0 {
			return pair[1-i].Add(heading.Step())
		}
	}
	return from.Add(heading.Step())
}

// Slippery reports whether no turn can be made from a cell.
func (s *Stage) Slippery(at image.Point) bool {
	return s.Features.At(at) == Ice || s.Features.At(at) == Crater
}

// cells is a set of them that is copied by assignment.
type cells [(level.MaxWidth*level.MaxHeight + 63) / 64]uint64

func index(at image.Point) int { return at.Y*level.MaxWidth + at.X }

func (c *cells) has(at image.Point) bool { return c[index(at)/64]>>(index(at)%64)&1 == 1 }

func (c *cells) add(at image.Point) { c[index(at)/64] |= 1 << (index(at) % 64) }

func (c cells) without(stage *Stage, feature Feature) (rest cells) {
	for y := range stage.Size.Y {
		for x := range stage.Size.X {
			if at := image.Pt(x, y); c.has(at) && stage.Features.At(at) != feature {
				rest.add(at)
			}
		}
	}
	return rest
}

// Spent reports whether a hedge has been eaten, a grave opened or a torch lit.
func (w *World) Spent(at image.Point) bool { return w.spent.has(at) }

// Lit reports whether a cell can be seen.
func (w *World) Lit(at image.Point) bool {
	within := func(light image.Point, reach int) bool {
		d := at.Sub(light)
		return d.X*d.X+d.Y*d.Y <= reach*reach
	}
	return !w.Dark || within(w.Snakes[0].Head().At, Light) || slices.ContainsFunc(w.Torches, func(torch image.Point) bool { return within(torch, TorchLight) })
}

// tread is what the ground does about a head that has come safely onto it.
func (w *World) tread(seat int) {
	s := &w.Snakes[seat]
	at := s.Head().At
	switch feature := w.Features.At(at); {
	case feature == Crater:
		w.tell(Warped, seat, at)
	case feature == Hedge && !w.Spent(at):
		w.spent.add(at)
		s.growing += hedgeGrowth
		w.tell(Chewed, seat, at)
	case feature == Grave:
		w.spent.add(at)
		w.tell(Crumbled, seat, at)
	}
	for _, h := range steer.Headings {
		switch beside := at.Add(h.Step()); w.Features.At(beside) {
		case Torch:
			if !w.Spent(beside) {
				w.spent.add(beside)
				w.Torches = append(slices.Clip(w.Torches), beside)
				w.tell(Kindled, seat, beside)
			}
		case Tree:
			w.shake(seat, beside, h)
		}
	}
}

// roll lets the carts cut off whatever tail lies on their rails.
func (w *World) roll() {
	for _, cart := range w.Carts {
		at := cart.At(w.Steps)
		for seat := range w.Snakes {
			s := &w.Snakes[seat]
			if i := s.indexOf(at); i > 0 && s.Fate == Alive {
				s.Body, s.Streak, s.growing = s.Body[:max(i, 2)], 0, 0
				w.tell(Docked, seat, at)
			}
		}
	}
}
