// Package walk has the rules of one attempt at a maze: walking, seeing,
// chalking and the clock. All of it is in whole numbers.
package walk

import (
	"image"
	"math"

	"coverdisk/engine/steer"
)

const (
	// Cell is the side of a cell, in the units of a walker's place.
	Cell = 4800
	// Radius is how near a walker comes to a wall.
	Radius = Cell / 4
	// Footfall is the way from one footstep to the next.
	Footfall = Cell
	// Circle is a whole turn, in the units of a heading.
	Circle  = 2048
	Quarter = Circle / 4

	// FullPace is three cells a second.
	FullPace = 4
	paceUnit = 60
)

// Walker is someone standing in a maze.
type Walker struct {
	At      image.Point
	Heading int // clockwise from north, from 0 to Circle-1
}

// Middle is the place in the middle of a cell.
func Middle(cell image.Point) image.Point { return cell.Mul(Cell).Add(image.Pt(Cell/2, Cell/2)) }

// Cell is the one that the walker stands in.
func (w Walker) Cell() image.Point { return w.At.Div(Cell) }

// Facing is the nearest of the four headings.
func (w Walker) Facing() steer.Heading { return steer.Heading((w.Heading + Quarter/2) / Quarter & 3) }

// TurnTo is the shortest turn to a heading: clockwise if it is positive.
func (w Walker) TurnTo(heading int) int { return (heading-w.Heading+Circle/2)&(Circle-1) - Circle/2 }

func (w *Walker) turn(by int) { w.Heading = (w.Heading + by) & (Circle - 1) }

const one = 1 << 12

// sine is Bhaskara's ratio, in parts of one. It is exact at each quarter turn,
// and within 0.2% between.
func sine(heading int) int {
	const half = Circle / 2
	x := int64(heading & (half - 1))
	bulge := x * (half - x)
	return int(one*16*bulge/(5*half*half-4*bulge)) * (1 - 2*(heading/half&1))
}

// root rounds down. A square root is exact to the last bit on every processor.
func root(n int) int { return int(math.Sqrt(float64(n))) }

// velocity is a tick's way at a pace ahead and to the right. Going both ways
// at once is no faster.
func (w Walker) velocity(pace image.Point) image.Point {
	way := pace.Mul(paceUnit)
	if length := root(way.X*way.X + way.Y*way.Y); length > FullPace*paceUnit {
		way = way.Mul(FullPace * paceUnit).Div(length)
	}
	sin, cos := sine(w.Heading), sine(w.Heading+Quarter)
	return image.Pt(way.Y*sin+way.X*cos, way.X*sin-way.Y*cos).Div(one)
}

// slide moves by less than Radius, and then out of any wall by the shortest
// way, which slides along a face and rolls round a corner.
func (w *Walker) slide(p Ground, by image.Point) {
	w.At = w.At.Add(by)
	cell := w.Cell()
	towards, off := image.Pt(1, 1), w.At.Sub(Middle(cell))
	if off.X < 0 {
		towards.X = -1
	}
	if off.Y < 0 {
		towards.Y = -1
	}
	// Only the nearest corner, and the two faces that meet in it, are within reach.
	gap := image.Pt(Cell/2-off.X*towards.X, Cell/2-off.Y*towards.Y)
	beside, before := !p.Open(cell.Add(image.Pt(towards.X, 0))), !p.Open(cell.Add(image.Pt(0, towards.Y)))
	if beside {
		gap.X = max(gap.X, Radius)
	}
	if before {
		gap.Y = max(gap.Y, Radius)
	}
	if distance := root(gap.X*gap.X + gap.Y*gap.Y); distance < Radius && !p.Open(cell.Add(towards)) {
		gap = gap.Mul(Radius).Div(max(distance, 1))
	}
	w.At = Middle(cell).Add(image.Pt((Cell/2-gap.X)*towards.X, (Cell/2-gap.Y)*towards.Y))
}
