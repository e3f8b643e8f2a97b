package solver

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"coverdisk/levels"
	"coverdisk/scenes/garbage/collection"
)

// installed is where Debian's cavepacker-data puts its levels, one to a file.
const installed = "/usr/share/games/cavepacker/maps"

func BenchmarkOwnLevels(b *testing.B) { bench(b, 10*time.Second, levels.Garbage) }

func BenchmarkMicroban(b *testing.B) {
	bench(b, 5*time.Second, readInstalled(b, "microban01_*.sok")...)
}

func BenchmarkXSokoban(b *testing.B) { bench(b, 5*time.Second, readInstalled(b, "xsokoban*.sok")...) }

// BenchmarkHeldOut shows how the solver does on levels that it was not tuned on.
// Tuning on these would spoil that.
func BenchmarkHeldOut(b *testing.B) {
	for _, set := range []struct{ name, pattern string }{
		{"MicrobanII", "microban02_*.sok"},
		{"SasquatchI", "sasquatch01_*.sok"},
		{"SasquatchIIToIX", "sasquatch0[2-9]_*[05].sok"},
		{"GrigoRusha", "gri*[05].sok"},
	} {
		b.Run(set.name, func(b *testing.B) { bench(b, 5*time.Second, readInstalled(b, set.pattern)...) })
	}
}

func readInstalled(b *testing.B, pattern string) (files [][]byte) {
	names, _ := filepath.Glob(filepath.Join(installed, pattern))
	if len(names) == 0 {
		b.Skip("these levels come from Debian's cavepacker-data, which is not installed")
	}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			b.Fatal(err)
		}
		files = append(files, data)
	}
	return files
}

// bench solves and replays every level on one core, within a time limit each.
func bench(b *testing.B, limit time.Duration, files ...[]byte) {
	var all []collection.Level
	for _, data := range files {
		c, err := collection.Read(data)
		if err != nil {
			b.Fatal(err)
		}
		all = append(all, c.Levels...)
	}
	for b.Loop() {
		var solved, quick, pushes int
		var slowest, overrun time.Duration
		for i, level := range all {
			began := time.Now()
			ctx, cancel := context.WithTimeout(b.Context(), limit)
			r := Solve(ctx, level.Board.Start(), Options{})
			took := time.Since(began)
			cancel()
			if overrun = max(overrun, took-limit); r.Verdict < Unsolvable {
				continue
			}
			if !replays(level.Board.Start(), r.Line) {
				b.Errorf("level %d: %v", i+1, r)
				continue
			}
			solved, pushes, slowest = solved+1, pushes+r.Line.Pushes(), max(slowest, took)
			if took <= time.Second {
				quick++
			}
		}
		b.ReportMetric(float64(len(all)), "levels")
		b.ReportMetric(float64(solved), "solved")
		b.ReportMetric(float64(quick), "solved-in-1s")
		b.ReportMetric(float64(pushes), "pushes")
		b.ReportMetric(slowest.Seconds(), "slowest-s")
		b.ReportMetric(overrun.Seconds(), "overrun-s")
	}
}
