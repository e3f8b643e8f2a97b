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
	Walker
	*Sight
	Allowed, Left int
	Route         []image.Point // every cell entered, in order
	Chalk         map[image.Point]steer.Heading
	MapOpen       bool
	MapsOpened    int
	Walked        int // in the units of a place

	pace     image.Point // to the right and ahead; it follows the moves a notch a tick
	goal     Walker      // of a step or a quarter turn
	striding int         // ticks until that is reached
	leaning  bool        // on a wall
}

// Begin stands a walker at the start.
func Begin(m *plan.Maze, allowed int) *Attempt {
	a := &Attempt{Maze: m, Walker: Walker{Middle(m.Start), int(m.Facing) * Quarter}, Sight: NewSight(m.Plan),
		Allowed: allowed, Left: allowed, Route: []image.Point{m.Start}, Chalk: map[image.Point]steer.Heading{}}
	a.Look(m.Start, m.Facing)
	return a
}

// Escaped reports whether the walker has reached an exit.
func (a *Attempt) Escaped() bool { return a.Maze.Distance(a.Cell()) == 0 }

// Over reports whether the attempt is won or lost.
func (a *Attempt) Over() bool { return a.Left == 0 || a.Escaped() }

// Striding reports whether a step or a quarter turn is under way. Until it
// ends, any other is ignored.
func (a *Attempt) Striding() bool { return a.striding > 0 }

// CanAffordMap reports whether opening the map would leave any time.
func (a *Attempt) CanAffordMap() bool { return a.Left > MapCost+1 }

// Tick makes one move, in an attempt that is not over.
func (a *Attempt) Tick(m Move) (e Events) {
	before, walked := a.Walker, a.Walked
	a.act(m, &e)
	if a.Striding() {
		a.turn(a.TurnTo(a.goal.Heading) / a.striding)
		a.slide(a.Maze.Plan, a.goal.At.Sub(a.At).Div(a.striding))
		a.striding--
	} else {
		a.turn(Turns[m.Turn.abs()] * m.Turn.sign())
		a.pace = a.pace.Add(image.Pt(sign(int(m.Aside)-a.pace.X), sign(int(m.Ahead)-a.pace.Y)))
		a.slide(a.Maze.Plan, a.velocity(a.pace))
	}
	way := a.At.Sub(before.At)
	a.Walked += root(way.X*way.X + way.Y*way.Y)
	e.Footfall = (walked+Footfall/2)/Footfall != (a.Walked+Footfall/2)/Footfall
	leaning := max(a.pace.X, -a.pace.X, a.pace.Y, -a.pace.Y) == FullPace && a.Walked-walked < paceUnit
	e.Bumped, a.leaning = e.Bumped || leaning && !a.leaning, leaning

	if a.Cell() != before.Cell() {
		a.Route = append(a.Route, a.Cell())
	}
	if a.Cell() != before.Cell() || a.Facing() != before.Facing() {
		a.Look(a.Cell(), a.Facing())
	}
	a.Left--
	return e
}

func sign(n int) int { return min(max(n, -1), 1) }

func (a *Attempt) act(m Move, e *Events) {
	switch {
	case a.MapOpen && (m.Act != Nothing || m.Ahead != 0 || m.Aside != 0):
		a.MapOpen, e.MapShut = false, true
	case m.Act == Map && a.CanAffordMap():
		a.MapOpen, e.MapOpened = true, true
		a.Left, a.MapsOpened = a.Left-MapCost, a.MapsOpened+1
	}
	switch {
	case m.Act == Chalk:
		a.chalk(e)
	case m.Act < StepAhead || a.Striding():
	case m.Act <= StepLeft:
		a.stride(a.target(m.Act), a.Facing(), StepTicks, e)
	case m.Act == FaceLeft:
		a.stride(a.Cell(), a.Facing().Turned(steer.ToLeft), TurnTicks, e)
	default:
		a.stride(a.Cell(), a.Facing().Turned(steer.ToRight), TurnTicks, e)
	}
}

func (a *Attempt) target(step Act) image.Point {
	return a.Cell().Add(a.Facing().Turned(steer.Turn(step - StepAhead)).Step())
}

// Blocked reports whether an act is a step into a wall.
func (a *Attempt) Blocked(act Act) bool {
	return act >= StepAhead && act <= StepLeft && !a.Maze.Open(a.target(act))
}

func (a *Attempt) stride(to image.Point, facing steer.Heading, ticks int, e *Events) {
	if !a.Maze.Open(to) {
		to, ticks, e.Bumped = a.Cell(), TurnTicks/2, true
	}
	a.goal, a.striding, a.pace = Walker{Middle(to), int(facing) * Quarter}, ticks, image.Point{}
}

// chalkPlace is where an arrow would go: on the cell ahead, whose floor is in
// view, or underfoot if that is concrete.
func (a *Attempt) chalkPlace() image.Point {
	if ahead := a.Cell().Add(a.Facing().Step()); a.Maze.Open(ahead) {
		return ahead
	}
	return a.Cell()
}

// chalk draws an arrow the way that the walker faces, or wipes out just such a one.
func (a *Attempt) chalk(e *Events) {
	at := a.chalkPlace()
	if old, drawn := a.Chalk[at]; drawn && old == a.Facing() {
		delete(a.Chalk, at)
		e.Wiped = true
		return
	}
	a.Chalk[at], e.Chalked = a.Facing(), true
}
