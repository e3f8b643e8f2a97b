// Package plan has mazes as they are seen from above: read from a file or
// generated, and then given a start and an exit.
package plan

import (
	"image"
	"iter"
	"math/rand/v2"
)

// Grid is one value for each cell of a maze. It has a rim of zero values, so
// that every cell has four neighbours.
type Grid[T bool | uint8 | int32] struct {
	Size  image.Point
	cells []T
}

// NewGrid makes a grid of zero values.
func NewGrid[T bool | uint8 | int32](size image.Point) Grid[T] {
	return Grid[T]{size, make([]T, (size.X+2)*(size.Y+2))}
}

// At is a cell's value, which is zero anywhere beyond the edge.
func (g *Grid[T]) At(p image.Point) (value T) {
	if uint(p.X) < uint(g.Size.X) && uint(p.Y) < uint(g.Size.Y) {
		value = g.cells[g.index(p)]
	}
	return value
}

// Set changes a cell's value, and ignores a place beyond the edge.
func (g *Grid[T]) Set(p image.Point, value T) {
	if uint(p.X) < uint(g.Size.X) && uint(p.Y) < uint(g.Size.Y) {
		g.cells[g.index(p)] = value
	}
}

func (g *Grid[T]) index(p image.Point) int32 { return int32((p.Y+1)*(g.Size.X+2) + p.X + 1) }

func (g *Grid[T]) point(i int32) image.Point {
	return image.Pt(int(i)%(g.Size.X+2)-1, int(i)/(g.Size.X+2)-1)
}

// What a cell of a plan is.
const (
	concrete uint8 = iota
	passage        // where no start or exit is chosen: a margin, or cut off from the rest
	site           // a passage where one may be
)

// Plan is a maze whose start and exit may still be open. It never changes.
type Plan struct {
	Title string
	Start *image.Point
	Exits []image.Point
	// Passages counts the cells that a player can reach.
	Passages int

	cells, things Grid[uint8]
}

// Size is the width and height in cells.
func (p *Plan) Size() image.Point { return p.cells.Size }

// Open reports whether a cell is a passage. Beyond the edge is concrete.
func (p *Plan) Open(at image.Point) bool { return p.cells.At(at) != concrete }

// Beyond reports whether a cell lies past the edge.
func (p *Plan) Beyond(at image.Point) bool { return !at.In(image.Rectangle{Max: p.Size()}) }

// Margin reports whether a passage lies outside the maze proper.
func (p *Plan) Margin(at image.Point) bool { return p.cells.At(at) == passage }

// Dice are chance that comes out the same in every release and on every
// processor, as replays need.
type Dice struct{ source rand.PCG }

// NewDice makes dice. Each purpose has a stream of its own from one seed.
func NewDice(seed, purpose uint64) *Dice { return &Dice{*rand.NewPCG(seed, purpose)} }

// Roll is a number from 0 to sides-1.
func (d *Dice) Roll(sides int) int { return int(d.source.Uint64() >> 32 * uint64(sides) >> 32) }

// Passable lists the cells that are not concrete, in reading order.
func (p *Plan) Passable() iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for i, cell := range p.cells.cells {
			if cell != concrete && !yield(p.cells.point(int32(i))) {
				return
			}
		}
	}
}
