package race

import "coverdisk/engine/steer"

// Riders is how many ride, always.
const Riders = 3

// Rider is one cycle.
type Rider struct {
	At      Cell
	Heading steer.Heading
	Crashed bool
}

// View is all that can be seen of a round. It holds nobody's coming move.
type View struct {
	Grid   Grid
	Riders [Riders]Rider
}

// Heads is where each rider is, or 0 for one that has crashed.
func (v *View) Heads() (heads [Riders]Cell) {
	for seat, rider := range v.Riders {
		if !rider.Crashed {
			heads[seat] = rider.At
		}
	}
	return heads
}

// Riding lists the seats that have not crashed.
func (v *View) Riding() []int {
	var seats []int
	for seat, rider := range v.Riders {
		if !rider.Crashed {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Ending says when a round is over.
type Ending int

const (
	LastRiding Ending = iota
	FirstCrash
)

// Round is one ride. Its winners are those still riding when it is over.
type Round struct {
	View
	Trails [Riders][]Cell // from the start to the rider
	ending Ending
}

// NewRound puts the riders on starts that the seed picks.
func NewRound(arena Arena, ending Ending, seed uint64) *Round {
	grid := arena.Grid()
	return roundFrom(grid, Starts(&grid, seed), ending)
}

func roundFrom(grid Grid, riders [Riders]Rider, ending Ending) *Round {
	r := &Round{View: View{grid, riders}, ending: ending}
	for seat, rider := range riders {
		r.Grid[rider.At], r.Trails[seat] = true, []Cell{rider.At}
	}
	return r
}

// Over reports whether the round has ended.
func (r *Round) Over() bool {
	riding := len(r.Riding())
	return riding <= 1 || r.ending == FirstCrash && riding < Riders
}

// Step moves all riders at once, and returns the seats that crashed. A wreck
// stays where it was, and so does its trail.
func (r *Round) Step(turns [Riders]steer.Turn) (crashed []int) {
	if r.Over() {
		return nil
	}
	riding := r.Riding()
	var targets [Riders]Cell
	for _, seat := range riding {
		rider := &r.Riders[seat]
		rider.Heading = rider.Heading.Turned(turns[seat])
		targets[seat] = rider.At.Next(rider.Heading)
	}
	for _, seat := range riding {
		rider, target := &r.Riders[seat], targets[seat]
		if r.Grid[target] || target == targets[(seat+1)%Riders] || target == targets[(seat+2)%Riders] {
			rider.Crashed, crashed = true, append(crashed, seat)
			continue
		}
		rider.At, r.Grid[target] = target, true
		r.Trails[seat] = append(r.Trails[seat], target)
	}
	return crashed
}

// Decided reports whether the riders are walled apart, and which of them has so
// much more room than the others that only a slip could lose the round.
func (v *View) Decided() (leader int, decided bool) {
	var t Territory
	t.Divide(&v.Grid, v.Heads())
	if t.Meets != [Riders][Riders]bool{} {
		return 0, false
	}
	for seat, room := range t.Size {
		if next := max(t.Size[(seat+1)%Riders], t.Size[(seat+2)%Riders]); room > next+next/8+10 {
			return seat, true
		}
	}
	return 0, false
}
