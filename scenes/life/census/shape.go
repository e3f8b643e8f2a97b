// Package census takes a pattern apart into its objects, names them as Catagolue
// does, and runs a pattern until nothing but such objects is left.
package census

import (
	"cmp"
	"math"
	"slices"

	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/rule"
)

// Shape is live cells in reading order. Objects are small and are run one
// generation at a time, which suits a list better than the engines' trees.
type Shape []cells.Point

func inOrder(a, b cells.Point) int {
	if a.Y != b.Y {
		return cmp.Compare(a.Y, b.Y)
	}
	return cmp.Compare(a.X, b.X)
}

// ShapeOf lists a pattern's cells.
func ShapeOf(p cells.Pattern) Shape { return slices.SortedFunc(p.Cells(), inOrder) }

// Join is the cells of several shapes.
func Join(shapes ...Shape) Shape {
	all := slices.Concat(shapes...)
	slices.SortFunc(all, inOrder)
	return slices.Compact(all)
}

// Pattern is the same cells as a pattern.
func (s Shape) Pattern() cells.Pattern { return cells.Of(s...) }

// Has reports whether a cell is alive.
func (s Shape) Has(at cells.Point) bool {
	_, found := slices.BinarySearchFunc(s, at, inOrder)
	return found
}

// Holds reports whether every cell of a part is alive.
func (s Shape) Holds(part Shape) bool { return s.holdsMoved(part, cells.Point{}) }

func (s Shape) holdsMoved(part Shape, by cells.Point) bool {
	return !slices.ContainsFunc(part, func(at cells.Point) bool { return !s.Has(plus(at, by)) })
}

// Where is the cells that pass a test.
func (s Shape) Where(keep func(cells.Point) bool) Shape {
	return slices.DeleteFunc(slices.Clone(s), func(at cells.Point) bool { return !keep(at) })
}

// Without is the cells that are not in another shape.
func (s Shape) Without(t Shape) Shape {
	return s.Where(func(at cells.Point) bool { return !t.Has(at) })
}

// Moved is the shape shifted.
func (s Shape) Moved(by cells.Point) Shape {
	moved := make(Shape, len(s))
	for i, at := range s {
		moved[i] = plus(at, by)
	}
	return moved
}

// Bounds is the smallest rectangle around the cells.
func (s Shape) Bounds() cells.Rect {
	if len(s) == 0 {
		return cells.Rect{}
	}
	r := cells.Span(s[0], s[len(s)-1])
	for _, at := range s {
		r.X0, r.X1 = min(r.X0, at.X), max(r.X1, at.X+1)
	}
	return r
}

func plus(a, b cells.Point) cells.Point        { return cells.Point{X: a.X + b.X, Y: a.Y + b.Y} }
func minus(a, b cells.Point) cells.Point       { return cells.Point{X: a.X - b.X, Y: a.Y - b.Y} }
func times(a cells.Point, n int64) cells.Point { return cells.Point{X: a.X * n, Y: a.Y * n} }

// Around is a rectangle with a margin.
func Around(r cells.Rect, margin int64) cells.Rect {
	return cells.Rect{X0: r.X0 - margin, Y0: r.Y0 - margin, X1: r.X1 + margin, Y1: r.Y1 + margin}
}

// shiftTo reports whether another shape is this one moved, and by how much.
func (s Shape) shiftTo(t Shape) (cells.Point, bool) {
	if len(s) != len(t) || len(s) == 0 {
		return cells.Point{}, false
	}
	by := minus(t[0], s[0])
	return by, slices.EqualFunc(s, t, func(a, b cells.Point) bool { return plus(a, by) == b })
}

// A block is the live cells of a 3×3 square: for each row, a range of a shape's indices.
type block [3]struct{ from, to int }

func (b *block) count() int { return b[0].to - b[0].from + b[1].to - b[1].from + b[2].to - b[2].from }

// sweep visits, in reading order, every square with a live cell in or beside it.
func (s Shape) sweep(visit func(at cells.Point, alive bool, near *block)) {
	var near block
	var ends [3]int
	for top, y := 0, int64(math.MinInt64); top < len(s); y++ {
		y = max(y, s[top].Y-1)
		i := top
		for row := range near {
			near[row].from, near[row].to = i, i
			for i < len(s) && s[i].Y == y+int64(row)-1 {
				i++
			}
			ends[row] = i
		}
		for x := int64(math.MinInt64 + 1); ; x++ {
			first := int64(math.MaxInt64)
			for row := range near {
				r := &near[row]
				if r.from < ends[row] && s[r.from].X < x-1 {
					r.from++
				}
				if r.from < ends[row] {
					first = min(first, s[r.from].X)
				}
			}
			if first == math.MaxInt64 {
				break
			}
			x = max(x, first-1)
			alive := near[1].to > near[1].from && s[near[1].to-1].X == x
			for row := range near {
				if r := &near[row]; r.to < ends[row] && s[r.to].X <= x+1 {
					r.to++
				}
			}
			visit(cells.Point{X: x, Y: y}, alive, &near)
		}
		top = ends[0]
	}
}

// lives is the rule, for a count of the whole 3×3 square.
func lives(r *rule.Rule, alive bool, count int) bool {
	if alive {
		return r.Survival.Has(count - 1)
	}
	return r.Birth.Has(count)
}

// Next is the shape a generation on. The rule's surface plays no part.
func (s Shape) Next(r rule.Rule) Shape { return s.appendNext(make(Shape, 0, len(s)+len(s)/4+2), r) }

func (s Shape) appendNext(next Shape, r rule.Rule) Shape {
	s.sweep(func(at cells.Point, alive bool, near *block) {
		if lives(&r, alive, near.count()) {
			next = append(next, at)
		}
	})
	return next
}

// After is the shape so many generations on.
func (s Shape) After(r rule.Rule, generations int) Shape {
	for range generations {
		s = s.Next(r)
	}
	return s
}
