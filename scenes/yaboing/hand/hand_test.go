package hand

import (
	"slices"
	"testing"

	"coverdisk/scenes/yaboing/hunt"
)

func scores(tool Tool, rounds int) []float64 {
	var all []float64
	for seed := range uint64(rounds) {
		round, player := hunt.New(seed), New(seed, tool)
		for !round.Over() {
			round.Step(player.Move(round))
		}
		all = append(all, float64(round.Score()))
	}
	slices.Sort(all)
	return all
}

var tools = map[string]Tool{"mouse": Mouse, "stick": Gamepad, "arrows": Arrows}

func TestTheGameIsInTuneForEveryTool(t *testing.T) {
	for name, tool := range tools {
		if all := scores(tool, 80); all[40] < 1e5 || all[40] > 1e8 || all[79] < 1e9 {
			t.Errorf("%s: the median is %g and the best %g", name, all[40], all[79])
		}
	}
}

func TestATapNudgesAndAHoldRuns(t *testing.T) {
	s := Stick{X: 100, Y: 100}
	if s.Push(1, 0, hunt.Field); s.At().X != 102 {
		t.Errorf("a tap moved to %v", s.At())
	}
	for range 60 {
		s.Push(1, 0, hunt.Field)
	}
	if s.At().X != hunt.Field.Max.X-1 {
		t.Errorf("a second's hold reached only %v", s.At())
	}
}

func BenchmarkScores(b *testing.B) {
	for name, tool := range tools {
		b.Run(name, func(b *testing.B) {
			all := scores(tool, 1000)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(all[500], "median")
			b.ReportMetric(all[999], "best")
			for rank, name := range []string{"%-bronze", "%-silver", "%-gold"} {
				below, _ := slices.BinarySearch(all, float64(hunt.MedalScores[rank]))
				b.ReportMetric(float64(len(all)-below)/10, name)
			}
		})
	}
}
