package main

import "fmt"

func y(n int) string { return fmt.Sprintf("Y%d", n) }

// With sixteen registers of four words, the window waits on the stack as a chain
// of sixteen links, from AX. Its lanes start at rows 0, 32, 16 and 48.
func (a *assembly) avx2(anyRule bool) {
	const links = 16
	a.begin("AVX2", anyRule, 32*(links+2))
	a.alignChain()
	for j := range 8 {
		a.interleave256(word("DI", 8*j), word("DI", 8*j+4), link(j), link(j+8))
	}
	var c circuit
	c.generation(links, anyRule)
	a.eachGeneration(func() { c.assign(16, a.avx2Gate) })
	for j := range 8 {
		a.interleave256(link(j), link(j+8), word("DI", 8*j), word("DI", 8*j+4))
	}
	a.end()
}

func link(n int) string { return word("AX", 4*n) }

func (a *assembly) alignChain() {
	a.op("LEAQ", "31(SP)", "AX")
	a.op("ANDQ", "$-32", "AX")
}

func (a *assembly) avx2Gate(g gate, out int, in [3]int) {
	switch g.kind {
	case and, or, xor, andNot:
		a.op([]string{and: "VPAND", or: "VPOR", xor: "VPXOR", andNot: "VPANDN"}[g.kind], y(in[1]), y(in[0]), y(out))
	case left:
		a.op("VPADDQ", y(in[0]), y(in[0]), y(out))
	case right:
		a.op("VPSRLQ", "$1", y(in[0]), y(out))
	case laneBefore:
		a.op("VPERMQ", "$0b01_00_10_11", y(in[0]), y(out))
	case laneAfter:
		a.op("VPERMQ", "$0b00_01_11_10", y(in[0]), y(out))
	case fold:
		a.op("VPSHUFD", "$0b10_11_00_01", y(in[0]), y(out))
	case leave:
		a.op("CMPQ", "CX", fmt.Sprint("$", g.at))
		a.op("JLE", "done")
	case load:
		a.op("VMOVDQA", link(g.at), y(out))
	case store:
		a.op("VMOVDQA", y(in[0]), link(g.at))
	case lookUp:
		a.op("VPBROADCASTQ", word("SI", g.at), y(out))
	}
}

// interleave256 parts the even words of two vectors from the odd, and is its own inverse.
func (a *assembly) interleave256(first, second, even, odd string) {
	a.op("VMOVDQU", first, "Y0")
	a.op("VPUNPCKLQDQ", second, "Y0", "Y1")
	a.op("VPUNPCKHQDQ", second, "Y0", "Y2")
	a.op("VMOVDQU", "Y1", even)
	a.op("VMOVDQU", "Y2", odd)
}

// transpose256 turns the 4×4 words of Y0 to Y3 over.
func (a *assembly) transpose256() {
	for i := 0; i < 4; i += 2 {
		a.op("VPUNPCKLQDQ", y(i+1), y(i), y(4+i))
		a.op("VPUNPCKHQDQ", y(i+1), y(i), y(5+i))
	}
	for i := range 2 {
		a.op("VPERM2I128", "$0x20", y(6+i), y(4+i), y(i))
		a.op("VPERM2I128", "$0x31", y(6+i), y(4+i), y(2+i))
	}
}

// gather256 fills the window by quarters: four rows from each of four bands.
func (a *assembly) gather256() {
	a.beginGather("AVX2")
	for quarter := range 4 {
		band, row := quarter/2*4, quarter%2*4
		for i := range 4 {
			from := a.pointAtBand(band+i) + row
			a.op("VMOVDQU", word("AX", from), y(i))
			a.op("VMOVDQU", word("CX", from), "Y4")
			a.op("VPSRLQ", "$48", y(i), y(i))
			a.op("VPSLLQ", "$48", "Y4", "Y4")
			a.op("VPOR", word("BX", from), y(i), y(i))
			a.op("VPOR", "Y4", y(i), y(i))
		}
		a.transpose256()
		for i := range 4 {
			a.op("VMOVDQU", y(i), word("DI", 8*(row+i)+band))
		}
	}
	a.end()
}

func (a *assembly) scatter256() {
	const top, all, bottom, inner = 8, 9, 10, 11
	a.beginScatter("AVX2")
	a.op("VMOVQ", "AX", "X0")
	a.op("VPBROADCASTQ", "X0", y(inner))
	for _, changes := range []int{top, all, bottom} {
		a.op("VPXOR", y(changes), y(changes), y(changes))
	}
	for quarter := range 4 {
		band, row := quarter/2*4, quarter%2*4
		for i := range 4 {
			a.op("VPAND", word("DI", 8*(row+i)+band), y(inner), y(i))
		}
		a.transpose256()
		for i := range 4 {
			if own := band + i - 1; own >= 0 && own < bands {
				changes := [bands]int{top, all, all, all, all, bottom}[own]
				a.op("VMOVDQU", y(i), word("BX", 8*own+row))
				a.op("VPXOR", word("SI", 8*own+row), y(i), y(i))
				a.op("VPOR", y(i), y(changes), y(changes))
			}
		}
	}
	a.op("VPOR", y(top), y(all), y(all))
	a.op("VPOR", y(bottom), y(all), y(all))
	a.endScatter(top, all, bottom)
}
