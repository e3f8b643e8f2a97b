package cycle

import (
	"image"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/engine/steer"
	"coverdisk/scenes/cycle/pilot"
	"coverdisk/scenes/cycle/race"
)

// A hurried tick ends after this many cells, or when the pilots have thought this much.
const (
	hurriedCells  = 8
	hurriedEffort = pilot.Effort
)

// ride is a round in motion, with its sparks and its sound. The rules are
// always at the cell that the cycles are gliding into, so a turn pressed on
// the way is made the moment they arrive.
type ride struct {
	ctx    *engine.Context
	match  *match
	arena  race.Arena
	round  *race.Round
	queues [race.Riders]steer.Queue // of the people
	pace   int                      // ticks to a cell
	glided int                      // ticks of them gone

	gliding   bool // they moved in the last tick
	tick      int
	crashTick [race.Riders]int
	shake     int
	sparks    gfx.Particles
	engines   [race.Riders]*audio.Voice
	revs      [race.Riders]float64 // semitones above the engine's own pitch
	batch     gfx.Batch
}

// newRide shows a match's round, or its next if that one has ended.
func newRide(ctx *engine.Context, m *match) *ride {
	g := m.State
	g.Next()
	r := &ride{ctx: ctx, match: m, arena: race.ArenaFor(g.Arena, g.Rounds-1), round: g.Round, pace: g.pace, glided: g.pace}
	for seat := range riders {
		r.revs[seat], r.crashTick[seat] = -12, -engine.TicksPerSecond
	}
	return r
}

// stopped reports whether the round has ended, or its tape.
func (r *ride) stopped() bool { return r.round.Over() || r.match.Over() }

// animate is the part of a tick that goes on while the cycles stand still.
func (r *ride) animate() {
	r.tick, r.gliding = r.tick+1, false
	r.shake = max(r.shake-1, 0)
	r.sparks.Update()
	r.match.Think(pilot.Slice)
	for seat, rider := range r.round.Riders {
		if rider.Crashed || r.stopped() {
			r.engines[seat].Stop()
			r.engines[seat] = nil
			continue
		}
		r.revs[seat] *= 0.94
		tone := r.tone(seat, -4)
		tone.Pitch += r.revs[seat] + float64(2*(paces[0]-r.pace))
		if r.engines[seat] == nil {
			r.engines[seat] = r.ctx.Sound.Loop(cueEngine, tone)
		}
		r.engines[seat].Set(tone)
	}
}

func (r *ride) silence() {
	for _, engine := range r.engines {
		engine.Stop()
	}
}

// tone places a sound where a rider is, at that rider's pitch.
func (r *ride) tone(seat int, gain float64) audio.Tone {
	return audio.Tone{Gain: gain, Pitch: riders[seat].pitch, Pan: 1.4 * (float64(r.round.Riders[seat].At.Point().X)/race.Width - 0.5)}
}

// glide moves the cycles on by a tick.
func (r *ride) glide() {
	if r.glided == r.pace && !r.stopped() {
		r.step(true)
		r.glided = 0
	}
	r.gliding = r.glided < r.pace
	r.glided = min(r.glided+1, r.pace)
}

// hurry moves them on by several cells.
func (r *ride) hurry() {
	for cells, spent := 0, 0; cells < hurriedCells && !r.stopped(); cells++ {
		spent += r.match.Think(hurriedEffort - spent)
		if spent >= hurriedEffort {
			break
		}
		r.step(false)
	}
	r.glided = r.pace
}

func (r *ride) step(heard bool) {
	stride := r.match.Step()
	for _, seat := range stride.Crashed {
		r.shatter(seat)
	}
	for seat, rider := range r.round.Riders {
		if !heard || rider.Crashed {
			continue
		}
		// A person's turn was heard when they pressed it.
		if stride.Turns[seat] != steer.Straight && (r.ctx.Watched() || !r.manned(seat)) {
			r.soundTurn(seat, -9)
		}
		r.graze(seat)
	}
}

func (r *ride) manned(seat int) bool { return r.match.Setup.Seats[seat] != nil }

func (r *ride) soundTurn(seat int, gain float64) {
	r.ctx.Sound.PlayWith(cueTurn, r.tone(seat, gain))
	r.revs[seat] = -2
}

var grazeSparks = gfx.Burst{Count: 4, Speed: 1.3, Drag: 0.08, Life: 18, Colours: []gfx.Colour{gfx.White, gfx.RGB(0xffe070), gfx.RGB(0xffa030)}}

// graze strikes sparks from whatever a cycle is riding along.
func (r *ride) graze(seat int) {
	rider := r.round.Riders[seat]
	for _, side := range []steer.Turn{steer.ToLeft, steer.ToRight} {
		if way := rider.Heading.Turned(side); r.round.Grid[rider.At.Next(way)] {
			r.sparks.Emit(&grazeSparks, middle(rider.At).Add(way.Step().Mul(4)).Sub(rider.Heading.Step().Mul(cell/2)))
			if r.manned(seat) && len(r.round.Trails[seat])%2 == 0 {
				r.ctx.Sound.PlayWith(cueGraze, r.tone(seat, 0))
			}
		}
	}
}

func (r *ride) shatter(seat int) {
	r.crashTick[seat], r.shake = r.tick, 16
	colours := []gfx.Colour{riders[seat].colour, riders[seat].colour, gfx.White}
	at := r.impact(seat)
	r.sparks.Emit(&gfx.Burst{Count: 26, Speed: 4, Drag: 0.06, Life: 70, Sprite: "cycle/shard", Colours: colours}, at)
	r.sparks.Emit(&gfx.Burst{Count: 70, Speed: 5.5, Drag: 0.07, Life: 56, Colours: colours}, at)
	tone := r.tone(seat, 0)
	tone.Pitch /= 3
	r.ctx.Sound.PlayWith(cueCrash, tone)
}

// impact is where a crashed cycle met what it hit.
func (r *ride) impact(seat int) image.Point {
	rider := r.round.Riders[seat]
	return middle(rider.At).Add(rider.Heading.Step().Mul(cell / 2))
}

// position is where a cycle is drawn.
func (r *ride) position(seat int) image.Point {
	trail := r.round.Trails[seat]
	if r.round.Riders[seat].Crashed {
		return r.impact(seat)
	}
	along := gfx.Progress(r.glided, r.pace)
	if r.gliding {
		along = gfx.Gliding(r.glided, r.pace, r.ctx.Fraction())
	}
	return gfx.Between(middle(trail[max(len(trail)-2, 0)]), middle(trail[len(trail)-1]), along)
}
