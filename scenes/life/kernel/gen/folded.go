package main

import "fmt"

// folded runs four squares of 32×32 for their middles. Each is folded in half, so that
// a link has the two rows of every square that lie equally far from its centre, in lanes
// of 32 bits. The outer links can then be left out as they become spoilt.
func (a *assembly) folded() {
	const links, middle = 16, 8
	// The words of a vector in reverse order.
	fmt.Fprintln(a)
	for i := range 8 {
		fmt.Fprintf(a, "DATA backwards<>+%d(SB)/4, $%d\n", 4*i, 7-i)
	}
	fmt.Fprintln(a, "GLOBL backwards<>(SB), RODATA|NOPTR, $32")
	fmt.Fprintf(a, "\nTEXT ·foldedAVX2(SB), 0, $%d-24\n", 32*(links+1))
	a.op("MOVQ", "squares+0(FP)", "SI")
	a.op("MOVQ", "middles+8(FP)", "DI")
	a.op("MOVQ", "generations+16(FP)", "CX")
	a.alignChain()
	a.layFolded(false)
	a.layFolded(true)

	var c circuit
	c.chain(links-1, c.across(c.gate(fold, c.access(load, 0, 0))), func(link int, x, y, z count) {
		c.renew(link, x, y, z, false)
		if link+1 >= middle && link+1 < links-1 {
			c.access(leave, link+2-middle, 0)
		}
	})
	a.op("TESTQ", "CX", "CX")
	a.op("JZ", "unfold")
	a.eachGeneration(func() {
		c.assign(16, a.avx2Gate)
		a.WriteString("done:\n")
	})
	a.WriteString("unfold:\n")
	a.unfold()
	a.end()
}

// layFolded fills the inner eight links, or the outer.
func (a *assembly) layFolded(outer bool) {
	a.op("VMOVDQU", "backwards<>(SB)", "Y15")
	for half := range 8 {
		north, from := half%2 == 0, 8*half
		if north != outer {
			from += 2 // the leaves' lower rows
		}
		a.op("VPMOVZXWD", word("SI", from), y(half))
		a.op("VPMOVZXWD", word("SI", from+4), "Y8")
		a.op("VPSLLD", "$16", "Y8", "Y8")
		a.op("VPOR", "Y8", y(half), y(half))
		if north {
			a.op("VPERMD", y(half), "Y15", y(half))
		}
	}
	a.transpose32()
	for i := range 8 {
		if outer {
			a.op("VMOVDQA", y(8+i), link(8+i))
		} else {
			a.op("VMOVDQA", y(8+i), link(i))
		}
	}
}

// unfold cuts the middle columns from the inner eight links.
func (a *assembly) unfold() {
	for i := range 8 {
		a.op("VMOVDQA", link(i), y(i))
		a.op("VPSLLD", "$8", y(i), y(i))
		a.op("VPSRLD", "$16", y(i), y(i))
	}
	a.transpose32()
	a.op("VMOVDQU", "backwards<>(SB)", "Y0")
	for square := range 4 {
		north, south := y(8+2*square), y(9+2*square)
		a.op("VPERMD", north, "Y0", north)
		a.op("VPACKUSDW", south, north, north)
		a.op("VPERMQ", "$0b11_01_10_00", north, north)
		a.op("VMOVDQU", north, word("DI", 4*square))
	}
}

// transpose32 turns the 8×8 lanes of Y0 to Y7 over, into Y8 to Y15.
func (a *assembly) transpose32() {
	for i := 0; i < 8; i += 2 {
		a.op("VPUNPCKLDQ", y(i+1), y(i), y(8+i))
		a.op("VPUNPCKHDQ", y(i+1), y(i), y(9+i))
	}
	for _, i := range []int{0, 1, 4, 5} {
		to := i&4 + i&1*2
		a.op("VPUNPCKLQDQ", y(10+i), y(8+i), y(to))
		a.op("VPUNPCKHQDQ", y(10+i), y(8+i), y(to+1))
	}
	for i := range 4 {
		a.op("VPERM2I128", "$0x20", y(4+i), y(i), y(8+i))
		a.op("VPERM2I128", "$0x31", y(4+i), y(i), y(12+i))
	}
}
