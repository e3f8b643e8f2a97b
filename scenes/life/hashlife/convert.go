package hashlife

import "coverdisk/scenes/life/cells"

// Load replaces the pattern. What the tree knows of other squares still holds.
func (t *Tree[L]) Load(p cells.Pattern) {
	known, leaves := map[*cells.Node]Ref{nil: 0}, t.blockOfLeaves()
	var load func(n *cells.Node, level int) Ref
	load = func(n *cells.Node, level int) Ref {
		r, ok := known[n]
		if ok {
			return r
		}
		if level == cells.BlockLevel {
			t.physics.Cut(n, leaves)
			r = t.gather(leaves)
		} else {
			q := n.Quarters()
			r = t.Join([4]Ref{load(q[0], level-1), load(q[1], level-1), load(q[2], level-1), load(q[3], level-1)})
		}
		known[n] = r
		return r
	}
	root, level := p.Root()
	t.Root = Square{load(root, level), level}
}

// Pattern is the present cells. It shares whatever has not changed with the
// pattern before it.
func (t *Tree[L]) Pattern() cells.Pattern {
	before, now, leaves := t.exported, make(map[Ref]*cells.Node, len(t.exported)), t.blockOfLeaves()
	now[0] = nil
	var export func(r Ref, level int) *cells.Node
	export = func(r Ref, level int) *cells.Node {
		n, ok := now[r]
		if ok {
			return n
		}
		n = before[r]
		if n == nil && level == cells.BlockLevel {
			t.scatter(r, leaves)
			n = t.physics.Paste(leaves)
		} else if n == nil {
			q := t.Quarters(r)
			n = cells.Join(level, [4]*cells.Node{export(q[0], level-1), export(q[1], level-1), export(q[2], level-1), export(q[3], level-1)})
		}
		now[r] = n
		return n
	}
	t.exported = now
	return cells.FromRoot(export(t.Root.Ref, t.Root.Level), t.Root.Level)
}

func (t *Tree[L]) blockOfLeaves() []L { return make([]L, 1<<(2*(cells.BlockLevel-t.leafLevel))) }

// gather stores a square, given as the leaves of each quarter in turn.
func (t *Tree[L]) gather(leaves []L) Ref {
	if len(leaves) == 1 {
		return t.Intern(&leaves[0])
	}
	n := len(leaves) / 4
	return t.Join([4]Ref{t.gather(leaves[:n]), t.gather(leaves[n : 2*n]), t.gather(leaves[2*n : 3*n]), t.gather(leaves[3*n:])})
}

// scatter is the reverse of gather.
func (t *Tree[L]) scatter(r Ref, leaves []L) {
	if len(leaves) == 1 {
		leaves[0] = *t.Leaf(r)
		return
	}
	n := len(leaves) / 4
	for i, quarter := range t.Quarters(r) {
		t.scatter(quarter, leaves[i*n:][:n])
	}
}
