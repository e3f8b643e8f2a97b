package instinct

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"coverdisk/engine/steer"
	"coverdisk/scenes/snake/level"
	"coverdisk/scenes/snake/rules"
)

// lap plays until the ten screens are finished or the lives are gone. Once in
// slips turns, if that is not 0, the player is a cell too late.
func lap(terms rules.Terms, slips int) *rules.Game {
	terms.Screens, terms.Lives = level.Ten(), rules.Lives
	g, player, luck := rules.New(terms), New(terms.Seed), rand.New(rand.NewPCG(terms.Seed, 1))
	for ; !g.Over() && g.Lap() == 0 && g.Steps < 20_000; g.Resume() {
		turn := player.Turn(g)
		if turn != steer.Straight && slips > 0 && luck.IntN(slips) == 0 {
			turn = steer.Straight
		}
		g.Step(turn)
	}
	return g
}

func TestFinishesAllTenScreens(t *testing.T) {
	for name, terms := range map[string]rules.Terms{
		"classic": {}, "stampede": {Stampede: true, Seed: 1}, "shuffled": {Shuffled: true, Seed: 2},
	} {
		g := lap(terms, 0)
		if g.Lap() != 1 || g.Score != 2000 || !terms.Stampede && g.Lives != rules.Lives {
			t.Errorf("%s: on screen %d after %d steps, with %d points and %d lives", name, g.Number(), g.Steps, g.Score, g.Lives)
		}
	}
}

const benchGames = 40

func BenchmarkFinishes(b *testing.B) {
	for name, terms := range map[string]rules.Terms{"stampede": {Stampede: true}, "shuffled": {Shuffled: true}} {
		b.Run(name, func(b *testing.B) {
			finished, steps := 0, 0
			for terms.Seed = range uint64(benchGames) {
				g := lap(terms, 0)
				finished, steps = finished+g.Lap(), steps+g.Steps
			}
			b.ReportMetric(100*float64(finished)/benchGames, "%finished")
			b.ReportMetric(float64(steps)/benchGames, "steps")
		})
	}
}

// BenchmarkMedals shows how steady a hand each medal takes.
func BenchmarkMedals(b *testing.B) {
	for _, slips := range []int{3, 10, 30, 100} {
		b.Run(fmt.Sprintf("late-1-in-%d", slips), func(b *testing.B) {
			var scores []int
			for seed := range uint64(benchGames) {
				scores = append(scores, lap(rules.Terms{Seed: seed}, slips).Score)
			}
			slices.Sort(scores)
			b.ReportMetric(float64(scores[benchGames/2]), "median")
			for _, score := range []int{200, 1200, 2000} {
				below, _ := slices.BinarySearch(scores, score)
				b.ReportMetric(100-100*float64(below)/benchGames, fmt.Sprintf("%%reach-%d", score))
			}
		})
	}
}
