package hashlife

import (
	"math/bits"

	"coverdisk/scenes/life/cells"
)

// marks is a set of places.
type marks []uint64

func (m marks) has(place uint32) bool { return m[place/64]>>(place%64)&1 == 1 }
func (m marks) set(place uint32)      { m[place/64] |= 1 << (place % 64) }

func (m marks) count() (n int) {
	for _, word := range m {
		n += bits.OnesCount64(word)
	}
	return n
}

// mostForgettings is how often a step may lose a memo's worth of futures before it is split.
const mostForgettings = 8

// makeRoom lets the memo keep up with the work, and the squares stay within the budget.
func (t *Tree[L]) makeRoom() error {
	for t.memo.noted > t.memo.price() && t.memo.bytes() < t.memory/2 && t.Bytes() < t.memory/4*3 {
		t.memo.grow()
	}
	if t.memo.noted > t.memo.used*chunk*ways {
		t.memo.noted = 0
		t.forgettings++
	}
	// Beyond either limit it would do little but collect and work things out again.
	if t.Bytes() > t.memory && !t.collect() || t.forgettings > mostForgettings {
		return cells.ErrMemory
	}
	return nil
}

// collect frees the squares that neither the pattern nor the step under way needs, and
// reports whether that leaves room to work. It keeps all of the memo if it can, or else
// the front of each line, or none.
func (t *Tree[L]) collect() (roomy bool) {
	room := t.memory - t.memo.bytes()
	for _, kept := range []int{ways, 1, 0} {
		nodes, leaves := t.mark(kept)
		bytes := t.nodes.bytesFor(nodes.count()) + t.leaves.bytesFor(leaves.count())
		if bytes > room/2 && kept > 0 {
			continue
		}
		if kept < ways {
			t.memo.forgetBeyond(kept)
			t.forgettings++
		}
		t.nodes.keep(nodes)
		t.leaves.keep(leaves)
		roomy = bytes <= room/4*3
		break
	}
	t.effort.Collections++
	t.exported = nil
	return roomy
}

func (t *Tree[L]) mark(kept int) (nodes, leaves marks) {
	nodes, leaves = make(marks, t.nodes.top/64+1), make(marks, t.leaves.top/64+1)
	var visit func(r Ref)
	visitQuarters := func(q quad) {
		for _, quarter := range q.quarters() {
			visit(quarter)
		}
	}
	visit = func(r Ref) {
		switch place := r.place(); {
		case r&leafBit != 0:
			leaves.set(place)
		case place != 0 && !nodes.has(place):
			nodes.set(place)
			visitQuarters(*t.node(r))
		}
	}
	visitAll := func(squares []quad, refs ...Ref) {
		for _, q := range squares {
			visitQuarters(q)
		}
		for _, r := range refs {
			visit(r)
		}
	}
	visitAll(nil, t.Root.Ref, t.leaping)
	for level := range t.frames {
		f := &t.frames[level]
		visitAll(nil, f.found...)
		visitAll(f.parts, f.futures...)
	}
	for l := range t.memo.all {
		visitAll(l.squares[:kept], l.futures[:kept]...)
	}
	return nodes, leaves
}
