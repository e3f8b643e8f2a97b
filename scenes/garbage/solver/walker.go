package solver

// walker visits free cells, nearest first.
type walker struct {
	seen  marks
	steps []uint16 // to each cell that has been seen
	queue []cell
}

func newWalker(f *floor) walker { return walker{seen: newMarks(f), steps: make([]uint16, f.size())} }

func (w *walker) spread(g *grid, from cell, enough func(cell) bool) {
	w.seen.clear()
	w.seen.add(from)
	w.queue, w.steps[from] = append(w.queue[:0], from), 0
	for i := 0; i < len(w.queue) && !enough(w.queue[i]); i++ {
		for _, c := range &g.next[w.queue[i]] {
			if !g.solid[c] && !w.seen.has(c) {
				w.seen.add(c)
				w.queue, w.steps[c] = append(w.queue, c), w.steps[w.queue[i]]+1
			}
		}
	}
}

// distance counts the steps to a cell that can be walked to.
func (w *walker) distance(g *grid, from, to cell) int {
	w.spread(g, from, func(cell) bool { return w.seen.has(to) })
	return int(w.steps[to])
}
