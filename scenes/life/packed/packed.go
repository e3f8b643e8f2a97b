// Package packed is the engine for regular patterns under a rule like Conway's: HashLife
// with a bit for each cell, and the kernel for its smallest squares.
package packed

import (
	"math/bits"

	"coverdisk/scenes/life/hashlife"
	"coverdisk/scenes/life/kernel"
	"coverdisk/scenes/life/rule"
)

// Tree is a pattern on the unbounded plane.
type Tree struct{ *hashlife.Tree[kernel.Leaf] }

// New makes an empty tree that takes about memory bytes at most.
// The rule's surface plays no part.
func New(r rule.Rule, memory int64) *Tree {
	return &Tree{hashlife.New(physics{kernel.New(r), new(kernel.Tray)}, memory)}
}

// Advance runs n generations and returns how many it did. It calls watch now and then
// with a rough count of those so far, and stops with the error that watch returns.
func (t *Tree) Advance(n uint64, watch func(about float64) error) (done uint64, err error) {
	for done < n {
		// Short steps come first, while a pattern that grows is still small.
		future, step, err := t.Leap(t.Root, bits.TrailingZeros64(n-done), 0, func(about float64) error { return watch(float64(done) + about) })
		if err != nil {
			return done, err
		}
		t.Root = future
		done += 1 << step
	}
	return done, nil
}
