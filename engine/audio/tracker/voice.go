package tracker

const (
	rampStep = 1.0 / 96 // a change of volume takes up to 2 ms, which does not click
	settle   = 0.98     // what is left after a frame of the step at which a note was cut off
)

// voice plays samples as a channel of Paula, the Amiga's sound chip, does: it
// finishes one part, and then takes whichever loop it has been given.
type voice struct {
	rest, loop  []int8
	recent      [4]float32 // the output lies between the middle two
	along, step float32    // in values of the sample
	gain, goal  float32
	fresh       bool // a new note takes its volume at once, which keeps its attack
	last, cut   float32
}

func (v *voice) start(first, loop []int8) {
	*v = voice{rest: first, loop: loop, fresh: true, cut: v.last, last: v.last}
}

// mix adds the voice to out, by a share for each side.
func (v *voice) mix(out [][2]float32, left, right float32) {
	if v.fresh {
		v.gain, v.fresh = v.goal, false
	}
	if max(v.cut, -v.cut) < 1e-3 {
		v.cut = 0
	}
	if len(v.rest) == 0 && len(v.loop) == 0 && v.recent == [4]float32{} && v.cut == 0 {
		v.last = 0
		return
	}
	a, b, c, d := v.recent[0], v.recent[1], v.recent[2], v.recent[3]
	rest, along, gain, cut, value := v.rest, v.along, v.gain, v.cut, v.last
	for i := range out {
		for along += v.step; along >= 1; along-- {
			if a, b, c, d = b, c, d, 0; len(rest) == 0 {
				rest = v.loop
			}
			if len(rest) > 0 {
				d, rest = float32(rest[0]), rest[1:]
			}
		}
		if gain != v.goal {
			gain = min(max(v.goal, gain-rampStep), gain+rampStep)
		}
		cut *= settle
		// A Catmull-Rom curve through the four values.
		value = cut + gain*(b+along/2*(c-a+along*(2*a-5*b+4*c-d+along*(3*(b-c)+d-a))))
		out[i][0] += value * left
		out[i][1] += value * right
	}
	v.recent, v.rest, v.along, v.gain, v.cut, v.last = [4]float32{a, b, c, d}, rest, along, gain, cut, value
}
