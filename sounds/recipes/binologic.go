package recipes

import "coverdisk/sounds/synth"

// binoRatchet is a row of relays going over, rising or falling in pitch.
func binoRatchet(from, step float64) synth.Wave {
	return synth.Series(4, 0.028, func(i int) synth.Wave { return synth.Click(from + step*float64(i)) })
}

// binoGate is the bits falling through a gate, which has a chord of its own.
func binoGate(chord string) synth.Wave {
	fall := synth.Triangle(0.09, synth.Glide(900, 380)).Fade(0.005, 0.03)
	return synth.Mix(fall.Gain(0.35), synth.Melody(synth.Marimba, 0.16, chord).After(0.08), synth.Thud(0.07, 150).Gain(0.4).After(0.08))
}

func init() {
	register("binologic", []Recipe{
		{Cue: "bino-rol", Quieter: 4, Make: func() synth.Wave { return binoRatchet(900, 220) }},
		{Cue: "bino-ror", Quieter: 4, Make: func() synth.Wave { return binoRatchet(1560, -220) }},
		{Cue: "bino-not", Quieter: 4, Make: func() synth.Wave {
			return synth.Mix(synth.Click(800), synth.Pulse(0.1, synth.Arpeggio(0.05, 660, 330), 0.5).Decay(0.05).Gain(0.4), synth.Click(1300).After(0.06))
		}},
		{Cue: "bino-xor", Quieter: 3, Make: func() synth.Wave { return binoGate("C5+F#5") }},
		{Cue: "bino-or", Quieter: 3, Make: func() synth.Wave { return binoGate("C5+G5") }},
		{Cue: "bino-and", Quieter: 3, Make: func() synth.Wave { return binoGate("G4+C5") }},
		{Cue: "bino-none", Quieter: 3, Make: func() synth.Wave { return binoGate("C5") }},
		{Cue: "bino-deal", Quieter: 5, Make: func() synth.Wave {
			return synth.Series(8, 0.03, func(i int) synth.Wave { return synth.Chip(0.025, 500+130*float64(i*5%8)) })
		}},
		{Cue: "bino-solved", Make: func() synth.Wave { return synth.Melody(synth.Bell, 0.07, "E5 G5 C6:3").After(0.15) }},
		{Cue: "bino-par", Make: func() synth.Wave {
			return synth.Melody(synth.Bell, 0.06, "C5 E5 G5 C6 E6 G6+C6:4").Reverb(0.3, 0.2).After(0.15)
		}},
		{Cue: "bino-hurry", Quieter: 5, Make: func() synth.Wave { return synth.Pulse(0.06, synth.Flat(990), 0.25).Decay(0.03) }},
		// The power goes.
		{Cue: "bino-timeout", Make: func() synth.Wave {
			return synth.Mix(synth.Saw(0.7, synth.Glide(330, 300, 120, 50)).LowPass(synth.Glide(3000, 300), 3).Fade(0.005, 0.2), synth.Click(600))
		}},
		{Cue: "bino-over", Make: func() synth.Wave { return synth.Melody(synth.Chip, 0.15, "G4 E4 C4 B3 C4+G3:3") }},
		{Cue: "bino-undo", Quieter: 5, Make: func() synth.Wave { return synth.Marimba(0.12, 620).Reverse() }},
		{Cue: "bino-fizz", Quieter: 4, Make: func() synth.Wave {
			return synth.Mix(synth.Click(1800), synth.ChipNoise(0.25, synth.Glide(6000, 1200), 21).Tremolo(50, 0.7).Decay(0.07))
		}},
		{Cue: "bino-fall", Quieter: 4, Make: func() synth.Wave {
			return synth.Mix(synth.Triangle(0.16, synth.Glide(700, 260)).Fade(0.005, 0.03).Gain(0.3), synth.Thud(0.12, 120).After(0.15))
		}},
		{Cue: "bino-sent", Quieter: 1, Make: func() synth.Wave {
			return synth.Saw(0.3, synth.Glide(200, 1500)).LowPass(synth.Glide(900, 5000), 3).Fade(0.01, 0.08).Echo(0.09, 0.3)
		}},
		{Cue: "bino-boot", Make: func() synth.Wave {
			return synth.Mix(synth.Saw(0.8, synth.Glide(50, 131)).LowPass(synth.Glide(200, 1500), 2).Fade(0.1, 0.2).Gain(0.5),
				synth.Melody(synth.Bell, 0.11, "C5 G5 C6 E6 G5+C6+G6:6").After(0.6)).Reverb(0.4, 0.2)
		}},
		{Cue: "bino-hint", Quieter: 3, Make: func() synth.Wave { return synth.Melody(synth.Pluck, 0.08, "A5 E6:2") }},
	})
}
