package solver

// prober proves corrals lost by a small search with only their own boxes.
type prober struct {
	*task
	g        *grid
	in       marks
	queue    []cell
	verdicts map[uint64]bool
	seen     map[uint64]struct{}
	open     []probe
	cells    []cell // the boxes of the probes
	sealedIn []cell // the empty targets inside the corral
	boxes    []cell
	work     int
}

type probe struct {
	first, count int32
	collector    cell
}

// The most boxes and positions in one probe, and verdicts remembered.
const (
	maxProbeBoxes = 14
	maxProbes     = 150
	maxVerdicts   = 1 << 19
)

func newProber(t *task) *prober {
	return &prober{task: t, g: newGrid(t.floor), in: newMarks(t.floor), verdicts: map[uint64]bool{}, seen: map[uint64]struct{}{}}
}

// sealed reports whether a corral beside the moved box is lost.
func (p *prober) sealed(g *grid, moved cell) bool {
	var collector cell
	for _, c := range &g.next[moved] {
		if g.reaches(c) {
			collector = c
		}
	}
	if collector == 0 {
		return false
	}
	p.in.clear()
	p.in.add(0)
	for _, seed := range &g.ring[moved] {
		if g.solid[seed] || g.reaches(seed) || p.in.has(seed) {
			continue
		}
		p.gather(g, seed)
		if len(p.boxes) <= maxProbeBoxes && p.hopeless(collector) {
			return true
		}
	}
	return false
}

// gather collects the boxes in and around a corral, and those that they touch.
func (p *prober) gather(g *grid, seed cell) {
	p.boxes, p.queue = p.boxes[:0], append(p.queue[:0], seed)
	p.in.add(seed)
	for i := 0; i < len(p.queue); i++ {
		c := p.queue[i]
		if g.solid[c] {
			p.boxes = append(p.boxes, c)
		}
		for _, n := range &g.next[c] {
			if !p.in.has(n) && !g.reaches(n) {
				p.in.add(n)
				p.queue = append(p.queue, n)
			}
		}
	}
}

func (p *prober) hopeless(collector cell) bool {
	p.g.place(p.boxes)
	hash, _ := p.g.enter(collector)
	verdict, known := p.verdicts[hash]
	if !known {
		if len(p.verdicts) == maxVerdicts {
			clear(p.verdicts)
		}
		verdict = p.explore(collector)
		p.verdicts[hash] = verdict
	}
	return verdict
}

// explore pushes the corral's boxes about, dropping each that comes clear of
// it. A solution would at some time have all that are left stored, and at some
// time let a box onto an empty target inside. If either never happens, there is none.
func (p *prober) explore(collector cell) (hopeless bool) {
	g := p.g
	p.sealedIn = p.sealedIn[:0]
	for _, c := range p.targets {
		if !g.solid[c] && !g.reaches(c) {
			p.sealedIn = append(p.sealedIn, c)
		}
	}
	stored, entered := false, len(p.sealedIn) == 0
	clear(p.seen)
	p.cells = append(p.cells[:0], p.boxes...)
	p.open = append(p.open[:0], probe{0, int32(len(p.boxes)), collector})
	for len(p.open) > 0 {
		now := p.open[len(p.open)-1]
		p.open = p.open[:len(p.open)-1]
		g.place(p.cells[now.first:][:now.count])
		hash, room := g.enter(now.collector)
		p.work += room
		if p.dropClear() {
			hash, room = g.enter(now.collector)
		}
		if _, again := p.seen[hash]; again {
			continue
		}
		p.seen[hash] = struct{}{}
		loose := false
		for _, c := range g.boxes {
			loose = loose || !p.target[c]
		}
		for _, c := range p.sealedIn {
			entered = entered || g.solid[c] || g.reaches(c)
		}
		stored = stored || !loose
		if stored && entered || room+len(g.boxes) == g.size()-1 || len(p.seen) > maxProbes {
			return false
		}
		p.branch()
	}
	return true
}

// dropClear takes away boxes that have nothing but wall and the collector's
// floor beside them and can be pushed.
func (p *prober) dropClear() bool {
	g, kept := p.g, p.queue[:0]
	for _, c := range g.boxes {
		clear := g.movable(pushing, c, p.dead)
		for _, n := range &g.next[c] {
			clear = clear && (n == 0 || g.reaches(n))
		}
		if !clear {
			kept = append(kept, c)
		}
	}
	p.queue = kept
	if len(kept) == len(g.boxes) {
		return false
	}
	g.place(kept)
	return true
}

// branch queues every push that does not at once make a block of four.
func (p *prober) branch() {
	g := p.g
	for i, c := range g.boxes {
		for s, behind := range &g.next[c] {
			to := g.step(pushing, c, side(s))
			if !g.reaches(behind) || p.dead[to] {
				continue
			}
			g.shift(i, to)
			if !p.squared(g, to) {
				p.open = append(p.open, probe{int32(len(p.cells)), int32(len(g.boxes)), c})
				p.cells = append(p.cells, g.boxes...)
			}
			g.shift(i, c)
		}
	}
}

// squared reports whether a box on c completes a square of boxes and walls with
// a loose box in it: the commonest freeze, and the cheapest to see.
func (t *task) squared(g *grid, c cell) bool {
	ring := &g.ring[c]
	loose := func(c cell) bool { return c != 0 && !t.target[c] }
	for i := 0; i < 8; i += 2 {
		one, corner, other := ring[i], ring[i+1], ring[(i+2)%8]
		if g.solid[one] && g.solid[corner] && g.solid[other] && (loose(c) || loose(one) || loose(corner) || loose(other)) {
			return true
		}
	}
	return false
}
