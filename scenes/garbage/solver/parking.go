package solver

import (
	"cmp"
	"slices"
)

// exits returns the boxes that go next from the entered grid. If none can, it
// queues the parking moves.
func (p *planner) exits(now *peel, room int) (gone []cell) {
	h := p.h
	at := place{steps: -int16(len(now.boxes)), regions: int16(1 + len(h.corrals(nil)))}
	for _, c := range now.boxes {
		at.astray += int16(bit(p.target[c]))
	}
	nearest := int32(far)
	p.parks = p.parks[:0]
	for _, box := range now.boxes {
		if !h.movable(!p.way, box, p.dead) {
			continue
		}
		h.solid[box] = false
		landings := h.haul(!p.way, box, p.dead)
		p.work += room + 3*len(landings)
		switch exit := slices.IndexFunc(landings, func(l landing) bool { return p.source[l.at] }); {
		case exit < 0:
			p.listParks(now, at, box, landings[1:])
		case p.style.layers:
			gone = append(gone, box)
		case landings[exit].steps < nearest:
			gone, nearest = []cell{box}, landings[exit].steps
		}
		h.solid[box] = true
	}
	if gone == nil {
		into := p.bucketAt(at)
		for _, c := range p.parks {
			p.add(into, c)
		}
		p.peels = append(p.peels, now)
	}
	return gone
}

// listParks adds the moves of one lifted box. The best leave the floor whole and
// take the box far from the targets.
func (p *planner) listParks(now *peel, at place, box cell, landings []landing) {
	h, first := p.h, len(p.parks)
	cut := func(c cell) int { return int(h.cuts.at(c).pieces) - int(h.cuts.at(box).pieces) }
	clearance := func(c cell) int { return min(int(p.dist[c]), 3) }
	for _, l := range landings {
		var r ranking
		r.put(6, int(at.regions)+cut(l.at))
		r.put(3, 3+clearance(box)-clearance(l.at))
		r.put(3, 3+h.pinch(l.at)-h.pinch(box))
		r.put(12, 1<<12-1-int(l.steps))
		p.parks = append(p.parks, candidate{key: uint64(r), node: int32(len(p.peels)), move: move{box, l.at, l.side}})
	}
	parks := p.parks[first:]
	slices.SortStableFunc(parks, func(a, b candidate) int { return cmp.Compare(a.key, b.key) })
	for i := range parks {
		extra := uint64(1 + min(i, 2))
		// To clear a target without cutting the floor is progress, and costs nothing.
		if to := parks[i].to; i == 0 && p.target[box] && !p.target[to] && cut(to) <= 0 {
			extra = 0
		}
		parks[i].key |= min(now.weight+extra, maxWeight) << rankBits
	}
}
