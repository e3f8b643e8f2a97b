package synth

import "math"

// Loudness returns the level of the wave's loudest tenth of a second, in
// decibels below full scale. Like the ear, it makes little of deep bass.
func (w Wave) Loudness() float64 {
	const window = Rate / 10
	heard := w.HighPass(Flat(150), 0.6)
	var energy, most float64
	for i, x := range heard {
		energy += x * x
		if i >= window {
			energy -= heard[i-window] * heard[i-window]
		}
		most = max(most, energy)
	}
	return 10 * math.Log10(most/window+1e-12)
}

// Master finishes a sound that plays once: at the given Loudness, with no
// clipping, no silent tail and no click at either end.
func (w Wave) Master(loudness float64) Wave {
	const oneBit = 1.0 / 128
	w = w.HighPass(Flat(30), 0.7).Fade(0.001, 0.002).normalise(loudness)
	for len(w) > 0 && math.Abs(w[len(w)-1]) < oneBit {
		w = w[:len(w)-1]
	}
	return w.Fade(0, 0.005)
}

// MasterLoop finishes a Seamless sound, and leaves its ends as they are.
func (w Wave) MasterLoop(loudness float64) Wave {
	var sum float64
	for _, x := range w {
		sum += x
	}
	return w.Map(func(x, _ float64) float64 { return x - sum/float64(len(w)) }).normalise(loudness)
}

// normalise takes a few rounds, because rounding off peaks costs some loudness.
func (w Wave) normalise(loudness float64) Wave {
	const knee, ceiling = 0.6, 0.95
	out, gain := w, 1.0
	for range 4 {
		gain *= math.Pow(10, (loudness-out.Loudness())/20)
		out = w.Map(func(x, _ float64) float64 {
			if over := math.Abs(x*gain) - knee; over > 0 {
				return math.Copysign(knee+(ceiling-knee)*math.Tanh(over/(ceiling-knee)), x)
			}
			return x * gain
		})
	}
	return out
}
