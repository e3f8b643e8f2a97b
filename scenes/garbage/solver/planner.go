package solver

import (
	"cmp"
	"container/heap"
	"slices"
)

// planner finds a plan by working backwards: it takes boxes off the targets,
// and lets each vanish once it reaches a place where one really starts. When
// none can, it shifts one aside, which forwards means parking it there.
type planner struct {
	*task
	h       *hauler
	style   style
	dead    []bool
	sources []cell
	source  []bool
	seen    map[uint64]bool
	open    peels
	work    int
}

// style is the choices that make one plan differ from another.
type style struct {
	layers   bool // take away every box that can go, not only the nearest
	mainOnly bool // use only the sources from which most boxes come
}

// peel is a position of the planner.
type peel struct {
	position
	before *peel
	gone   []cell // the cells that were emptied to get here
	parks  int
	cost   int
}

type peels []*peel

func (p peels) Len() int           { return len(p) }
func (p peels) Less(i, j int) bool { return p[i].cost < p[j].cost }
func (p peels) Swap(i, j int)      { p[i], p[j] = p[j], p[i] }
func (p *peels) Push(x any)        { *p = append(*p, x.(*peel)) }
func (p *peels) Pop() any {
	last := (*p)[len(*p)-1]
	*p = (*p)[:len(*p)-1]
	return last
}

// maxPlanWork bounds the planner, in cells visited.
const maxPlanWork = 3_000_000

// What makes a position of the planner less promising.
const (
	boxCost    = 200 // for each box still on the floor
	parkCost   = 20  // for each parking move so far
	regionCost = 15
	pinchCost  = 4
	clearGain  = 4 // for each step, up to three, that a box is clear of the targets
)

func findPlan(t *task, st style) *plan {
	p := &planner{task: t, h: newHauler(t.floor), style: st, dead: t.set([]cell{0}), seen: map[uint64]bool{}}
	p.chooseSources()
	if len(p.sources) == 0 || len(t.targets)*t.size() > maxChart {
		return anyOrder(t)
	}
	for _, start := range p.h.everyRegion(t.targets) {
		heap.Push(&p.open, &peel{position: start})
	}
	best := p.open[0]
	for len(p.open) > 0 && len(best.boxes) > 0 && p.work < maxPlanWork {
		now := heap.Pop(&p.open).(*peel)
		if len(now.boxes) < len(best.boxes) {
			best = now
		}
		p.expand(now)
	}
	return p.write(best)
}

func (p *planner) chooseSources() {
	for _, c := range p.starts[0].boxes {
		if !p.target[c] {
			p.sources = append(p.sources, c)
		}
	}
	if p.style.mainOnly && len(p.sources)*p.size() <= maxChart {
		// The main sources are those to which the most others can be brought
		// without crossing the targets.
		p.h.place(p.targets)
		joined := p.h.cuts.joins()
		var main []cell
		most := 0
		for _, c := range p.sources {
			dist, n := p.h.distances(p.way, joined, c), 0
			for _, other := range p.sources {
				if dist[other] != far {
					n++
				}
			}
			if n > most {
				main, most = main[:0], n
			}
			if n == most {
				main = append(main, c)
			}
		}
		p.sources = main
	}
	p.source = p.set(p.sources)
}

func (p *planner) expand(now *peel) {
	h := p.h
	h.place(now.boxes)
	hash, room := h.enter(now.collector)
	if p.work += room; p.seen[hash] {
		return
	}
	p.seen[hash] = true
	regions := len(h.corrals(nil))
	type exit struct {
		box cell
		landing
	}
	var exits []exit
	var parks []*peel
	for i, box := range now.boxes {
		if !h.movable(!p.way, box, p.dead) {
			continue
		}
		h.solid[box] = false
		landings := h.haul(!p.way, box, p.dead)
		p.work += room + len(landings)
		if at := slices.IndexFunc(landings, func(l landing) bool { return p.source[l.at] }); at >= 0 {
			exits = append(exits, exit{box, landings[at]})
		}
		for _, l := range landings[1:] {
			if len(exits) > 0 {
				break
			}
			park := &peel{position: position{slices.Clone(now.boxes), h.next[l.at][l.side]}, before: now, gone: []cell{box}, parks: now.parks + 1}
			park.boxes[i] = l.at
			pieces := regions - int(h.cuts.at(box).pieces) + int(h.cuts.at(l.at).pieces)
			park.cost = boxCost*len(now.boxes) + parkCost*park.parks + regionCost*pieces + pinchCost*h.pinch(l.at)
			for _, c := range park.boxes {
				park.cost -= clearGain * min(int(p.dist[c]), 3)
			}
			parks = append(parks, park)
		}
		h.solid[box] = true
	}
	if len(exits) == 0 {
		for _, park := range parks {
			heap.Push(&p.open, park)
		}
		p.work += 20 * len(parks)
		return
	}
	slices.SortStableFunc(exits, func(a, b exit) int { return cmp.Compare(a.steps, b.steps) })
	leave := func(exits []exit, penalty int) {
		next := &peel{before: now, parks: now.parks}
		for _, e := range exits {
			next.gone, next.collector = append(next.gone, e.box), h.next[e.at][e.side]
		}
		next.boxes = slices.DeleteFunc(slices.Clone(now.boxes), func(c cell) bool { return slices.Contains(next.gone, c) })
		next.cost = boxCost*len(next.boxes) + parkCost*next.parks + penalty
		heap.Push(&p.open, next)
	}
	if p.style.layers {
		leave(exits, 0)
	}
	for i := range exits {
		leave(exits[i:i+1], 1+i)
	}
}

// write turns the planner's path round into stages.
func (p *planner) write(last *peel) *plan {
	out := &plan{planned: make([]bool, p.size())}
	base := 0
	add := func(need, open []cell) {
		out.stages = append(out.stages, stage{need, open, base})
		base += len(open)
		for _, c := range open {
			out.planned[c] = true
		}
	}
	if len(last.boxes) > 0 {
		add(nil, last.boxes)
	}
	for at := last; at.before != nil; at = at.before {
		// A parked box is the one that moves on, so the stage cannot need it.
		add(slices.DeleteFunc(slices.Clone(at.before.boxes), func(c cell) bool { return slices.Contains(at.gone, c) }), at.gone)
	}
	final := out.stages[len(out.stages)-1]
	p.h.place(final.need)
	out.astray = slices.Clone(out.planned)
	for c, d := range p.h.distances(p.way, p.h.cuts.joins(), final.open...) {
		out.astray[c] = out.astray[c] || d == far
	}
	return out
}
