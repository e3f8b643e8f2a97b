package console

import (
	"image"

	"coverdisk/engine/input"
	"coverdisk/scenes/life/cells"
)

// Stride is how many cells the arrows ask the cursor to go in this tick. It
// hurries once they have been held for a second.
func Stride(in *input.State) image.Point {
	const hurryAfter = 60
	var stride image.Point
	for action, way := range map[input.Action]image.Point{input.Up: {Y: -1}, input.Down: {Y: 1}, input.Left: {X: -1}, input.Right: {X: 1}} {
		if in.Repeated(action) || in.HeldFor(action) > hurryAfter {
			stride = stride.Add(way)
		}
	}
	return stride
}

// Stroke is the cells of a straight line, so that a quick hand leaves no gaps.
// The two ends must be close enough to list what lies between.
func Stroke(from, to cells.Point) []cells.Point {
	dx, dy := to.X-from.X, to.Y-from.Y
	steps := max(dx, -dx, dy, -dy, 1)
	nearest := func(d, i int64) int64 { return (2*d*i+steps+2*steps*steps)/(2*steps) - steps }
	line := make([]cells.Point, steps+1)
	for i := range steps + 1 {
		line[i] = cells.Point{X: from.X + nearest(dx, i), Y: from.Y + nearest(dy, i)}
	}
	return line
}
