package hashlife

import (
	"math/bits"

	"coverdisk/scenes/life/cells"
)

// marks is a set of indices.
type marks []uint64

func (m marks) has(index uint32) bool { return m[index/64]>>(index%64)&1 == 1 }
func (m marks) set(index uint32)      { m[index/64] |= 1 << (index % 64) }

func (m marks) count() (n int64) {
	for _, word := range m {
		n += int64(bits.OnesCount64(word))
	}
	return n
}

const mostForgettings = 8

// collect frees the squares that neither the pattern nor the step under way
// needs. It keeps their futures too if there is room for them. Nothing moves,
// so the recursion's refs and pointers stay good.
func (t *Tree) collect() error {
	nodes, leaves, kept := t.mark(true)
	if kept > t.memory/2 {
		nodes, leaves, kept = t.mark(false)
		t.forgettings++
	}
	for index := range t.nodes.top + 1 {
		n := t.nodes.at(index)
		if f := n.future; f&leafBit != 0 && !leaves.has(uint32(f&^leafBit)) || f&leafBit == 0 && f != 0 && !nodes.has(uint32(f)) {
			n.future, n.pace = 0, 0
		}
	}
	t.nodes.sweep(nodes)
	t.leaves.sweep(leaves)
	t.exported = nil
	// Beyond either limit it would do little but collect and work things out again.
	if kept > t.memory/2 || t.forgettings > mostForgettings {
		return cells.ErrMemory
	}
	return nil
}

func (t *Tree) mark(futures bool) (nodes, leaves marks, bytes int64) {
	nodes, leaves = make(marks, t.nodes.top/64+1), make(marks, t.leaves.top/64+1)
	var visit func(refs ...ref)
	visit = func(refs ...ref) {
		for _, r := range refs {
			if r&leafBit != 0 {
				leaves.set(uint32(r &^ leafBit))
			} else if r != 0 && !nodes.has(uint32(r)) {
				nodes.set(uint32(r))
				n := t.node(r)
				five := [5]ref{n.nw, n.ne, n.sw, n.se}
				if futures {
					five[4] = n.future
				}
				visit(five[:]...)
			}
		}
	}
	visit(t.root)
	for i := range t.frames {
		visit(t.frames[i].batch...)
		visit(t.frames[i].parts...)
	}
	return nodes, leaves, nodes.count()*nodeBytes + leaves.count()*leafBytes
}

func (p *pool[T]) sweep(keep marks) {
	p.free = p.free[:0]
	for index := p.top; index > 0; index-- {
		if !keep.has(index) {
			p.free = append(p.free, index)
		}
	}
	p.used = int(p.top) - len(p.free)
	p.rehash(len(p.slots), keep)
}
