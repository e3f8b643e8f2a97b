package hashlife

import "slices"

// Nearly all of HashLife's time goes in waiting for memory, and a dozen reads at
// once take little longer than one. So the recursion takes up to batchSize
// squares of one size together, and makes each kind of read for all in a row.
const batchSize = 64

// pending is the pace of a node that is in a batch.
const pending = 255

// A frame is what one level of the recursion is working on. A collection in the
// middle of a step keeps its batch and its parts.
type frame struct {
	batch   []ref
	parts   []ref // nine, then four, then one for each square of the batch
	waiting []int // the places in the caller's list that the batch will fill

	// For telling progress: the stretch of that list which the batch covers, and
	// whether the batch is in the second half of its time.
	from, to, of int
	later        bool
}

// futures replaces each square by its middle half, after 2^t.step generations
// or after a quarter of its side if that is less, which is as far as it can see.
func (t *Tree) futures(squares []ref, level int) {
	f, pace := &t.frames[level], uint8(min(t.step, level-2)+1)
	f.to, f.of = 0, len(squares)
	for i, r := range squares {
		switch n := t.node(r); {
		case r == 0:
		case n.pace == pace:
			squares[i] = n.future
		case n.pace == pending:
			f.waiting = append(f.waiting, i)
		default:
			n.future, n.pace = 0, pending
			f.batch, f.waiting = append(f.batch, r), append(f.waiting, i)
			if len(f.batch) == batchSize {
				if t.finish(squares[:i+1], level, pace); t.stopped != nil {
					return
				}
			}
		}
	}
	if len(f.batch) > 0 {
		t.finish(squares, level, pace)
	}
}

// finish works out a level's batch, and hands the futures to the squares that wait.
func (t *Tree) finish(squares []ref, level int, pace uint8) {
	f := &t.frames[level]
	f.from, f.to = f.to, len(squares)
	if level == baseLevel {
		t.runKernels(f, 1<<(pace-1))
	} else {
		t.recurse(f, level)
	}
	for i, r := range f.batch {
		if n := t.node(r); t.stopped == nil {
			n.future, n.pace = f.parts[i], pace
		} else {
			n.pace = 0
		}
	}
	for _, i := range f.waiting {
		squares[i] = t.node(squares[i]).future
	}
	f.batch, f.parts, f.waiting, f.later = f.batch[:0], f.parts[:0], f.waiting[:0], false
}

// recurse leaves the futures of a batch in its parts, unless it is stopped.
func (t *Tree) recurse(f *frame, level int) {
	t.splitInNine(f)
	t.futures(f.parts, level-1)
	f.later = true
	if t.count(len(f.batch)); t.stopped != nil {
		return
	}

	if fours := t.gatherInFour(f); t.step >= level-2 {
		f.parts = t.joinAll(f.parts[:0], fours)
		if t.futures(f.parts, level-1); t.stopped != nil {
			return
		}
	} else {
		// The step is already complete, and only needs cropping.
		f.parts = f.parts[:0]
		for _, q := range fours {
			f.parts = append(f.parts, t.middle(q, level-1))
		}
	}

	wholes := t.quads[:0]
	for q := range slices.Chunk(f.parts, 4) {
		wholes = append(wholes, quad{q[0], q[1], q[2], q[3]})
	}
	f.parts = t.joinAll(f.parts[:0], wholes)
}

// splitInNine tiles each square of the batch with nine of half its side. The
// parts are all the quarters, and then all the fives that lie between them.
func (t *Tree) splitInNine(f *frame) {
	between := t.quads[:0]
	for _, r := range f.batch {
		n := t.node(r)
		nw, ne, sw, se := t.node(n.nw), t.node(n.ne), t.node(n.sw), t.node(n.se)
		f.parts = append(f.parts, n.nw, n.ne, n.sw, n.se)
		between = append(between,
			quad{nw.ne, ne.nw, nw.se, ne.sw},
			quad{nw.sw, nw.se, sw.nw, sw.ne}, quad{nw.se, ne.sw, sw.ne, se.nw}, quad{ne.sw, ne.se, se.nw, se.ne},
			quad{sw.ne, se.nw, sw.se, se.sw})
	}
	f.parts = t.joinAll(f.parts, between)
}

// gatherInFour groups the futures of each nine into four overlapping squares.
func (t *Tree) gatherInFour(f *frame) []quad {
	fours := t.quads[:0]
	for i := range f.batch {
		corners, between := (*[4]ref)(f.parts[4*i:]), (*[5]ref)(f.parts[4*len(f.batch)+5*i:])
		north, west, centre, east, south := between[0], between[1], between[2], between[3], between[4]
		fours = append(fours,
			quad{corners[0], north, west, centre}, quad{north, corners[1], centre, east},
			quad{west, centre, corners[2], south}, quad{centre, east, south, corners[3]})
	}
	return fours
}

func (t *Tree) count(nodes int) {
	before := t.effort.Nodes
	if t.effort.Nodes += uint64(nodes); t.effort.Nodes/checkEvery != before/checkEvery {
		t.check()
	}
}

// share is how far through its recursion the step under way is, from 0 to 1.
func (t *Tree) share() (share float64) {
	for level := baseLevel + 1; level < len(t.frames); level++ {
		f := &t.frames[level]
		if len(f.parts) == 0 {
			continue
		}
		switch halves := t.step >= level-2; {
		case halves && f.later:
			share = (1 + share) / 2
		case halves:
			share /= 2
		case f.later:
			share = 1
		}
		share = (float64(f.from) + share*float64(f.to-f.from)) / float64(f.of)
	}
	return share
}
