// Package hint turns the solver's verdicts into advice for a player.
package hint

import (
	"context"
	"slices"
	"time"

	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/solver"
)

// Advice is what is known about a position.
type Advice struct {
	Verdict solver.Verdict
	// Onward finishes the level: from the present position if it is Solved, and
	// from the place that Keep gives if it is Unsolvable.
	Onward sokoban.Line
	// Keep is how many steps of an Unsolvable line to keep, so as to stand in the
	// last position found solvable. It is -1 if even the start is Unsolvable.
	Keep int
}

// patience is how long one earlier position is searched before it is passed over.
const patience = 5 * time.Second

// Advise searches from the end of a line of play. Known are whole solutions of
// the board, which answer at once for any position that they pass through.
func Advise(ctx context.Context, b *sokoban.Board, line sokoban.Line, known []sokoban.Line, opt solver.Options) Advice {
	now := solveAfter(ctx, b, line, known, opt)
	if now.Verdict != solver.Unsolvable {
		return Advice{Verdict: now.Verdict, Onward: now.Line}
	}
	last := len(line) - 1
	for last >= 0 && !line[last].Push {
		last--
	}
	if last < 0 {
		return Advice{Verdict: solver.Unsolvable, Keep: -1}
	}
	switch j := Judge(ctx, b, line[:last], known, opt); {
	case ctx.Err() != nil:
		return Advice{Verdict: solver.Stopped}
	case j.Alive >= 0:
		return Advice{Verdict: solver.Unsolvable, Keep: j.Alive, Onward: j.Solution[j.Alive:]}
	case j.Lost == 0:
		return Advice{Verdict: solver.Unsolvable, Keep: -1}
	}
	return Advice{Verdict: solver.Unsolvable} // nothing is known against the start
}

// Follow finishes the level from p by the first of the solutions that passes
// through it, wherever the collector has walked to.
func Follow(p *sokoban.Position, solutions []sokoban.Line) (sokoban.Line, bool) {
	for _, solution := range solutions {
		at := p.Start()
		misplaced := 0
		for _, box := range at.Boxes() {
			if !p.Box(box) {
				misplaced++
			}
		}
		var pushes []sokoban.Push
		var meetings []int
		for _, step := range solution {
			if at.Move(step.Dir); !step.Push {
				continue
			}
			if misplaced == 0 {
				meetings = append(meetings, len(pushes))
			}
			pushes = append(pushes, sokoban.Push{Box: at.Collector, Dir: step.Dir})
			if !p.Box(at.Collector) {
				misplaced--
			}
			if !p.Box(at.Next(at.Collector, step.Dir)) {
				misplaced++
			}
		}
		for _, from := range slices.Backward(meetings) {
			if onward, ok := p.Clone().Perform(pushes[from:]); ok {
				return onward, true
			}
		}
	}
	return nil, false
}

// Run is the pushes that a line begins with, for as long as they move one box.
func Run(p *sokoban.Position, line sokoban.Line) (run []sokoban.Push) {
	collector := p.Collector
	for _, step := range line {
		if collector = p.Next(collector, step.Dir); !step.Push {
			continue
		}
		if n := len(run); n > 0 && p.Next(run[n-1].Box, run[n-1].Dir) != collector {
			break
		}
		run = append(run, sokoban.Push{Box: collector, Dir: step.Dir})
	}
	return run
}
