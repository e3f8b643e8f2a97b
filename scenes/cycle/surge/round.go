// Package surge holds the rules of Light Cycle's Surge and League: walls give
// speed, a brake recharges, trails fade or have gaps, and the rim closes in.
package surge

import (
	"image"
	"math"

	"coverdisk/engine/steer"
	"coverdisk/scenes/cycle/race"
)

// Second is how many ticks one has. A step of these rules is a tick.
const Second = 60

// Speeds, in parts of a Whole cell a tick.
const (
	Whole   = 1000
	Crawl   = 110
	Cruise  = 200
	Top     = 360
	Boosted = 440

	grindGain = 4 // a tick, beside a wall
	recovery  = 6 // a tick, below Cruise
)

// Ticks.
const (
	BrakeTicks = Second / 2
	Recharge   = 3 * Second
	TrailLife  = 6 * Second
	RimBeat    = 5 * Second / 4 // between two steps of the rim
	fresh      = 2 * Second     // a trail this young was laid as an attack
)

// A gapped trail is open for gapCells in every gapEvery.
const gapCells, gapEvery = 3, 22

// Move is what a rider does in a tick. A turn counts only when the cycle is Due.
type Move int8

const (
	Left  = Move(steer.ToLeft)
	Ride  = Move(steer.Straight)
	Right = Move(steer.ToRight)
	Brake = Right + 1
)

// Cause is what ended a ride.
type Cause int

const (
	Scenery  Cause = iota // a wall, a gate or a piston
	Rim                   // the closing one
	OldTrail              // or the rider's own
	CutOff                // by a rival's fresh trail
	Squeezed              // into anything, with a rival's fresh trail alongside
	HeadOn
)

// Rider is one cycle and its trail.
type Rider struct {
	race.Rider
	Speed    int
	Progress int // into the cell that it is At
	Resting  int // ticks until the brake works again

	Trail []race.Cell
	// For each of those cells, the tick when it was entered and the tick when it is free again.
	Laid, Until []int

	Gone []int // by tick, how far along the trail it was, in parts of a Whole cell

	CrashTick int
	Cause     Cause
}

// Due reports whether the cycle enters another cell in the next step.
func (r *Rider) Due() bool { return r.Progress+r.Speed >= Whole }

// Braking reports whether the brake is on.
func (r *Rider) Braking() bool { return r.Resting > Recharge }

// Round is one ride.
type Round struct {
	Arena  Arena
	Riders []Rider
	Tick   int
	Walls  race.Grid // those that never move

	rimFrom int // the tick of its first step
	marks   [race.Cells]mark
}

// mark is the last trail to have run through a cell.
type mark struct{ seat, laid, until int32 }

func newRound(arena Arena, rimFrom int, starts []race.Rider) *Round {
	r := &Round{Arena: arena, rimFrom: rimFrom, Walls: race.Arena{}.Grid(), Riders: make([]Rider, len(starts))}
	for _, part := range arena.Parts {
		if part.Kind == Wall {
			Fill(&r.Walls, part.Rect)
		}
	}
	for seat, start := range starts {
		r.Riders[seat] = Rider{Rider: start, Speed: Cruise, Progress: Whole - Cruise, Gone: []int{0}}
		r.enter(seat, start.At)
	}
	return r
}

// Floor is what the rim has left at a tick.
func (r *Round) Floor(tick int) image.Rectangle {
	steps := min(max(tick-r.rimFrom+RimBeat, 0)/RimBeat, race.Width/4)
	return image.Rect(2*steps, steps, race.Width-2*steps, race.Height-steps)
}

// Riding lists the seats that have not crashed.
func (r *Round) Riding() (seats []int) {
	for seat := range r.Riders {
		if !r.Riders[seat].Crashed {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Blocked reports whether a cell would stop a cycle now.
func (r *Round) Blocked(c race.Cell) bool { return int(r.marks[c].until) > r.Tick || r.built(c) }

// built is Blocked, but for the trails.
func (r *Round) built(c race.Cell) bool {
	at := c.Point()
	for _, part := range r.Arena.Parts {
		if place, solid := part.At(r.Tick); solid && at.In(place) {
			return true
		}
	}
	return !at.In(r.Floor(r.Tick))
}

// On reports whether a cell lies on a boost, or in tar.
func (r *Round) On(kind Kind, c race.Cell) bool {
	for _, part := range r.Arena.Parts {
		if part.Kind == kind && c.Point().In(part.Rect) {
			return true
		}
	}
	return false
}

// step moves every cycle on by a tick.
func (r *Round) step(moves [race.Riders]Move) {
	r.Tick++
	riding := r.Riding()
	var targets [race.Riders]race.Cell
	for _, seat := range riding {
		rider, move := &r.Riders[seat], moves[seat]
		rider.Resting = max(rider.Resting-1, 0)
		if move == Brake && rider.Resting == 0 {
			rider.Resting = Recharge + BrakeTicks
		}
		if rider.Due() {
			if move != Brake {
				rider.Heading = rider.Heading.Turned(steer.Turn(move))
			}
			targets[seat] = rider.At.Next(rider.Heading)
		}
		rider.Progress = (rider.Progress + rider.Speed) % Whole
	}
	for _, seat := range riding {
		r.collide(seat, targets)
	}
	for _, seat := range r.Riding() {
		if targets[seat] != 0 {
			r.enter(seat, targets[seat])
		}
	}
	for _, seat := range r.Riding() {
		rider := &r.Riders[seat]
		rider.Gone = append(rider.Gone, (len(rider.Trail)-2)*Whole+rider.Progress)
		r.pace(rider)
	}
}

// collide crashes a cycle that is crushed where it is, or stopped where it is going.
func (r *Round) collide(seat int, targets [race.Riders]race.Cell) {
	rider, target := &r.Riders[seat], targets[seat]
	crash := func(cause Cause) {
		rider.Crashed, rider.CrashTick, rider.Cause = true, r.Tick, cause
	}
	for other := range r.Riders {
		if other != seat && target != 0 && targets[other] == target {
			crash(HeadOn)
			return
		}
	}
	if r.built(rider.At) {
		target = rider.At
	} else if target == 0 || !r.Blocked(target) {
		return
	}
	for i, c := range []race.Cell{target, rider.At.Next(rider.Heading.Turned(steer.ToLeft)), rider.At.Next(rider.Heading.Turned(steer.ToRight))} {
		if m := r.marks[c]; int(m.seat) != seat && int(m.until) > r.Tick && r.Tick-int(m.laid) <= fresh {
			crash(CutOff + Cause(min(i, 1)))
			return
		}
	}
	switch {
	case !r.built(target):
		crash(OldTrail)
	case target.Point().In(Bounds) && !target.Point().In(r.Floor(r.Tick)):
		crash(Rim)
	default:
		crash(Scenery)
	}
}

func (r *Round) enter(seat int, c race.Cell) {
	rider, until := &r.Riders[seat], math.MaxInt32
	switch {
	case r.Arena.Trails == Fading:
		until = r.Tick + TrailLife
	case r.Arena.Trails == Gapped && len(rider.Trail)%gapEvery >= gapEvery-gapCells:
		until = r.Tick + Whole/Crawl + 1 // solid only while the cycle itself may be there
	}
	rider.At, r.marks[c] = c, mark{int32(seat), int32(r.Tick), int32(until)}
	rider.Trail, rider.Laid, rider.Until = append(rider.Trail, c), append(rider.Laid, r.Tick), append(rider.Until, until)
}

func (r *Round) pace(rider *Rider) {
	beside := func(side steer.Turn) bool { return r.Blocked(rider.At.Next(rider.Heading.Turned(side))) }
	switch {
	case rider.Braking() || r.On(Tar, rider.At):
		rider.Speed = Crawl
	case r.On(Boost, rider.At):
		rider.Speed = Boosted
	case rider.Speed < Cruise:
		rider.Speed = min(rider.Speed+recovery, Cruise)
	case rider.Speed <= Top && (beside(steer.ToLeft) || beside(steer.ToRight)):
		rider.Speed = min(rider.Speed+grindGain, Top)
	default:
		rider.Speed = max(rider.Speed-1, Cruise)
	}
}
