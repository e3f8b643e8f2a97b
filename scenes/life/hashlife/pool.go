package hashlife

import (
	"unsafe"

	"coverdisk/scenes/life/huge"
)

// A pool is an array that grows by chunks. Nothing is copied, and no outgrown array is
// left behind: to touch fresh memory costs as much as to work out what goes in it.
type pool[T comparable] []*[chunk]T

const chunk = 1 << 10

// at does its own arithmetic, because indexing the chunk would test it for nil by
// reading its first byte, which is one more wait for memory.
func (p pool[T]) at(i uint64) *T {
	first := p[i/chunk]
	return (*T)(unsafe.Add(unsafe.Pointer(first), uintptr(i%chunk)*unsafe.Sizeof(first[0])))
}

// enlarge doubles the pool, but adds 16 MB at most: what is not yet in use still counts against the budget.
func (p *pool[T]) enlarge() { p.extend(min(len(*p)*chunk, 16<<20/int(unsafe.Sizeof(*p.at(0))))) }

// extend adds whole chunks.
func (p *pool[T]) extend(length int) {
	for slab := huge.Make[T](length); len(slab) > 0; slab = slab[chunk:] {
		*p = append(*p, (*[chunk]T)(slab))
	}
}
