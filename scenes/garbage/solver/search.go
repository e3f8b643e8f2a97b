package solver

import (
	"math/bits"
	"slices"
)

// search is one feature-space search (FESS, Shoham and Schaeffer 2020).
// Positions fall into buckets by their features, and the buckets take turns, so
// that a position which is good in a new way gets attention at once.
type search struct {
	*task
	strategy strategy
	judge    *judge
	stopped  func() bool
	rivals   []*search // those coming the other way, to be met
	salt     uint64    // breaks ties between moves
	stalled  int       // positions since the last that was better than all before it

	nodes []node
	boxes []cell // of every node in turn
	seen  map[uint64]int32
	space
	tried map[int16][]novelty // by progress, for each cell
	work  int

	h                    *hauler
	trial                *grid
	gauge                gauge
	fence                fence
	heat                 []int16
	corrals              []cell
	options              []option
	advice               []advice
	batch                []int32
	planSteps, roomShift int
}

type node struct {
	parent    int32 // -1 for a start
	move      move
	collector cell
	weight    uint16
}

// lostNode stands in seen for a position that was proved lost.
const lostNode = -1

func newSearch(j *judge, st strategy, p *plan, salt uint64, stopped func() bool) *search {
	t := j.task
	last := p.stages[len(p.stages)-1]
	s := &search{
		task: t, strategy: st, judge: j, stopped: stopped, salt: salt | 1,
		seen: map[uint64]int32{}, space: newSpace(), tried: map[int16][]novelty{},
		h: newHauler(t.floor), trial: newGrid(t.floor), heat: make([]int16, t.size()),
		gauge:     gauge{plan: p, better: newMarks(t.floor), with: make([]progress, t.size())},
		fence:     fence{task: t, in: newMarks(t.floor)},
		planSteps: last.base + len(last.open), roomShift: max(bits.Len(uint(t.size()))-7, 0),
	}
	for _, start := range t.starts {
		if stopped() {
			break
		}
		s.h.place(start.boxes)
		hash, room := s.h.enter(start.collector)
		s.admit(node{parent: -1, collector: start.collector}, hash, room)
	}
	return s
}

// bytes estimates the memory that the search holds.
func (s *search) bytes() int {
	return 16*cap(s.nodes) + 2*cap(s.boxes) + 40*len(s.seen) + 40*cap(s.options) + len(s.tried)*s.size() + s.space.bytes()
}

func (s *search) boxesOf(n int32) []cell {
	return s.boxes[int(n)*len(s.targets):][:len(s.targets)]
}

// step tries the best candidate of the next bucket that has one, until one
// gives a new position. It returns the trail if that ends the task.
func (s *search) step() trail {
	const patience = 20
	s.passTurn()
	for range patience {
		c, ok := s.take()
		if !ok {
			break
		}
		if c.resume > 0 {
			s.resume(c)
		}
		child := node{c.node, c.move, s.next[c.to][c.side], uint16(c.key >> rankBits)}
		hash, room := s.make(s.h.grid, c.node, c.move)
		if s.done(s.h.grid) {
			return s.trail(child)
		}
		if _, again := s.seen[hash]; again {
			continue
		}
		for _, rival := range s.rivals {
			if n, met := rival.seen[hash]; met && n != lostNode {
				return append(s.trail(child), rival.trail(rival.nodes[n]).reversed()[1:]...)
			}
		}
		if s.admit(child, hash, room) {
			break
		}
	}
	return nil
}

// make sets a grid to a node's position after a move, and enters it.
func (s *search) make(g *grid, n int32, m move) (hash uint64, room int) {
	g.place(s.boxesOf(n))
	g.shift(slices.Index(g.boxes, m.from), m.to)
	hash, room = g.enter(s.next[m.to][m.side])
	s.work += room + len(g.boxes)
	return hash, room
}

// admit adds the entered position to the tree and queues its moves, unless it is lost.
func (s *search) admit(n node, hash uint64, room int) bool {
	outlook, dead := s.judge.assess(s.h.grid)
	if outlook == lost {
		s.seen[hash] = lostNode
		return false
	}
	if outlook == doubtful {
		n.weight += doubtWeight
	}
	id := int32(len(s.nodes))
	s.seen[hash], s.nodes, s.boxes = id, append(s.nodes, n), append(s.boxes, s.h.boxes...)
	if s.strategy.plods {
		s.plod(id, dead)
		return true
	}
	now := s.listOptions(room, dead)
	into := s.bucketFor(&now)
	if s.stalled++; s.urgent {
		s.stalled = 0
	}
	s.advise(into, id, &now)
	s.queueBatch(into, id, -1)
	return true
}

// trail is the positions from a start to a node.
func (s *search) trail(n node) trail {
	var t trail
	for ; n.parent >= 0; n = s.nodes[n.parent] {
		boxes := slices.Clone(s.boxesOf(n.parent))
		boxes[slices.Index(boxes, n.move.from)] = n.move.to
		t = append(t, position{boxes, n.collector})
	}
	return append(t, position{s.starts[0].boxes, n.collector}).reversed()
}
