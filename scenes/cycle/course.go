package cycle

import (
	"image"
	"math"

	"coverdisk/engine/gfx"
	"coverdisk/engine/referee"
	"coverdisk/engine/steer"
	"coverdisk/scenes/cycle/race"
	"coverdisk/scenes/cycle/surge"
)

// course is a match under either set of rules, as the scenes need it.
type course interface {
	referee.Record
	Taped() bool
	Think(steps int) (spent int)
	// slice is the steps of thought for one tick.
	slice() int

	setup() *referee.Setup
	entrants() []entrant
	tally() tally
	// sit gives a seat to a person's hands, or with nil back to the computer.
	sit(seat int, h *hands)

	// next begins another round, if the last has ended.
	next()
	roundOver() bool
	// advance rides on by a tick, or by many if it is hurried.
	advance(hurried bool)
	// now is the round's time in ticks. It stops at the deciding crash.
	now() int
	// sight is the round at any time up to now, or a little after its end.
	sight(time float64) sight
}

// tally is how a match stands.
type tally struct {
	goal, rounds int
	wins         [race.Riders]int
}

// hands holds what a person has pressed until the rules ask for it.
type hands struct {
	turns steer.Queue
	brake bool
}

// sight is a round at one moment.
type sight struct {
	time    float64
	arena   string
	parts   []surge.Part
	tick    int             // of the parts, which stop when the round does
	floor   image.Rectangle // what the rim has left
	coming  image.Rectangle // and what its next step will leave
	figures []figure
}

// figure is a cycle in a sight.
type figure struct {
	trail     []race.Cell
	until     []int   // when each cell is free again; nil for never
	travel    float64 // cells along the trail
	crashed   bool
	crashTime int
	heading   steer.Heading

	// The rest is known only of the present.
	beside   [2]bool // a wall on the left, and on the right
	surge    float64 // from 0 at cruising speed to 1 at the top; below 0 at a crawl
	revs     float64 // semitones that its speed adds to the engine
	brakes   bool    // it has one
	braking  bool
	charge   float64 // of the brake
	boosted  bool
	inTar    bool
	obituary string
}

// place sets the figure so far along its trail, or as the wreck that it is by then.
func (f *figure) place(time, travel float64, rider race.Rider) {
	last := len(f.trail) - 1
	f.travel, f.heading = min(max(travel, 0), float64(last)), rider.Heading
	f.crashed = rider.Crashed && time > float64(f.crashTime)
	switch head := max(f.head(), 1); {
	case f.crashed:
		f.travel = float64(last)
	case head <= last:
		f.heading = f.trail[head].From(f.trail[head-1])
	}
}

// head is the index of the cell that it is gliding into.
func (f *figure) head() int { return int(math.Ceil(f.travel)) }

// position is where it is drawn. A wreck lies against what it hit.
func (f *figure) position() image.Point {
	if f.crashed {
		return middle(f.trail[f.head()]).Add(f.heading.Step().Mul(cell / 2))
	}
	from, along := math.Modf(f.travel)
	return gfx.Between(middle(f.trail[int(from)]), middle(f.trail[f.head()]), along)
}

func (s sight) riding() (seats []int) {
	for seat := range s.figures {
		if !s.figures[seat].crashed {
			seats = append(seats, seat)
		}
	}
	return seats
}

// lastWreck is the figure whose crash ended the round.
func (s sight) lastWreck() (seat int) {
	for i, f := range s.figures {
		if f.crashed && (!s.figures[seat].crashed || f.crashTime > s.figures[seat].crashTime) {
			seat = i
		}
	}
	return seat
}
