package sokoban

import "slices"

// walker finds shortest walks. It keeps its tables between searches, so that
// a short walk on a large board is cheap.
type walker struct {
	board *Board
	stamp int32
	seen  []int32
	steps []int32
	came  []Dir
	queue []int
}

func newWalker(b *Board) *walker {
	n := b.Cells()
	return &walker{board: b, seen: make([]int32, n), steps: make([]int32, n), came: make([]Dir, n)}
}

// spread walks outwards from a cell over the free cells of p until done says
// that it has seen enough.
func (w *walker) spread(p *Position, from int, done func(cell int) bool) {
	w.stamp++
	w.seen[from], w.steps[from] = w.stamp, 0
	w.queue = append(w.queue[:0], from)
	for i := 0; i < len(w.queue) && !done(w.queue[i]); i++ {
		cell := w.queue[i]
		for d := range Dirs {
			if next := p.Next(cell, d); p.Free(next) && !w.reached(next) {
				w.seen[next], w.steps[next], w.came[next] = w.stamp, w.steps[cell]+1, d
				w.queue = append(w.queue, next)
			}
		}
	}
}

func (w *walker) reached(cell int) bool { return w.seen[cell] == w.stamp }

func (w *walker) walk(p *Position, to int) ([]Dir, bool) {
	w.spread(p, p.Collector, func(cell int) bool { return cell == to })
	if !w.reached(to) {
		return nil, false
	}
	var moves []Dir
	for ; to != p.Collector; to = p.Next(to, w.came[to].Back()) {
		moves = append(moves, w.came[to])
	}
	slices.Reverse(moves)
	return moves, true
}

// WalkTo is a shortest walk to a cell that moves no box.
func (p *Position) WalkTo(cell int) ([]Dir, bool) { return newWalker(p.Board).walk(p, cell) }

// Push is the box on a cell being pushed one step.
type Push struct {
	Box int
	Dir Dir
}

// Perform makes the pushes, with a shortest walk before each, and returns the
// steps. It reports false if one of them cannot be made.
func (p *Position) Perform(pushes []Push) (Line, bool) {
	var line Line
	w := newWalker(p.Board)
	for _, push := range pushes {
		moves, ok := w.walk(p, p.Next(push.Box, push.Dir.Back()))
		if !ok || !p.Box(push.Box) || !p.Free(p.Next(push.Box, push.Dir)) {
			return line, false
		}
		for _, d := range append(moves, push.Dir) {
			step, _ := p.Move(d)
			line = append(line, step)
		}
	}
	return line, true
}
