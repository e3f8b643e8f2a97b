package hashlife

import (
	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/kernel"
)

// baseLevel is that of a node of four leaves, which is the kernel's window.
const baseLevel = cells.BlockLevel + 1

// A frame holds the squares that one level of the recursion is working on, so
// that a collection in the middle of a step knows to keep them.
type frame struct {
	self  ref
	nine  [9]ref
	parts [5]ref
}

// future is the middle half of a square, after 2^t.step generations or after a
// quarter of its side if that is less, which is as far as it can see.
func (t *Tree) future(r ref, level int) ref {
	if r == 0 {
		return 0
	}
	n, pace := t.node(r), uint8(min(t.step, level-2)+1)
	if n.pace == pace {
		return n.future
	}
	if level == baseLevel {
		n.future, n.pace = t.runKernel(n.quad, 1<<(pace-1)), pace
		return n.future
	}
	f := &t.frames[level]
	f.self = r
	if t.effort.Nodes++; t.effort.Nodes%checkEvery == 0 {
		t.check()
	}
	if t.stopped != nil {
		return 0
	}

	// Nine overlapping squares of half the side tile the node.
	nw, ne, sw, se := t.node(n.nw), t.node(n.ne), t.node(n.sw), t.node(n.se)
	s := &f.nine
	q := &f.parts
	t.joinAll([]quad{
		{nw.ne, ne.nw, nw.se, ne.sw},
		{nw.sw, nw.se, sw.nw, sw.ne}, {nw.se, ne.sw, sw.ne, se.nw}, {ne.sw, ne.se, se.nw, se.ne},
		{sw.ne, se.nw, sw.se, se.sw},
	}, q)
	*s = [9]ref{n.nw, q[0], n.ne, q[1], q[2], q[3], n.sw, q[4], n.se}
	for i, square := range s {
		s[i] = t.future(square, level-1)
	}

	four := [4]quad{{s[0], s[1], s[3], s[4]}, {s[1], s[2], s[4], s[5]}, {s[3], s[4], s[6], s[7]}, {s[4], s[5], s[7], s[8]}}
	if t.step >= level-2 {
		t.joinAll(four[:], q)
		for i, square := range q[:4] {
			q[i] = t.future(square, level-1)
		}
	} else {
		// The step is already complete, and only needs cropping.
		for i, square := range four {
			q[i] = t.middle(square, level-1)
		}
	}
	if t.stopped != nil {
		return 0
	}
	n.future, n.pace = t.join(q[0], q[1], q[2], q[3]), pace
	return n.future
}

// middle is the middle half of a square of the given level, as it is now.
func (t *Tree) middle(q quad, level int) ref {
	if level > baseLevel {
		return t.join(t.node(q.nw).se, t.node(q.ne).sw, t.node(q.sw).ne, t.node(q.se).nw)
	}
	const half = 0x0000ffff
	nw, ne, sw, se := t.leaf(q.nw), t.leaf(q.ne), t.leaf(q.sw), t.leaf(q.se)
	var l leaf
	for i := range l {
		l[i] = nw[i]>>48 | ne[i]>>32&half<<16 | sw[i]>>16&half<<32 | se[i]<<48
	}
	return t.intern(&l)
}

// runKernel computes the future of four leaves outright. Sixteen generations
// cost the vector code less than remembering anything smaller would.
func (t *Tree) runKernel(q quad, generations int) ref {
	t.effort.Windows++
	w := t.window
	abreast(w, 0, t.leaf(q.nw), t.leaf(q.ne))
	abreast(w, 4, t.leaf(q.sw), t.leaf(q.se))
	t.kernel.Run(w, generations)
	var l leaf
	for i := range w {
		l[i] = uint64(uint32(w[i][2]>>16)) | w[i][4]>>16<<32
		l[i+8] = uint64(uint32(w[i][3]>>16)) | w[i][5]>>16<<32
	}
	return t.intern(&l)
}

// abreast fills four bands of the window, of eight rows each, from two leaves.
func abreast(w *kernel.Window, band int, west, east *leaf) {
	const low = 1<<32 - 1
	for i := range w {
		rows := (*[4]uint64)(w[i][band:])
		rows[0] = west[i]&low | east[i]<<32
		rows[1] = west[i+8]&low | east[i+8]<<32
		rows[2] = west[i]>>32 | east[i]&^low
		rows[3] = west[i+8]>>32 | east[i+8]&^low
	}
}
