package solver

// freeze finds the boxes that can never move, and reports whether all of those
// are stored. It supposes every box frozen, and thaws each that could move if
// the thawed ones were gone.
func (j *judge) freeze(g *grid) bool {
	j.frozen.clear()
	j.frozen.add(0)
	for _, c := range g.boxes {
		j.frozen.add(c)
	}
	j.thaw = append(j.thaw[:0], g.boxes...)
	for i := 0; i < len(j.thaw); i++ {
		c := j.thaw[i]
		if !j.frozen.has(c) || !j.slides(c) {
			continue
		}
		j.frozen.remove(c)
		for s, held := range &g.next[c] {
			// A pull needs two free cells, so it can be hindered from one cell farther.
			if j.way == pulling && !j.frozen.has(held) {
				held = g.next[held][s]
			}
			if held != 0 && j.frozen.has(held) {
				j.thaw = append(j.thaw, held)
			}
		}
	}
	j.walls = j.walls[:0]
	for _, c := range g.boxes {
		if j.frozen.has(c) {
			if !j.target[c] {
				return false
			}
			j.walls = append(j.walls, c)
		}
	}
	return true
}

// slides reports whether the frozen boxes leave room to move the one on c.
func (j *judge) slides(c cell) bool {
	for s, to := range &j.next[c] {
		collector := j.next[c][s^2]
		if j.way == pulling {
			collector = j.next[to][s]
		}
		if !j.dead[to] && !j.frozen.has(to) && !j.frozen.has(collector) {
			return true
		}
	}
	return false
}

// squared reports whether a box pushed to c completes a square of boxes and walls
// with a loose box in it: the commonest freeze, and the cheapest to see.
func (t *task) squared(g *grid, c cell) bool {
	ring := &g.ring[c]
	loose := func(c cell) bool { return c != 0 && !t.target[c] }
	for i := 0; i < 8 && t.way == pushing; i += 2 {
		one, corner, other := ring[i], ring[i+1], ring[(i+2)%8]
		if g.solid[one] && g.solid[corner] && g.solid[other] && (loose(c) || loose(one) || loose(corner) || loose(other)) {
			return true
		}
	}
	return false
}
