package solver

import (
	"slices"

	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/survey"
)

// shortener takes the detours out of a solution. The search wants any solution
// soon, and moves boxes far and often on the way to it.
type shortener struct {
	route
	task    *task
	stopped func() bool
	work    int

	moves  []move
	before []position // for each move, and after the last
	pushes []int
}

// maxShortenWork bounds the shortener, in cells visited.
const maxShortenWork = 25_000_000

func shorten(t *task, moves []move, stopped func() bool) []move {
	s := &shortener{route: route{newHauler(t.floor), t.dead}, task: t, stopped: stopped}
	s.adopt(moves)
	for improved := true; improved; {
		improved = false
		for i := 0; i < len(s.moves) && !s.spent(); i++ {
			for i < len(s.moves) && (s.repark(i) || s.exchange(i)) {
				improved = true
			}
		}
	}
	return s.moves
}

func (s *shortener) spent() bool { return s.work > maxShortenWork || s.stopped() }

func (s *shortener) adopt(moves []move) {
	s.moves, s.before, s.pushes = moves, []position{s.task.starts[0]}, nil
	s.h.place(s.before[0].boxes)
	for i, m := range moves {
		l, _ := s.find(s.before[i].collector, m)
		s.h.shift(slices.Index(s.h.boxes, m.from), m.to)
		s.before = append(s.before, position{slices.Clone(s.h.boxes), s.h.next[m.to][m.side]})
		s.pushes = append(s.pushes, int(l.steps))
	}
	s.work += len(moves) * s.h.size()
}

// repark looks for a better place to leave the box of move i until it next
// moves. That may be where it stands, or where it is going.
func (s *shortener) repark(i int) bool {
	first := s.moves[i]
	j := i + 1 + slices.IndexFunc(s.moves[i+1:], func(m move) bool { return m.from == first.to })
	if j == i {
		return false
	}
	second := s.moves[j]
	s.h.place(s.before[i].boxes)
	s.find(s.before[i].collector, first)
	const tried = 12
	var places []move
	for n, l := range s.h.landings {
		if n < tried && int(l.steps) < s.pushes[i] || l.at == second.to {
			places = append(places, move{first.from, l.at, l.side})
		}
	}
	for _, m := range places {
		if s.try(i, j, m, move{m.to, second.to, second.side}) {
			return true
		}
	}
	return false
}

// exchange lets move i and a later one swap the boxes that they take.
func (s *shortener) exchange(i int) bool {
	const horizon = 8
	for j := i + 1; j < min(i+horizon, len(s.moves)); j++ {
		a, b := s.moves[i], s.moves[j]
		if a.to != b.from && s.try(i, j, move{b.from, a.to, a.side}, move{a.from, b.to, b.side}) {
			return true
		}
	}
	return false
}

// try puts other moves in place of numbers i and j, and keeps them if the rest
// still plays, in fewer pushes or else fewer moves. A move of no distance is dropped.
func (s *shortener) try(i, j int, first, second move) bool {
	if s.spent() {
		return false
	}
	end := min(j+2, len(s.moves)) // one more move shows that the collector is where it must be
	part := slices.Clone(s.moves[i:end])
	part[0], part[j-i] = first, second
	left := 0
	for _, n := range s.pushes[i:end] {
		left += n
	}
	s.h.place(s.before[i].boxes)
	collector, kept := s.before[i].collector, part[:0]
	for n, m := range part {
		if m.from == m.to && (n == 0 || n == j-i) && s.h.solid[m.from] {
			continue
		}
		s.work += 3 * s.h.size()
		l, ok := s.find(collector, m)
		if left -= int(l.steps); !ok || l.steps == 0 || left < 0 {
			return false
		}
		s.h.shift(slices.Index(s.h.boxes, m.from), m.to)
		collector, kept = s.h.next[m.to][m.side], append(kept, m)
	}
	if left == 0 && len(kept) == len(part) || len(kept) == 0 && len(part) == len(s.moves) {
		return false
	}
	if s.h.enter(collector); end < len(s.moves) && !s.h.reaches(s.before[end].collector) {
		return false
	}
	s.adopt(slices.Concat(s.moves[:i], kept, s.moves[end:]))
	return true
}

// perfect gives the best line there is if the level is small enough to survey,
// and otherwise the line that was found.
func perfect(p *sokoban.Position, found sokoban.Line) sokoban.Line {
	const maxStates = 130_000
	room, small := survey.NewRoom(p.Board)
	if !small || p.Loose() == 0 {
		return found
	}
	var s survey.Survey
	s.Run(room, found.Pushes(), maxStates)
	if best, ok := s.Best(p); ok {
		return best
	}
	return found
}
