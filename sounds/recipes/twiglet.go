package recipes

import "coverdisk/sounds/synth"

func init() {
	register("twiglet", []Recipe{
		// The scene pitches this along a pentatonic scale, so that a growing tree plays.
		{Cue: "twiglet-twig", Quieter: 9, Make: func() synth.Wave { return synth.Pluck(0.5, synth.Note("C5")).Reverb(0.7, 0.35) }},
		{Cue: "twiglet-bird", Quieter: 8, Make: func() synth.Wave {
			return synth.Series(4, 0.11, func(i int) synth.Wave {
				return synth.Sine(0.08, synth.Glide(2600, 3700-260*float64(i), 2900).Vibrato(45, 0.7)).Fade(0.015, 0.03)
			}).Reverb(0.3, 0.2)
		}},
		{Cue: "twiglet-owl", Quieter: 8, Make: func() synth.Wave {
			hoot := func(seconds float64) synth.Wave {
				return synth.Triangle(seconds, synth.Glide(400, 440, 385).Vibrato(11, 0.25)).LowPass(synth.Flat(900), 0.7).Fade(0.05, 0.12)
			}
			return synth.Join(hoot(0.22), synth.Silence(0.2), hoot(0.55)).Reverb(0.6, 0.3)
		}},
		{Cue: "twiglet-wind", Quieter: 10, Loop: true, Make: func() synth.Wave {
			return synth.Noise(3.4, 7).BandPass(synth.Glide(420, 640, 380, 560, 420), 2.2).Seamless(0.4)
		}},
		{Cue: "twiglet-rain", Quieter: 10, Loop: true, Make: func() synth.Wave {
			return synth.Mix(synth.Noise(2.3, 8).Gain(0.25), synth.Crackle(2.3, synth.Flat(500), 9)).BandPass(synth.Flat(3200), 0.6).Seamless(0.3)
		}},
	})
}
