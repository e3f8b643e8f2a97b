//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// paths lists what this processor can run, fastest first.
func paths() []path {
	var usable []path
	if cpu.X86.HasAVX512F {
		usable = append(usable, path{"AVX-512", lifeAVX512, anyRuleAVX512, gatherAVX512, scatterAVX512, foldedAVX2})
	}
	if cpu.X86.HasAVX2 {
		usable = append(usable, path{"AVX2", lifeAVX2, anyRuleAVX2, gatherAVX2, scatterAVX2, foldedAVX2})
	}
	return append(usable, portable)
}

//go:noescape
func lifeAVX512(w *Window, generations int)

//go:noescape
func anyRuleAVX512(w *Window, generations int, t *table)

//go:noescape
func lifeAVX2(w *Window, generations int)

//go:noescape
func anyRuleAVX2(w *Window, generations int, t *table)

//go:noescape
func gatherAVX2(w *Window, near *[9]*Tile)

//go:noescape
func scatterAVX2(w *Window, now, next *Tile) (top, all, bottom uint64)

//go:noescape
func gatherAVX512(w *Window, near *[9]*Tile)

//go:noescape
func scatterAVX512(w *Window, now, next *Tile) (top, all, bottom uint64)

//go:noescape
func foldedAVX2(squares *[4][4]Leaf, middles *[4]Leaf, generations int)
