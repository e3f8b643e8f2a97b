package hashlife

// workOut finds the futures of a batch, unless it is stopped.
func (t *Tree[L]) workOut(f *frame, batch []quad, found []Ref, level int) {
	count := len(batch)
	if level == t.leafLevel+1 {
		t.effort.Windows += uint64(count)
		t.shrink(batch, found, 1<<min(t.step, level-2))
		return
	}
	f.parts, f.futures = resized(f.parts, 9*count), resized(f.futures, 9*count)
	splitInNine(f.parts, batch, t.nodes.squares)
	t.futures(f.parts, f.futures, level-1)
	f.later = true
	if t.count(count); t.stopped != nil {
		return
	}

	f.parts = f.parts[:4*count]
	gatherInFour(f.parts, f.futures)
	f.futures = f.futures[:4*count]
	switch {
	case t.step >= level-2:
		t.futures(f.parts, f.futures, level-1)
	case level-2 == t.leafLevel: // the step is already complete, and only needs cropping
		t.shrink(f.parts, f.futures, 0)
	default:
		crop(f.parts, t.nodes.squares)
		t.nodes.findAll(f.parts, f.futures)
	}
	if t.stopped != nil {
		return
	}

	wholes := f.parts[:count]
	for i := range wholes {
		q := (*[4]Ref)(f.futures[4*i:])
		wholes[i] = quad{pairOf(q[0], q[1]), pairOf(q[2], q[3])}
	}
	t.nodes.findAll(wholes, found)
}

// crop replaces each square by its middle half.
func crop(squares []quad, nodes pool[quad]) {
	for i, q := range squares {
		nw, ne := q.north.in(nodes)
		sw, se := q.south.in(nodes)
		squares[i] = quad{inner(nw.south, ne.south), inner(sw.north, se.north)}
	}
}

// splitInNine tiles each square with nine of half its side, row by row.
func splitInNine(parts, squares []quad, nodes pool[quad]) {
	for i, q := range squares {
		nw, ne := q.north.in(nodes)
		sw, se := q.south.in(nodes)
		nine := (*[9]quad)(parts[9*i:])
		upper, lower := inner(nw.south, ne.south), inner(sw.north, se.north)
		nine[0], nine[1], nine[2] = *nw, quad{inner(nw.north, ne.north), upper}, *ne
		nine[3], nine[4], nine[5] = quad{nw.south, sw.north}, quad{upper, lower}, quad{ne.south, se.north}
		nine[6], nine[7], nine[8] = *sw, quad{lower, inner(sw.south, se.south)}, *se
	}
}

// gatherInFour groups the futures of each nine into four overlapping squares.
func gatherInFour(parts []quad, futures []Ref) {
	for i := range len(parts) / 4 {
		nine, four := (*[9]Ref)(futures[9*i:]), (*[4]quad)(parts[4*i:])
		left, right := pairOf(nine[3], nine[4]), pairOf(nine[4], nine[5])
		four[0], four[1] = quad{pairOf(nine[0], nine[1]), left}, quad{pairOf(nine[1], nine[2]), right}
		four[2], four[3] = quad{left, pairOf(nine[6], nine[7])}, quad{right, pairOf(nine[7], nine[8])}
	}
}

// shrink finds the middles of squares of four leaves, some generations on.
func (t *Tree[L]) shrink(squares []quad, middles []Ref, generations int) {
	t.windows, t.middles = resized(t.windows, len(squares)), resized(t.middles, len(squares))
	for i, q := range squares {
		w := &t.windows[i]
		w[0], w[1], w[2], w[3] = *t.leaves.at(q.north.west()), *t.leaves.at(q.north.east()), *t.leaves.at(q.south.west()), *t.leaves.at(q.south.east())
	}
	t.physics.Run(t.windows, t.middles, generations)
	t.leaves.findAll(t.middles, middles)
}
