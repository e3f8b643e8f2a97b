package steer

// Stroke is the cells of a straight line, so that a quick hand leaves no gaps.
// The two ends must be close enough to list what lies between.
func Stroke[N int | int64, P ~struct{ X, Y N }](from, to P) []P {
	a, b := struct{ X, Y N }(from), struct{ X, Y N }(to)
	dx, dy := b.X-a.X, b.Y-a.Y
	steps := max(dx, -dx, dy, -dy, 1)
	nearest := func(d, i N) N { return (2*d*i+steps+2*steps*steps)/(2*steps) - steps }
	line := make([]P, steps+1)
	for i := range line {
		line[i] = P{a.X + nearest(dx, N(i)), a.Y + nearest(dy, N(i))}
	}
	return line
}
