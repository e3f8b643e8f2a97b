// Package rival has the computer riders of Surge, and the League that they ride in.
// They have a person's limits: they see what another cycle does only some time
// later, and their hands need a moment between two turns. That is why they can be cut off.
package rival

import (
	"image"
	"math/rand/v2"
	"slices"
	"sort"

	"coverdisk/engine/steer"
	"coverdisk/scenes/cycle/race"
	"coverdisk/scenes/cycle/surge"
)

// Skill is a rider's limits.
type Skill struct {
	Lag   int // ticks before it sees another's turn
	Hands int // ticks between two of its own
	Sight int // cells of free ground that it can take in
	Care  int // how much it fears ground that a rival could cross first
	Lapse int // its mind wanders once in so many cells
}

const (
	lapseTicks = 14
	farthest   = 20 // cells that anyone plans ahead
)

// Pilot rides one seat of a match.
type Pilot struct {
	Skill
	habit Habit
	match *surge.Match
	seat  int
	luck  *rand.Rand

	round *surge.Round
	busy  int // the tick from which it can turn again

	grid      race.Grid // the arena as it believes it to be
	heads     [race.Riders]race.Cell
	others    []glimpse
	foe       glimpse
	territory race.Territory
	queue     []race.Cell
}

// glimpse is where another cycle should be by now, if it has kept its course.
type glimpse struct {
	at      image.Point
	heading steer.Heading
	last    image.Point // where it was seen
	since   int         // cells that it has ridden unseen
}

// New returns a pilot for a seat.
func New(m *surge.Match, seat int, habit Habit, skill Skill) *Pilot {
	return &Pilot{Skill: skill, habit: habit, match: m, seat: seat, luck: rand.New(rand.NewPCG(m.Seed, uint64(seat)+1))}
}

func (p *Pilot) me() *surge.Rider { return &p.round.Riders[p.seat] }

// Move implements referee.Seat.
func (p *Pilot) Move() surge.Move {
	p.match.Next()
	if p.round != p.match.Round {
		p.round, p.busy = p.match.Round, p.Lag
	}
	me := p.me()
	if !me.Due() || p.round.Tick < p.busy {
		return surge.Ride
	}
	if p.luck.IntN(p.Lapse) == 0 {
		p.busy = p.round.Tick + lapseTicks
		return surge.Ride
	}
	p.look()
	best, most := steer.Straight, p.worth(steer.Straight)
	for _, turn := range steer.Turns[1:] {
		if worth := p.worth(turn); worth > most {
			best, most = turn, worth
		}
	}
	switch {
	case best != steer.Straight:
		p.busy = p.round.Tick + p.Hands
	case me.Resting == 0 && me.Speed > surge.Cruise && p.grid.Run(me.At, me.Heading) < 4 && p.room(me.Heading, 1) < p.Sight:
		return surge.Brake
	}
	return surge.Move(best)
}

// look pictures the arena, with the other cycles as they were a Lag ago and carried straight on.
func (p *Pilot) look() {
	r := p.round
	p.grid, p.heads, p.others = r.Walls, [race.Riders]race.Cell{}, p.others[:0]
	floor := r.Floor(r.Tick + 1)
	for _, edge := range []image.Rectangle{
		image.Rect(0, floor.Min.Y-1, race.Width, floor.Min.Y), image.Rect(0, floor.Max.Y, race.Width, floor.Max.Y+1),
		image.Rect(floor.Min.X-1, 0, floor.Min.X, race.Height), image.Rect(floor.Max.X, 0, floor.Max.X+1, race.Height),
	} {
		surge.Fill(&p.grid, edge)
	}
	for _, part := range r.Arena.Parts {
		if place, solid := part.At(r.Tick + 1); solid && part.Kind != surge.Wall {
			surge.Fill(&p.grid, place)
		}
	}
	var seen [race.Riders]int
	for seat := range r.Riders {
		rider := &r.Riders[seat]
		seen[seat] = len(rider.Trail)
		if seat != p.seat {
			seen[seat] = max(sort.SearchInts(rider.Laid, r.Tick-p.Lag+1), 1)
		}
		for i, c := range rider.Trail[:seen[seat]] {
			p.grid[c] = p.grid[c] || rider.Until[i] > r.Tick
		}
	}
	nearest := race.Cells
	for _, seat := range r.Riding() {
		if seat == p.seat {
			continue
		}
		g := p.follow(&r.Riders[seat], seen[seat])
		p.heads[seat], p.others = race.CellAt(g.at), append(p.others, g)
		ally := p.match.Teamed && p.seat != 0 && seat != 0
		if far := steer.Distance(g.at, p.me().At.Point()); far < nearest && !ally {
			p.foe, nearest = g, far
		}
	}
}

// follow carries a cycle on from the last of its cells that has been seen, at the pace that it had there.
func (p *Pilot) follow(rider *surge.Rider, seen int) glimpse {
	at, heading, cells := rider.Trail[seen-1], steer.Up, 0
	if seen > 1 {
		heading = at.From(rider.Trail[seen-2])
		cells = (p.round.Tick-rider.Laid[seen-1])/(rider.Laid[seen-1]-rider.Laid[seen-2]) + 1
	}
	for n := 0; n < cells && !p.grid[at.Next(heading)]; n++ {
		at = at.Next(heading)
		p.grid[at] = true
	}
	return glimpse{at.Point(), heading, rider.Trail[seen-1].Point(), cells}
}

// worth weighs a turn: first for safety, and then by habit.
func (p *Pilot) worth(turn steer.Turn) int {
	me := p.me()
	heading := me.Heading.Turned(turn)
	run, next := p.grid.Run(me.At, heading), me.At.Next(heading)
	if run == 0 {
		return -1_000_000
	}
	worth, bound := p.luck.IntN(6), 1
	if turn != steer.Straight {
		// It cannot turn again until its hands are ready.
		worth, bound = worth-14, p.stride()
	}
	if !p.escapes(next, heading, bound-1, min(p.Sight/4, farthest)) {
		worth -= 2000
	}
	worth -= 4000*(p.Sight-p.room(heading, bound))/p.Sight + p.peril(next, heading)
	if run < 3 {
		worth -= 60 / run
	}
	return worth - p.Care*p.exposure(heading) + p.habit(p, heading)
}

// stride is how many cells go by between two turns, even if a wall adds speed.
func (p *Pilot) stride() int { return p.Hands*(p.me().Speed+30)/surge.Whole + 1 }

// escapes looks for a way of so many cells on from one, which its hands could take.
// It may not turn in the first few.
func (p *Pilot) escapes(at race.Cell, heading steer.Heading, bound, cells int) bool {
	if p.grid[at] || cells == 0 {
		return !p.grid[at]
	}
	p.grid[at] = true
	found := p.escapes(at.Next(heading), heading, max(bound-1, 0), cells-1)
	for _, turn := range steer.Turns[1:] {
		way := heading.Turned(turn)
		found = found || bound == 0 && p.escapes(at.Next(way), way, p.stride()-1, cells-1)
	}
	p.grid[at] = false
	return found
}

// exposure counts the cells, of those that it would ride before it could react, to which another cycle could get first.
func (p *Pilot) exposure(heading steer.Heading) (cells int) {
	me := p.me()
	for i := 1; i <= p.Lag*me.Speed/surge.Whole+2; i++ {
		at := me.At.Point().Add(heading.Step().Mul(i))
		if slices.ContainsFunc(p.others, func(g glimpse) bool { return steer.Distance(g.last, at) <= g.since+i }) {
			cells++
		}
	}
	return cells
}

// room counts the free ground beyond so many cells of a heading, as far as the pilot can see.
func (p *Pilot) room(heading steer.Heading, cells int) int {
	at := p.me().At
	if p.grid.Run(at, heading) < cells {
		return 0
	}
	p.queue = p.queue[:0]
	for range cells {
		at = at.Next(heading)
		p.queue, p.grid[at] = append(p.queue, at), true
	}
	for i := cells - 1; i < len(p.queue) && len(p.queue) < p.Sight; i++ {
		for _, step := range race.Around {
			if c := p.queue[i] + step; !p.grid[c] {
				p.queue, p.grid[c] = append(p.queue, c), true
			}
		}
	}
	for _, c := range p.queue {
		p.grid[c] = false
	}
	return min(len(p.queue), p.Sight)
}

// peril is the threat of what anyone can see coming: the rim, a gate about to shut, a piston.
func (p *Pilot) peril(next race.Cell, heading steer.Heading) (peril int) {
	r, at := p.round, next.Point()
	floor := r.Floor(r.Tick + surge.RimBeat/2)
	for _, c := range []image.Point{at, at.Add(heading.Step())} {
		peril += 500 * (max(floor.Min.X-c.X, c.X+1-floor.Max.X, 0) + max(floor.Min.Y-c.Y, c.Y+1-floor.Max.Y, 0))
	}
	for _, part := range r.Arena.Parts {
		for cells := 0; cells < 4 && part.Kind >= surge.Gate; cells++ {
			place, solid := part.At(r.Tick + 2*surge.PistonPace + cells*surge.Whole/p.me().Speed)
			if solid && at.Add(heading.Step().Mul(cells)).In(place) {
				peril += 900 >> cells
			}
		}
	}
	if r.On(surge.Tar, next) {
		peril += 25
	}
	return peril
}
