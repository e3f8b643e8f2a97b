// Package general is the engine for every rule that the two fast ones cannot run:
// HashLife over as many as 256 states, which knows a rule only by its transition.
package general

import (
	"math/bits"

	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/hashlife"
	"coverdisk/scenes/life/rule"
)

// Tree is a pattern under a rule, on its surface.
type Tree struct {
	*hashlife.Tree[leaf]
	physics *physics
	memory  int64

	surface rule.Surface
	clear   int     // the largest step that the distance to its edge is thought to allow
	images  []image // kept for its memory
}

// New makes an empty tree that takes about memory bytes at most.
func New(r rule.Rule, memory int64) *Tree {
	p := newPhysics(r)
	return &Tree{Tree: hashlife.New(p, memory), physics: p, memory: memory, surface: r.Surface}
}

// Load replaces the pattern by one at the generation for which the rule was given.
func (t *Tree) Load(p cells.Pattern) {
	t.Tree.Load(p)
	t.physics.phase = 0
}

// Advance runs n generations and returns how many it did. It calls watch now and
// then with those done and a rough count beyond them, and stops with the error that watch returns.
func (t *Tree) Advance(n uint64, watch func(done uint64, beyond float64) error) (done uint64, err error) {
	var orbit orbit
	for done < n {
		step := bits.Len64(n-done) - 1
		if t.physics.phase == 1 {
			step = 0 // so that every longer step begins with the first stepper
		}
		step, err = t.take(step, func(beyond float64) error { return watch(done, beyond) })
		if err != nil {
			return done, err
		}
		done += 1 << step
		if period := orbit.visit(t, done); period > 0 {
			done += (n - done) / period * period
		}
	}
	return done, nil
}

// An orbit notices that a pattern has come back, by Brent's method. Short steps,
// as at a seam, would otherwise go round for ever.
type orbit struct {
	mark   sighting
	at     uint64
	visits uint64
}

// A sighting of a root is good until the next collection, which may give its ref to another.
type sighting struct {
	root        hashlife.Square
	phase       int
	collections uint64
}

func (o *orbit) visit(t *Tree, generation uint64) (period uint64) {
	now := sighting{t.Root, t.physics.phase, t.Effort().Collections}
	if now == o.mark {
		return generation - o.at
	}
	o.visits++
	if o.visits&(o.visits-1) == 0 {
		o.mark, o.at = now, generation
	}
	return 0
}

// take runs 2^step generations: as many as are wanted, or near an edge fewer.
func (t *Tree) take(wanted int, watch func(about float64) error) (step int, err error) {
	root, atEdge := t.Root, false
	if t.surface.Bounded() {
		wanted, atEdge = t.clearance(min(wanted, hashlife.MaxStep))
	}
	if atEdge {
		root, err = t.withImages(root)
	}
	if err == nil {
		root, step, err = t.Leap(root, wanted, t.physics.phase, watch)
	}
	if err != nil {
		return 0, err
	}
	if atEdge {
		root = t.Cropped(t.inside(root, t.surface.Area()))
	}
	t.Root = root
	if t.physics.alternates && step == 0 {
		t.physics.phase ^= 1
	}
	return step, nil
}
