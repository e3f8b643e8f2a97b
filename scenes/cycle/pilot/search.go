package pilot

import (
	"math"
	"slices"

	"coverdisk/engine/steer"
	"coverdisk/scenes/cycle/race"
)

// search is the Ace's progress through ever deeper looks at its moves. One
// piece of thinking weighs one move at one depth.
type search struct {
	heads   [race.Riders]race.Cell
	rival   int // the nearest rider whose territory touches, or alone
	depth   int
	deepest int
	effort  int // steps after which no deeper look is begun
	weighed int // moves, at this depth
	best    int
	most    int
}

const alone = -1

// survey sees who there is to fight, and plans the search to suit.
func (p *Pilot) survey() {
	s := search{heads: p.view.Heads(), rival: alone, depth: 1, deepest: fillDepth, effort: fillEffort}
	p.spent += p.territory.Divide(&p.view.Grid, s.heads)
	nearest := math.MaxInt
	for seat, head := range s.heads {
		if gap := steer.Distance(head.Point(), s.heads[p.seat].Point()); p.territory.Meets[p.seat][seat] && gap < nearest {
			s.rival, nearest = seat, gap
		}
	}
	switch {
	case s.rival == alone:
		// Of equal moves the first is taken, and along a wall the least is wasted.
		slices.SortStableFunc(p.moves, func(a, b steer.Turn) int {
			return p.view.Grid.Exits(p.target(a)) - p.view.Grid.Exits(p.target(b))
		})
		p.chambers.openOwned(&p.territory.Owners, race.Owner(p.seat+1))
		p.region = p.chambers.order
		p.region[s.heads[p.seat]] = shut
	case nearest <= closeQuarters:
		s.deepest, s.effort = duelDepth, duelEffort
	default:
		s.deepest = 1
	}
	p.search, p.next = s, p.weighNext
}

func (p *Pilot) weighNext() {
	s := &p.search
	if s.weighed == 0 {
		s.most = math.MinInt
	}
	var worth int
	switch target := p.target(p.moves[s.weighed]); {
	case s.rival == alone:
		worth = p.fill(target, s.depth)
	case s.deepest == 1:
		worth = p.duel(target, 1, math.MinInt, math.MaxInt) + p.dash(p.moves[s.weighed])
	default:
		worth = p.duel(target, s.depth, s.most, math.MaxInt)
	}
	if p.spent > Effort && s.depth > 1 {
		return // the last finished depth stands
	}
	if worth > s.most {
		s.best, s.most = s.weighed, worth
	}
	if s.weighed++; s.weighed == len(p.moves) {
		best := p.moves[s.best]
		copy(p.moves[1:], p.moves[:s.best])
		p.moves[0], s.weighed = best, 0
		if s.depth++; s.depth > s.deepest || p.spent > s.effort {
			return
		}
	}
	p.next = p.weighNext
}

const (
	fillDepth  = 4
	fillEffort = 1500
)

// fill is how many moves a rider alone can hope for by entering a cell.
func (p *Pilot) fill(cell race.Cell, depth int) int {
	if depth == 1 {
		p.chambers.order = p.region
		ride := p.chambers.ride(cell)
		p.spent += int(p.chambers.reached) + overhead
		return 1 + ride
	}
	p.region[cell] = shut
	most := 0
	for _, step := range race.Around {
		if p.region[cell+step] == unseen {
			most = max(most, p.fill(cell+step, depth-1))
		}
	}
	p.region[cell] = unseen
	return 1 + most
}

// overhead is what clearing the tables for a survey costs, in steps.
const overhead = 100
