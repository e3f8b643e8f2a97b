// Package lifetest is what Life's tests share: a stepper too plain to be
// wrong, and generators of rules and patterns to hold the engines to it.
package lifetest

import (
	"maps"
	"math/rand/v2"
	"strings"

	"pgregory.net/rapid"

	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/rule"
)

// Set is the live cells.
type Set map[cells.Point]bool

// SetOf lists a pattern's cells.
func SetOf(p cells.Pattern) Set {
	set := Set{}
	for at := range p.Cells() {
		set[at] = true
	}
	return set
}

// Pattern is the set as a pattern.
func (s Set) Pattern() cells.Pattern {
	var points []cells.Point
	for at := range s {
		points = append(points, at)
	}
	return cells.Of(points...)
}

// Is reports whether the pattern has exactly these cells.
func (s Set) Is(p cells.Pattern) bool { return maps.Equal(s, SetOf(p)) }

// After counts every cell's neighbours one by one, for so many generations.
func (s Set) After(r rule.Rule, generations int) Set {
	wrap := func(v, side int64) int64 {
		if side == 0 {
			return v
		}
		return ((v+side/2)%side+side)%side - side/2
	}
	for range generations {
		neighbours := make(map[cells.Point]int, 4*len(s))
		for at := range s {
			neighbours[at] += 0
			for i := range int64(9) {
				if i != 4 {
					neighbours[cells.Point{X: wrap(at.X+i%3-1, r.Width), Y: wrap(at.Y+i/3-1, r.Height)}]++
				}
			}
		}
		next := Set{}
		for at, n := range neighbours {
			if s[at] && r.Survival.Has(n) || !s[at] && r.Birth.Has(n) {
				next[at] = true
			}
		}
		s = next
	}
	return s
}

// Drawn is a pattern from rows of X and dots between slashes, from the origin.
func Drawn(rows string) cells.Pattern {
	set := Set{}
	for y, row := range strings.Split(rows, "/") {
		for x, mark := range row {
			if mark == 'X' {
				set[cells.Point{X: int64(x), Y: int64(y)}] = true
			}
		}
	}
	return set.Pattern()
}

// AnyRule draws Conway's rule half of the time, and otherwise any without B0.
func AnyRule(t *rapid.T) rule.Rule {
	if rapid.Bool().Draw(t, "conway") {
		return rule.Life
	}
	return rule.Rule{
		Birth:    rule.Counts(rapid.IntRange(0, 255).Draw(t, "birth") << 1),
		Survival: rule.Counts(rapid.IntRange(0, 511).Draw(t, "survival")),
	}
}

// AnySet draws a few clumps of random cells within reach of the origin, and
// keeps those that lie on the rule's surface.
func AnySet(t *rapid.T, r rule.Rule, reach int64) Set {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	surface := cells.Surface(r.Width, r.Height)
	area := surface.Meet(cells.Rect{X0: -reach, Y0: -reach, X1: reach, Y1: reach})
	set := Set{}
	for range rapid.IntRange(0, 3).Draw(t, "clumps") {
		x, y := area.X0+random.Int64N(area.Width()), area.Y0+random.Int64N(area.Height())
		for range 70 {
			if at := (cells.Point{X: x + random.Int64N(12) - 6, Y: y + random.Int64N(12) - 6}); surface.Has(at) {
				set[at] = true
			}
		}
	}
	return set
}
