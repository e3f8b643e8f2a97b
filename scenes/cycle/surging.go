package cycle

import (
	"math"

	"coverdisk/engine/referee"
	"coverdisk/scenes/cycle/pilot"
	"coverdisk/scenes/cycle/race"
	"coverdisk/scenes/cycle/surge"
)

type surgeMatch = referee.Match[*surge.Match, surge.Move, struct{}]

// surging is the course of Surge and of the League.
type surging struct {
	*surgeMatch
	cast func(referee.Setup) []entrant
}

func (c surging) setup() *referee.Setup { return &c.Setup }

func (c surging) entrants() []entrant { return c.cast(c.Setup) }

func (c surging) tally() tally {
	t := tally{c.State.Goal, c.State.Rounds, c.State.Wins}
	if c.State.Teamed {
		t.wins[race.Riders-1] = t.wins[1]
	}
	return t
}

func (c surging) sit(seat int, h *hands) {
	if h == nil {
		c.Sit(seat, nil)
		return
	}
	c.Sit(seat, referee.Mover[surge.Move](func() surge.Move {
		switch {
		case c.State.Round.Riders[seat].Due() && h.turns.Peek() != 0:
			return surge.Move(h.turns.Next())
		case h.brake:
			h.brake = false
			return surge.Brake
		}
		return surge.Ride
	}))
}

func (c surging) next() { c.State.Next() }

func (c surging) roundOver() bool { return c.State.RoundOver() }

func (c surging) slice() int { return pilot.Slice }

func (c surging) now() int { return c.State.Round.Tick }

func (c surging) advance(hurried bool) {
	const hurriedTicks = 8
	c.Step()
	for n := 1; hurried && n < hurriedTicks && !c.roundOver() && !c.Over(); n++ {
		c.Step()
	}
}

var obituaries = map[surge.Cause]string{
	surge.Scenery: "hit the wall", surge.Rim: "was caught by the rim", surge.OldTrail: "ran into a trail",
	surge.CutOff: "was cut off", surge.Squeezed: "was squeezed out", surge.HeadOn: "crashed head on",
}

func (c surging) sight(time float64) sight {
	round := c.State.Round
	tick := min(int(math.Ceil(time)), round.Tick)
	s := sight{time: time, arena: round.Arena.Name, parts: round.Arena.Parts, tick: tick, floor: round.Floor(tick), coming: round.Floor(tick + surge.RimBeat)}
	for seat := range round.Riders {
		rider := &round.Riders[seat]
		f := figure{
			trail: rider.Trail, until: rider.Until, crashTime: rider.CrashTick - 1, obituary: obituaries[rider.Cause],
			surge:  float64(rider.Speed-surge.Cruise) / (surge.Top - surge.Cruise),
			brakes: true, braking: rider.Braking(), charge: max(1-float64(rider.Resting)/surge.Recharge, 0),
			boosted: round.On(surge.Boost, rider.At), inTar: round.On(surge.Tar, rider.At),
		}
		f.revs = 2 + 9*f.surge
		gone := func(tick float64) float64 { return float64(rider.Gone[min(max(int(tick), 0), len(rider.Gone)-1)]) }
		whole, part := math.Modf(time)
		f.place(time, (gone(whole)*(1-part)+gone(whole+1)*part)/surge.Whole, rider.Rider)
		for i, side := range sides {
			f.beside[i] = round.Blocked(rider.At.Next(rider.Heading.Turned(side)))
		}
		s.figures = append(s.figures, f)
	}
	return s
}
