package cycle

import (
	"coverdisk/engine/referee"
	"coverdisk/engine/steer"
	"coverdisk/scenes/cycle/pilot"
	"coverdisk/scenes/cycle/race"
	"coverdisk/scenes/cycle/surge"
)

// A hurried tick ends after this many cells, or when the pilots have thought this much.
const (
	hurriedCells  = 8
	hurriedEffort = pilot.Effort / 2
)

// classic is the original's course. The rules are always at the cell that the cycles
// are gliding into, so a turn pressed on the way is made the moment they arrive.
type classic struct {
	*match
	walls []surge.Part
	time  int
}

func newClassic(m *match) course { return &classic{match: m} }

func (c *classic) setup() *referee.Setup { return &c.Setup }

func (c *classic) entrants() []entrant { return entrantsOf(c.Setup.Seats, c.State.strengths) }

func (c *classic) tally() tally { return tally{c.State.Goal, c.State.Rounds, c.State.Wins} }

func (c *classic) sit(seat int, h *hands) {
	if h == nil {
		c.Sit(seat, nil)
		return
	}
	c.Sit(seat, referee.Mover[steer.Turn](h.turns.Next))
}

func (c *classic) arena() race.Arena { return race.ArenaFor(c.State.Arena, c.State.Rounds-1) }

func (c *classic) next() {
	c.State.Next()
	c.walls, c.time = wallsOf(c.arena()), c.arrival()
}

func wallsOf(arena race.Arena) (walls []surge.Part) {
	for _, block := range arena.Obstacles() {
		walls = append(walls, surge.Part{Rect: block})
	}
	return walls
}

// arrival is the time at which the cycles reach the cells where the rules have them.
func (c *classic) arrival() (time int) {
	for _, trail := range c.State.Round.Trails {
		time = max(time, (len(trail)-1)*c.State.pace)
	}
	return time
}

func (c *classic) roundOver() bool { return c.State.Round.Over() }

// slice spreads the thinking over all the ticks to a cell.
func (c *classic) slice() int { return pilot.Effort / c.State.pace }

func (c *classic) now() int { return c.time }

func (c *classic) advance(hurried bool) {
	for cells, spent := 0, 0; hurried && cells < hurriedCells && !c.roundOver() && !c.Over(); cells++ {
		spent += c.Think(hurriedEffort - spent)
		if spent >= hurriedEffort {
			return
		}
		c.time = c.arrival() + 1
		c.Step()
	}
	if hurried {
		return
	}
	if c.time == c.arrival() {
		c.Step()
	}
	c.time++
}

func (c *classic) sight(time float64) sight {
	round, pace := c.State.Round, c.State.pace
	s := sight{time: time, arena: c.arena().Name, parts: c.walls, floor: surge.Bounds, coming: surge.Bounds}
	for seat, rider := range round.Riders {
		f := figure{trail: round.Trails[seat], crashTime: (len(round.Trails[seat]) - 1) * pace, revs: float64(2 * (paces[0] - pace))}
		f.place(time, time/float64(pace), rider)
		for i, side := range sides {
			f.beside[i] = round.Grid[rider.At.Next(rider.Heading.Turned(side))]
		}
		s.figures = append(s.figures, f)
	}
	return s
}

var sides = [2]steer.Turn{steer.ToLeft, steer.ToRight}
