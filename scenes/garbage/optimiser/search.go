package optimiser

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"coverdisk/scenes/garbage/sokoban"
)

// moveCost is what a move costs, where a push adds one more.
const moveCost = 256

// maxRoom bounds a search's tables, in bytes.
const maxRoom = 128 << 20

// search is a beam search along a stretch. Each moment has a queue for each
// number of boxes astray, so that bold ideas do not compete with timid ones.
type search struct {
	stretch
	rng    *rand.Rand
	keys   []uint64 // for hashing a box on each cell
	burden []int32  // the guessed cost of a box on each cell
	queues [longestStretch + 1][mostAstray + 1]queue
	spare  []queue

	nodes    []node
	placings []cell // the boxes of each node in turn
	cheapest map[uint64]int32

	blocked []bool
	steps   []int32 // of the last walk, counted from base
	base    int32
	walked  []cell
}

// node is a position that the search has reached.
type node struct {
	offer
	hash uint64 // of the boxes
}

func newSearch(b *sokoban.Board, rng *rand.Rand) *search {
	n := b.Cells()
	s := &search{
		stretch: stretch{solid: make([]bool, n), held: make([]moments, n), toGo: make([]int32, n)},
		rng:     rng, keys: make([]uint64, n), burden: make([]int32, n), cheapest: map[uint64]int32{},
		blocked: make([]bool, n), steps: make([]int32, n), walked: make([]cell, n),
	}
	for d := range sokoban.Dirs {
		s.offsets[d] = b.Next(0, d)
	}
	for c := range s.keys {
		s.keys[c] = rng.Uint64()
	}
	return s
}

// run looks for the cheapest way to do what a line does, and reports whether its
// beam was wide enough for everything near. The last line of a solution may
// leave the collector anywhere.
func (s *search) run(ctx context.Context, from *sokoban.Position, line sokoban.Line, last bool, width int) (found sokoban.Line, whole bool) {
	const fewBoxes, nodeSize = 64, 200
	all := len(from.Boxes()) <= fewBoxes && s.rng.IntN(2) == 0
	end := s.lay(from, line, all)
	width = min(width, maxRoom/((s.pushes+1)*(mostAstray+1)*(nodeSize+2*len(s.boxes))))
	s.leash = mostAstray - 1
	if s.rng.IntN(5) == 0 {
		s.leash = mostAstray
	}
	s.begin(from.Collector)
	best, bound, whole := -1, int32(min(len(line)*moveCost+s.pushes+1, math.MaxInt32/2)), all && s.leash == mostAstray
	for moment := 0; moment <= s.pushes; moment++ {
		var taken [mostAstray + 1]int
		for busy := true; busy && ctx.Err() == nil; {
			busy = false
			for astray := range taken {
				q := &s.queues[moment][astray]
				if len(*q) == 0 || taken[astray] >= width && astray > 0 {
					continue
				}
				busy = true
				o := q.pop()
				if o.cost >= bound || !s.admit(o) {
					continue
				}
				taken[astray]++
				s.expand(moment, astray)
				if moment < s.pushes || astray > 0 {
					continue
				}
				home, reached := s.stepsTo(end)
				if last {
					home, reached = 0, true
				}
				if cost := o.cost + home*moveCost; reached && cost < bound {
					best, bound = len(s.nodes)-1, cost
				}
			}
		}
		whole = s.release(moment) && whole
	}
	if best < 0 {
		return nil, whole
	}
	at := from.Clone()
	found, _ = at.Perform(s.pushesTo(best))
	if !last {
		home, _ := at.WalkTo(end)
		for _, d := range home {
			found = append(found, sokoban.Step{Dir: d})
		}
	}
	return found, whole
}

// begin guesses anew what each box will cost, so that each search has other
// favourites, and offers the first pushes.
func (s *search) begin(collector int) {
	perPush, noise := moveCost+s.rng.Int32N(moveCost*7/2), 1+s.rng.Int32N(10*moveCost)
	for c := range s.burden {
		s.burden[c] = s.toGo[c]*perPush + s.rng.Int32N(noise)
	}
	copy(s.blocked, s.solid)
	clear(s.cheapest)
	s.nodes, s.placings = append(s.nodes[:0], node{offer: offer{parent: -1, from: cell(collector)}}), append(s.placings[:0], s.boxes...)
	s.expand(0, 0)
}

// release empties a moment's queues for reuse, and reports whether they were empty.
func (s *search) release(moment int) (empty bool) {
	empty = true
	for astray, q := range s.queues[moment] {
		empty = empty && len(q) == 0
		if q != nil {
			s.spare, s.queues[moment][astray] = append(s.spare, q[:0]), nil
		}
	}
	return empty
}

// admit makes a node of an offer, unless its position was reached as cheaply before.
func (s *search) admit(o offer) bool {
	to := int(o.from) + s.offsets[o.dir]
	hash := s.nodes[o.parent].hash ^ s.keys[o.from] ^ s.keys[to]
	key := hash + 3*s.keys[o.from]
	if cost, seen := s.cheapest[key]; seen && cost <= o.cost {
		return false
	}
	s.cheapest[key] = o.cost
	s.nodes, s.placings = append(s.nodes, node{o, hash}), append(s.placings, s.boxesOf(int(o.parent))...)
	boxes := s.boxesOf(len(s.nodes) - 1)
	boxes[slices.Index(boxes, o.from)] = cell(to)
	return true
}

func (s *search) boxesOf(node int) []cell { return s.placings[node*len(s.boxes):][:len(s.boxes)] }

// expand offers every push from the newest node that stays near the stretch.
func (s *search) expand(moment, astray int) {
	index := len(s.nodes) - 1
	n, boxes := s.nodes[index], s.boxesOf(index)
	for _, box := range boxes {
		s.blocked[box] = true
	}
	s.walk(n.from)
	var near nearness
	s.compare(&near, boxes, moment)
	for _, box := range boxes {
		from := int(box)
		for d, offset := range s.offsets {
			to := from + offset
			steps, reached := s.stepsTo(from - offset)
			if !reached || s.blocked[to] || s.toGo[to] < 0 || s.jammed(s.blocked, to, sokoban.Dir(d)) {
				continue
			}
			then, strays, ok := s.nearest(&near, from, to, max(astray-1, 0))
			if !ok {
				continue
			}
			cost := (steps+1)*moveCost + 1
			q := &s.queues[then][strays]
			if *q == nil && len(s.spare) > 0 {
				*q, s.spare = s.spare[len(s.spare)-1], s.spare[:len(s.spare)-1]
			}
			q.push(offer{n.rank + cost + s.burden[to] - s.burden[from], n.cost + cost, int32(index), box, sokoban.Dir(d)})
		}
	}
	for _, box := range boxes {
		s.blocked[box] = false
	}
}

// walk counts the steps from a cell to every other. Raising the base forgets the walk before.
func (s *search) walk(from cell) {
	s.base += int32(len(s.steps))
	if s.base > math.MaxInt32/2 {
		clear(s.steps)
		s.base = 1
	}
	steps, blocked, walked, base, down := s.steps, s.blocked, s.walked, s.base, s.offsets[sokoban.Down]
	steps[from], walked[0] = base, from
	for i, n := 0, 1; i < n; i++ {
		at := int(walked[i])
		further := steps[at] + 1
		visit := func(c int) {
			if !blocked[c] && steps[c] < base {
				steps[c], walked[n] = further, cell(c)
				n++
			}
		}
		visit(at - 1)
		visit(at + 1)
		visit(at - down)
		visit(at + down)
	}
}

func (s *search) stepsTo(c int) (steps int32, reached bool) {
	return s.steps[c] - s.base, s.steps[c] >= s.base
}

func (s *search) pushesTo(node int) (pushes []sokoban.Push) {
	for n := s.nodes[node]; n.parent >= 0; n = s.nodes[n.parent] {
		pushes = append(pushes, sokoban.Push{Box: int(n.from), Dir: n.dir})
	}
	slices.Reverse(pushes)
	return pushes
}
