package solver

import (
	"slices"

	"coverdisk/scenes/garbage/sokoban"
)

// trail is positions of which each differs from the last by one box.
type trail []position

func (t trail) reversed() trail {
	slices.Reverse(t)
	return t
}

// route turns positions into pushes.
type route struct {
	h    *hauler
	dead []bool
}

// moves gives the macro moves along a trail from the start to the goals.
func (r *route) moves(t trail) []move {
	var moves []move
	for i := 1; i < len(t); i++ {
		r.h.place(t[i].boxes)
		lifted := slices.DeleteFunc(slices.Clone(t[i-1].boxes), func(c cell) bool { return r.h.solid[c] })
		if len(lifted) == 0 {
			lifted = t[i-1].boxes // one of them went round and came back
		}
		to := slices.IndexFunc(t[i].boxes, func(c cell) bool { return !slices.Contains(t[i-1].boxes, c) })
		r.h.enter(t[i].collector)
		var options []move
		for _, from := range lifted {
			m := move{from: from, to: from}
			if to >= 0 {
				m.to = t[i].boxes[to]
			}
			for s, c := range &r.h.next[m.to] {
				if m.side = side(s); r.h.reaches(c) {
					options = append(options, m)
					break
				}
			}
		}
		for _, m := range options {
			r.h.place(t[i-1].boxes)
			if _, ok := r.find(t[i-1].collector, m); ok {
				moves = joined(moves, m)
				break
			}
		}
	}
	return moves
}

// joined appends a move, or lengthens the last if it takes the same box farther.
func joined(moves []move, m move) []move {
	if n := len(moves) - 1; n >= 0 && moves[n].to == m.from && moves[n].from != m.to {
		m.from, moves = moves[n].from, moves[:n]
	}
	return append(moves, m)
}

// find gives the landing of a move on the grid, if the move can be made.
func (r *route) find(collector cell, m move) (landing, bool) {
	h := r.h
	if !h.solid[m.from] || h.solid[m.to] && m.to != m.from {
		return landing{}, false
	}
	if h.enter(collector); !h.movable(pushing, m.from, r.dead) {
		return landing{}, false
	}
	h.solid[m.from] = false
	defer func() { h.solid[m.from] = true }()
	for _, l := range h.haul(pushing, m.from, r.dead) {
		if l.at == m.to && h.cuts.at(l.at).joined[l.side]>>m.side&1 != 0 {
			return l, true
		}
	}
	return landing{}, false
}

// pushes spells the moves out.
func (r *route) pushes(start position, moves []move) []sokoban.Push {
	var pushes []sokoban.Push
	r.h.place(start.boxes)
	collector := start.collector
	for _, m := range moves {
		l, _ := r.find(collector, m)
		pushes = r.h.spell(pushes, r.h.landings, l)
		r.h.shift(slices.Index(r.h.boxes, m.from), m.to)
		collector = r.h.next[m.to][m.side]
	}
	return pushes
}

// spell appends the pushes that lead to one of a box's landings.
func (f *floor) spell(pushes []sokoban.Push, landings []landing, l landing) []sokoban.Push {
	first := len(pushes)
	for ; l.steps > 0; l = landings[l.before] {
		pushes = append(pushes, sokoban.Push{Box: f.board[landings[l.before].at], Dir: sokoban.Dir(l.side).Back()})
	}
	slices.Reverse(pushes[first:])
	return pushes
}
