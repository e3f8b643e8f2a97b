// Package pilot has Light Cycle's computer riders. A pilot is shown the arena
// as it stands between two moves, so it never knows another's coming move.
package pilot

import (
	"math/rand/v2"

	"coverdisk/engine/steer"
	"coverdisk/scenes/cycle/race"
)

// Strength is how well a pilot rides.
type Strength int

const (
	Rookie Strength = iota // sees a few cells ahead
	Racer                  // claims territory, one move ahead
	Ace                    // searches, and knows what ground can really be filled
)

// Effort is the most that a decision may take before its last line of search
// is finished, in steps: cells visited.
const Effort = 150_000

// Slice is the thinking for one tick. Three make up the Effort, and no speed
// has fewer ticks to a cell.
const Slice = Effort / 3

// Pilot steers one seat. Its choices depend on its seed and what it has seen,
// never on how its thinking was shared out over time.
type Pilot struct {
	strength Strength
	seat     int
	luck     *rand.Rand

	view  race.View
	moves []steer.Turn // those that hit nothing, the likeliest best first
	spent int          // steps, on this decision
	next  func()       // the next piece of thinking, or nil when decided

	territory race.Territory
	chambers  chambers
	region    [race.Cells]int16 // its own ground when alone, ready for chambers
	search    search
}

// New returns a pilot for a seat.
func New(strength Strength, seat int, seed uint64) *Pilot {
	return &Pilot{strength: strength, seat: seat, luck: rand.New(rand.NewPCG(seed, uint64(seat)+1))}
}

// Look begins a decision.
func (p *Pilot) Look(view *race.View) {
	p.view, p.spent, p.next, p.moves = *view, 0, nil, p.moves[:0]
	for _, turn := range steer.Turns {
		if !view.Riders[p.seat].Crashed && !view.Grid[p.target(turn)] {
			p.moves = append(p.moves, turn)
		}
	}
	if len(p.moves) == 3 && p.luck.IntN(2) == 0 {
		p.moves[1], p.moves[2] = p.moves[2], p.moves[1] // neither hand is favoured
	}
	if len(p.moves) > 1 {
		p.next = [...]func(){Rookie: p.wander, Racer: p.claim, Ace: p.survey}[p.strength]
	}
}

// Think works on the decision for about so many steps, and returns how many it took.
func (p *Pilot) Think(steps int) int {
	before := p.spent
	for p.next != nil && p.spent-before < steps {
		piece := p.next
		p.next = nil
		piece()
	}
	return p.spent - before
}

// Decided reports whether the thinking is done.
func (p *Pilot) Decided() bool { return p.next == nil }

// Turn finishes the thinking and gives the move.
func (p *Pilot) Turn() steer.Turn {
	for !p.Decided() {
		p.Think(Effort)
	}
	if len(p.moves) == 0 {
		return steer.Straight
	}
	return p.moves[0]
}

func (p *Pilot) target(turn steer.Turn) race.Cell {
	me := p.view.Riders[p.seat]
	return me.At.Next(me.Heading.Turned(turn))
}

// contested reports whether another rider could enter a cell in this move.
func (p *Pilot) contested(cell race.Cell) bool {
	for seat, rider := range p.view.Riders {
		if seat != p.seat && !rider.Crashed && steer.Distance(rider.At.Point(), cell.Point()) == 1 {
			return true
		}
	}
	return false
}

// choose puts the move of most worth first. Of equals the earlier wins.
func (p *Pilot) choose(worth func(steer.Turn) int) {
	best, most := 0, worth(p.moves[0])
	for i, turn := range p.moves[1:] {
		if w := worth(turn); w > most {
			best, most = i+1, w
		}
	}
	p.moves[0], p.moves[best] = p.moves[best], p.moves[0]
}
