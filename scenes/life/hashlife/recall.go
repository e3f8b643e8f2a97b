package hashlife

// recallPortable answers one square or more, and sets a bit of unknown for each that it
// could not.
func recallPortable(m *memo, squares []quad, futures []Ref, unknown *askedSet) {
	var lines [64]*line
	for word := range (len(squares) + 63) / 64 {
		asked := squares[64*word : min(64*word+64, len(squares))]
		m.locate(asked, lines[:len(asked)])
		unknown[word] = compare(asked, lines[:len(asked)], futures[64*word:])
	}
}

// locate finds each square's line, and reads from them all in a loop so short that the reads overlap.
func (m *memo) locate(squares []quad, lines []*line) {
	for i, q := range squares[:len(lines)] {
		lines[i] = m.line(q)
	}
	var warmed Ref
	for _, l := range lines {
		warmed += l.futures[ways]
	}
	m.warmed = warmed
}

// compare has no branch that depends on the cells, so the processor never guesses wrong.
func compare(squares []quad, lines []*line, futures []Ref) (missed uint64) {
	const none = 1 << 32
	squares, futures = squares[:len(lines)], futures[:len(lines)]
	for i := len(lines) - 1; i >= 0; i-- {
		q, l := squares[i], lines[i]
		future := l.answer(0, q, l.answer(1, q, l.answer(2, q, none)))
		futures[i], missed = Ref(future), 2*missed+future/none
	}
	return missed
}

func (l *line) answer(way int, q quad, otherwise uint64) uint64 {
	future := uint64(l.futures[way])
	if l.squares[way].north^q.north|(l.squares[way].south^q.south) != 0 {
		future = otherwise
	}
	return future
}
