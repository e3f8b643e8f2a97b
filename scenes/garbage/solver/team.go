package solver

import (
	"math/rand/v2"
	"sync/atomic"
)

// team is the searches that share one core: the anchors, and a scout.
type team struct {
	tasks     map[way]*task
	memory    int
	stopped   func() bool
	positions *atomic.Int64
	rng       *rand.Rand

	// What judges and planners have learned outlasts the scouts.
	judges   map[way]*judge
	planners map[style]*planner
	anchors  []*search
	scout    *search
	sent     int // scouts so far

	verdict Verdict
	trail   trail
}

const (
	// slice is an anchor's turn, in cells visited: about a millisecond.
	slice         = 100_000
	scoutShare    = 4    // slices
	firstPatience = 1000 // positions
)

func (t *team) prepare(tasks map[way]*task) {
	t.tasks, t.judges, t.planners = tasks, map[way]*judge{}, map[style]*planner{}
	for w, task := range tasks {
		t.judges[w] = newJudge(task)
	}
}

func (t *team) run() {
	for _, st := range anchors {
		s := t.begin(st)
		for _, rival := range s.rivals {
			rival.rivals = append(rival.rivals, s)
		}
		t.anchors = append(t.anchors, s)
	}
	for !t.stopped() {
		for _, s := range t.anchors {
			if t.turn(s, slice) {
				return
			}
		}
		if t.scout == nil || t.scout.stalled > t.patience() {
			t.scout = t.begin(scouts[t.sent%len(scouts)].varied(t.rng))
			t.sent++
		}
		if t.turn(t.scout, scoutShare*slice) {
			return
		}
		// Go lets the heap grow to twice what is in use before it collects.
		if 2*t.bytes() > t.memory {
			t.verdict = OutOfMemory
			return
		}
	}
}

// patience is how many positions a scout may search without a step forward. It
// grows with each round of scouts.
func (t *team) patience() int { return firstPatience * (1 + (t.sent-1)/len(scouts)) }

func (t *team) begin(st strategy) *search {
	task := t.tasks[st.way]
	plan := anyOrder(task)
	if st.planned {
		if t.planners[st.style] == nil {
			t.planners[st.style] = newPlanner(task, t.tasks[!st.way].dead, st.style, t.stopped)
		}
		plan = t.planners[st.style].plan()
	}
	s := newSearch(t.judges[st.way], st, plan, t.rng.Uint64(), t.stopped)
	for _, anchor := range t.anchors {
		if anchor.way != s.way {
			s.rivals = append(s.rivals, anchor)
		}
	}
	return s
}

// turn runs one search for some work, and reports whether the team is finished.
func (t *team) turn(s *search, work int) bool {
	spent := func() int { return s.work + s.judge.work + s.judge.prober.work }
	before := len(s.nodes)
	defer func() { t.positions.Add(int64(len(s.nodes) - before)) }()
	for until := spent() + work; spent() < until || s.urgent && s.waiting > 0; {
		// A stopped search lists moves only in part, so it proves nothing.
		if exhausted := s.waiting == 0; t.stopped() {
			return true
		} else if exhausted {
			t.verdict = Unsolvable
			return true
		}
		if t.trail = s.step(); t.trail != nil {
			if t.verdict = Solved; s.way == pulling {
				t.trail.reversed()
			}
			return true
		}
	}
	return false
}

// bytes estimates the memory that the team holds.
func (t *team) bytes() int {
	n := t.scout.bytes()
	for _, s := range t.anchors {
		n += s.bytes()
	}
	for _, j := range t.judges {
		n += j.bytes()
	}
	for _, p := range t.planners {
		n += p.bytes()
	}
	return n
}
