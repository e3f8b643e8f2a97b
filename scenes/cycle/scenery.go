package cycle

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/cycle/surge"
	"coverdisk/sprites"
)

var (
	boostGreen  = gfx.RGB(0x40f0a0)
	rimRed      = gfx.RGB(0xff4858)
	partColours = map[surge.Kind]gfx.Colour{
		surge.Wall: wallBlue, surge.Boost: boostGreen, surge.Tar: gfx.RGB(0x70449c), surge.Gate: gfx.RGB(0xff70a0), surge.Piston: gfx.RGB(0xfad648),
	}
)

// scenery draws an arena's parts.
type scenery struct {
	dst   *ebiten.Image
	batch *gfx.Batch
	sight
	jolt image.Point
}

func (s scenery) pixels(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: cells.Min.Mul(cell), Max: cells.Max.Mul(cell)}.Add(field.Min.Add(s.jolt))
}

// tile covers a rectangle with a sprite of one cell.
func (s scenery) tile(r image.Rectangle, sprite string, frame int, tint gfx.Colour) {
	source := sprites.Frame(sprite, frame)
	for y := r.Min.Y; y < r.Max.Y; y += cell {
		for x := r.Min.X; x < r.Max.X; x += cell {
			s.batch.Add(source.Bounds(), gfx.Box(x, y, cell, cell), tint)
		}
	}
	s.batch.Draw(s.dst, source)
}

// drawGround draws what lies beneath the trails.
func (s scenery) drawGround() {
	// Layer by layer, so that walls that touch share one outline.
	for i, colour := range []gfx.Colour{gfx.RGB(0x101650), gfx.RGB(0x202c90), wallBlue} {
		for _, part := range s.parts {
			if part.Kind == surge.Wall {
				s.batch.Fill(s.pixels(part.Rect).Inset(i-3), colour)
			}
		}
	}
	for _, part := range s.parts {
		switch r := s.pixels(part.Sweep()); part.Kind {
		case surge.Boost:
			s.batch.Fill(r.Inset(-3), light(boostGreen, 0.08))
		case surge.Tar:
			s.batch.Fill(r.Inset(-1), partColours[surge.Tar])
		case surge.Piston:
			s.batch.Fill(r, light(partColours[surge.Piston], 0.06))
		}
	}
	s.batch.Draw(s.dst, nil)
	for _, part := range s.parts {
		switch r := s.pixels(part.Rect); part.Kind {
		case surge.Wall:
			s.tile(r, "cycle/hatch", 0, gfx.White)
		case surge.Boost:
			s.tile(r, "cycle/boost", s.tick/8, gfx.White)
		case surge.Tar:
			s.tile(r, "cycle/tar", s.tick/20, gfx.White)
		}
	}
}

// drawMachines draws gates and pistons, which pass over the trails.
func (s scenery) drawMachines() {
	const warning = surge.Second
	for _, part := range s.parts {
		place, solid := part.At(s.tick)
		r, colour := s.pixels(place), partColours[part.Kind]
		switch {
		case part.Kind == surge.Piston:
			// It slides towards its next cell, so that nothing is hit before it is seen to be.
			next, _ := part.At(s.tick + surge.PistonPace)
			r = r.Add(gfx.Between(image.Point{}, s.pixels(next).Min.Sub(r.Min), gfx.Progress(s.tick%surge.PistonPace, surge.PistonPace)))
			gfx.Fill(s.dst, r.Add(image.Pt(3, 3)), gfx.Fade(gfx.Black, 0.5))
			gfx.Fill(s.dst, r.Inset(-1), gfx.Ink)
			s.tile(r, "cycle/hazard", 0, colour)
			gfx.Fill(s.dst, r.Inset(5), gfx.RGB(0x767d99))
			gfx.Bevel(s.dst, r.Inset(5), gfx.RGB(0xe2e8ee), gfx.RGB(0x232438))
			gfx.Oval(s.dst, gfx.Centred(r, 9, 9), gfx.Ink)
			gfx.Oval(s.dst, gfx.Centred(r, 7, 7), rimRed)
			gfx.Bevel(s.dst, r, gfx.RGB(0xfff6b0), gfx.RGB(0xa66a1c))
		case part.Kind == surge.Gate && solid:
			gfx.Fill(s.dst, r.Inset(-3), light(colour, 0.15))
			gfx.Fill(s.dst, r, gfx.Mix(nightBlue, colour, 0.45))
			s.tile(r, "cycle/hazard", 0, colour)
			gfx.Frame(s.dst, r, gfx.Mix(colour, gfx.White, 0.6))
		case part.Kind == surge.Gate:
			near := gfx.Progress(s.tick%surge.GateBeat-(surge.GateBeat-warning), warning)
			s.tile(r, "cycle/hazard", 0, gfx.Fade(colour, 0.08+0.6*near))
			for _, corner := range []image.Point{r.Min, r.Max, {r.Min.X, r.Max.Y}, {r.Max.X, r.Min.Y}} {
				gfx.Fill(s.dst, stroke(corner, corner, 1), colour)
			}
		}
	}
}

// ring is the four sides of what lies between two rectangles.
func ring(outer, inner image.Rectangle) [4]image.Rectangle {
	return [4]image.Rectangle{
		image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y), image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y),
		image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y),
	}
}

// drawRim darkens the ground that has gone, and stripes what goes next.
func (s scenery) drawRim() {
	floor := s.pixels(s.floor)
	if s.coming != s.floor {
		for _, side := range ring(floor, s.pixels(s.coming)) {
			s.tile(side, "cycle/hazard", 0, gfx.Fade(rimRed, 0.4))
		}
	}
	if s.floor == surge.Bounds {
		return
	}
	for _, side := range ring(s.pixels(surge.Bounds), floor) {
		gfx.Fill(s.dst, side, gfx.Fade(gfx.RGB(0x28061c), 0.82))
	}
	for reach, strength := range []float64{1, 0.8, 0.4, 0.25, 0.15, 0.08} {
		gfx.Frame(s.dst, floor.Inset(-1-reach), gfx.Fade(rimRed, strength))
	}
}
