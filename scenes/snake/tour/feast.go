package tour

import (
	"image"
	"math/rand/v2"
	"slices"

	"coverdisk/scenes/snake/level"
)

const (
	// FeastSteps is how long a feast lasts.
	FeastSteps = 675
	// Dazed is for how many steps a snake that has crashed is out.
	Dazed = 16

	guests      = 7 // on the table at any time
	runnerEvery = 5
	runnerWorth = 3
)

// feast is what keeps a table laid.
type feast struct {
	luck   rand.PCG
	served int
}

// NewFeast lays a table for the seats that play.
func NewFeast(table *Stage, playing [Seats]bool, seed uint64) *World {
	w := &World{Stage: table, feast: feast{*rand.NewPCG(seed, 0), 1}}
	for seat, plays := range playing {
		if plays {
			w.hatch(seat)
		}
	}
	w.serve()
	return w
}

// Feast reports whether this is one.
func (w *World) Feast() bool { return w.feast.served > 0 }

// Worth is how many meals someone counts for.
func (w *World) Worth(p Person) int {
	if w.Feast() && p.Kind == Runner {
		return runnerWorth
	}
	return 1
}

// Leaders are the seats with most meals.
func (w *World) Leaders() []int {
	most := slices.MaxFunc(w.Snakes[:], func(a, b Snake) int { return a.Meals - b.Meals }).Meals
	return slices.DeleteFunc(w.Playing(), func(seat int) bool { return w.Snakes[seat].Meals < most })
}

// serve brings more guests, and brings back snakes that have been out long enough and have room.
func (w *World) serve() {
	if !w.Feast() {
		return
	}
	for try := 0; len(w.People) < guests && try < 100; try++ {
		n := int(w.feast.luck.Uint64() >> 33)
		if at := image.Pt(n%w.Size.X, n/w.Size.X%w.Size.Y); w.vacant(at) && w.gap(at) > alarm {
			w.invite(at, w.feast.served%runnerEvery == 0)
		}
	}
	for seat, s := range w.Snakes {
		if s.Fate <= Alive || w.Steps-s.DiedAt < Dazed {
			continue
		}
		start := w.Starts[seat]
		runway := coil(Link{start.At.Add(start.Heading.Step().Mul(2)), start.Heading}, level.StartLength+2)
		if !slices.ContainsFunc(runway, func(l Link) bool { return w.occupied(l.At) }) {
			w.hatch(seat)
			w.tell(Hatched, seat, start.At)
		}
	}
}

func (w *World) invite(at image.Point, runs bool) {
	guest := Person{ID: w.feast.served, At: at}
	if runs {
		guest.Kind = Runner
	}
	w.People = append(slices.Clip(w.People), guest)
	w.feast.served++
}

// spill lets a third of a crashed snake's meals climb out along its body, for anyone to take.
func (w *World) spill(s *Snake) {
	for i, left := 1, s.Meals/3; w.Feast() && i < len(s.Body) && left > 0; i += 2 {
		if w.vacant(s.Body[i].At) {
			w.invite(s.Body[i].At, false)
			s.Meals, left = s.Meals-1, left-1
		}
	}
}
