package sokoban

import (
	"fmt"
	"image"
	"strings"
)

// Parse makes a board from rows of Symbols, or says why it cannot be played.
func Parse(rows ...string) (*Board, error) {
	margin, width := MaxSide*MaxSide, 0
	for _, row := range rows {
		if drawn := strings.TrimRight(row, " -_"); drawn != "" {
			margin = min(margin, len(drawn)-len(strings.TrimLeft(drawn, " -_")))
			width = max(width, len(drawn))
		}
	}
	b := &Board{Width: max(width-margin, 0), Height: len(rows)}
	if b.Width > MaxSide || b.Height > MaxSide {
		return nil, fmt.Errorf("it is %d×%d cells, and the limit is %d×%[3]d", b.Width, b.Height, MaxSide)
	}
	b.squares = make([]square, b.Width*b.Height)
	players := 0
	for y, row := range rows {
		for x, r := range strings.TrimRight(row, " -_") {
			cell := y*b.Width + x - margin
			switch r {
			case ' ', '-', '_':
			case '#':
				b.squares[cell] = wall
			case '$', 'b':
				b.squares[cell] = box
			case '*', 'B':
				b.squares[cell] = box | goal
			case '.':
				b.squares[cell] = goal
			case '+', 'P':
				b.squares[cell] = goal
				fallthrough
			case '@', 'p':
				b.start = cell
				players++
			default:
				return nil, fmt.Errorf("row %d has the unknown symbol %q in column %d", y+1, r, x+1)
			}
		}
	}
	if players != 1 {
		return nil, fmt.Errorf("it has %s", count(players, "player", "players"))
	}
	if err := b.enclose(); err != nil {
		return nil, err
	}
	if err := b.balance(); err != nil {
		return nil, err
	}
	return b, nil
}

// Leak is where the collector could walk off a board.
type Leak image.Point

func (l Leak) Error() string {
	return fmt.Sprintf("its wall is open at row %d, column %d", l.Y+1, l.X+1)
}

// enclose marks the cells in play. Some authors build part of the outer wall
// from stored boxes, so those close a board that is otherwise open.
func (b *Board) enclose() error {
	gap, open := b.flood(func(int) bool { return false })
	if open {
		_, open = b.flood(b.bricked)
	}
	if open {
		return Leak(gap)
	}
	return nil
}

// bricked reports whether cell holds a stored box that is part of the wall:
// one on the edge, or in a square of four walls and stored boxes, or in a corner.
func (b *Board) bricked(cell int) bool {
	if b.squares[cell]&^inside != box|goal {
		return false
	}
	if b.onEdge(cell) {
		return true
	}
	solid := func(c int) bool { return b.Wall(c) || b.squares[c]&^inside == box|goal }
	for d := range Dirs {
		turn := (d + 1) % Dirs
		one, other := b.Next(cell, d), b.Next(cell, turn)
		if b.Wall(one) && b.Wall(other) || solid(one) && solid(other) && solid(b.Next(one, turn)) {
			return true
		}
	}
	return false
}

func (b *Board) onEdge(cell int) bool {
	p := b.Point(cell)
	return p.X == 0 || p.Y == 0 || p.X == b.Width-1 || p.Y == b.Height-1
}

// flood marks what the collector could reach if only walls and solid cells
// stopped it, and gives the place where that runs off the board, if it does.
func (b *Board) flood(solid func(cell int) bool) (gap image.Point, open bool) {
	for cell := range b.squares {
		b.squares[cell] &^= inside
	}
	b.squares[b.start] |= inside
	for queue := []int{b.start}; len(queue) > 0; queue = queue[1:] {
		if b.onEdge(queue[0]) {
			return b.Point(queue[0]), true
		}
		for d := range Dirs {
			if next := b.Next(queue[0], d); b.squares[next]&(wall|inside) == 0 && !solid(next) {
				b.squares[next] |= inside
				queue = append(queue, next)
			}
		}
	}
	return image.Point{}, false
}

func (b *Board) balance() error {
	boxes, goals := 0, 0
	for _, s := range b.squares {
		if s&(inside|box) == inside|box {
			boxes++
		}
		if s&(inside|goal) == inside|goal {
			goals++
		}
	}
	if boxes == 0 || boxes != goals {
		return fmt.Errorf("it has %s and %s within the player's walls",
			count(boxes, "box", "boxes"), count(goals, "goal", "goals"))
	}
	return nil
}

func count(n int, one, many string) string {
	switch n {
	case 0:
		return "no " + one
	case 1:
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
