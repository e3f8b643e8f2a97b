package kernel

var portable = path{"portable", lifePortable, anyRulePortable, gatherPortable, scatterPortable}

// add sums three bits in each of 64 places.
func add(a, b, c uint64) (low, high uint64) {
	return a ^ b ^ c, a&b | (a^b)&c
}

// across counts each cell with its left and right neighbours.
func across(row uint64) (low, high uint64) { return add(row<<1, row, row>>1) }

func lifePortable(w *Window, generations int) {
	for spoilt := 1; spoilt <= generations; spoilt++ {
		aboveLow, aboveHigh := across(*w.Row(spoilt - 1))
		low, high := across(*w.Row(spoilt))
		for y := spoilt; y < Side-spoilt; y++ {
			belowLow, belowHigh := across(*w.Row(y + 1))
			ones, carry := add(aboveLow, low, belowLow)
			twos, fours := add(aboveHigh, high, belowHigh)
			// Life in terms of the 3×3 total: 3 lives, and 4 stays as it is.
			three := ones & (carry ^ twos) &^ fours
			four := (carry&twos ^ fours) &^ (ones | (carry ^ twos))
			*w.Row(y) = three | four&*w.Row(y)
			aboveLow, aboveHigh, low, high = low, high, belowLow, belowHigh
		}
	}
}

func anyRulePortable(w *Window, generations int, t *table) {
	pick := func(bit, ifSet, ifClear uint64) uint64 { return ifClear ^ (ifSet^ifClear)&bit }
	for spoilt := 1; spoilt <= generations; spoilt++ {
		aboveLow, aboveHigh := across(*w.Row(spoilt - 1))
		low, high := across(*w.Row(spoilt))
		for y := spoilt; y < Side-spoilt; y++ {
			belowLow, belowHigh := across(*w.Row(y + 1))
			ones, carry := add(aboveLow, low, belowLow)
			twos, fours := add(aboveHigh, high, belowHigh)
			cell := *w.Row(y)
			var pairs [5]uint64
			for i := range pairs {
				even, odd := &t[2*i], &t[2*i+1]
				pairs[i] = pick(ones, odd.dead^cell&odd.change, even.dead^cell&even.change)
			}
			// The total is ones + 2×carry + 2×twos + 4×fours.
			lesser := pick(fours, pick(twos, pairs[3], pairs[2]), pick(twos, pairs[1], pairs[0]))
			greater := pick(fours, pick(twos, pairs[4], pairs[3]), pick(twos, pairs[2], pairs[1]))
			*w.Row(y) = pick(carry, greater, lesser)
			aboveLow, aboveHigh, low, high = low, high, belowLow, belowHigh
		}
	}
}
