// Package synth is the small synthesiser behind the built-in cues. A sound
// starts as an oscillator or an instrument, passes through a chain of methods
// and is mixed with others:
//
//	Saw(0.4, Glide(300, 420, 280).Vibrato(9, 0.7)).Vowels(Eh, Ah).Fade(0.02, 0.1)
//
// Times are in seconds and pitches in hertz. Every function returns a new Wave,
// and the same arguments always give the same one.
package synth

import (
	"math"
	"slices"
)

// Rate is the number of values in a second of any Wave.
const Rate = 22050

// Wave is a mono sound. Oscillators swing between -1 and 1, but any level will
// do, because Master sets the final one.
type Wave []float64

// Silence returns a pause.
func Silence(seconds float64) Wave { return make(Wave, count(seconds)) }

func count(seconds float64) int { return int(math.Round(seconds * Rate)) }

// Seconds returns the wave's length.
func (w Wave) Seconds() float64 { return float64(len(w)) / Rate }

// Mix plays waves together. The result is as long as the longest.
func Mix(waves ...Wave) Wave {
	var mix Wave
	for _, w := range waves {
		mix = append(mix, make(Wave, max(len(w)-len(mix), 0))...)
		for i, x := range w {
			mix[i] += x
		}
	}
	return mix
}

// Join plays waves one after another.
func Join(waves ...Wave) Wave { return slices.Concat(waves...) }

// Series mixes n waves that start at even intervals, such as steps or drips.
func Series(n int, interval float64, wave func(i int) Wave) Wave {
	waves := make([]Wave, n)
	for i := range waves {
		waves[i] = wave(i).After(float64(i) * interval)
	}
	return Mix(waves...)
}

// After delays the wave, to place it within a Mix.
func (w Wave) After(seconds float64) Wave { return Join(Silence(seconds), w) }

// Reverse plays the wave backwards.
func (w Wave) Reverse() Wave {
	reversed := slices.Clone(w)
	slices.Reverse(reversed)
	return reversed
}

// Map passes each value, in order and with its time, through f.
func (w Wave) Map(f func(x, at float64) float64) Wave {
	out := make(Wave, len(w))
	for i, x := range w {
		out[i] = f(x, float64(i)/Rate)
	}
	return out
}

// Gain multiplies the wave by a factor.
func (w Wave) Gain(factor float64) Wave {
	return w.Map(func(x, _ float64) float64 { return x * factor })
}

// Level scales the wave to a given peak, which makes the parts of a Mix easy to balance.
func (w Wave) Level(peak float64) Wave {
	highest := 1e-9
	for _, x := range w {
		highest = max(highest, math.Abs(x))
	}
	return w.Gain(peak / highest)
}

// Shape makes the wave's level follow a curve.
func (w Wave) Shape(level Curve) Wave {
	return w.Map(func(x, at float64) float64 { return x * level(at, w.Seconds()) })
}

// Fade brings the wave in from silence and takes it out again.
func (w Wave) Fade(in, out float64) Wave {
	ramp := func(at, length float64) float64 {
		if at >= length {
			return 1
		}
		return ease(at / length)
	}
	end := float64(len(w)-1) / Rate
	return w.Map(func(x, at float64) float64 { return x * ramp(at, in) * ramp(end-at, out) })
}

// Decay makes the wave sound struck: it starts at once, halves every halfLife and ends in silence.
func (w Wave) Decay(halfLife float64) Wave {
	level, keep := 1.0, math.Exp2(-1/(halfLife*Rate))
	return w.Map(func(x, _ float64) float64 {
		level *= keep
		return x * level
	}).Fade(0.001, w.Seconds()/5)
}

// Tremolo makes the level waver, by a depth from 0 to 1.
func (w Wave) Tremolo(hz, depth float64) Wave {
	return w.Map(func(x, at float64) float64 { return x * (1 - depth*(1-math.Cos(2*math.Pi*hz*at))/2) })
}
