package maze

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/raycast"
	"coverdisk/engine/steer"
)

const (
	airReach = 3 // cells from the walker
	// leafSteps is how far into the maze the wind carries leaves.
	leafSteps = 7
)

var leafColours = [...]gfx.Colour{gfx.RGB(0x88c64c), gfx.RGB(0xc4e672), gfx.RGB(0xe0a526), gfx.RGB(0xfad648)}

// drawAir adds what floats: dust in the lamplight, and leaves on the draught from
// the exit. Each speck's place follows from its cell and the time alone.
func (s *stage) drawAir(dst *ebiten.Image) {
	const side = 2*airReach + 1
	for i := range side * side {
		cell := s.attempt.Cell().Add(image.Pt(i%side-airReach, i/side-airReach))
		if lamp := s.scenery.Cell(cell).Lamp; lamp.Light != (raycast.Light{}) {
			s.addDust(cell, lamp.Light)
		}
		if steps := s.attempt.Maze.Distance(cell); steps > 0 && steps <= leafSteps {
			s.addLeaves(cell, steps)
		}
	}
	s.specks.Draw(dst, nil)
}

// phase is how far a cell's nth speck is through a life of so many ticks, and
// two angles that are its own for that life.
func (s *stage) phase(cell image.Point, n, life int) (t, first, second float64) {
	own := float64(cell.X*7+cell.Y*13+n*5) * math.Phi
	lives, t := math.Modf(float64(s.Age)/float64(life) + own)
	return t, own*11 + lives*2.4, own*29 + lives*5.1
}

func (s *stage) addDust(cell image.Point, light raycast.Light) {
	brightest := max(light.R, light.G, light.B)
	channel := func(value float32) uint8 { return uint8(120 + 135*value/brightest) }
	for n := range 9 {
		t, first, second := s.phase(cell, n, 400)
		colour := gfx.Fade(gfx.Colour{R: channel(light.R), G: channel(light.G), B: channel(light.B)}, 0.5*gfx.Arc(t)) // with no alpha, it adds light
		s.addSpeck(cell, 0.34*math.Sin(first+t), 0.34*math.Sin(second+1.3*t), 0.42+0.18*math.Sin(first*3)-0.16*t, 0.005, 1, colour)
	}
}

func (s *stage) addLeaves(cell image.Point, steps int) {
	for _, h := range steer.Headings {
		if way := h.Step(); s.attempt.Maze.Distance(cell.Add(way)) == steps-1 {
			for n := range 1 + (leafSteps-steps)/2 {
				t, first, second := s.phase(cell, n, 70+9*steps)
				along, across := 0.6-1.3*t, 0.3*math.Sin(first+3*t)
				colour := gfx.Fade(gfx.Mix(gfx.Black, leafColours[n%len(leafColours)], 1-0.07*float64(steps)), 3*gfx.Arc(t))
				s.addSpeck(cell, along*float64(way.X)+across*float64(way.Y), along*float64(way.Y)+across*float64(way.X),
					0.24+0.16*math.Sin(second+4*t), 0.024, 0.25+0.5*math.Abs(math.Sin(second+11*t)), colour)
			}
			return
		}
	}
}

// addSpeck takes a place from the middle of a cell's floor, a width in cells, and a height in widths.
func (s *stage) addSpeck(cell image.Point, x, y, z, width, height float64, colour gfx.Colour) {
	at, scale, seen := s.projector.Locate(float64(cell.X)+0.5+x, float64(cell.Y)+0.5+y, z)
	const nearest = 640 // as a scale; nearer still, it would be a blot
	if seen && scale < nearest {
		s.specks.Oval(gfx.Box(at.X, at.Y, max(gfx.Round(width*scale), 1), max(gfx.Round(width*height*scale), 1)), colour)
	}
}
