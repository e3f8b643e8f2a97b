// Package optimiser takes moves out of a Sokoban solution, by searching the
// positions that are near it. docs/dev/solver.md explains how.
package optimiser

import (
	"context"
	"math/rand/v2"
	"slices"

	"coverdisk/scenes/garbage/sokoban"
)

// The beam widens whenever a round gains nothing, and past the widest the search gives up.
const narrowest, widest = 8, 20_000

// Shorten returns a solution with no more moves than the one given, and with as
// many moves no more pushes. It searches until ctx ends or nothing near is left
// to try, and tells improved, which may be nil, of each better one on the way.
func Shorten(ctx context.Context, b *sokoban.Board, solution sokoban.Line, improved func(sokoban.Line)) sokoban.Line {
	best, s := solution, newSearch(b, rand.New(rand.NewPCG(1, 1)))
	for width := narrowest; width <= widest && ctx.Err() == nil; {
		before, exhausted := len(best), true
		// Each round cuts the solution into stretches at other places.
		length := longestStretch >> s.rng.IntN(4)
		at, done := b.Start(), 0
		for pushes := length/2 + s.rng.IntN(length/2); done < len(best) && ctx.Err() == nil; pushes = length {
			end := done + stepsFor(best[done:], pushes)
			found, whole := s.run(ctx, at, best[done:end], end == len(best), width)
			exhausted = exhausted && whole && end-done == len(best)
			// One that is only as good is taken too, since it has other neighbours.
			if len(found) > 0 && !best[done:end].Shorter(found) {
				// It may store every box on the way, which ends the level.
				next, _ := b.SolvedBy(slices.Concat(best[:done], found, best[end:]).Dirs())
				if next.Shorter(best) && improved != nil {
					improved(next)
				}
				best, end = next, min(done+len(found), len(next))
			}
			at.Play(best[done:end].Dirs())
			done = end
		}
		if len(best) == before && exhausted {
			break
		}
		if len(best) == before {
			width += width * 3 / 5
		}
	}
	return best
}

// stepsFor is how many steps of a line make so many pushes, or all of them.
func stepsFor(line sokoban.Line, pushes int) int {
	for i, step := range line {
		if step.Push {
			pushes--
		}
		if pushes == 0 {
			return i + 1
		}
	}
	return len(line)
}
