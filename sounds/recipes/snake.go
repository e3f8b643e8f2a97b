package recipes

import "coverdisk/sounds/synth"

// Snake is a cartoon: gulps, squeaks and a snake charmer's scale on D.
func init() {
	register("snake", []Recipe{
		{Cue: "snake-go", Quieter: 5, Make: func() synth.Wave {
			return synth.Noise(0.4, 1).BandPass(synth.Glide(3800, 6200, 5200), 2.5).Tremolo(24, 0.35).Fade(0.04, 0.22)
		}},
		{Cue: "snake-turn", Quieter: 10, Make: func() synth.Wave {
			return synth.Mix(synth.Noise(0.07, 2).BandPass(synth.Glide(1400, 3200), 3).Fade(0.008, 0.05).Level(1), synth.Triangle(0.04, synth.Flat(294)).Decay(0.012).Level(0.6))
		}},
		{Cue: "snake-eat", Quieter: 1, Make: func() synth.Wave {
			return synth.Mix(synth.ChipNoise(0.05, synth.Flat(3000), 3).Decay(0.014).Level(0.6),
				synth.Sine(0.17, synth.Glide(420, 150, 520)).Drive(2).Fade(0.01, 0.04).Level(1).After(0.04))
		}},
		{Cue: "snake-panic", Quieter: 9, Make: func() synth.Wave {
			return synth.Saw(0.2, synth.Glide(760, 1180, 980).Vibrato(26, 0.7)).Vowels(synth.Vowel{900, 1700, 3200}, synth.Vowel{700, 2800, 3700}).Fade(0.015, 0.08)
		}},
		{Cue: "snake-puff", Quieter: 10, Make: func() synth.Wave {
			return synth.Series(2, 0.14, func(i int) synth.Wave {
				return synth.Noise(0.1, 6).BandPass(synth.Flat(1500-400*float64(i)), 4).Fade(0.02, 0.06)
			})
		}},
		{Cue: "snake-bump", Make: func() synth.Wave {
			return synth.Mix(synth.Thud(0.25, 95).Level(1), synth.Triangle(0.7, synth.Glide(620, 130).Vibrato(13, 1.6)).Fade(0.01, 0.25).Level(0.5).After(0.1))
		}},
		{Cue: "snake-splash", Make: func() synth.Wave {
			bubbles := synth.Series(5, 0.09, func(i int) synth.Wave {
				hz := 520 - 60*float64(i)
				return synth.Sine(0.07, synth.Glide(hz, 2*hz)).Decay(0.025)
			})
			return synth.Mix(synth.Noise(0.5, 7).LowPass(synth.Glide(5000, 600), 1.5).Decay(0.11).Level(1), bubbles.Level(0.55).After(0.2))
		}},
		{Cue: "snake-bite", Make: func() synth.Wave {
			yelp := synth.Saw(0.5, synth.Glide(300, 560, 190).Vibrato(9, 0.6)).Vowels(synth.Vowel{800, 1250, 2700}, synth.Vowel{350, 750, 2400})
			return synth.Mix(synth.ChipNoise(0.07, synth.Flat(2200), 8).Decay(0.02).Level(0.8), yelp.Fade(0.02, 0.2).Level(1).After(0.08))
		}},
		{Cue: "snake-clear", Make: func() synth.Wave {
			return synth.Mix(synth.Melody(synth.Chip, 0.085, "D5 Eb5 F#5 G5 A5:2 F#5 A5 D6:5"), synth.Melody(synth.Pluck, 0.085, "D3:4 A3:4 D3+D4:5")).Reverb(0.3, 0.2)
		}},
		{Cue: "snake-over", Quieter: 1, Make: func() synth.Wave {
			return synth.Mix(synth.Melody(synth.Chip, 0.17, "A4 G4 F#4 Eb4:2 D4:4"), synth.Melody(synth.Pluck, 0.17, "D3:3 C3:2 D2+D3:4")).Reverb(0.4, 0.2)
		}},
		{Cue: "snake-burp", Make: func() synth.Wave {
			return synth.Saw(0.7, synth.Glide(70, 105, 62).Vibrato(17, 1.4)).Vowels(synth.Vowel{400, 800, 2400}, synth.Vowel{720, 1150, 2500}, synth.Vowel{480, 900, 2300}).Drive(3).Fade(0.03, 0.12)
		}},
		{Cue: "snake-ending", Make: func() synth.Wave {
			const beat = 0.14
			return synth.Mix(
				synth.Melody(synth.Chip, beat, "D5 F#5 A5:2 G5 F#5 E5:2 F#5 A5 D6:2 C#6 B5 A5:2 B5 D6 G5 B5 A5 F#5 E5 A5 D5+F#5+D6:8"),
				synth.Melody(synth.Pluck, beat, "D3:2 A3:2 A2:2 A3:2 D3:2 A3:2 F#3:2 A3:2 G3:2 B3:2 A3:2 A2:2 D3+A3:8"),
			).Reverb(0.4, 0.2)
		}},
		{Cue: "snake-secret", Quieter: 1, Make: func() synth.Wave {
			return synth.Melody(synth.Bell, 0.06, "D5 F#5 G#5 A#5 D6 F#6 G#6 D7:4").Echo(0.12, 0.35)
		}},
	})
}
