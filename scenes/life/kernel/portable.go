package kernel

var portable = path{"portable", lifePortable, anyRulePortable, gatherPortable, scatterPortable}

// add sums three bits in each of 64 places.
func add(a, b, c uint64) (low, high uint64) {
	return a ^ b ^ c, a&b | (a^b)&c
}

// across counts each cell with its left and right neighbours.
func across(row uint64) (low, high uint64) { return add(row<<1, row, row>>1) }

// reach gives the rows that the next generation can change, when only those from
// first to last can hold cells. Most windows of a settled pattern are nearly
// empty, which a vector cannot exploit but one word at a time can.
func (w *Window) reach(first, last, spoilt int) (int, int) {
	for first < last && *w.Row(first) == 0 {
		first++
	}
	for first < last && *w.Row(last) == 0 {
		last--
	}
	return max(first-1, spoilt), min(last+1, Side-1-spoilt)
}

func lifePortable(w *Window, generations int) {
	first, last := 0, Side-1
	for spoilt := 1; spoilt <= generations; spoilt++ {
		first, last = w.reach(first, last, spoilt)
		aboveLow, aboveHigh := across(*w.Row(first - 1))
		low, high := across(*w.Row(first))
		for y := first; y <= last; y++ {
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
	first, last := 0, Side-1
	for spoilt := 1; spoilt <= generations; spoilt++ {
		first, last = w.reach(first, last, spoilt)
		aboveLow, aboveHigh := across(*w.Row(first - 1))
		low, high := across(*w.Row(first))
		for y := first; y <= last; y++ {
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
