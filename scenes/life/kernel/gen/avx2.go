package main

import "fmt"

// With sixteen registers of four words, the row counts wait on the stack, laid
// out like the window: low bits from AX, high bits 64 words further on.
func (a *assembly) avx2(anyRule bool) {
	a.begin("AVX2", anyRule, 2*512+32)
	a.op("LEAQ", "31(SP)", "AX")
	a.op("ANDQ", "$-32", "AX")
	a.eachGeneration(func() {
		for at := 0; at < 64; at += 4 {
			a.op("VMOVDQU", word("DI", at), "Y0")
			a.op("VPADDQ", "Y0", "Y0", "Y1")
			a.op("VPSRLQ", "$1", "Y0", "Y2")
			a.add256("Y0", "Y1", "Y2", "Y3", "Y4")
			a.op("VMOVDQA", "Y3", word("AX", at))
			a.op("VMOVDQA", "Y4", word("AX", 64+at))
		}
		// The first and last vectors come last: their loads straddle two of the
		// stores above, and would wait for both.
		for i := range 16 {
			at := (8 + 4*i) % 64
			a.addDown256(at, 0, "Y4", "Y5")
			a.addDown256(at, 64, "Y6", "Y7")
			a.op("VMOVDQU", word("DI", at), "Y8")
			if anyRule {
				a.anyRule256("Y8", "Y4", "Y5", "Y6", "Y7")
			} else {
				a.life256("Y8", "Y4", "Y5", "Y6", "Y7")
			}
			a.op("VMOVDQU", "Y8", word("DI", at))
		}
	})
	a.end()
}

// add256 sums three bits. It overwrites x.
func (a *assembly) add256(x, y, z, low, high string) {
	a.op("VPAND", y, x, high)
	a.op("VPXOR", y, x, x)
	a.op("VPXOR", z, x, low)
	a.op("VPAND", z, x, x)
	a.op("VPOR", x, high, high)
}

func (a *assembly) addDown256(at, plane int, low, high string) {
	above, below := at-8, at+8
	if above < 0 {
		above += 63
	}
	if below >= 64 {
		below -= 63
	}
	for i, row := range []int{above, at, below} {
		a.op("VMOVDQU", word("AX", plane+row), fmt.Sprintf("Y%d", i))
	}
	a.add256("Y0", "Y1", "Y2", low, high)
}

// life256 keeps a total of 3, and a live cell with a total of 4.
func (a *assembly) life256(cell, ones, carry, twos, fours string) {
	a.op("VPOR", ones, cell, cell) // only these can live
	a.op("VPXOR", carry, twos, "Y0")
	a.op("VPAND", carry, twos, "Y1")
	a.op("VPXOR", fours, "Y1", "Y1") // the total's fours bit; Y0 is its twos bit
	a.op("VPXOR", ones, "Y0", "Y0")
	a.op("VPXOR", ones, "Y1", "Y1")
	a.op("VPANDN", "Y1", "Y0", "Y0") // the bits are 011 or 100
	a.op("VPAND", "Y0", cell, cell)
}

// anyRule256 looks the total up in the table, as the portable code does.
func (a *assembly) anyRule256(cell, ones, carry, twos, fours string) {
	pair := func(half int) string { return fmt.Sprintf("Y%d", 9+half) }
	// pick leaves its result in ifClear.
	pick := func(bit, ifSet, ifClear string) {
		a.op("VPXOR", ifSet, ifClear, "Y0")
		a.op("VPAND", bit, "Y0", "Y0")
		a.op("VPXOR", "Y0", ifClear, ifClear)
	}
	for half := range 5 {
		for i, outcome := range []string{pair(half), "Y1"} {
			a.op("VPBROADCASTQ", change(2*half+i), outcome)
			a.op("VPBROADCASTQ", dead(2*half+i), "Y2")
			a.op("VPAND", cell, outcome, outcome)
			a.op("VPXOR", "Y2", outcome, outcome)
		}
		pick(ones, "Y1", pair(half))
	}
	for half := range 3 {
		pick(fours, pair(half+2), pair(half))
	}
	pick(twos, pair(1), pair(0))
	pick(twos, pair(2), pair(1))
	pick(carry, pair(1), pair(0))
	a.op("VMOVDQA", pair(0), cell)
}
