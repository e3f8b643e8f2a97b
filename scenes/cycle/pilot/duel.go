package pilot

import (
	"coverdisk/engine/steer"
	"math"

	"coverdisk/scenes/cycle/race"
)

const (
	closeQuarters = 4 // steps apart, within which every reply is searched
	duelDepth     = 4
	duelEffort    = 40_000
	dashLength    = 10 // cells
)

// Worth is in cells that can be ridden.
const (
	crash  = -1_000_000
	headOn = -1 // better than a wall: the rival must guess right, and crashes too
)

// duel is the worth of entering a cell if the rival then does its worst, by
// alpha-beta search. The third rider is taken to stand still.
func (p *Pilot) duel(cell race.Cell, depth, alpha, beta int) int {
	grid, s := &p.view.Grid, &p.search
	before := s.heads
	defer func() { grid[cell], s.heads = false, before }()
	grid[cell], s.heads[p.seat] = true, cell

	least, stuck := math.MaxInt, true
	if from := before[s.rival]; from != 0 {
		for _, step := range race.Around {
			reply := from + step
			if reply == cell {
				least = min(least, headOn)
			}
			if grid[reply] || least <= alpha {
				continue
			}
			stuck = false
			grid[reply], s.heads[s.rival] = true, reply
			least = min(least, p.onward(depth-1, alpha, min(beta, least)))
			grid[reply] = false
		}
	}
	if stuck && least > alpha {
		s.heads[s.rival] = 0
		least = min(least, p.onward(depth-1, alpha, min(beta, least)))
	}
	return least
}

// onward is the worth of the best next move.
func (p *Pilot) onward(depth, alpha, beta int) int {
	if depth == 0 {
		return p.standing()
	}
	most := crash - depth
	for _, step := range race.Around {
		if cell := p.search.heads[p.seat] + step; !p.view.Grid[cell] && most < beta && p.spent <= Effort {
			most = max(most, p.duel(cell, depth, max(alpha, most), beta))
		}
	}
	return most
}

// standing is how far the pilot could ride in the ground that it reaches first.
func (p *Pilot) standing() int {
	p.spent += p.territory.Divide(&p.view.Grid, p.search.heads) + overhead
	p.chambers.openOwned(&p.territory.Owners, race.Owner(p.seat+1))
	ride := p.chambers.ride(p.search.heads[p.seat])
	p.spent += int(p.chambers.reached)
	return ride
}

// dash is the pilot's standing if, after its turn, everyone rode straight on
// for a while. It sees the long cuts that no full search could reach.
func (p *Pilot) dash(turn steer.Turn) int {
	view, s := p.view, &p.search
	before := s.heads
	defer func() { p.view, s.heads = view, before }()
	p.view.Riders[p.seat].Heading = view.Riders[p.seat].Heading.Turned(turn)
	for range dashLength {
		for i := range race.Riders {
			seat := (p.seat + i) % race.Riders
			if rider := p.view.Riders[seat]; !rider.Crashed {
				if next := s.heads[seat].Next(rider.Heading); !p.view.Grid[next] {
					p.view.Grid[next], s.heads[seat] = true, next
				}
			}
		}
	}
	return p.standing()
}
