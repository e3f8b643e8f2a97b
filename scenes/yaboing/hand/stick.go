package hand

import (
	"image"
	"math"
)

// Stick moves the pointer by a stick or the arrows. It starts gently, so that
// a tap nudges, and stops at once, so that it does not slide into trouble.
type Stick struct {
	X, Y  float64
	speed float64
}

const (
	firstSpeed = 2.5 // pixels a tick
	topSpeed   = 8.5
	pickUp     = 0.35
)

// StickAt is one at rest.
func StickAt(at image.Point) Stick { return Stick{X: float64(at.X), Y: float64(at.Y)} }

// Push moves it for a tick within an area. The lean runs from -1 to 1 each way.
func (s *Stick) Push(x, y float64, within image.Rectangle) {
	lean := math.Hypot(x, y)
	if lean == 0 {
		s.speed = 0
		return
	}
	s.speed = min(max(s.speed+pickUp, firstSpeed), topSpeed*math.Pow(min(lean, 1), 1.5))
	s.X = min(max(s.X+s.speed*x/lean, float64(within.Min.X)), float64(within.Max.X-1))
	s.Y = min(max(s.Y+s.speed*y/lean, float64(within.Min.Y)), float64(within.Max.Y-1))
}

// At is the pointer's place.
func (s *Stick) At() image.Point { return image.Pt(int(s.X), int(s.Y)) }
