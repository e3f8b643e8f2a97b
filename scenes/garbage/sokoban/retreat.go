package sokoban

import (
	"fmt"
	"image"
	"slices"
	"strings"
)

// Retreat is a level played backwards: the boxes begin on the goals, and are
// pulled to where they start. In its lines, a step with Push set is a pull.
type Retreat struct {
	forward *Board
	at      *Position // on a board with boxes and goals exchanged
	first   int       // the cell where the line begins
	line    Line
	future  Line // undone, and next in line last
}

// NewRetreat starts b from its end.
func NewRetreat(b *Board) *Retreat {
	reversed := *b
	reversed.squares = slices.Clone(b.squares)
	for cell, s := range reversed.squares {
		if s == inside|box || s == inside|goal {
			reversed.squares[cell] ^= box | goal
		}
	}
	r := &Retreat{forward: b, at: reversed.Start(), first: b.start}
	if sides := r.Sides(); len(sides) > 0 {
		r.Place(sides[0])
	}
	return r
}

// Position is the present one. Its goals are where the boxes must come to.
func (r *Retreat) Position() *Position { return r.at }

// Line is the steps so far.
func (r *Retreat) Line() Line { return r.line }

// Home is where the level's collector starts, to which this one must be able to walk.
func (r *Retreat) Home() int { return r.forward.start }

func (r *Retreat) canPull(from int, d Dir) bool {
	box := r.at.Next(from, d.Back())
	return r.at.Floor(box) && r.at.Box(box) && r.at.Free(r.at.Next(from, d))
}

// Sides has a cell of each region in which a solution could end, that of Home first.
// It is empty once a box has been pulled.
func (r *Retreat) Sides() (sides []int) {
	w, seen := newWalker(r.at.Board), make([]bool, r.at.Cells())
	for n := 0; n < len(seen) && r.at.pushes == 0; n++ {
		cell, pulls := (r.Home()+n)%len(seen), false
		if seen[cell] || !r.at.Free(cell) {
			continue
		}
		w.spread(r.at, cell, func(at int) bool {
			seen[at] = true
			for d := range Dirs {
				pulls = pulls || r.canPull(at, d)
			}
			return false
		})
		if pulls {
			sides = append(sides, cell)
		}
	}
	return sides
}

// Place puts the collector on any free cell, as long as nothing has been pulled:
// nobody knows yet where a solution ends.
func (r *Retreat) Place(cell int) bool {
	if r.at.pushes > 0 || !r.at.Free(cell) {
		return false
	}
	r.at.Collector, r.first, r.line, r.future = cell, cell, nil, nil
	return true
}

// Step walks or pulls, and reports whether it could.
func (r *Retreat) Step(s Step) bool {
	p := r.at
	to := p.Next(p.Collector, s.Dir)
	if !p.Free(to) || s.Push && !r.canPull(p.Collector, s.Dir) {
		return false
	}
	if s.Push {
		p.shift(p.Next(p.Collector, s.Dir.Back()), p.Collector)
		p.pushes++
	}
	p.Collector, r.line = to, append(r.line, s)
	if n := len(r.future); n > 0 && r.future[n-1] == s {
		r.future = r.future[:n-1]
	} else {
		r.future = nil
	}
	return true
}

// Undo takes back a step.
func (r *Retreat) Undo() (Step, bool) {
	if len(r.line) == 0 {
		return Step{}, false
	}
	p, s := r.at, r.line[len(r.line)-1]
	p.Collector = p.Next(p.Collector, s.Dir.Back())
	if s.Push {
		p.shift(p.Collector, p.Next(p.Collector, s.Dir.Back()))
		p.pushes--
	}
	r.line, r.future = r.line[:len(r.line)-1], append(r.future, s)
	return s, true
}

// Undone is the step that was last taken back, if making it would redo it.
func (r *Retreat) Undone() (Step, bool) {
	if len(r.future) == 0 {
		return Step{}, false
	}
	return r.future[len(r.future)-1], true
}

// Solved reports whether every box is back, with the collector free to walk home.
func (r *Retreat) Solved() bool {
	if !r.at.Solved() {
		return false
	}
	_, home := r.at.WalkTo(r.Home())
	return home
}

// Solution is the level's, once this is Solved: the pulls as pushes in the other
// order, with shortest walks between.
func (r *Retreat) Solution() Line {
	var pushes []Push
	cell := r.first
	for _, s := range r.line {
		if s.Push {
			pushes = append(pushes, Push{cell, s.Dir.Back()})
		}
		cell = r.at.Next(cell, s.Dir)
	}
	slices.Reverse(pushes)
	line, _ := r.forward.Start().Perform(pushes)
	// The boxes may all have been on their goals again on the way.
	line, _ = r.forward.SolvedBy(line.Dirs())
	return line
}

// String gives where the line begins, measured from Home so that it fits the board
// under any margin, and the steps with the undone ones after a bar.
func (r *Retreat) String() string {
	if r.at.pushes == 0 && r.future.Pushes() == 0 {
		return ""
	}
	from, future := r.at.Point(r.first).Sub(r.at.Point(r.Home())), slices.Clone(r.future)
	slices.Reverse(future)
	return fmt.Sprintf("%d,%d %v|%v", from.X, from.Y, r.line, future)
}

// ResumeRetreat is the one that String gave, as far as it is legal.
func ResumeRetreat(b *Board, text string) *Retreat {
	r := NewRetreat(b)
	var from image.Point
	var steps string
	_, err := fmt.Sscanf(text, "%d,%d %s", &from.X, &from.Y, &steps)
	first, on := b.Cell(b.Point(b.start).Add(from))
	if err != nil || !on || !r.Place(first) {
		return r
	}
	past, future, _ := strings.Cut(steps, "|")
	for _, letter := range past + future {
		i := strings.IndexRune("lurdLURD", letter)
		if i < 0 || !r.Step(Step{Dir(i) % Dirs, i >= int(Dirs)}) {
			break
		}
	}
	for len(r.line) > len(past) {
		r.Undo()
	}
	return r
}

// Haul works out where the box on a cell can be pulled, with the fewest pulls.
func (r *Retreat) Haul(box int) *Haul {
	p := r.at
	h := &Haul{from: p.Clone(), box: box, legs: make([][Dirs]leg, p.Cells())}
	others := p.Clone()
	others.boxes[box] = false
	blocks, w := findBlocks(others, box), newWalker(p.Board)
	var queue []Push
	extend := func(cell int, came Dir, pulls int32, reached func(side int) bool) {
		for d := range Dirs {
			to := p.Next(cell, d)
			if others.Free(to) && others.Free(p.Next(to, d)) && h.legs[to][d].pushes == 0 && reached(to) {
				h.legs[to][d], queue = leg{pushes: pulls + 1, before: came}, append(queue, Push{to, d})
			}
		}
	}
	w.spread(p, p.Collector, func(int) bool { return false })
	extend(box, 0, 0, w.reached)
	for i := 0; i < len(queue); i++ {
		cell, came := queue[i].Box, queue[i].Dir
		extend(cell, came, h.legs[cell][came].pushes, func(side int) bool {
			return blocks.edge(cell, side) == blocks.edge(cell, p.Next(cell, came))
		})
	}
	return h
}

// Pulling gives the steps that take the box of a Retreat's haul to a cell which it Reaches.
func (h *Haul) Pulling(cell int) Line {
	r := Retreat{at: h.from.Clone()}
	w := newWalker(r.at.Board)
	for _, pull := range h.shifts(cell) {
		moves, _ := w.walk(r.at, r.at.Next(pull.Box, pull.Dir))
		for _, d := range moves {
			r.Step(Step{Dir: d})
		}
		r.Step(Step{pull.Dir, true})
	}
	return r.line
}
