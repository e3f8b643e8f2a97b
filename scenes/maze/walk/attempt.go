package walk

import (
	"image"

	"coverdisk/engine/steer"
	"coverdisk/scenes/maze/plan"
)

// Times are in ticks.
const (
	Second = 60
	// MapCost is taken from the clock each time that the map is opened.
	MapCost = 5 * Second
	// StepTicks and TurnTicks are how long a step of one cell and a quarter turn take.
	StepTicks = Cell / (FullPace * paceUnit)
	TurnTicks = 14
)

// Events is what a tick brought.
type Events struct{ Footfall, Bumped, Chalked, Wiped, MapOpened, MapShut bool }

// Attempt is one try at a maze, against the clock.
type Attempt struct {
	Maze *plan.Maze
	Body
	*Sight
	Allowed, Left int
	Route         []image.Point // every cell entered, in order
	Chalk         map[image.Point]steer.Heading
	MapOpen       bool
	MapsOpened    int
}

// Begin stands a walker at the start.
func Begin(m *plan.Maze, allowed int) *Attempt {
	a := &Attempt{Maze: m, Body: Stand(m.Plan, m.Start, m.Facing), Sight: NewSight(m.Plan),
		Allowed: allowed, Left: allowed, Route: []image.Point{m.Start}, Chalk: map[image.Point]steer.Heading{}}
	a.Look(m.Start, m.Facing)
	return a
}

// Escaped reports whether the walker has reached an exit.
func (a *Attempt) Escaped() bool { return a.Maze.Distance(a.Cell()) == 0 }

// Over reports whether the attempt is won or lost.
func (a *Attempt) Over() bool { return a.Left == 0 || a.Escaped() }

// CanAffordMap reports whether opening the map would leave any time.
func (a *Attempt) CanAffordMap() bool { return a.Left > MapCost+1 }

// Tick makes one move, in an attempt that is not over.
func (a *Attempt) Tick(m Move) Events {
	before := a.Walker
	e := a.Go(m)
	a.act(m, before, &e)
	if a.Cell() != before.Cell() {
		a.Route = append(a.Route, a.Cell())
	}
	if a.Cell() != before.Cell() || a.Facing() != before.Facing() {
		a.Look(a.Cell(), a.Facing())
	}
	a.Left--
	return e
}

func (a *Attempt) act(m Move, from Walker, e *Events) {
	switch {
	case a.MapOpen && (m.Act != Nothing || m.Ahead != 0 || m.Aside != 0):
		a.MapOpen, e.MapShut = false, true
	case m.Act == Map && a.CanAffordMap():
		a.MapOpen, e.MapOpened = true, true
		a.Left, a.MapsOpened = a.Left-MapCost, a.MapsOpened+1
	}
	if m.Act == Chalk {
		a.chalk(from, e)
	}
}

// chalkPlace is where an arrow would go: on the cell ahead, whose floor is in
// view, or underfoot if that is concrete.
func (a *Attempt) chalkPlace(from Walker) image.Point {
	if ahead := from.Cell().Add(from.Facing().Step()); a.Maze.Open(ahead) {
		return ahead
	}
	return from.Cell()
}

// chalk draws an arrow the way that the walker faces, or wipes out just such a one.
func (a *Attempt) chalk(from Walker, e *Events) {
	at := a.chalkPlace(from)
	if old, drawn := a.Chalk[at]; drawn && old == from.Facing() {
		delete(a.Chalk, at)
		e.Wiped = true
		return
	}
	a.Chalk[at], e.Chalked = from.Facing(), true
}
