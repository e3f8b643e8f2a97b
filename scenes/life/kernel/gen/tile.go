package main

import "fmt"

// A tile has six bands of eight rows, each one vector.
const bands = 6

// transpose turns the 8×8 words of Z0 to Z7 over, into Z8 to Z15: from bands of
// rows to the window's order, or back.
func (a *assembly) transpose() {
	for stage, distance := range []int{1, 2, 4} {
		from, to := stage%2*8, (stage+1)%2*8
		for i := range 8 {
			if i&distance != 0 {
				continue
			}
			x, y := z(from+i), z(from+i+distance)
			if distance == 1 {
				a.op("VPUNPCKLQDQ", y, x, z(to+i))
				a.op("VPUNPCKHQDQ", y, x, z(to+i+distance))
			} else {
				a.op("VSHUFI64X2", "$0x88", y, x, z(to+i))
				a.op("VSHUFI64X2", "$0xdd", y, x, z(to+i+distance))
			}
		}
	}
}

func (a *assembly) gather512() {
	a.WriteString("\nTEXT ·gatherAVX512(SB), NOSPLIT, $0-16\n")
	a.op("MOVQ", "w+0(FP)", "DI")
	a.op("MOVQ", "near+8(FP)", "SI")
	vector := 0
	for row, taken := range [][]int{{bands - 1}, {0, 1, 2, 3, 4, 5}, {0}} {
		for i, register := range []string{"AX", "BX", "CX"} {
			a.op("MOVQ", word("SI", 3*row+i), register)
		}
		for _, band := range taken {
			a.op("VPSRLQ", "$48", word("AX", 8*band), z(vector))
			a.op("VPSLLQ", "$48", word("CX", 8*band), "Z8")
			a.logic(first|second|third, z(vector), "Z8", word("BX", 8*band))
			vector++
		}
	}
	a.transpose()
	for j := range 8 {
		a.op("VMOVDQU64", z(8+j), word("DI", 8*j))
	}
	a.end()
}

func (a *assembly) scatter512() {
	a.WriteString("\nTEXT ·scatterAVX512(SB), NOSPLIT, $0-48\n")
	a.op("MOVQ", "w+0(FP)", "DI")
	a.op("MOVQ", "now+8(FP)", "SI")
	a.op("MOVQ", "next+16(FP)", "BX")
	for j := range 8 {
		a.op("VMOVDQU64", word("DI", 8*j), z(j))
	}
	a.transpose()
	a.op("MOVQ", "$0x00ffffffffffff00", "AX")
	a.op("VPBROADCASTQ", "AX", "Z16")
	for band := range bands {
		a.op("VPANDQ", "Z16", z(9+band), z(band))
		a.op("VMOVDQU64", z(band), word("BX", 8*band))
		a.op("VPXORQ", word("SI", 8*band), z(band), z(band))
	}
	a.logic(first|second|third, "Z1", "Z0", "Z2")
	a.logic(first|second|third, "Z3", "Z4", "Z5")
	a.op("VPORQ", "Z3", "Z1", "Z1")
	a.union(0, "top+24(FP)")
	a.union(1, "all+32(FP)")
	a.union(5, "bottom+40(FP)")
	a.end()
}

// union stores the OR of a register's eight words.
func (a *assembly) union(register int, result string) {
	x, y := fmt.Sprintf("X%d", register), fmt.Sprintf("Y%d", register)
	a.op("VEXTRACTI64X4", "$1", z(register), "Y7")
	a.op("VPOR", "Y7", y, y)
	a.op("VEXTRACTI128", "$1", y, "X7")
	a.op("VPOR", "X7", x, x)
	a.op("VPSHUFD", "$0x4e", x, "X7")
	a.op("VPOR", "X7", x, x)
	a.op("VMOVQ", x, result)
}
