// Package kernel runs a rule on a window of 64×64 cells, all of them at once.
// It is the inner loop of both engines, and picks the widest vector code that
// the processor has.
package kernel

import "coverdisk/scenes/life/rule"

//go:generate go run ./gen

// Side is the side of a window in cells.
const Side = 64

// Window holds a word for each row, with column x in bit x. Row y is at
// [y%8][y/8]: when eight words share a vector, the rows above and below them
// are then the vectors before and after it, and need no shuffling.
type Window [8][8]uint64

// Row is row y of the window.
func (w *Window) Row(y int) *uint64 { return &w[y&7][y>>3&7] }

// table gives the next state for each total of a cell's 3×3 square, itself
// included, as masks: next = dead ^ (cell & change).
type table [10]struct{ dead, change uint64 }

// A path is one implementation, with a short cut for Conway's rule.
type path struct {
	name    string
	life    func(w *Window, generations int)
	anyRule func(w *Window, generations int, t *table)
	gather  func(w *Window, near *[9]*Tile)
	scatter func(w *Window, now, next *Tile) (top, all, bottom uint64)
	// folded, if it is set, is a faster fourMiddles for Conway's rule.
	folded func(squares *[4][4]Leaf, middles *[4]Leaf, generations int)
}

// Kernel runs one rule.
type Kernel struct {
	path   path
	isLife bool
	table  table
}

// New makes the kernel of a rule. The rule's surface plays no part.
func New(r rule.Rule) *Kernel { return newOn(paths()[0], r) }

func newOn(p path, r rule.Rule) *Kernel {
	k := &Kernel{path: p, isLife: r.On(0, 0) == rule.Life}
	for total := range k.table {
		if r.Birth.Has(total) {
			k.table[total].dead = ^uint64(0)
		}
		if r.Birth.Has(total) != r.Survival.Has(total-1) {
			k.table[total].change = ^uint64(0)
		}
	}
	return k
}

// Run advances the window by at least one generation. Nothing is known of the
// cells around it, so each generation spoils one more cell from every edge.
func (k *Kernel) Run(w *Window, generations int) {
	if k.isLife {
		k.path.life(w, generations)
	} else {
		k.path.anyRule(w, generations, &k.table)
	}
}
