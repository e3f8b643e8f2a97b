package solver

import "sync/atomic"

// strategy is one way to search. No one way suits every level, so they take turns.
type strategy struct {
	way         way
	planned     bool // follows a packing order in this style, rather than any order
	style       style
	astrayFirst bool // ranks moves by boxes astray before progress
	by          axes
	curious     curiosity
	share       int // of the time
}

// axes are the features that part buckets, besides progress and regions.
type axes uint8

const (
	byAstray axes = 1 << iota
	byPinch
)

// curiosity is what a search tries because it has not before, at the same progress.
type curiosity uint8

const (
	ofBoxes  curiosity = 1 << iota // moving a box that has never moved
	ofPlaces                       // putting one where none has been put
)

// Cores take these in turn, so with two, each has some that can meet halfway.
var strategies = []strategy{
	{way: pushing, planned: true, style: style{layers: true}, by: byAstray, curious: ofBoxes, share: 4},
	{way: pushing, planned: true, astrayFirst: true, by: byPinch, curious: ofPlaces, share: 2},
	{way: pulling, curious: ofBoxes | ofPlaces, share: 1},
	{way: pulling, by: byPinch, curious: ofPlaces, share: 2},
	{way: pushing, planned: true, style: style{layers: true, mainOnly: true}, by: byAstray, curious: ofBoxes | ofPlaces, share: 2},
	{way: pushing, by: byPinch, curious: ofPlaces, share: 2},
}

// team is the strategies that share one core.
type team struct {
	strategies []strategy
	tasks      map[way]*task
	memory     int
	stopped    func() bool
	positions  *atomic.Int64

	judges   map[way]*judge
	searches []*search
	verdict  Verdict
	trail    trail
}

// slice is one share's turn, in cells visited: about a millisecond.
const slice = 100_000

func (t *team) run() {
	t.judges = map[way]*judge{}
	for round := 0; !t.stopped(); round++ {
		bytes := 0
		for i, st := range t.strategies {
			if round == 0 {
				t.begin(st)
			}
			if t.turn(t.searches[i]) {
				return
			}
			bytes += t.searches[i].bytes()
		}
		for _, j := range t.judges {
			bytes += j.bytes()
		}
		// Go lets the heap grow to twice what is in use before it collects.
		if 2*bytes > t.memory {
			t.verdict = OutOfMemory
			return
		}
	}
}

func (t *team) begin(st strategy) {
	task := t.tasks[st.way]
	if t.judges[st.way] == nil {
		t.judges[st.way] = newJudge(task)
	}
	plan := anyOrder(task)
	if st.planned {
		plan = findPlan(task, st.style)
	}
	s := newSearch(t.judges[st.way], st, plan, t.stopped)
	for _, other := range t.searches {
		if other.way != s.way {
			s.rivals, other.rivals = append(s.rivals, other), append(other.rivals, s)
		} else {
			s.elders = append(s.elders, other)
		}
	}
	t.searches = append(t.searches, s)
}

// turn runs one search for its share, and reports whether the team is finished.
func (t *team) turn(s *search) bool {
	spent := func() int { return s.work + s.judge.work + s.judge.prober.work }
	before := len(s.nodes)
	defer func() { t.positions.Add(int64(len(s.nodes) - before)) }()
	for until := spent() + slice*s.strategy.share; spent() < until || s.urgent && s.waiting > 0; {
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
