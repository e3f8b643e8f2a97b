package hashlife

import (
	"math/bits"
	"slices"
)

const (
	// Much of HashLife's time goes in waiting for memory, and a dozen reads at
	// once take little longer than one. So the recursion takes up to batchSize
	// squares of one size together, and makes each kind of read for all in a row.
	batchSize = 64
	mostAsked = 9 * batchSize
)

// An askedSet has a bit for each square that a batch asks about.
type askedSet [mostAsked / 64]uint64

// A frame is what one level of the recursion is working on. A collection in the
// middle of a step keeps the refs in it.
type frame struct {
	wanted  []quad // the squares that the memo did not know, each once
	found   []Ref  // their futures so far
	waiting []wait

	batch   int    // how many of them are being worked out
	later   bool   // and whether in the second half of their time
	parts   []quad // nine for each, and then four
	futures []Ref  // of the parts
}

// A wait is a place in the caller's list, and the one in wanted that will answer it.
type wait struct{ asked, wanted uint16 }

// futures finds the middle half of each square after the step under way, or after a
// quarter of its side if that is less, which is as far as it can see. Once the tree is
// stopped they mean nothing.
func (t *Tree[L]) futures(squares []quad, futures []Ref, level int) {
	if t.step < level-2 {
		for i := range squares {
			squares[i].north |= t.pace
		}
	}
	f := &t.frames[level]
	t.memo.recall(squares, futures, &t.unknown)
	f.want(squares, t.unknown[:(len(squares)+63)/64], &t.twins)
	for len(f.found) < len(f.wanted) && t.stopped == nil {
		done := len(f.found)
		f.batch = min(len(f.wanted)-done, batchSize)
		batch, found := f.wanted[done:][:f.batch], f.found[done:][:f.batch]
		t.workOut(f, batch, found, level)
		if t.stopped == nil {
			t.memo.note(batch, found)
			f.found = f.found[:done+f.batch]
		}
		f.batch, f.later, f.parts, f.futures = 0, false, f.parts[:0], f.futures[:0]
	}
	if t.stopped == nil {
		for _, w := range f.waiting {
			futures[w.asked] = f.found[w.wanted]
		}
	}
	f.found = f.found[:0]
}

// twins has places in a list by their hashes, since neighbours ask for the same squares.
type twins [1 << 11]uint16

// want lists the unknown squares.
func (f *frame) want(squares []quad, unknown []uint64, seen *twins) {
	wanted, waiting := resized(f.wanted, len(squares)), resized(f.waiting, len(squares))
	var distinct, count int
	for word, missed := range unknown {
		for ; missed != 0; missed &= missed - 1 {
			asked := 64*word + bits.TrailingZeros64(missed)
			q := squares[asked]
			twin := &seen[q.hash()>>53]
			if int(*twin) >= distinct || wanted[*twin] != q {
				*twin, wanted[distinct] = uint16(distinct), q
				distinct++
			}
			waiting[count] = wait{uint16(asked), *twin}
			count++
		}
	}
	f.wanted, f.waiting, f.found = wanted[:distinct], waiting[:count], slices.Grow(f.found, distinct)
}

func resized[T comparable](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }
