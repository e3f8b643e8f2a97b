package explorer

import (
	"fmt"
	"slices"
	"testing"

	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/walk"
)

var characters = map[plan.Character]string{plan.Winding: "winding", plan.Branching: "branching", plan.Halls: "halls"}

// play lets an explorer loose, with whims that none of the trials had.
func play(m *plan.Maze, seed uint64, move func(*Player) walk.Move) *walk.Attempt {
	a := walk.Begin(m, Allowance(m))
	for player := New(a, trials+seed); !a.Over(); {
		a.Tick(move(player))
	}
	return a
}

// BenchmarkInTime gives the table in the docs.
func BenchmarkInTime(b *testing.B) {
	for _, side := range []int{11, 15, 21, 31, 51, 101, 251, 1001} {
		for character := range plan.Character(len(characters)) {
			b.Run(fmt.Sprint(side, "/", characters[character]), func(b *testing.B) {
				games, escaped := min(200, 20000/side), 0
				var allowed, taken []int
				for seed := range uint64(games) {
					a := play(plan.Generate(side, character, seed).WithEnds(seed), seed, (*Player).Step)
					if allowed, taken = append(allowed, a.Allowed), append(taken, a.Allowed-a.Left); a.Escaped() {
						escaped++
					}
				}
				slices.Sort(allowed)
				slices.Sort(taken)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(100*float64(escaped)/float64(games), "%-in-time")
				b.ReportMetric(float64(allowed[games/2]/walk.Second), "s-allowed")
				b.ReportMetric(float64(taken[games/2]/walk.Second), "s-taken")
				b.ReportMetric(float64(taken[games*9/10]/walk.Second), "s-p90")
			})
		}
	}
}
