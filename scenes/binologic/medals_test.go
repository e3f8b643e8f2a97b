package binologic

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"coverdisk/engine"
	"coverdisk/scenes/binologic/logic"
)

// plan is the way, within so many moves, to the fewest wrong bits.
func plan(rows logic.Rows, sight int, luck *rand.Rand) (ops []logic.Op, wrong int) {
	wrong = bits.OnesCount16(rows.Two ^ rows.Three)
	for _, op := range luck.Perm(int(logic.Ops) * min(sight, 1)) {
		rest, left := plan(rows.After(logic.Op(op)), sight-1, luck)
		if left < wrong || left == wrong && len(rest)+1 < len(ops) {
			ops, wrong = slices.Insert(rest, 0, logic.Op(op)), left
		}
	}
	return ops, wrong
}

// dealsSolved plays as someone who sees a few moves ahead. A plan takes two
// seconds for each move of sight, and a move half a second.
func dealsSolved(seed uint64, sight int) int {
	game, luck := logic.NewGame(seed, 8), rand.New(rand.NewPCG(seed, 1))
	wait := func(ticks int) {
		for range ticks {
			game.Tick()
		}
	}
	for !game.Over() {
		for game.Begin(game.Dealer()()); game.Running; {
			ops, _ := plan(game.Rows, sight, luck)
			wait(2 * sight * engine.TicksPerSecond)
			if len(ops) == 0 {
				ops = []logic.Op{logic.Op(luck.IntN(int(logic.Xor) + 1))}
			}
			for _, op := range ops {
				wait(engine.TicksPerSecond / 2)
				game.Apply(op)
			}
		}
	}
	return game.Solved
}

func BenchmarkMedals(b *testing.B) {
	const games = 200
	for _, sight := range []int{2, 3, 5} {
		b.Run(fmt.Sprint("sees-", sight), func(b *testing.B) {
			var won [len(medalDeals)]float64
			for seed := range uint64(games) {
				solved := dealsSolved(seed, sight)
				for rank, needed := range medalDeals {
					if solved >= needed {
						won[rank]++
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			for rank, name := range []string{"%-bronze", "%-silver", "%-gold"} {
				b.ReportMetric(100*won[rank]/games, name)
			}
		})
	}
}
