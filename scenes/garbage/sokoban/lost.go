package sokoban

// DeadCells marks the floor from which no box can reach a goal, even on an
// otherwise empty board.
func (b *Board) DeadCells() []bool {
	dead := make([]bool, b.Cells())
	var queue []int
	for cell := range dead {
		if dead[cell] = b.Floor(cell) && !b.Goal(cell); b.Floor(cell) && b.Goal(cell) {
			queue = append(queue, cell)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for d := range Dirs {
			if from := b.Next(queue[0], d); dead[from] && b.Floor(b.Next(from, d)) {
				dead[from] = false
				queue = append(queue, from)
			}
		}
	}
	return dead
}

// Lost lists boxes that can never be stored: those on dead cells, and those
// frozen off a goal. It may miss a lost position, but never names a live one.
func (p *Position) Lost(dead []bool) []int {
	// Suppose that every box is frozen, then thaw each that could move if the
	// thawed ones were out of its way. What remains holds itself in place.
	boxes := p.Boxes()
	frozen := make([]bool, p.Cells())
	for _, cell := range boxes {
		frozen[cell] = true
	}
	slides := func(cell int, d Dir) bool {
		one, other := p.Next(cell, d), p.Next(cell, d.Back())
		return p.Floor(one) && p.Floor(other) && !frozen[one] && !frozen[other] && !(dead[one] && dead[other])
	}
	for queue := p.Boxes(); len(queue) > 0; queue = queue[1:] {
		if cell := queue[0]; frozen[cell] && (slides(cell, Left) || slides(cell, Up)) {
			frozen[cell] = false
			for d := range Dirs {
				queue = append(queue, p.Next(cell, d))
			}
		}
	}
	var lost []int
	for _, cell := range boxes {
		if dead[cell] || frozen[cell] && !p.Goal(cell) {
			lost = append(lost, cell)
		}
	}
	return lost
}
