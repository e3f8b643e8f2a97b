package synth

import (
	"math"
	"math/rand/v2"
)

// oscillate calls shape with a phase that runs from 0 to 1 in each cycle, and with its step.
func oscillate(seconds float64, pitch Curve, shape func(phase, step float64) float64) Wave {
	var phase float64
	return Silence(seconds).Map(func(_, at float64) float64 {
		step := pitch(at, seconds) / Rate
		x := shape(phase, step)
		phase = wrap(phase + step)
		return x
	})
}

func wrap(phase float64) float64 { return phase - math.Floor(phase) }

// Sine is a pure tone.
func Sine(seconds float64, pitch Curve) Wave {
	return oscillate(seconds, pitch, func(phase, _ float64) float64 { return math.Sin(2 * math.Pi * phase) })
}

// Triangle is a soft, flute-like tone.
func Triangle(seconds float64, pitch Curve) Wave {
	return oscillate(seconds, pitch, func(phase, _ float64) float64 { return 1 - 4*math.Abs(wrap(phase+0.25)-0.5) })
}

// Saw is a bright buzz, the stuff of brass, engines and voices.
func Saw(seconds float64, pitch Curve) Wave { return oscillate(seconds, pitch, saw) }

// Pulse is the sound chip's tone: hollow at a width of 0.5, and thinner towards 0.
func Pulse(seconds float64, pitch Curve, width float64) Wave {
	return oscillate(seconds, pitch, func(phase, step float64) float64 {
		return saw(phase, step) - saw(wrap(phase+width), step)
	})
}

// saw rounds off its jump, which would otherwise alias.
func saw(phase, step float64) float64 {
	x := 2*phase - 1
	if t := phase / step; t < 1 {
		return x + (1-t)*(1-t)
	}
	if t := (1 - phase) / step; t < 1 {
		return x - (1-t)*(1-t)
	}
	return x
}

// FM bends a sine by another at ratio times its pitch. Whole ratios sound like
// instruments and others like metal; a depth from 0 to 5 sets the brightness.
func FM(seconds float64, pitch Curve, ratio float64, depth Curve) Wave {
	bend, i := Sine(seconds, pitch.Times(ratio)).Shape(depth), -1
	return oscillate(seconds, pitch, func(phase, _ float64) float64 {
		i++
		return math.Sin(2*math.Pi*phase + bend[i])
	})
}

// Noise is a white hiss, a different one for each seed.
func Noise(seconds float64, seed uint64) Wave {
	rng := rand.New(rand.NewPCG(seed, 0))
	return Silence(seconds).Map(func(_, _ float64) float64 { return 2*rng.Float64() - 1 })
}

// ChipNoise holds each random value for a cycle of pitch: the sound chip's crash and rumble.
func ChipNoise(seconds float64, pitch Curve, seed uint64) Wave {
	rng := rand.New(rand.NewPCG(seed, 0))
	var held float64
	return oscillate(seconds, pitch, func(phase, step float64) float64 {
		before := held
		if phase+step >= 1 {
			held = 2*rng.Float64() - 1
			return before + (held-before)*(phase+step-1)/step
		}
		return held
	})
}

// Crackle is so many random ticks a second. Filter it into leaves, gravel or sparks.
func Crackle(seconds float64, density Curve, seed uint64) Wave {
	rng := rand.New(rand.NewPCG(seed, 0))
	return Silence(seconds).Map(func(_, at float64) float64 {
		if chance, x := rng.Float64(), 2*rng.Float64()-1; chance < density(at, seconds)/Rate {
			return x
		}
		return 0
	})
}
