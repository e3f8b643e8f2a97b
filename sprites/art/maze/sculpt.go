package maze

import (
	"math"

	. "coverdisk/sprites/paint"
)

// vec is a place in a sculpture, in pixels: to its left, up from its feet, and forward.
type vec struct{ x, y, z float64 }

func (a vec) plus(b vec) vec      { return vec{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vec) times(k float64) vec { return vec{a.x * k, a.y * k, a.z * k} }

// pitched leans forward by an angle.
func (a vec) pitched(angle float64) vec {
	sin, cos := math.Sincos(angle)
	return vec{a.x, a.y*cos - a.z*sin, a.y*sin + a.z*cos}
}

// stuff is what a part is made of.
type stuff struct {
	ramp   Ramp
	shaggy float64
	glows  bool
}

// sculpture is a figure of balls and limbs, seen from any side, so that all its views agree.
type sculpture struct {
	w, h     int
	sin, cos float64
	points   []point
}

// point is the nearest surface in a pixel.
type point struct {
	*stuff
	depth  float64
	normal vec
}

// sculpt starts a figure that is turned by an angle from facing the viewer, towards the right.
func sculpt(w, h int, turn float64) *sculpture {
	s := &sculpture{w: w, h: h, points: make([]point, w*h)}
	s.sin, s.cos = math.Sincos(turn)
	return s
}

func (s *sculpture) ball(of *stuff, at vec, r float64) {
	cx, cy, cz := float64(s.w)/2+at.x*s.cos+at.z*s.sin, float64(s.h)-2-at.y, at.z*s.cos-at.x*s.sin
	for y := max(int(cy-r), 0); y <= min(int(cy+r), s.h-1); y++ {
		for x := max(int(cx-r), 0); x <= min(int(cx+r), s.w-1); x++ {
			dx, dy := float64(x)+0.5-cx, cy-float64(y)-0.5
			if left := r*r - dx*dx - dy*dy; left > 0 {
				dz := math.Sqrt(left)
				if p := &s.points[y*s.w+x]; p.stuff == nil || cz+dz > p.depth {
					*p = point{of, cz + dz, vec{dx, dy, dz}.times(1 / r)}
				}
			}
		}
	}
}

// limb runs between two places, with its radius passing through those given.
func (s *sculpture) limb(of *stuff, from, to vec, radii ...float64) {
	way := to.plus(from.times(-1))
	steps := int(math.Sqrt(way.x*way.x+way.y*way.y+way.z*way.z)) + 1
	for i := range steps + 1 {
		t := float64(i) / float64(steps)
		n, part := math.Modf(t * 0.999 * float64(len(radii)-1))
		s.ball(of, from.plus(way.times(t)), radii[int(n)]*(1-part)+radii[int(n)+1]*part)
	}
}

// finish lights the figure, inks whatever lies behind an edge, and gives a texture's frames.
func (s *sculpture) finish(shadow float64) []*Picture {
	figure, shine := New(s.w, s.h), New(s.w, s.h)
	figure.Each(func(x, y int) Colour {
		p := s.points[y*s.w+x]
		if p.stuff == nil {
			return Colour{}
		}
		if p.glows {
			shine.Block(x-1, y-1, 3, 3, White)
			return p.ramp.At(p.normal.z)
		}
		over := func(dx, dy int) float64 {
			if near := s.points[min(max(y+dy, 0), s.h-1)*s.w+min(max(x+dx, 0), s.w-1)]; near.stuff != nil && !near.glows {
				return near.depth - p.depth
			}
			return 0
		}
		if max(over(1, 0), over(-1, 0), over(0, 1), over(0, -1)) > 4.5 {
			return p.ramp[0]
		}
		level := 0.22 - 0.3*p.normal.x + 0.42*p.normal.y + 0.36*p.normal.z + p.shaggy*(Noise(float64(x)/1.3, float64(y)/4, 2)-0.5)
		if over(-1, -4) > 4 {
			level -= 0.22
		}
		return p.ramp[1:].Dither(level, x, y)
	})
	whole := New(s.w, s.h)
	whole.Fill(Oval(float64(s.w)/2, float64(s.h)-3, shadow, 3), Fade(Ink, 0.5))
	whole.Stamp(figure.Outline(Ink), 0, 0)
	return withShine(whole, shine)
}
