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
func play(m *plan.Maze, seed uint64) *walk.Attempt {
	a := walk.Begin(m, Allowance(m))
	for player := New(a, trials+seed); !a.Over(); {
		a.Tick(player.Step())
	}
	return a
}

// BenchmarkInTime gives the table in the docs. The slower explorer takes half as long again.
func BenchmarkInTime(b *testing.B) {
	for _, side := range []int{11, 21, 31, 51, 101, 251, 1001} {
		for character := range plan.Character(len(characters)) {
			b.Run(fmt.Sprint(side, "/", characters[character]), func(b *testing.B) {
				games, escaped, slower := max(min(200, 10000/side), 20), 0, 0
				var allowed []int
				for seed := range uint64(games) {
					a := play(plan.Generate(side, character, seed).WithEnds(seed), seed)
					if allowed = append(allowed, a.Allowed); a.Escaped() {
						if escaped++; a.Left >= a.Allowed/3 {
							slower++
						}
					}
				}
				slices.Sort(allowed)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(float64(games), "games")
				b.ReportMetric(100*float64(escaped)/float64(games), "%-in-time")
				b.ReportMetric(100*float64(slower)/float64(games), "%-if-slower")
				b.ReportMetric(float64(allowed[games/2]/walk.Second), "s-allowed")
			})
		}
	}
}
