package hashlife

import (
	"math/bits"
	"unsafe"

	"coverdisk/scenes/life/huge"
)

// A catalogue holds each distinct node, or each distinct leaf, once.
type catalogue[T comparable] struct {
	kind    Ref // leafBit or 0
	squares pool[T]
	top     uint32   // the highest place given out; 0 is the empty square
	free    []uint32 // places below that, which a collection has emptied
	// slots is an open-addressed index. A place is less than their number, and the
	// bits above it are those of the square's hash, which spare reads of the wrong square.
	slots []uint32

	hashes [4 * batchSize]uint32
	warmed uint32 // takes what is read ahead, so that the compiler keeps the reads
}

func (c *catalogue[T]) open(kind Ref) {
	c.kind, c.slots = kind, make([]uint32, chunk)
	c.squares.extend(chunk)
}

// bytes is the memory in use, with each square's share of the index.
func (c *catalogue[T]) bytes() int64 { return c.bytesFor(int(c.top) - len(c.free)) }

func (c *catalogue[T]) bytesFor(squares int) int64 {
	return int64(squares) * int64(unsafe.Sizeof(*c.at(0))+16)
}

func (c *catalogue[T]) at(r Ref) *T { return c.squares.at(uint64(r.place())) }

// Odd numbers with no pattern in their bits.
const golden, silver = 0x9e3779b97f4a7c15, 0xd1b54a32d192ed03

// hashOf takes any square as an even number of words.
func hashOf[T comparable](square *T) uint32 {
	var sum uint64
	for at := uintptr(0); at < unsafe.Sizeof(*square); at += 16 {
		words := (*[2]uint64)(unsafe.Add(unsafe.Pointer(square), at))
		high, low := bits.Mul64(words[0]^golden, words[1]^silver)
		sum = bits.RotateLeft64(sum, 23) + (high ^ low)
	}
	return uint32(sum * golden >> 32)
}

// find gives a square's ref, and stores the square if it is new.
func (c *catalogue[T]) find(square *T) Ref { return c.seek(square, hashOf(square)) }

// findAll is find for a batch. It first reads what each search will, with no branch
// between, so that the waits for memory overlap.
func (c *catalogue[T]) findAll(squares []T, refs []Ref) {
	hashes, slots, mask := c.hashes[:len(squares)], c.slots, uint32(len(c.slots)-1)
	for i := range squares {
		hashes[i] = hashOf(&squares[i])
	}
	refs = refs[:len(squares)]
	for i, hash := range hashes {
		refs[i] = Ref(slots[hash&mask] & mask)
	}
	warmed, stored := uint32(0), c.squares
	for _, likely := range refs {
		warmed += *(*uint32)(unsafe.Pointer(stored.at(uint64(likely))))
	}
	c.warmed = warmed
	for i, hash := range hashes {
		refs[i] = c.seek(&squares[i], hash)
	}
}

func (c *catalogue[T]) seek(square *T, hash uint32) Ref {
	var empty T
	if *square == empty {
		return 0
	}
	mask := uint32(len(c.slots) - 1)
	slot := hash & mask
	for ; c.slots[slot] != 0; slot = (slot + 1) & mask {
		if place := c.slots[slot] ^ hash&^mask; place <= mask && *c.at(Ref(place)) == *square {
			return Ref(place) | c.kind
		}
	}
	place := c.vacancy()
	*c.at(Ref(place)), c.slots[slot] = *square, hash&^mask|place
	if c.top > mask/2 {
		c.slots = huge.Make[uint32](2 * len(c.slots))
		c.reindex(nil)
	}
	return Ref(place) | c.kind
}

func (c *catalogue[T]) vacancy() (place uint32) {
	if last := len(c.free) - 1; last >= 0 {
		place, c.free = c.free[last], c.free[:last]
		return place
	}
	c.top++
	if int(c.top) == len(c.squares)*chunk {
		c.squares.enlarge()
	}
	return c.top
}

// keep frees the places that are not marked.
func (c *catalogue[T]) keep(live marks) {
	clear(c.slots)
	c.reindex(live)
}

// reindex fills an empty index with the live squares, or with all if live is nil.
func (c *catalogue[T]) reindex(live marks) {
	mask := uint32(len(c.slots) - 1)
	c.free = c.free[:0]
	for place := c.top; place > 0; place-- {
		if live != nil && !live.has(place) {
			c.free = append(c.free, place)
			continue
		}
		hash := hashOf(c.at(Ref(place)))
		slot := hash & mask
		for c.slots[slot] != 0 {
			slot = (slot + 1) & mask
		}
		c.slots[slot] = hash&^mask | place
	}
}
