//go:build !purego

package hashlife

import (
	"math/bits"

	"golang.org/x/sys/cpu"
)

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI2

func (m *memo) recall(squares []quad, futures []Ref, unknown *askedSet) {
	if hasAVX2 {
		recallAVX2(m, squares, futures, unknown, &wayOf)
	} else {
		recallPortable(m, squares, futures, unknown)
	}
}

// The assembly's frame has room for so many pointers.
const _ = uint(4608/8 - mostAsked)

// recallAVX2 first sends for all the lines by an instruction that Go lacks, which unlike
// a read holds nothing up.
//
//go:noescape
func recallAVX2(m *memo, squares []quad, futures []Ref, unknown *askedSet, wayOf *[256]uint8)

// wayOf is the first way of a line in which both halves of a square are equal, or else
// ways. The processor packs those bits in the order of ways 0, 2 and 1.
var wayOf = func() (way [256]uint8) {
	for equal := range way {
		both := uint8(equal & (equal >> 1))
		way[equal] = uint8(bits.TrailingZeros8(both&1 | both>>3&2 | both&4 | 1<<ways))
	}
	return way
}()
