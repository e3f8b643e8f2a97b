package logic

import "slices"

// search is a breadth-first search from a position, one move deeper at a time.
// Row 1 only ever takes the few values of its orbit, so a position is a place
// in that orbit and a value of row 2.
type search struct {
	start  Rows
	orbit  []uint16
	turned [][Xor]uint8 // the place that Not, Rol and Ror lead to
	seen   []uint64
	nodes  []node
	layer  int // where the deepest nodes begin
}

type node struct {
	parent int32
	two    uint16
	place  uint8
	op     uint8
}

func newSearch(start Rows) *search {
	s := &search{start: start, orbit: []uint16{start.One}}
	for place := 0; place < len(s.orbit); place++ {
		var next [Xor]uint8
		for op := range Xor {
			one := Rows{Bits: start.Bits, One: s.orbit[place]}.After(op).One
			if !slices.Contains(s.orbit, one) {
				s.orbit = append(s.orbit, one)
			}
			next[op] = uint8(slices.Index(s.orbit, one))
		}
		s.turned = append(s.turned, next)
	}
	s.seen = make([]uint64, len(s.orbit)<<start.Bits/64+1)
	s.visit(node{parent: -1, two: start.Two})
	return s
}

func (s *search) visit(n node) {
	index := int(n.place)<<s.start.Bits | int(n.two)
	if word, bit := &s.seen[index/64], uint64(1)<<(index%64); *word&bit == 0 {
		*word |= bit
		s.nodes = append(s.nodes, n)
	}
}

// deepen adds the positions that are one move further, and reports whether there are any.
func (s *search) deepen() bool {
	from, to := s.layer, len(s.nodes)
	for i := from; i < to; i++ {
		n := s.nodes[i]
		for op := range Ops {
			next := node{parent: int32(i), two: n.two, place: n.place, op: uint8(op)}
			if op.Fills() {
				next.two = Rows{One: s.orbit[n.place], Two: n.two}.After(op).Two
			} else {
				next.place = s.turned[n.place][op]
			}
			s.visit(next)
		}
	}
	s.layer = to
	return len(s.nodes) > to
}

func (s *search) path(i int) []Op {
	var ops []Op
	for n := s.nodes[i]; n.parent >= 0; n = s.nodes[n.parent] {
		ops = append(ops, Op(n.op))
	}
	slices.Reverse(ops)
	// Into a blank row Xor and Or only copy, which None says more plainly.
	if first := slices.IndexFunc(ops, Op.Fills); first >= 0 && s.start.Two == 0 {
		ops[first] = None
	}
	return ops
}

// Solve finds a shortest solution, if there is any.
func Solve(rows Rows) (ops []Op, solvable bool) {
	for s := newSearch(rows); ; {
		if i := slices.IndexFunc(s.nodes[s.layer:], func(n node) bool { return n.two == rows.Three }); i >= 0 {
			return s.path(s.layer + i), true
		}
		if !s.deepen() {
			return nil, false
		}
	}
}
