package optimiser

import (
	"context"
	"fmt"
	"syscall"
	"testing"
	"time"

	"coverdisk/scenes/garbage/collection/collectiontest"
	"coverdisk/scenes/garbage/solver"
)

func processorTime() time.Duration {
	var usage syscall.Rusage
	syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// allowing runs work until it has had so much processor time, however busy the machine is.
func allowing(limit time.Duration, work func(context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	began := processorTime()
	go func() {
		for ctx.Err() == nil && processorTime()-began < limit {
			time.Sleep(20 * time.Millisecond)
		}
		cancel()
	}()
	work(ctx)
}

// BenchmarkXSokoban shortens the solver's solutions of the even levels. The
// optimiser was tuned on odd ones, and tuning on these would spoil the figure.
func BenchmarkXSokoban(b *testing.B) {
	var levels, behind, before, after, given, pushes, givenPushes float64
	for _, level := range collectiontest.Installed(b, "xsokoban*[02468].sok") {
		var r solver.Result
		allowing(3*time.Second, func(ctx context.Context) { r = solver.Solve(ctx, level.Board.Start(), solver.Options{}) })
		theirs, line := level.Solution(), r.Line
		if r.Verdict != solver.Solved || theirs == nil {
			continue
		}
		allowing(10*time.Second, func(ctx context.Context) { line = Shorten(ctx, level.Board, line, nil) })
		if _, solves := level.Board.Solution(line.String()); !solves || len(line) > len(r.Line) {
			b.Errorf("%s: %v", level.Title, line)
		}
		fmt.Println(level.Title, len(r.Line), len(line), len(theirs))
		levels, before, after, given = levels+1, before+float64(len(r.Line)), after+float64(len(line)), given+float64(len(theirs))
		pushes, givenPushes = pushes+float64(line.Pushes()), givenPushes+float64(theirs.Pushes())
		if len(line) > len(theirs) {
			behind++
		}
	}
	b.ReportMetric(levels, "levels")
	b.ReportMetric(behind, "longer-than-given")
	b.ReportMetric(before/given, "before/given")
	b.ReportMetric(after/given, "moves/given")
	b.ReportMetric(pushes/givenPushes, "pushes/given")
}
