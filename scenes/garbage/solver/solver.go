// Package solver solves Sokoban positions, or proves that they cannot be
// solved. docs/solver.md explains how.
package solver

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"coverdisk/scenes/garbage/sokoban"
)

// Verdict is how a search ended.
type Verdict int

// The verdicts. Only Unsolvable says anything against the position.
const (
	Stopped Verdict = iota // by its context
	OutOfMemory
	Unsolvable
	Solved
)

// Result is a verdict and, if it is Solved, the steps from the position given.
type Result struct {
	Verdict Verdict
	Line    sokoban.Line
}

// Options are the means that a search may use. The zero value is one core and
// DefaultMemory.
type Options struct {
	Cores  int
	Memory int // in bytes
	// Rough takes the first solution found, without shortening it.
	Rough bool
	// Positions, if set, counts the positions searched, for another goroutine to show.
	Positions *atomic.Int64
}

// DefaultMemory is the budget of a search.
const DefaultMemory = 1 << 30

// Solve searches until it has a verdict or ctx ends. On one core, the same
// position always gives the same line.
func Solve(ctx context.Context, p *sokoban.Position, opt Options) Result {
	if p.Solved() {
		return Result{Verdict: Solved}
	}
	if opt.Memory == 0 {
		opt.Memory = DefaultMemory
	}
	if opt.Positions == nil {
		opt.Positions = new(atomic.Int64)
	}
	f, start, goals := newFloor(p)
	tasks := map[way]*task{pushing: newTask(f, pushing, start, goals), pulling: newTask(f, pulling, start, goals)}

	var stop atomic.Bool
	defer context.AfterFunc(ctx, func() { stop.Store(true) })()
	teams := make([]team, min(max(opt.Cores, 1), len(strategies)))
	for i, st := range strategies {
		t := &teams[i%len(teams)]
		t.strategies = append(t.strategies, st)
	}
	var wg sync.WaitGroup
	var failure atomic.Pointer[string]
	for i := range teams {
		t := &teams[i]
		t.tasks, t.memory, t.stopped, t.positions = tasks, opt.Memory/len(teams), stop.Load, opt.Positions
		wg.Go(func() {
			// A panic must reach the caller, who can save the player's game.
			defer func() {
				if cause := recover(); cause != nil {
					failure.Store(new(fmt.Sprintf("%v\n%s", cause, debug.Stack())))
					stop.Store(true)
				}
			}()
			if t.run(); t.verdict >= Unsolvable {
				stop.Store(true)
			}
		})
	}
	if wg.Wait(); failure.Load() != nil {
		panic(*failure.Load())
	}
	best := slices.MaxFunc(teams, func(a, b team) int { return int(a.verdict - b.verdict) })
	if best.verdict != Solved {
		return Result{Verdict: best.verdict}
	}
	r := route{newHauler(f), tasks[pushing].dead}
	moves := r.moves(best.trail)
	cancelled := func() bool { return ctx.Err() != nil }
	if !opt.Rough {
		moves = shorten(tasks[pushing], moves, cancelled)
	}
	line, _ := p.Clone().Perform(r.pushes(start, moves))
	// A macro move may pass through the solved position, where the game ends.
	line, _ = p.Clone().Play(line.Dirs())
	if !opt.Rough && !cancelled() {
		line = perfect(p, line)
	}
	return Result{Solved, line}
}
