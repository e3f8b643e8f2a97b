package raycast

import (
	"image"
	"math"
	"slices"
)

// Cast is what may change in every frame, where a World's cells are kept.
type Cast struct {
	Figures []Figure
	Glows   []Glow
}

// Figure is a sprite that is free of the cells. Its Spot is from the middle of
// Cell, which must be open and lends it its light.
type Figure struct {
	Sprite
	Cell   image.Point
	Mirror bool
	// Along makes it a flat panel, such as a door, that runs east (1, 0) or south
	// (0, 1) instead of facing the camera. What rises above the ceiling is cut off.
	Along image.Point
}

// Glow is light with no direction, added to a cell and blended with the next ones'.
type Glow struct {
	Cell  image.Point
	Light Light
}

// within reports whether any of a cell may lie in the field of view.
func (v *View) within(cell image.Point) bool {
	x, y := float64(cell.X)+0.5-v.camera.X, float64(cell.Y)+0.5-v.camera.Y
	depth, aside := x*v.sin-y*v.cos, x*v.cos+y*v.sin
	return x*x+y*y < Reach*Reach && depth > -1 && math.Abs(aside)-1 < (depth+1)*max(v.ahead, float64(v.size.X)-v.ahead)/v.focal
}

func (v *View) listFigures(figures []Figure) {
	for i := range figures {
		f := &figures[i]
		if !v.within(f.Cell) || len(v.sprites) == mostSprites {
			continue
		}
		in := v.cells.slot(f.Cell.X, f.Cell.Y)
		v.cells.lit(in)
		s := v.place(&f.Sprite, in)
		s.mirror, s.along = f.Mirror, f.Along
		if s.depth > tooNear || f.Along != (image.Point{}) {
			v.sprites = append(v.sprites, s)
		}
	}
}

// drawPanel finds where each column's ray meets the panel's line.
func (v *View) drawPanel(s placed) {
	alongX, alongY := float64(s.along.X), float64(s.along.Y)
	deeper, wider := alongX*v.sin-alongY*v.cos, alongX*v.cos+alongY*v.sin
	texture, strip, width := s.Texture.at(v.camera.Beat), &v.decal, float64(s.Width)
	strip.first = nil
	for x := range v.size.X {
		aside := (float64(x) + 0.5 - v.ahead) / v.focal
		slant := wider - aside*deeper
		off := (aside*s.depth - s.aside) / slant
		depth := s.depth + off*deeper
		if !(math.Abs(off) < width/2) || depth < nearest || depth >= v.depths[x] {
			continue
		}
		scale := v.focal / depth
		height := float64(s.Height) * scale
		top, rows := float64(v.horizon)+(Height/2-float64(s.Z))*scale-height, v.wallRows(depth)
		place := stretchOver(v.column(x), max(int(math.Round(top)), v.horizon-rows), int(math.Round(top+height)), top, height)
		texels, cover := texture.column(0.5+off/width, 1/(scale*width*math.Abs(slant)), 1/height)
		if strip.stale(texels, nil, 0) {
			air := v.airAt(depth * math.Hypot(1, aside))
			strip.light(texels, evenly(air.dim(s.light)), air)
		}
		strip.blendTo(place, cover)
	}
}

// kindle lends each glowing cell a brighter copy of its lightmap, until douse.
func (v *View) kindle(glows []Glow) {
	v.glowing = slices.Grow(v.glowing[:0], len(glows))
	for _, g := range glows {
		if !v.within(g.Cell) {
			continue
		}
		in := v.cells.slot(g.Cell.X, g.Cell.Y)
		v.cells.lit(in)
		v.glowing = append(v.glowing, loan{*in.light, in.light})
		in.light = &v.glowing[len(v.glowing)-1].lightmap
		in.light.brighten(v.cornersOf(g.Cell, glows))
	}
}

// loan is a lightmap that stands in for a cell's own.
type loan struct {
	lightmap
	own *lightmap
}

func (v *View) douse() {
	for i := len(v.glowing) - 1; i >= 0; i-- {
		v.glowing[i].owner.light = v.glowing[i].own
	}
}

func (v *View) cornersOf(cell image.Point, glows []Glow) (corners [2][2]shade) {
	for corner := range 4 {
		at := cell.Add(image.Pt(corner&1, corner>>1))
		sum, open := Light{}, float32(0)
		for i := range 4 {
			if !v.cells.slot(at.X-i&1, at.Y-i>>1).Solid {
				open++
			}
		}
		for _, g := range glows {
			if way := at.Sub(g.Cell); uint(way.X|way.Y) < 2 {
				sum = sum.Plus(g.Light)
			}
		}
		corners[corner>>1][corner&1] = shadeOf(sum.Times(1 / max(open, 1)))
	}
	return corners
}

func (m *lightmap) brighten(corners [2][2]shade) {
	const part = 256 / meshAcross
	at := func(i, j int) shade {
		return corners[0][0].mix(corners[0][1], shade(i*part)).mix(corners[1][0].mix(corners[1][1], shade(i*part)), shade(j*part))
	}
	for j := range meshAcross + 1 {
		for i := range meshAcross + 1 {
			glow := at(i, j)
			m.floor[j][i], m.ceiling[j][i] = m.floor[j][i].plus(glow), m.ceiling[j][i].plus(glow)
		}
		for side, glow := range [4]shade{at(j, 0), at(meshAcross, j), at(meshAcross-j, meshAcross), at(0, meshAcross-j)} {
			for up, light := range m.walls[side][j] {
				m.walls[side][j][up] = light.plus(glow)
			}
		}
	}
}
