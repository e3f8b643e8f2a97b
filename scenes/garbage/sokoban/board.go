// Package sokoban holds the rules of GARBAGE: a collector pushes boxes, one at
// a time and never pulling, onto goals.
package sokoban

import (
	"crypto/sha256"
	"encoding/hex"
	"image"
)

// MaxSide is the greatest width and height of a board.
const MaxSide = 255

// square is what one cell holds when the level starts.
type square uint8

const (
	wall square = 1 << iota
	goal
	box
	inside // within the walls, where the collector plays
)

// Board is a level as it starts. Cells are numbered row by row from the top
// left. No floor lies on the edge, so a step from floor never leaves the board.
type Board struct {
	Width, Height int
	squares       []square
	start         int
}

// Cells is the number of cells, floor or not.
func (b *Board) Cells() int { return len(b.squares) }

// Cell numbers the cell at p, or reports that p is off the board.
func (b *Board) Cell(p image.Point) (int, bool) {
	return p.Y*b.Width + p.X, p.In(image.Rect(0, 0, b.Width, b.Height))
}

// Point is the column and row of a cell.
func (b *Board) Point(cell int) image.Point { return image.Pt(cell%b.Width, cell/b.Width) }

// Next is the neighbour of cell in direction d.
func (b *Board) Next(cell int, d Dir) int {
	return cell + offsets[d].X + offsets[d].Y*b.Width
}

// Wall reports whether cell is a wall.
func (b *Board) Wall(cell int) bool { return b.squares[cell]&wall != 0 }

// Floor reports whether cell is in play. A box or goal on any other cell is
// decoration.
func (b *Board) Floor(cell int) bool { return b.squares[cell]&inside != 0 }

// Goal reports whether cell is a storage location.
func (b *Board) Goal(cell int) bool { return b.squares[cell]&goal != 0 }

// Start is the position in which the level begins.
func (b *Board) Start() *Position {
	p := &Position{Board: b, Collector: b.start, boxes: make([]bool, len(b.squares))}
	for cell, s := range b.squares {
		p.boxes[cell] = s&box != 0
		if s == inside|box {
			p.loose++
		}
	}
	return p
}

// Key names a board by what is in play on it, so that a level keeps its
// solutions under another title, margin or decoration. Players' files store
// keys: the recipe must never change.
func (b *Board) Key() string {
	var play image.Rectangle
	for cell := range b.squares {
		if p := b.Point(cell); b.Floor(cell) {
			play = play.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
	}
	text := make([]byte, 0, (play.Dx()+1)*play.Dy())
	for y := play.Min.Y; y < play.Max.Y; y++ {
		for cell := y*b.Width + play.Min.X; cell < y*b.Width+play.Max.X; cell++ {
			s := b.squares[cell]
			if !b.Floor(cell) {
				s = wall
			}
			text = append(text, symbol(s, cell == b.start))
		}
		text = append(text, '\n')
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:12])
}

// Symbols are the characters that a row of a board may hold.
const Symbols = "#@+$*. -_pPbB"

func symbol(s square, collector bool) byte {
	switch s &^= inside; {
	case collector && s == goal:
		return '+'
	case collector:
		return '@'
	case s == wall:
		return '#'
	case s == box|goal:
		return '*'
	case s == box:
		return '$'
	case s == goal:
		return '.'
	}
	return ' '
}
