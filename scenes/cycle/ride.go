package cycle

import (
	"image"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/scenes/cycle/race"
	"coverdisk/scenes/cycle/surge"
)

// ride is a round in motion. Its sparks and its sound come from what changes between two sights.
type ride struct {
	ctx    *engine.Context
	course course
	cast   []entrant
	hands  [race.Riders]hands // of the people

	sight   sight // as of the last tick
	moved   bool  // in that tick
	after   int   // ticks since the round ended
	tick    int
	cheer   int // ticks that the crowd stays on its feet
	shake   int
	sparks  gfx.Particles
	engines [race.Riders]*audio.Voice
	revs    [race.Riders]float64 // semitones above the engine's own pitch
	batch   gfx.Batch
}

// begin shows the course's round, or its next if that one has ended.
func (r *ride) begin() {
	r.course.next()
	r.hands, r.after, r.revs, r.sparks = [race.Riders]hands{}, 0, [race.Riders]float64{-12, -12, -12}, gfx.Particles{}
	r.sight = r.course.sight(float64(r.course.now()))
}

// stopped reports whether the round has ended, or its tape.
func (r *ride) stopped() bool { return r.course.roundOver() || r.course.Over() }

// shown is the sight for this frame.
func (r *ride) shown() sight {
	if !r.moved {
		return r.sight
	}
	return r.course.sight(r.sight.time - 1 + r.ctx.Fraction())
}

// animate is the part of a tick that goes on while the cycles stand still.
func (r *ride) animate() {
	r.tick, r.moved = r.tick+1, false
	r.shake, r.cheer = max(r.shake-1, 0), max(r.cheer-1, 0)
	r.sparks.Update()
	r.course.Think(r.course.slice())
	for seat, f := range r.sight.figures {
		if f.crashed || r.stopped() {
			r.engines[seat].Stop()
			r.engines[seat] = nil
			continue
		}
		r.revs[seat] += 0.08 * (f.revs - r.revs[seat])
		tone := r.tone(seat, -4)
		tone.Pitch += r.revs[seat]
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
	return audio.Tone{Gain: gain, Pitch: r.cast[seat].pitch, Pan: 1.4 * (float64(r.sight.figures[seat].position().X)/gfx.Width - 0.5)}
}

// advance moves the cycles on.
func (r *ride) advance(hurried bool) {
	if r.stopped() {
		r.after++
	} else {
		r.course.advance(hurried)
	}
	before := r.sight
	r.sight, r.moved = r.course.sight(float64(r.course.now()+r.after)), !hurried
	for seat, f := range r.sight.figures {
		switch was := before.figures[seat]; {
		case f.crashed && !was.crashed:
			r.shake, r.cheer = 16, 100
			shatter(&r.sparks, r.cast[seat].colour, f.position())
			tone := r.tone(seat, 0)
			tone.Pitch /= 3
			r.ctx.Sound.PlayWith(cueCrash, tone)
		case !f.crashed && !hurried && r.after == 0:
			r.follow(seat, was, f)
		}
	}
	if r.sight.floor != before.floor && !hurried {
		r.ctx.Sound.Play(cueRim)
	}
	for _, part := range r.sight.parts {
		if part.Kind == surge.Gate && r.sight.tick/surge.GateBeat != before.tick/surge.GateBeat && !hurried {
			r.ctx.Sound.Play(cueGate)
			break
		}
	}
}

var (
	grazeSparks = gfx.Burst{Count: 4, Speed: 1.3, Drag: 0.08, Life: 18, Colours: []gfx.Colour{gfx.White, gfx.RGB(0xffe070), gfx.RGB(0xffa030)}}
	boostSparks = gfx.Burst{Count: 18, Speed: 2.6, Drag: 0.08, Life: 26, Colours: []gfx.Colour{gfx.White, boostGreen}}
	brakeSmoke  = gfx.Burst{Count: 2, Speed: 0.9, Drag: 0.05, Life: 30, Colours: []gfx.Colour{gfx.White, gfx.RGB(0x9090b8)}}
)

// follow answers what a cycle has just done.
func (r *ride) follow(seat int, was, f figure) {
	manned, at := r.course.setup().Seats[seat] != nil, f.position()
	gain := -9.0
	if manned {
		gain = 0
	}
	sound := func(cue string, happened bool) {
		if happened {
			r.ctx.Sound.PlayWith(cue, r.tone(seat, gain))
		}
	}
	// A person's turn was heard when they pressed it.
	if f.heading != was.heading && (r.ctx.Watched() || !manned) {
		r.soundTurn(seat, -9)
	}
	sound(cueBrake, f.braking && !was.braking)
	sound(cueReady, manned && f.charge == 1 && was.charge < 1)
	sound(cueBoost, f.boosted && !was.boosted)
	sound(cueTar, f.inTar && !was.inTar)
	if f.boosted && !was.boosted {
		r.sparks.Emit(&boostSparks, at)
	}
	if f.braking {
		r.sparks.Emit(&brakeSmoke, at)
	}
	for i, side := range sides {
		if f.beside[i] && len(f.trail) > len(was.trail) {
			r.sparks.Emit(&grazeSparks, at.Add(f.heading.Turned(side).Step().Mul(4)))
			sound(cueGraze, manned && len(f.trail)%2 == 0)
		}
	}
}

func (r *ride) soundTurn(seat int, gain float64) {
	r.ctx.Sound.PlayWith(cueTurn, r.tone(seat, gain))
	r.revs[seat] = r.sight.figures[seat].revs - 2
}

func shatter(sparks *gfx.Particles, colour gfx.Colour, at image.Point) {
	colours := []gfx.Colour{colour, colour, gfx.White}
	sparks.Emit(&gfx.Burst{Count: 26, Speed: 4, Drag: 0.06, Life: 70, Sprite: "cycle/shard", Colours: colours}, at)
	sparks.Emit(&gfx.Burst{Count: 70, Speed: 5.5, Drag: 0.07, Life: 56, Colours: colours}, at)
}

func (r *ride) jolt() image.Point {
	if !r.ctx.Settings().Shaking {
		return image.Point{}
	}
	return gfx.Shake(r.shake)
}
