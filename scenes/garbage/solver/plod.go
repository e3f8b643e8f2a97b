package solver

// plod queues every single step from the entered grid, those that bring the
// boxes nearest to the targets first. That is blind beside macro moves and
// advisors, but several times cheaper, and a cramped puzzle has few positions.
func (s *search) plod(id int32, dead []bool) {
	g := s.h.grid
	var at place
	dist := 0
	for _, c := range g.boxes {
		at.steps += int16(bit(s.target[c]))
		dist += int(s.dist[c])
	}
	into := s.bucketAt(at)
	for _, box := range s.boxesToTry() {
		for d, c := range &g.next[box] {
			if to := g.step(s.way, box, side(d)); g.reaches(c) && !dead[to] {
				var r ranking
				r.put(22, dist-int(s.dist[box])+int(s.dist[to]))
				r.put(31, int(id))
				s.add(into, candidate{key: uint64(r), node: id, move: move{box, to, side(d)}})
			}
		}
	}
	s.work += s.size()
}
