package kernel

var portable = path{"portable", lifePortable, runPortable, gatherPortable, scatterPortable, nil}

// add sums three bits in each of 64 places.
func add(a, b, c uint64) (low, high uint64) {
	odd := a ^ b
	return odd ^ c, odd&c | a&b
}

// across counts each cell with its left and right neighbours.
func across(row uint64) (low, high uint64) { return add(row<<1, row>>1, row) }

func lifePortable(w *Window, generations int) { runPortable(w, generations, nil) }

// A sheet holds a generation in order of rows, with room for the next. Having both
// behind one pointer leaves the inner loop enough registers.
type sheet struct{ rows, next [Side]uint64 }

// runPortable takes no table for Conway's rule. It computes only the band of rows
// near a cell that differs from two generations ago, for the others will repeat too.
// Most of a window is soon empty or settled, which a vector cannot exploit but one
// word at a time can.
func runPortable(w *Window, generations int, t *table) {
	var even, odd sheet
	for y := range w {
		from, to := &w[y], &even.rows
		to[y], to[y+8], to[y+16], to[y+24] = from[0], from[1], from[2], from[3]
		to[y+32], to[y+40], to[y+48], to[y+56] = from[4], from[5], from[6], from[7]
	}
	odd.rows = even.rows
	now, before := &even, &odd
	from, to := differing(&now.rows, &now.next, 0, Side, ^uint64(0))
	for spoilt := 1; spoilt <= generations; spoilt++ {
		if from < to {
			from, to = max(from-1, spoilt), min(to+1, Side-spoilt)
			if t == nil {
				now.life(from, to)
			} else {
				now.anyRule(from, to, t)
			}
			from, to = differing(&now.next, &before.rows, from, to, ^uint64(0)<<(2*spoilt)>>spoilt)
			copy(before.rows[from:to], now.next[from:to])
		}
		now, before = before, now
	}
	for y := range w {
		from, to := &now.rows, &w[y]
		to[0], to[1], to[2], to[3] = from[y], from[y+8], from[y+16], from[y+24]
		to[4], to[5], to[6], to[7] = from[y+32], from[y+40], from[y+48], from[y+56]
	}
}

// differing narrows a band of rows to the first and last that differ in some columns.
func differing(a, b *[Side]uint64, from, to int, columns uint64) (int, int) {
	for from < to && (a[from]^b[from])&columns == 0 {
		from++
	}
	for from < to && (a[to-1]^b[to-1])&columns == 0 {
		to--
	}
	return from, to
}

// life carries from row to row where their counts differ, which both rows need.
func (s *sheet) life(from, to int) {
	aboveLow, aboveHigh := across(s.rows[from-1])
	low, high := across(s.rows[from])
	upLow, upHigh := aboveLow^low, aboveHigh^high
	for y, end := from, min(to, Side-1); y < end; y++ {
		// This is across, which as a call would cost the loop two spilt registers.
		row := s.rows[y+1]
		odd := row<<1 ^ row>>1
		belowLow, belowHigh := odd^row, odd&row|row<<1&(row>>1)
		ones, twos := upLow^belowLow, upHigh^belowHigh
		downLow, downHigh := low^belowLow, high^belowHigh
		// A 3×3 total of 3 lives, and one of 4 stays as it is. Where one or two low bits
		// are set, that takes one high bit. Otherwise it takes none with three, or two with none.
		mixedLow, mixedHigh := upLow|downLow, upHigh|downHigh
		s.next[y] = (mixedHigh ^ ones&^twos) &^ (mixedLow ^ twos) & (s.rows[y] | ones)
		upLow, upHigh, low, high = downLow, downHigh, belowLow, belowHigh
	}
}

func (s *sheet) anyRule(from, to int, t *table) {
	pick := func(bit, ifSet, ifClear uint64) uint64 { return ifClear ^ (ifSet^ifClear)&bit }
	aboveLow, aboveHigh := across(s.rows[from-1])
	low, high := across(s.rows[from])
	for y := from; y < to; y++ {
		belowLow, belowHigh := across(s.rows[y+1])
		ones, carry := add(aboveLow, low, belowLow)
		twos, fours := add(aboveHigh, high, belowHigh)
		cell := s.rows[y]
		pair := func(half int) uint64 {
			even, odd := &t[2*half], &t[2*half+1]
			return pick(ones, odd.dead^cell&odd.change, even.dead^cell&even.change)
		}
		// The total is ones + 2×carry + 2×twos + 4×fours.
		middle := pair(2)
		even := pick(carry, pick(fours, pair(4), middle), pick(fours, middle, pair(0)))
		s.next[y] = pick(carry^twos, pick(fours, pair(3), pair(1)), even)
		aboveLow, aboveHigh, low, high = low, high, belowLow, belowHigh
	}
}
