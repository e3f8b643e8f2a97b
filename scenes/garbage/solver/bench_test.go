package solver

import (
	"context"
	"testing"
	"time"

	"coverdisk/levels"
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/collection/collectiontest"
	"coverdisk/scenes/garbage/sokoban"
)

func BenchmarkOwnLevels(b *testing.B) {
	c, err := collection.Read(levels.Garbage)
	if err != nil {
		b.Fatal(err)
	}
	bench(b, 10*time.Second, c.Levels)
}

func BenchmarkMicroban(b *testing.B) {
	bench(b, 5*time.Second, collectiontest.Installed(b, "microban01_*.sok"))
}

func BenchmarkXSokoban(b *testing.B) {
	bench(b, 5*time.Second, collectiontest.Installed(b, "xsokoban*.sok"))
}

// BenchmarkHeldOut shows how the solver does on levels that it was not tuned on.
// Tuning on these would spoil that.
func BenchmarkHeldOut(b *testing.B) {
	for _, set := range []struct{ name, pattern string }{
		{"MicrobanII", "microban02_*.sok"},
		{"SasquatchI", "sasquatch01_*.sok"},
		{"SasquatchIIToIX", "sasquatch0[2-9]_*[05].sok"},
		{"GrigoRusha", "gri*[05].sok"},
	} {
		b.Run(set.name, func(b *testing.B) { bench(b, 5*time.Second, collectiontest.Installed(b, set.pattern)) })
	}
}

type length struct{ pushes, moves float64 }

func (l *length) add(line sokoban.Line) {
	l.pushes += float64(line.Pushes())
	l.moves += float64(len(line))
}

// bench solves and replays every level on one core, within a time limit each.
func bench(b *testing.B, limit time.Duration, all []collection.Level) {
	for b.Loop() {
		var solved, quick int
		var ours, theirs length // over the levels that come with a solution
		var slowest, overrun time.Duration
		for _, level := range all {
			began := time.Now()
			ctx, cancel := context.WithTimeout(b.Context(), limit)
			r := Solve(ctx, level.Board.Start(), Options{})
			took := time.Since(began)
			cancel()
			if overrun = max(overrun, took-limit); r.Verdict < Unsolvable {
				continue
			}
			if !replays(level.Board.Start(), r.Line) {
				b.Errorf("%s: %v", level.Title, r)
				continue
			}
			solved, slowest = solved+1, max(slowest, took)
			if given := level.Solution(); given != nil {
				ours.add(r.Line)
				theirs.add(given)
			}
			if took <= time.Second {
				quick++
			}
		}
		b.ReportMetric(float64(len(all)), "levels")
		b.ReportMetric(float64(solved), "solved")
		b.ReportMetric(float64(quick), "solved-in-1s")
		b.ReportMetric(ours.pushes/theirs.pushes, "pushes/given")
		b.ReportMetric(ours.moves/theirs.moves, "moves/given")
		b.ReportMetric(slowest.Seconds(), "slowest-s")
		b.ReportMetric(overrun.Seconds(), "overrun-s")
	}
}
