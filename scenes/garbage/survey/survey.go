// Package survey measures small Sokoban levels exactly, by pulling boxes back
// from the solved position through every position that can be solved. The
// level generator chooses starts with it, the solver perfects its solutions, and
// tests hold the solver and the shipped levels against it.
package survey

import (
	"math/bits"

	"coverdisk/scenes/garbage/sokoban"
)

// MaxFloor is the most floor cells that a surveyed room may have.
const MaxFloor = 64

// Set is a set of floor cells, one bit each.
type Set uint64

// Len counts the cells of s.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// First is the lowest cell of s.
func (s Set) First() int { return bits.TrailingZeros64(uint64(s)) }

// Room is the floor and goals of a level, without boxes or collector.
type Room struct {
	// Cells gives the board's cell for each bit of a Set.
	Cells []int
	Goals Set
	// beside[d][i] is the neighbour of floor cell i, or empty at a wall.
	beside [sokoban.Dirs][MaxFloor + 1]Set
	around [MaxFloor + 1]Set
}

// NewRoom numbers the floor of b. It reports false if there is too much.
func NewRoom(b *sokoban.Board) (*Room, bool) {
	r := &Room{}
	bit := make([]Set, b.Cells())
	for cell := range bit {
		if b.Floor(cell) {
			bit[cell] = 1 << len(r.Cells)
			r.Cells = append(r.Cells, cell)
		}
	}
	if len(r.Cells) > MaxFloor {
		return nil, false
	}
	for i, cell := range r.Cells {
		if b.Goal(cell) {
			r.Goals |= bit[cell]
		}
		for d := range sokoban.Dirs {
			r.beside[d][i] = bit[b.Next(cell, d)]
			r.around[i] |= r.beside[d][i]
		}
	}
	return r, true
}

// State is a position, up to where the collector can walk.
type State struct{ Boxes, Reach Set }

// State describes p, a position in the room.
func (r *Room) State(p *sokoban.Position) State {
	boxes, collector := r.place(p)
	return State{boxes, r.reach(collector, boxes)}
}

func (r *Room) place(p *sokoban.Position) (boxes, collector Set) {
	for i, cell := range r.Cells {
		if p.Box(cell) {
			boxes |= 1 << i
		}
		if cell == p.Collector {
			collector = 1 << i
		}
	}
	return boxes, collector
}

func (r *Room) reach(from, boxes Set) Set {
	seen := from | boxes
	for edge := from; edge != 0; {
		fresh := r.around[edge.First()] &^ seen
		seen |= fresh
		edge = edge&(edge-1) | fresh
	}
	return seen &^ boxes
}

// Entry is what it takes to solve one state.
type Entry struct {
	State
	// Pushes is the fewest pushes, and Changes the fewest changes of box among
	// the solutions with that many.
	Pushes, Changes int16
	// Idle are boxes that one such solution never moves.
	Idle Set
	// first are the boxes with which those solutions can begin.
	first Set
}

// Survey holds the solvable states of a room, nearest to solved first.
type Survey struct {
	Entries []Entry
	// Complete is false if there are more, farther away.
	Complete bool
	room     *Room
	slots    []int32 // an open-addressed index of Entries, counted from 1
}

// Run surveys the room, reusing the memory of s, until it has gone as far as
// maxPushes or would hold more than maxStates.
func (s *Survey) Run(r *Room, maxPushes, maxStates int) {
	s.room, s.Entries, s.Complete = r, s.Entries[:0], false
	s.index(1 << 10)
	all := Set(1)<<len(r.Cells) - 1
	for rest := all &^ r.Goals; rest != 0; {
		reach := r.reach(rest&-rest, r.Goals)
		s.add(Entry{State: State{r.Goals, reach}, Changes: -1, Idle: r.Goals})
		rest &^= reach
	}
	for i, layer := 0, 0; i < len(s.Entries); i++ {
		if i == layer {
			layer = len(s.Entries)
		}
		if int(s.Entries[i].Pushes) == maxPushes || len(s.Entries) > maxStates {
			s.Entries = s.Entries[:layer] // the layer after this one is unfinished
			return
		}
		s.pull(s.Entries[i])
	}
	s.Complete = true
}

// pull adds every state that one push turns into e.
func (s *Survey) pull(e Entry) {
	r := s.room
	for rest := e.Boxes; rest != 0; rest &= rest - 1 {
		box := rest & -rest
		for d := range sokoban.Dirs {
			to := r.beside[d][box.First()] & e.Reach
			stand := r.beside[d][to.First()] & e.Reach
			if stand == 0 {
				continue
			}
			boxes := e.Boxes ^ box ^ to
			before := Entry{State{boxes, stand}, e.Pushes + 1, e.Changes, e.Idle &^ box, to}
			if e.first&box == 0 {
				before.Changes++
			}
			s.add(before)
		}
	}
}

// add records e, whose Reach need only hold the collector's own cell.
func (s *Survey) add(e Entry) {
	slot := s.slot(e.State)
	if *slot == 0 {
		e.Reach = s.room.reach(e.Reach, e.Boxes)
		s.Entries = append(s.Entries, e)
		if *slot = int32(len(s.Entries)); 2*len(s.Entries) > len(s.slots) {
			s.index(4 * len(s.slots))
		}
		return
	}
	switch known := &s.Entries[*slot-1]; {
	case known.Pushes != e.Pushes:
	case e.Changes < known.Changes:
		known.Changes, known.Idle, known.first = e.Changes, e.Idle, e.first
	case e.Changes == known.Changes:
		known.first |= e.first
	}
}

func (s *Survey) index(size int) {
	s.slots = append(s.slots[:0], make([]int32, size)...)
	for i, e := range s.Entries {
		*s.slot(e.State) = int32(i + 1)
	}
}

func (s *Survey) slot(state State) *int32 {
	hash := uint64(state.Boxes^state.Boxes>>29) * 0x9E3779B97F4A7C15
	for i := int(hash >> 33); ; i++ {
		slot := &s.slots[i&(len(s.slots)-1)]
		if *slot == 0 {
			return slot
		}
		if n := int(*slot) - 1; n < len(s.Entries) && s.Entries[n].Boxes == state.Boxes && s.Entries[n].Reach&state.Reach != 0 {
			return slot
		}
	}
}

// Find gives the entry of a state that the survey found solvable.
func (s *Survey) Find(state State) (Entry, bool) {
	if n := *s.slot(state); n != 0 {
		return s.Entries[n-1], true
	}
	return Entry{}, false
}
