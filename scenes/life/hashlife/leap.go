package hashlife

import (
	"errors"
	"math"

	"coverdisk/scenes/life/cells"
)

// Leap finds a root's future after 2^step generations: as many as are wanted, if memory
// allows. Where a rule alternates, a phase of 1 marks the single step from an odd generation.
//
// It calls watch now and then with a rough count of the generations so far, and stops with
// the error that watch returns. What it has learnt is kept, so another try carries on from there.
func (t *Tree[L]) Leap(root Square, wanted, phase int, watch func(about float64) error) (future Square, step int, err error) {
	t.leaping, t.watch = root.Ref, watch
	for {
		t.step, t.forgettings, t.stopped = min(wanted, t.longest), 0, nil
		t.pace = paceOf(t.step, phase)
		future, err = t.leap(root)
		if !errors.Is(err, cells.ErrMemory) || t.step == 0 {
			break
		}
		// Shorter steps hold less at once, and get somewhere before the
		// pattern itself outgrows the budget.
		t.longest = t.step / 2
	}
	if t.forgettings == 0 {
		t.longest = min(t.longest+1, MaxStep)
	}
	return future, t.step, err
}

func (t *Tree[L]) leap(root Square) (Square, error) {
	// Cells spread by at most one a generation, so with the pattern in the middle
	// quarter of a root eight steps across, its future holds all of them.
	root = t.Padded(root, max(root.Level+2, t.step+3))
	above := &t.frames[root.Level+1]
	above.parts, above.futures = append(above.parts, *t.node(root.Ref)), append(above.futures, 0)
	t.check()
	t.futures(above.parts, above.futures, root.Level)
	future := Square{above.futures[0], root.Level - 1}
	above.parts, above.futures = above.parts[:0], above.futures[:0]
	if t.stopped != nil {
		return Square{}, t.stopped
	}
	if future = t.Cropped(future); future.Level > cells.MaxLevel {
		return Square{}, cells.ErrRange
	}
	return future, nil
}

func (t *Tree[L]) check() {
	if t.stopped == nil {
		t.stopped = t.watch(math.Ldexp(t.share(), t.step))
	}
	if t.stopped == nil {
		t.stopped = t.makeRoom()
	}
}

func (t *Tree[L]) count(nodes int) {
	before := t.effort.Nodes
	if t.effort.Nodes += uint64(nodes); t.effort.Nodes/checkEvery != before/checkEvery {
		t.check()
	}
}

// share is how far through its recursion the step under way is, from 0 to 1.
func (t *Tree[L]) share() (share float64) {
	for level := t.leafLevel + 2; level < len(t.frames); level++ {
		f := &t.frames[level]
		if f.batch == 0 {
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
		share = (float64(len(f.found)) + share*float64(f.batch)) / float64(len(f.wanted))
	}
	return share
}
