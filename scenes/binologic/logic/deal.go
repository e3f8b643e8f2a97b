package logic

import "math/rand/v2"

// Deal is a position and a shortest solution of it, whose length is its par.
// Replays find their deals again from the seed, so the numbers that dealing
// draws must never change.
type Deal struct {
	Rows
	Solution []Op
}

// Par is the fewest moves that solve the deal.
func (d Deal) Par() int { return len(d.Solution) }

// ParFor is the par that is dealt after so many have been solved: one more for
// every two, up to what the width can ask of a person.
func ParFor(bits, solved int) int { return min(2+solved/2, 4+bits/2, 9) }

// richRow is a random row 1 that differs from all its rotations. Up to 8 bits such
// a row reaches every target, and beyond that nearly every one.
func richRow(luck *rand.Rand, bits int) Rows {
	for {
		rows := Rows{Bits: bits, One: uint16(luck.IntN(1 << bits)), Blank: true}
		period := 1
		for turned := rows.After(Rol); turned.One != rows.One; turned = turned.After(Rol) {
			period++
		}
		if period == bits {
			return rows
		}
	}
}

// NewDeal deals rows 1 and 3 with the given par, or the highest that the
// chosen row 1 allows.
func NewDeal(luck *rand.Rand, bits, par int) Deal {
	rows := richRow(luck, bits)
	s, known := newSearch(rows), make([]bool, 1<<bits)
	known[0] = true
	var furthest []int
	for depth := 0; depth < par && s.deepen(); depth++ {
		var fresh []int
		for i := s.layer; i < len(s.nodes); i++ {
			if two := s.nodes[i].two; !known[two] {
				known[two], fresh = true, append(fresh, i)
			}
		}
		if len(fresh) > 0 {
			furthest = fresh
		}
	}
	chosen := furthest[luck.IntN(len(furthest))]
	rows.Three = s.nodes[chosen].two
	return Deal{rows, s.path(chosen)}
}

// Redeal deals rows 1 and 2 again for the same row 3, with the given par or a
// little under.
func Redeal(luck *rand.Rand, bits int, three uint16, par int) Deal {
	for {
		if deal := scramble(luck, bits, three, par); forgiving(deal.Rows) {
			return deal
		}
	}
}

// scramble makes row 2 from row 3 by Xors, which the same moves undo.
func scramble(luck *rand.Rand, bits int, three uint16, par int) Deal {
	const tries = 6
	var best Deal
	for try := 0; best.Par() == 0 || try < tries && best.Par() < par; try++ {
		rows := richRow(luck, bits)
		rows.Two, rows.Three, rows.Blank = three, three, false
		scrambled, turn := rows, Rol+Op(luck.IntN(2))
		for left := par - 1; left >= 0; left-- {
			op := []Op{Xor, turn, turn, Not}[luck.IntN(4)]
			if left == 0 {
				op = Xor
			}
			scrambled = scrambled.After(op)
		}
		rows.Two = scrambled.Two
		if solution, _ := Solve(rows); len(solution) > best.Par() {
			best = Deal{rows, solution}
		}
	}
	return best
}

// forgiving reports whether no move can spoil the rows for good. Row 2 can always
// be emptied, by None, Not and And, so it is enough that they are solvable from there.
func forgiving(rows Rows) bool {
	rows.Two = 0
	_, solvable := Solve(rows)
	return solvable
}
