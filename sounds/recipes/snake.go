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
		{Cue: "snake-chew", Quieter: 3, Make: func() synth.Wave {
			return synth.Series(3, 0.05, func(i int) synth.Wave {
				return synth.Noise(0.06, 11).BandPass(synth.Flat(2600-500*float64(i)), 2).Decay(0.016)
			})
		}},
		{Cue: "snake-crumble", Quieter: 6, Make: func() synth.Wave {
			return synth.Mix(synth.ChipNoise(0.18, synth.Glide(900, 300), 12).Decay(0.05).Level(0.7), synth.Thud(0.15, 70).Level(1))
		}},
		{Cue: "snake-warp", Quieter: 3, Make: func() synth.Wave {
			return synth.Triangle(0.32, synth.Glide(900, 180, 1400).Vibrato(30, 1)).Fade(0.01, 0.08).Echo(0.08, 0.3)
		}},
		{Cue: "snake-kindle", Quieter: 3, Make: func() synth.Wave {
			return synth.Noise(0.4, 13).LowPass(synth.Glide(300, 3200, 900), 1.5).Fade(0.06, 0.25)
		}},
		{Cue: "snake-shake", Quieter: 3, Make: func() synth.Wave {
			rustle := synth.Noise(0.16, 14).BandPass(synth.Flat(4200), 2).Tremolo(30, 0.6).Fade(0.01, 0.08)
			return synth.Mix(rustle.Level(0.6), synth.Sine(0.2, synth.Glide(1200, 420)).Fade(0.01, 0.04).Level(0.6).After(0.04), synth.Thud(0.12, 130).Level(1).After(0.24))
		}},
		{Cue: "snake-chop", Make: func() synth.Wave {
			return synth.Mix(synth.ChipNoise(0.06, synth.Flat(5200), 15).Decay(0.015).Level(1), synth.Melody(synth.Bell, 0.1, "Eb6:2").Level(0.5), synth.Thud(0.18, 110).Level(0.9))
		}},
		{Cue: "snake-tide", Quieter: 5, Make: func() synth.Wave {
			return synth.Noise(1.5, 16).LowPass(synth.Glide(300, 2400, 700), 1).Fade(0.8, 0.5)
		}},
		{Cue: "snake-fire", Quieter: 1, Make: func() synth.Wave {
			return synth.Noise(0.9, 17).LowPass(synth.Glide(2600, 1200, 400), 2).Tremolo(21, 0.4).Drive(2).Fade(0.03, 0.4)
		}},
		{Cue: "snake-roar", Make: func() synth.Wave {
			return synth.Saw(0.9, synth.Glide(90, 160, 55).Vibrato(28, 2)).Vowels(synth.Vowel{700, 1100, 2500}, synth.Vowel{400, 750, 2300}).Drive(4).Fade(0.03, 0.3).Reverb(0.4, 0.2)
		}},
		{Cue: "snake-gong", Quieter: 1, Make: func() synth.Wave {
			return synth.Melody(synth.Bell, 0.3, "D3+A3+Eb4:4").Reverb(0.5, 0.25)
		}},
		{Cue: "snake-secret", Quieter: 1, Make: func() synth.Wave {
			return synth.Melody(synth.Bell, 0.06, "D5 F#5 G#5 A#5 D6 F#6 G#6 D7:4").Echo(0.12, 0.35)
		}},
	})
}
