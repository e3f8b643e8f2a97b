package pilot

import "coverdisk/engine/steer"

const (
	rookieSight = 3 // cells
	rookieWhim  = 5 // it turns for no reason once in so many moves
)

// wander is the Rookie: it rides where the way looks clear, and so gets boxed in.
func (p *Pilot) wander() {
	me, whim := p.view.Riders[p.seat], p.luck.IntN(rookieWhim) == 0
	p.choose(func(turn steer.Turn) int {
		run := p.view.Grid.Run(me.At, me.Heading.Turned(turn))
		p.spent += run
		switch {
		case p.view.Grid.Exits(p.target(turn)) == 0:
			return 0
		case turn == steer.Straight && !whim && run > 1:
			return rookieSight + 1
		case turn == steer.Straight:
			return 1
		}
		return min(run, rookieSight)
	})
}

// claim is the Racer: it takes the move after which it is first to the most
// cells, keeps clear of head-on crashes, and hugs walls when nothing is at stake.
func (p *Pilot) claim() {
	grid, heads := &p.view.Grid, p.view.Heads()
	p.choose(func(turn steer.Turn) int {
		target := p.target(turn)
		grid[target], heads[p.seat] = true, target
		p.spent += p.territory.Divide(grid, heads)
		grid[target] = false
		worth := 4*p.territory.Size[p.seat] - grid.Exits(target)
		if p.contested(target) {
			return worth / 2
		}
		return worth
	})
}
