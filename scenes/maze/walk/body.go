package walk

import (
	"image"

	"coverdisk/engine/steer"
)

// Ground says which cells are open, to a walker or to the eye.
type Ground interface{ Open(at image.Point) bool }

// Body is a walker in motion.
type Body struct {
	Walker
	Walked   int  // in the units of a place
	Creeping bool // at half the pace

	ground   Ground
	pace     image.Point // to the right and ahead; it follows the moves a notch a tick
	goal     Walker      // of a step or a quarter turn
	striding int         // ticks until that is reached
	leaning  bool        // on a wall
}

// Stand puts a body in the middle of a cell.
func Stand(ground Ground, cell image.Point, facing steer.Heading) Body {
	return Body{Walker: Walker{Middle(cell), int(facing) * Quarter}, ground: ground}
}

// Striding reports whether a step or a quarter turn is under way. Until it
// ends, any other is ignored.
func (b *Body) Striding() bool { return b.striding > 0 }

// Go makes the walking and turning of one move.
func (b *Body) Go(m Move) (e Events) {
	from, walked, slowness := b.At, b.Walked, 1
	if b.Creeping {
		slowness = 2
	}
	switch {
	case m.Act < StepAhead || b.Striding():
	case m.Act <= StepLeft:
		b.stride(b.target(m.Act), b.Facing(), slowness*StepTicks, &e)
	case m.Act == FaceLeft:
		b.stride(b.Cell(), b.Facing().Turned(steer.ToLeft), TurnTicks, &e)
	case m.Act == FaceRight:
		b.stride(b.Cell(), b.Facing().Turned(steer.ToRight), TurnTicks, &e)
	}
	if b.Striding() {
		b.turn(b.TurnTo(b.goal.Heading) / b.striding)
		b.slide(b.ground, b.goal.At.Sub(b.At).Div(b.striding))
		b.striding--
	} else {
		b.turn(Turns[m.Turn.abs()] * m.Turn.sign())
		b.pace = b.pace.Add(image.Pt(sign(int(m.Aside)-b.pace.X), sign(int(m.Ahead)-b.pace.Y)))
		b.slide(b.ground, b.velocity(b.pace).Div(slowness))
	}
	way := b.At.Sub(from)
	b.Walked += root(way.X*way.X + way.Y*way.Y)
	e.Footfall = (walked+Footfall/2)/Footfall != (b.Walked+Footfall/2)/Footfall
	leaning := max(b.pace.X, -b.pace.X, b.pace.Y, -b.pace.Y) == FullPace && b.Walked-walked < paceUnit
	e.Bumped, b.leaning = e.Bumped || leaning && !b.leaning, leaning
	return e
}

func sign(n int) int { return min(max(n, -1), 1) }

func (b *Body) target(step Act) image.Point {
	return b.Cell().Add(b.Facing().Turned(steer.Turn(step - StepAhead)).Step())
}

// Blocked reports whether an act is a step into a wall.
func (b *Body) Blocked(act Act) bool {
	return act >= StepAhead && act <= StepLeft && !b.ground.Open(b.target(act))
}

func (b *Body) stride(to image.Point, facing steer.Heading, ticks int, e *Events) {
	if !b.ground.Open(to) {
		to, ticks, e.Bumped = b.Cell(), TurnTicks/2, true
	}
	b.goal, b.striding, b.pace = Walker{Middle(to), int(facing) * Quarter}, ticks, image.Point{}
}
