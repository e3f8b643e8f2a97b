package score

import (
	"math"

	"coverdisk/sounds/synth"
)

// instrument says how a sample is made.
type instrument struct {
	kind    kind
	length  float64 // in seconds: all of it, or what comes before the loop
	loop    float64 // in seconds, for one that can be held
	dull    bool    // it has no highs, so a low rate will do
	vibrato int     // the effect's value on long notes
	weight  float64 // its volume beside the others of its voice, if not 1
	play    synth.Instrument
}

type kind int

const (
	sampled   kind = iota // a chord is a sample of its own
	chipped               // a chord is a quick arpeggio
	unpitched             // a drum
)

var instruments = map[string]*instrument{
	// The Amiga.
	"flute": {length: 0.14, loop: 0.04, vibrato: 0x61, weight: 0.8, play: func(s, hz float64) synth.Wave {
		breath := synth.Noise(s, 1).BandPass(synth.Flat(3*hz), 2).Shape(synth.Drop(0.5, 0, 0.02))
		return synth.Mix(overtones(s, hz, 1, 0.3, 0.14, 0.05, 0.02), breath).Fade(0.03, 0)
	}},
	"reed": {length: 0.12, loop: 0.04, vibrato: 0x51, play: func(s, hz float64) synth.Wave {
		return overtones(s, hz, 1, 0.5, 0.7, 0.25, 0.3, 0.1, 0.08).Shape(synth.Drop(1, 0.8, 0.03)).Fade(0.02, 0)
	}},
	"brass": {length: 0.16, loop: 0.04, vibrato: 0x61, play: func(s, hz float64) synth.Wave {
		return saw(s, hz).LowPass(synth.Drop(hz, 4*hz, 0.018), 1.1).Fade(0.012, 0)
	}},
	"lead": {length: 0.2, loop: 0.04, vibrato: 0x61, weight: 1.2, play: func(s, hz float64) synth.Wave {
		return pulse(s, hz, 0.3).LowPass(synth.Drop(8*hz, 3.5*hz, 0.035), 1.3).Fade(0.004, 0)
	}},
	"strings": {length: 0.15, loop: 0.2, dull: true, play: func(s, hz float64) synth.Wave {
		return saw(s, hz).LowPass(synth.Flat(1300), 0.7).Fade(0.12, 0)
	}},
	"piano": {length: 0.45, dull: true, play: func(s, hz float64) synth.Wave {
		return synth.FM(s, synth.Flat(hz), 1, synth.Drop(1.7, 0.5, 0.09)).Decay(0.2)
	}},
	"guitar":  {length: 0.3, dull: true, play: synth.Pluck},
	"marimba": {length: 0.3, weight: 1.4, play: synth.Marimba},
	"vibes": {length: 0.9, dull: true, weight: 1.2, play: func(s, hz float64) synth.Wave {
		return synth.Mix(sine(s, hz).Decay(0.3), sine(s, 4*hz).Gain(0.2).Decay(0.06))
	}},
	"bass": {length: 0.3, loop: 0.08, dull: true, play: func(s, hz float64) synth.Wave {
		return saw(s, hz).LowPass(synth.Drop(1400, 380, 0.04), 0.9).Shape(synth.Drop(1, 0.5, 0.06)).Fade(0.003, 0)
	}},
	"slap": {length: 0.24, loop: 0.08, dull: true, play: func(s, hz float64) synth.Wave {
		return saw(s, hz).LowPass(synth.Drop(2800, 600, 0.025), 2.5).Shape(synth.Drop(1, 0.5, 0.05)).Fade(0.002, 0)
	}},
	"kick": {kind: unpitched, length: 0.16, dull: true, play: func(s, _ float64) synth.Wave { return synth.Thud(s, 56) }},
	"tom":  {kind: unpitched, length: 0.22, dull: true, weight: 0.7, play: func(s, _ float64) synth.Wave { return synth.Thud(s, 110) }},
	"snare": {kind: unpitched, length: 0.16, weight: 0.9, play: func(s, _ float64) synth.Wave {
		return synth.Mix(synth.Noise(s, 2).HighPass(synth.Flat(1200), 0.7).Decay(0.035), synth.Thud(0.1, 185).Gain(0.7))
	}},
	"hat": {kind: unpitched, length: 0.05, weight: 0.35, play: func(s, _ float64) synth.Wave {
		return synth.Noise(s, 3).HighPass(synth.Flat(6500), 1).Decay(0.012)
	}},
	"shaker": {kind: unpitched, length: 0.08, weight: 0.3, play: func(s, _ float64) synth.Wave {
		return synth.Noise(s, 4).BandPass(synth.Flat(5500), 1.5).Fade(0.015, 0.06)
	}},
	"block": {kind: unpitched, length: 0.06, weight: 0.6, play: func(s, _ float64) synth.Wave {
		return synth.Mix(sine(s, 880).Decay(0.01), synth.Click(2200).Gain(0.5))
	}},

	// The Amstrad's chip has square waves, noise, and an envelope that can buzz.
	"square": {kind: chipped, length: 0.2, loop: 0.03, vibrato: 0x61, play: func(s, hz float64) synth.Wave {
		return pulse(s, hz, 0.5).Shape(synth.Drop(1, 0.6, 0.04)).Fade(0.002, 0)
	}},
	"mellow": {kind: chipped, length: 0.12, loop: 0.03, vibrato: 0x41, weight: 0.7, play: func(s, hz float64) synth.Wave {
		return pulse(s, hz, 0.5).LowPass(synth.Flat(2.2*hz), 0.6).Fade(0.05, 0)
	}},
	"blip": {kind: chipped, length: 0.3, weight: 1.3, play: func(s, hz float64) synth.Wave { return pulse(s, hz, 0.5).Decay(0.07) }},
	"chime": {kind: chipped, length: 0.8, dull: true, weight: 1.2, play: func(s, hz float64) synth.Wave {
		return pulse(s, hz, 0.5).LowPass(synth.Drop(5*hz, 1.5*hz, 0.1), 0.6).Decay(0.22)
	}},
	"buzz": {kind: chipped, length: 0.16, loop: 0.08, dull: true, play: func(s, hz float64) synth.Wave {
		return saw(s, hz).Shape(synth.Drop(1, 0.6, 0.035)).Fade(0.002, 0)
	}},
	"thump": {kind: unpitched, length: 0.09, dull: true, play: func(s, _ float64) synth.Wave {
		return synth.Pulse(s, synth.Drop(320, 55, 0.014), 0.5).Decay(0.035)
	}},
	"crack": {kind: unpitched, length: 0.11, weight: 0.9, play: func(s, _ float64) synth.Wave {
		return synth.Mix(synth.ChipNoise(s, synth.Flat(7000), 5).Decay(0.03), synth.Pulse(0.04, synth.Drop(400, 170, 0.01), 0.5).Decay(0.015))
	}},
	"tick": {kind: unpitched, length: 0.03, weight: 0.4, play: func(s, _ float64) synth.Wave {
		return synth.Noise(s, 6).HighPass(synth.Flat(5000), 0.7).Decay(0.008)
	}},

	// The calculator's beeper, with its edge taken off.
	"beeper": {kind: chipped, length: 0.6, dull: true, play: func(s, hz float64) synth.Wave {
		return overtones(s, hz, 1, 0, 0.2, 0, 0.06).Decay(0.2).Fade(0.004, 0)
	}},
	"pip": {kind: chipped, length: 0.16, dull: true, play: func(s, hz float64) synth.Wave {
		return overtones(s, hz, 1, 0, 0.28, 0, 0.12, 0, 0.05).Shape(synth.Line(1, 0.5)).Fade(0.004, 0.05)
	}},
}

func sine(seconds, hz float64) synth.Wave { return synth.Sine(seconds, synth.Flat(hz)) }

// overtones sums harmonics at the given levels. Unlike an oscillator's, they cannot alias, so they loop cleanly.
func overtones(seconds, hz float64, levels ...float64) synth.Wave {
	const highest = 8000
	levels = levels[:min(len(levels), int(highest/hz))]
	return synth.Silence(seconds).Map(func(_, at float64) (sum float64) {
		sin, cos := math.Sincos(2 * math.Pi * hz * at)
		below := 0.0
		for _, level := range levels {
			sum += level * sin
			sin, below = 2*cos*sin-below, sin
		}
		return sum
	})
}

func harmonics(seconds, hz float64, level func(n float64) float64) synth.Wave {
	levels := make([]float64, 32)
	for i := range levels {
		levels[i] = level(float64(i + 1))
	}
	return overtones(seconds, hz, levels...)
}

func saw(seconds, hz float64) synth.Wave {
	return harmonics(seconds, hz, func(n float64) float64 { return 1 / n })
}

func pulse(seconds, hz, width float64) synth.Wave {
	return harmonics(seconds, hz, func(n float64) float64 { return math.Abs(math.Sin(math.Pi*n*width)) / n })
}
