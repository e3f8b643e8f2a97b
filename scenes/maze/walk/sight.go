package walk

import (
	"image"

	"coverdisk/engine/steer"
	"coverdisk/scenes/maze/plan"
)

// sightRange is how many cells ahead anything can be made out in a lit maze.
const sightRange = 9

// Sight is what has been seen of a maze.
type Sight struct {
	Seen   plan.Grid[bool]
	Bounds image.Rectangle // of all that
	Range  int             // in cells ahead
	Clear  Ground          // what can be seen through
}

// NewSight has seen nothing yet.
func NewSight(p *plan.Plan) *Sight {
	return &Sight{Seen: plan.NewGrid[bool](p.Size()), Range: sightRange, Clear: p}
}

// Look takes in the quarter of the compass that lies ahead.
func (s *Sight) Look(from image.Point, facing steer.Heading) {
	s.notice(from)
	s.scan(gaze{from, facing.Step(), facing.Turned(steer.ToRight).Step()}, 1, slope{-1, 1}, slope{1, 1})
}

type gaze struct{ from, ahead, right image.Point }

// slope is so far to the right for so far ahead.
type slope struct{ right, ahead int }

func (a slope) less(b slope) bool { return a.right*b.ahead < b.right*a.ahead }

// scan goes along one rank of cells between two slopes, and on through each
// gap in it. A passage is seen if its middle is.
func (s *Sight) scan(g gaze, rank int, left, right slope) {
	if rank > s.Range || !left.less(right) {
		return
	}
	for file := rank*left.right/left.ahead - 1; ; file++ {
		at, middle := g.from.Add(g.ahead.Mul(rank)).Add(g.right.Mul(file)), slope{file, rank}
		near, far := slope{2*file - 1, 2 * rank}, slope{2*file + 1, 2 * rank}
		switch {
		case !near.less(right):
			s.scan(g, rank+1, left, right)
			return
		case !left.less(far):
		case !s.Clear.Open(at):
			s.scan(g, rank+1, left, near)
			left = far
		case left.less(middle) && middle.less(right):
			s.notice(at)
		}
	}
}

// notice sees a passage, the walls round it, and the mouths of those that join it.
func (s *Sight) notice(at image.Point) {
	s.Seen.Set(at, true)
	for _, h := range steer.Headings {
		side := at.Add(h.Step())
		s.Seen.Set(side, true)
		if corner := side.Add(h.Turned(steer.ToRight).Step()); !s.Clear.Open(corner) {
			s.Seen.Set(corner, true)
		}
	}
	s.Bounds = s.Bounds.Union(image.Rect(at.X-1, at.Y-1, at.X+2, at.Y+2))
}
