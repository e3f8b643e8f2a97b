package optimiser

import (
	"math/bits"
	"slices"

	"coverdisk/scenes/garbage/sokoban"
)

const (
	words = 8
	// longestStretch is the most pushes that are searched at once.
	longestStretch = 64*words - 1
	// mostAstray is how many boxes may stand where the stretch does not have them.
	mostAstray = 3
)

// moments is a set of the positions along a stretch, by the pushes made so far.
type moments [words]uint64

type cell = uint16

// stretch is the part of a solution that is being searched.
type stretch struct {
	offsets [sokoban.Dirs]int
	solid   []bool // walls, and boxes that are left out of the search
	boxes   []cell // the others, at the start
	pushes  int
	leash   int       // how many boxes may be astray in this search
	held    []moments // when each cell has a box
	toGo    []int32   // the fewest pushes from a cell to where a box ends, or -1
}

// lay follows a line, and returns where it leaves the collector. Boxes that it
// never pushes count as walls, unless all are wanted.
func (s *stretch) lay(from *sokoban.Position, line sokoban.Line, all bool) (collector int) {
	clear(s.held)
	at := from.Clone()
	s.pushes, s.boxes = 0, s.boxes[:0]
	for _, box := range at.Boxes() {
		s.held[box].flipFrom(0)
	}
	untouched := s.held[at.Boxes()[0]]
	for _, step := range line {
		at.Move(step.Dir)
		if step.Push {
			s.pushes++
			s.held[at.Collector].flipFrom(s.pushes)
			s.held[at.Next(at.Collector, step.Dir)].flipFrom(s.pushes)
		}
	}
	var ends []int
	for c := range s.solid {
		s.solid[c], s.toGo[c] = !at.Floor(c) || !all && s.held[c] == untouched, -1
		if !s.solid[c] && from.Box(c) {
			s.boxes = append(s.boxes, cell(c))
		}
		if !s.solid[c] && at.Box(c) {
			ends, s.toGo[c] = append(ends, c), 0
		}
	}
	for ; len(ends) > 0; ends = ends[1:] {
		for _, offset := range s.offsets {
			if c := ends[0] + offset; !s.solid[c] && s.toGo[c] < 0 && !s.solid[c+offset] {
				ends, s.toGo[c] = append(ends, c), s.toGo[ends[0]]+1
			}
		}
	}
	return at.Collector
}

func (m *moments) flipFrom(first int) {
	for w := range m {
		m[w] ^= ^uint64(0) << max(first-64*w, 0)
	}
}

// nearness has, for each number of boxes, the moments from which a position
// differs by fewer than that.
type nearness struct {
	under       [words][mostAstray + 3]uint64
	first, last int // the words in use
}

// compare measures a position against a moment and all after it.
func (s *stretch) compare(n *nearness, boxes []cell, since int) {
	n.first, n.last = since/64, since/64
	for w := n.first; w <= s.pushes/64; w++ {
		open := ^uint64(0) << max(since-64*w, 0) & (^uint64(0) >> max(64*w+63-s.pushes, 0))
		u1, u2, u3, u4, u5 := open, open, open, open, open
		for _, box := range boxes {
			held := s.held[box][w]
			u1, u2, u3, u4, u5 = u1&held, u2&held|u1, u3&held|u2, u4&held|u3, u5&held|u4
		}
		if u5 == 0 && w > n.first {
			break
		}
		n.under[w], n.last = [...]uint64{0, u1, u2, u3, u4, u5}, w
	}
}

// nearest finds the latest moment that is most like that position after a push,
// and how many boxes differ, which is at least fewest.
func (s *stretch) nearest(n *nearness, from, to, fewest int) (moment, astray int, near bool) {
	for astray = fewest; astray <= s.leash; astray++ {
		for w := n.last; w >= n.first; w-- {
			left, joined, under := s.held[from][w], s.held[to][w], &n.under[w]
			if like := under[astray] | under[astray+1]&(^left|joined) | under[astray+2]&^left&joined; like != 0 {
				return 64*w + bits.Len64(like) - 1, astray, true
			}
		}
	}
	return 0, 0, false
}

// jammed reports whether a box that is pushed to a cell completes a square of
// walls and boxes, of which one still has to move.
func (s *stretch) jammed(blocked []bool, to int, d sokoban.Dir) bool {
	ahead := to + s.offsets[d]
	if !blocked[ahead] {
		return false
	}
	for _, side := range [...]int{s.offsets[d^1], -s.offsets[d^1]} {
		if blocked[to+side] && blocked[ahead+side] && slices.ContainsFunc([]int{to, ahead, to + side, ahead + side}, func(c int) bool { return s.toGo[c] > 0 }) {
			return true
		}
	}
	return false
}
