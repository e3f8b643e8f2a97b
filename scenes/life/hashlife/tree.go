// Package hashlife is Gosper's HashLife, which stores each distinct square once and
// remembers what becomes of it. What the cells are, and their rule, is up to a Physics.
package hashlife

import "coverdisk/scenes/life/cells"

// Physics knows the cells of a leaf, whose type L has a multiple of 16 bytes, no pointers
// and no padding. Its zero value is empty space, which must stay empty.
type Physics[L comparable] interface {
	// LeafLevel is less than cells.BlockLevel.
	LeafLevel() int
	// Run finds the middle of each window of four leaves after some generations:
	// none, or a power of two up to half a leaf's side.
	Run(windows [][4]L, middles []L, generations int)
	// Cut divides a block into the leaves of each quarter in turn, and Paste puts them together.
	Cut(block *cells.Node, leaves []L)
	Paste(leaves []L) *cells.Node
}

// Tree is a pattern on the unbounded plane, with what is known of the futures of squares.
type Tree[L comparable] struct {
	// Root is the pattern. No other ref stays good across a Leap that collects.
	Root Square

	physics   Physics[L]
	leafLevel int
	nodes     catalogue[quad]
	leaves    catalogue[L]
	memo      memo
	memory    int64

	step    int // the step under way is 2^step generations
	pace    pair
	leaping Ref // the root that it started from
	frames  [MaxStep + 8]frame
	effort  Effort
	watch   func(about float64) error
	stopped error // why the recursion is unwinding

	// Room for one batch, which no call holds across another level's.
	unknown askedSet
	twins   twins
	windows [][4]L
	middles []L

	longest     int // the largest step that memory is thought to allow
	forgettings int // how often this step has lost much of the memo

	exported map[Ref]*cells.Node // by the last call of Pattern
}

// Effort counts what a tree had to compute, because it did not remember it.
type Effort struct {
	Windows uint64 // squares of four leaves
	Nodes   uint64 // squares above those

	Collections uint64 // each of which may give a ref to another square
}

const (
	// MaxStep keeps what one step can reach close to the size of the plane.
	MaxStep = cells.MaxLevel - 2
	// rootLevel is the least that a root has, which is a pattern's.
	rootLevel = cells.BlockLevel + 1
	// checkEvery is the number of nodes between looks at memory and the watcher.
	checkEvery = 512
	// mostMemory keeps places within their bits, with room for what is made between looks.
	mostMemory = 32 * (1<<placeBits - 1<<20)
)

// New makes an empty tree that takes about memory bytes at most.
func New[L comparable](physics Physics[L], memory int64) *Tree[L] {
	t := &Tree[L]{Root: Square{0, rootLevel}, physics: physics, leafLevel: physics.LeafLevel(), memory: min(memory, mostMemory), longest: MaxStep, memo: newMemo()}
	t.nodes.open(0)
	t.leaves.open(leafBit)
	return t
}

// Bytes is the memory in use.
func (t *Tree[L]) Bytes() int64 { return t.nodes.bytes() + t.leaves.bytes() + t.memo.bytes() }

// Effort is the total so far.
func (t *Tree[L]) Effort() Effort { return t.effort }
