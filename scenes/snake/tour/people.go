package tour

import (
	"image"
	"slices"

	"coverdisk/engine/steer"
	"coverdisk/scenes/snake/level"
)

const (
	alarm     = 4 // cells from a head, within which a runner runs
	puff      = 7 // strides before a rest
	breathing = 10
	// Stride is how many of a snake's steps one of a runner's takes.
	Stride = 2
)

// Person is someone not yet eaten.
type Person struct {
	ID   int
	At   image.Point
	Kind Kind
	run  int // strides since the last rest
	wait int // steps until the next
}

// Winded reports whether a runner has stopped for breath.
func (p Person) Winded() bool { return p.run == puff }

// Facing is the way that a guard's spear points after so many steps.
func (p Person) Facing(steps int) steer.Heading { return steer.Heading(p.ID+steps/GuardStride) & 3 }

func (w *World) personAt(at image.Point) int {
	return slices.IndexFunc(w.People, func(p Person) bool { return p.At == at })
}

// Holds reports whether someone holds hands with a neighbour that way.
func (w *World) Holds(p Person, way steer.Heading) bool {
	i := w.personAt(p.At.Add(way.Step()))
	return p.Kind == Holder && i >= 0 && w.People[i].Kind == Holder
}

// Held reports whether someone is held by both hands, and so stands firm.
func (w *World) Held(p Person) bool {
	hands := 0
	for _, way := range steer.Headings {
		if p.Kind == Holder && w.Holds(p, way) {
			hands++
		}
	}
	return hands > 1
}

// vacant reports whether someone could stand on a cell. Nobody enters a dead end.
func (w *World) vacant(at image.Point) bool {
	return w.through.At(at) && w.Features.At(at) == Plain && w.personAt(at) < 0 && !w.occupied(at) && !w.Flooded(at, w.Steps+2*w.Lava)
}

// move puts someone elsewhere. A world shares its slices with its copies, so it never writes to them.
func (w *World) move(i int, to Person) {
	w.People = slices.Clone(w.People)
	w.People[i] = to
}

// shake tips whoever is up a tree out on its far side, if there is room.
func (w *World) shake(seat int, tree image.Point, away steer.Heading) {
	if i, to := w.personAt(tree), tree.Add(away.Step()); i >= 0 && w.vacant(to) {
		w.move(i, Person{ID: w.People[i].ID, At: to})
		w.tell(Shaken, seat, tree)
	}
}

// flee moves the runners who are near a head further from it.
func (w *World) flee() {
	for i, p := range w.People {
		switch {
		case p.Kind != Runner:
		case p.wait > 0:
			p.wait--
			w.move(i, p)
		case p.Winded() || w.gap(p.At) <= alarm:
			w.move(i, w.run(p))
		}
	}
}

func (w *World) run(p Person) Person {
	p.run %= puff
	gap := w.gap(p.At)
	for n := range steer.Headings {
		to := p.At.Add(steer.Headings[(n+p.ID+w.Steps/8)&3].Step())
		if gap <= alarm && w.gap(to) > gap && w.vacant(to) {
			p.At, p.run, p.wait = to, p.run+1, Stride-1
			break
		}
	}
	if p.Winded() {
		p.wait = breathing
	}
	return p
}

// gap is the way to the nearest head.
func (w *World) gap(from image.Point) int {
	gap := level.MaxWidth
	for _, s := range w.Snakes {
		if s.Fate == Alive {
			gap = min(gap, steer.Distance(from, s.Head().At))
		}
	}
	return gap
}

// refill brings the crowd back for another helping, warier than before. The graves
// are filled in, and the lava drains.
func (w *World) refill() {
	if len(w.People)+len(w.Coming) == 0 && w.Helping < w.Helpings {
		w.Helping, w.ServedAt, w.spent, w.Coming = w.Helping+1, w.Steps, w.spent.without(w.Stage, Grave), slices.Clone(w.Folk)
		for i := range w.Coming {
			p := &w.Coming[i]
			p.ID += (w.Helping - 1) * len(w.Folk)
			if p.Kind == Idler && w.Lava == 0 && i%6 < w.Helping-1 {
				p.Kind = Runner
			}
		}
		w.tell(Served, 0, w.Snakes[0].Head().At)
	}
	// Nobody turns up right under the snake's nose.
	arrives := func(p Person) bool { return !w.occupied(p.At) && w.personAt(p.At) < 0 && w.gap(p.At) > alarm }
	if !slices.ContainsFunc(w.Coming, arrives) {
		return
	}
	coming := w.Coming
	w.Coming = nil
	for _, p := range coming {
		if arrives(p) {
			w.People = append(slices.Clip(w.People), p)
		} else {
			w.Coming = append(w.Coming, p)
		}
	}
}
