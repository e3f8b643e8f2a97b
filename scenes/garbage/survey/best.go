package survey

import (
	"slices"

	"coverdisk/scenes/garbage/sokoban"
)

// Best solves p with the fewest pushes, and among those the fewest moves. It
// reports false if the survey did not find p solvable.
func (s *Survey) Best(p *sokoban.Position) (sokoban.Line, bool) {
	r := s.room
	start, ok := s.Find(r.State(p))
	if !ok {
		return nil, false
	}
	// A breadth-first search over single moves, in which every push must bring
	// the solved position one push nearer.
	type spot struct{ boxes, collector Set }
	type visit struct {
		spot
		pushes int16
		from   int
		step   sokoban.Step
	}
	boxes, collector := r.place(p)
	queue := []visit{{spot: spot{boxes, collector}, pushes: start.Pushes}}
	seen := map[spot]bool{queue[0].spot: true}
	i := 0
	for ; queue[i].pushes > 0; i++ {
		for d := range sokoban.Dirs {
			next := queue[i]
			next.collector = r.beside[d][next.collector.First()]
			next.from, next.step = i, sokoban.Step{Dir: d, Push: next.collector&next.boxes != 0}
			if next.step.Push {
				next.boxes ^= next.collector | r.beside[d][next.collector.First()]
				next.pushes--
				e, ok := s.Find(State{next.boxes, next.collector})
				if !ok || e.Pushes != next.pushes {
					continue
				}
			}
			if next.collector != 0 && !seen[next.spot] {
				seen[next.spot] = true
				queue = append(queue, next)
			}
		}
	}
	var line sokoban.Line
	for ; i > 0; i = queue[i].from {
		line = append(line, queue[i].step)
	}
	slices.Reverse(line)
	return line, true
}
