package recipes

import "coverdisk/sounds/synth"

// Light Cycle is all electricity and glass, in A minor.
func init() {
	register("cycle", []Recipe{
		{Cue: "cycle-engine", Quieter: 10, Loop: true, Make: func() synth.Wave {
			// Two saws two cycles a second apart throb, and both fit the loop's second.
			return synth.Mix(synth.Saw(1.2, synth.Flat(110)), synth.Saw(1.2, synth.Flat(112)).Gain(0.6), synth.Pulse(1.2, synth.Flat(55), 0.3).Gain(0.7)).
				LowPass(synth.Flat(760), 2.5).Tremolo(22, 0.25).Seamless(0.2)
		}},
		{Cue: "cycle-turn", Quieter: 7, Make: func() synth.Wave {
			return synth.Mix(synth.Pulse(0.07, synth.Drop(1500, 440, 0.012), 0.25).LowPass(synth.Glide(5000, 1200), 3).Decay(0.02), synth.Click(2400).Gain(0.3))
		}},
		{Cue: "cycle-graze", Quieter: 10, Make: func() synth.Wave {
			return synth.Mix(synth.Crackle(0.16, synth.Flat(420), 3).HighPass(synth.Flat(2200), 1).Level(1),
				synth.Noise(0.16, 4).BandPass(synth.Glide(5200, 3800), 5).Level(0.6)).Fade(0.01, 0.08)
		}},
		{Cue: "cycle-crash", Make: func() synth.Wave {
			shards := synth.Series(9, 0.045, func(i int) synth.Wave {
				return synth.FM(0.2, synth.Flat(1700+float64(i*7%9)*310), 1.41, synth.Line(1.5, 0)).Decay(0.035).Gain(1 - float64(i)/11)
			})
			return synth.Mix(synth.Thud(0.4, 70).Level(1), synth.ChipNoise(0.7, synth.Glide(5000, 300), 5).Decay(0.12).Level(0.8), shards.Level(0.45).After(0.04),
				synth.Saw(0.7, synth.Glide(220, 30)).LowPass(synth.Flat(700), 2).Decay(0.2).Level(0.4)).Reverb(0.5, 0.2)
		}},
		{Cue: "cycle-brake", Quieter: 4, Make: func() synth.Wave {
			return synth.Mix(synth.Saw(0.4, synth.Glide(1900, 1300)).BandPass(synth.Flat(2400), 4).Tremolo(45, 0.5).Level(0.7),
				synth.Noise(0.4, 7).BandPass(synth.Glide(3000, 700), 2).Level(1)).Fade(0.01, 0.2)
		}},
		{Cue: "cycle-ready", Quieter: 9, Make: func() synth.Wave { return synth.Melody(synth.Chip, 0.04, "E6 A6:2") }},
		{Cue: "cycle-boost", Quieter: 3, Make: func() synth.Wave {
			return synth.Saw(0.4, synth.Glide(160, 1100)).LowPass(synth.Glide(600, 5000), 4).Fade(0.01, 0.2)
		}},
		{Cue: "cycle-tar", Quieter: 4, Make: func() synth.Wave {
			return synth.Pulse(0.3, synth.Glide(190, 55), 0.4).LowPass(synth.Glide(900, 200), 5).Tremolo(16, 0.7).Fade(0.01, 0.1)
		}},
		{Cue: "cycle-gate", Quieter: 6, Make: func() synth.Wave {
			return synth.Mix(synth.Thud(0.2, 110).Level(1), synth.FM(0.25, synth.Flat(440), 2.76, synth.Line(3, 0)).Decay(0.06).Level(0.5))
		}},
		{Cue: "cycle-rim", Quieter: 5, Make: func() synth.Wave {
			return synth.Mix(synth.Thud(0.3, 55).Level(1), synth.Melody(synth.Chip, 0.07, "A3 Eb3:2").Level(0.5))
		}},
		{Cue: "cycle-slow", Quieter: 5, Make: func() synth.Wave {
			return synth.Saw(0.9, synth.Glide(330, 41)).LowPass(synth.Glide(2400, 200), 3).Fade(0.02, 0.4)
		}},
		{Cue: "cycle-taunt", Quieter: 5, Make: func() synth.Wave { return synth.Melody(synth.Chip, 0.05, "E4 G4 - E4 A4 - G4 D4:2") }},
		{Cue: "cycle-lost", Quieter: 1, Make: func() synth.Wave { return synth.Melody(synth.Brass, 0.16, "E4 D4 C4 B3 A3+E3:4").Reverb(0.5, 0.25) }},
		{Cue: "cycle-join", Quieter: 2, Make: func() synth.Wave {
			return synth.Mix(synth.Saw(0.42, synth.Glide(60, 240, 220)).LowPass(synth.Glide(300, 2600, 1200), 4).Tremolo(28, 0.4).Fade(0.02, 0.15).Level(1),
				synth.Melody(synth.Chip, 0.07, "-:3 A5 E6:2").Level(0.5))
		}},
		{Cue: "cycle-leave", Quieter: 4, Make: func() synth.Wave {
			return synth.Saw(0.35, synth.Glide(220, 50)).LowPass(synth.Glide(1800, 260), 4).Tremolo(22, 0.4).Fade(0.01, 0.15)
		}},
		{Cue: "cycle-round", Quieter: 1, Make: func() synth.Wave { return synth.Melody(synth.Chip, 0.08, "A4 C5 E5 A5+E5:4").Echo(0.16, 0.3) }},
		{Cue: "cycle-draw", Quieter: 2, Make: func() synth.Wave { return synth.Melody(synth.Chip, 0.13, "E5 Eb5 D5+Ab4:3").Echo(0.16, 0.25) }},
		{Cue: "cycle-match", Make: func() synth.Wave {
			const beat = 0.1
			return synth.Mix(synth.Melody(synth.Brass, beat, "A4 A4 E5:2 D5 E5 G5:2 A5+E5+C#5:8"),
				synth.Melody(synth.Chip, beat, "A2 A3 A2 A3 G2 G3 G2 G3 A2+A3:8").Gain(0.5)).Reverb(0.5, 0.25)
		}},
	})
}
