package solver

import "math/bits"

// judge proves positions lost. Every test is a relaxation of the real rules, so
// it may miss a lost position but never condemns a live one.
type judge struct {
	*task
	frozen marks
	thaw   []cell
	walls  []cell
	// charts has a chart for each set of frozen boxes, by their hash.
	charts  map[uint64]*chart
	charter *hauler
	owner   []int32 // the box that each target is matched to
	tried   []uint64
	taken   []uint64
	prober  *prober
	work    int
}

// chart says which targets a box can reach from each cell, when certain boxes
// will never move again.
type chart struct {
	words   int
	targets []uint64 // words for each cell, with a bit for each target
	dead    []bool
}

// Charts are drawn only while they stay this small, in cells times targets,
// and forgotten when there are this many.
const (
	maxChart  = 200_000
	maxCharts = 2000
)

func newJudge(t *task) *judge {
	words := (len(t.targets) + 63) / 64
	return &judge{
		task: t, frozen: newMarks(t.floor), charts: map[uint64]*chart{}, charter: newHauler(t.floor),
		owner: make([]int32, len(t.targets)), tried: make([]uint64, words), taken: make([]uint64, words),
		prober: newProber(t),
	}
}

// bytes estimates the memory that the judge holds.
func (j *judge) bytes() int {
	return len(j.charts)*j.size()*(8*len(j.tried)+1) + 40*len(j.prober.verdicts)
}

// lost judges the entered grid, on which a box has just come to moved. For a
// live position it gives the cells that are dead from now on.
func (j *judge) lost(g *grid, moved cell) (dead []bool, lost bool) {
	j.walls = j.walls[:0]
	if j.way == pushing && !j.freeze(g) {
		return nil, true
	}
	dead = j.dead
	if j.size()*len(j.targets) <= maxChart {
		c := j.chart()
		if !j.match(c, g.boxes) {
			return nil, true
		}
		dead = c.dead
	}
	return dead, j.way == pushing && j.prober.sealed(g, moved)
}

// freeze finds the boxes that can never move, and reports whether all of those
// are stored. It supposes every box frozen, and thaws each that could move if
// the thawed ones were gone.
func (j *judge) freeze(g *grid) bool {
	j.frozen.clear()
	j.frozen.add(0)
	for _, c := range g.boxes {
		j.frozen.add(c)
	}
	slides := func(a, b cell) bool { return !j.frozen.has(a) && !j.frozen.has(b) && !(j.dead[a] && j.dead[b]) }
	j.thaw = append(j.thaw[:0], g.boxes...)
	for i := 0; i < len(j.thaw); i++ {
		c := j.thaw[i]
		if n := &g.next[c]; j.frozen.has(c) && (slides(n[0], n[2]) || slides(n[1], n[3])) {
			j.frozen.remove(c)
			for _, beside := range n {
				if beside != 0 && j.frozen.has(beside) {
					j.thaw = append(j.thaw, beside)
				}
			}
		}
	}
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

// chart is the chart for the boxes that freeze found.
func (j *judge) chart() *chart {
	var hash uint64
	for _, c := range j.walls {
		hash ^= j.boxKey[c]
	}
	if c := j.charts[hash]; c != nil {
		return c
	}
	if len(j.charts) == maxCharts {
		clear(j.charts)
	}
	c := &chart{words: len(j.tried), dead: make([]bool, j.size())}
	c.targets = make([]uint64, c.words*j.size())
	for at := range c.dead {
		c.dead[at] = true
	}
	j.charter.place(j.walls)
	joined := j.charter.cuts.joins()
	for i, target := range j.targets {
		if j.charter.solid[target] {
			c.targets[int(target)*c.words+i/64] |= 1 << (i % 64)
			continue
		}
		j.work += j.size()
		for at, d := range j.charter.distances(j.way, joined, target) {
			if d != far {
				c.targets[at*c.words+i/64] |= 1 << (i % 64)
				c.dead[at] = false
			}
		}
	}
	j.charts[hash] = c
	return c
}

// match reports whether every box can have a target of its own.
func (j *judge) match(c *chart, boxes []cell) bool {
	clear(j.taken)
	for i := range boxes {
		clear(j.tried)
		if !j.assign(c, boxes, int32(i)) {
			return false
		}
	}
	return true
}

// assign finds box i a target, moving other boxes to other targets if need be.
func (j *judge) assign(c *chart, boxes []cell, i int32) bool {
	reach := c.targets[int(boxes[i])*c.words:][:c.words]
	for w, set := range reach {
		if free := set &^ j.taken[w]; free != 0 {
			j.taken[w] |= free & -free
			j.owner[w*64+bits.TrailingZeros64(free)] = i
			return true
		}
	}
	for w, set := range reach {
		for set&^j.tried[w] != 0 {
			bit := bits.TrailingZeros64(set &^ j.tried[w])
			j.tried[w] |= 1 << bit
			if j.assign(c, boxes, j.owner[w*64+bit]) {
				j.owner[w*64+bit] = i
				return true
			}
		}
	}
	return false
}
