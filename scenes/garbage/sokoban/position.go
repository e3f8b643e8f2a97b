package sokoban

import (
	"fmt"
	"slices"
	"strings"
)

// Position is where the collector and the boxes stand on a board.
type Position struct {
	*Board
	Collector int
	boxes     []bool
	loose     int // boxes in play that are not on a goal
	pushes    int
}

// Clone is a copy that moves on its own.
func (p *Position) Clone() *Position {
	c := *p
	c.boxes = slices.Clone(p.boxes)
	return &c
}

// Box reports whether cell holds a box.
func (p *Position) Box(cell int) bool { return p.boxes[cell] }

// Free reports whether cell is floor without a box.
func (p *Position) Free(cell int) bool { return p.Floor(cell) && !p.boxes[cell] }

// Boxes lists the cells of the boxes in play.
func (p *Position) Boxes() []int {
	var cells []int
	for cell, there := range p.boxes {
		if there && p.Floor(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Loose counts the boxes that are not stored.
func (p *Position) Loose() int { return p.loose }

// Pushes counts the pushes since the level's start.
func (p *Position) Pushes() int { return p.pushes }

// Solved reports whether every box is stored. A level that starts that way
// needs a push first.
func (p *Position) Solved() bool { return p.loose == 0 && p.pushes > 0 }

// Move steps in direction d, pushing a box if one is there and can give way.
func (p *Position) Move(d Dir) (Step, bool) {
	to := p.Next(p.Collector, d)
	if !p.Floor(to) {
		return Step{}, false
	}
	step := Step{d, p.boxes[to]}
	if step.Push {
		if !p.Free(p.Next(to, d)) {
			return Step{}, false
		}
		p.shift(to, p.Next(to, d))
		p.pushes++
	}
	p.Collector = to
	return step, true
}

// TakeBack reverses the step that was made last.
func (p *Position) TakeBack(s Step) {
	if s.Push {
		p.shift(p.Next(p.Collector, s.Dir), p.Collector)
		p.pushes--
	}
	p.Collector = p.Next(p.Collector, s.Dir.Back())
}

func (p *Position) shift(from, to int) {
	p.boxes[from], p.boxes[to] = false, true
	if p.Goal(from) {
		p.loose++
	}
	if p.Goal(to) {
		p.loose--
	}
}

// Play makes the moves until they run out or the level is solved. If one is
// impossible, it returns those before it and an error.
func (p *Position) Play(moves []Dir) (Line, error) {
	line := make(Line, 0, len(moves))
	for i, d := range moves {
		if p.Solved() {
			break
		}
		step, ok := p.Move(d)
		if !ok {
			return line, fmt.Errorf("move %d is blocked", i+1)
		}
		line = append(line, step)
	}
	return line, nil
}

// Solution plays LURD text from the start, and reports whether it solves b.
func (b *Board) Solution(lurd string) (Line, bool) {
	moves, err := ParseLURD(lurd)
	if err != nil {
		return nil, false
	}
	return b.SolvedBy(moves)
}

// SolvedBy plays moves from the start, and reports whether they solve b.
func (b *Board) SolvedBy(moves []Dir) (Line, bool) {
	p := b.Start()
	if line, _ := p.Play(moves); p.Solved() {
		return line, true
	}
	return nil, false
}

// Rows draws the position in the usual symbols.
func (p *Position) Rows() []string {
	rows := make([]string, p.Height)
	row := make([]byte, p.Width)
	for y := range rows {
		for x := range row {
			cell := y*p.Width + x
			s := p.squares[cell] &^ box
			if p.boxes[cell] {
				s |= box
			}
			row[x] = symbol(s, cell == p.Collector)
		}
		if rows[y] = strings.TrimRight(string(row), " "); rows[y] == "" {
			rows[y] = "-" // a blank line would end the board
		}
	}
	return rows
}

// String is Rows as text, with a newline after each.
func (p *Position) String() string { return strings.Join(p.Rows(), "\n") + "\n" }
