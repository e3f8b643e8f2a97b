package recipes

import "coverdisk/sounds/synth"

// The labyrinth is stone, bronze and one large throat.
func init() {
	register("maze", []Recipe{
		{Cue: "maze-door", Quieter: 5, Make: func() synth.Wave {
			return synth.Mix(mazeGrind(0.5, 420).Level(0.8), synth.Thud(0.15, 90).Level(1).After(0.46))
		}},
		{Cue: "maze-unlock", Quieter: 3, Make: func() synth.Wave {
			return synth.Mix(synth.Series(3, 0.06, func(i int) synth.Wave { return synth.Click(1400 + 500*float64(i)) }).Level(1), mazeGrind(0.5, 420).Level(0.6).After(0.15))
		}},
		{Cue: "maze-locked", Quieter: 5, Make: func() synth.Wave {
			return synth.Series(3, 0.08, func(i int) synth.Wave { return mazeClang(0.1, 260-20*float64(i)) })
		}},
		{Cue: "maze-secret", Quieter: 2, Make: func() synth.Wave {
			return synth.Mix(mazeGrind(0.7, 260).Level(0.7), synth.Melody(synth.Bell, 0.09, "D5 F5 G#5 B5 E6:4").Level(1).After(0.2))
		}},
		{Cue: "maze-lever", Quieter: 2, Make: func() synth.Wave {
			return synth.Mix(mazeClang(0.3, 150).Level(1), synth.Series(9, 0.07, func(i int) synth.Wave { return mazeClang(0.06, 500+25*float64(i)) }).Level(0.5).After(0.2)).Reverb(0.5, 0.3)
		}},
		{Cue: "maze-clockwork", Quieter: 8, Make: func() synth.Wave { return synth.Mix(synth.Click(1500), synth.Click(950).After(0.09)) }},
		{Cue: "maze-gate", Quieter: 2, Make: func() synth.Wave {
			return synth.Mix(synth.Thud(0.3, 70).Level(1), mazeClang(0.6, 110).Level(0.9)).Reverb(0.6, 0.3)
		}},
		{Cue: "maze-gong", Make: func() synth.Wave {
			return synth.Mix(synth.FM(2.4, synth.Flat(131), 1.41, synth.Line(3, 1.5, 0.6)).Level(1), synth.FM(2.4, synth.Flat(197), 2.76, synth.Line(1, 2, 0.3)).Level(0.5)).Decay(0.5)
		}},
		{Cue: "maze-key", Quieter: 2, Make: func() synth.Wave { return synth.Melody(synth.Bell, 0.08, "A5 D6 F6 A6:5").Reverb(0.4, 0.2) }},
		{Cue: "maze-treasure", Quieter: 3, Make: func() synth.Wave {
			return synth.Series(7, 0.045, func(i int) synth.Wave { return synth.Bell(0.14, 1900+310*float64(i*3%7)) })
		}},
		{Cue: "maze-oil", Quieter: 4, Make: func() synth.Wave {
			return synth.Series(4, 0.1, func(i int) synth.Wave {
				return synth.Sine(0.09, synth.Glide(260, 520).Times(1+0.2*float64(i))).Decay(0.03)
			})
		}},
		{Cue: "maze-fire", Quieter: 7, Make: func() synth.Wave {
			return synth.Noise(1, 11).LowPass(synth.Glide(400, 1900, 1200, 500), 1.5).Fade(0.08, 0.4)
		}},
		{Cue: "maze-scorch", Quieter: 2, Make: func() synth.Wave {
			return synth.Mix(synth.Noise(0.5, 12).BandPass(synth.Glide(1200, 4200), 1).Level(0.7), synth.Crackle(0.5, synth.Flat(300), 3).Level(1)).Fade(0.01, 0.3)
		}},
		{Cue: "maze-wind-up", Quieter: 6, Make: func() synth.Wave {
			return synth.Series(7, 0.045, func(i int) synth.Wave { return synth.Click(1100 + 130*float64(i)) })
		}},
		{Cue: "maze-decoy", Quieter: 6, Make: func() synth.Wave {
			return synth.Series(2, 0.13, func(i int) synth.Wave { return mazeClang(0.2, 830-130*float64(i)) })
		}},
		{Cue: "maze-decoy-stop", Quieter: 4, Make: func() synth.Wave {
			return synth.Mix(mazeClang(0.1, 600).Level(1), synth.Triangle(0.5, synth.Glide(700, 220).Vibrato(22, 3)).Decay(0.14).Level(0.7))
		}},
		{Cue: "maze-hoof", Quieter: 2, Make: func() synth.Wave {
			return synth.Mix(synth.Thud(0.22, 62).Level(1), synth.Noise(0.07, 13).BandPass(synth.Flat(620), 4).Decay(0.014).Level(0.9)).Reverb(0.4, 0.25)
		}},
		{Cue: "maze-snore", Quieter: 4, Make: func() synth.Wave {
			return synth.Join(synth.Saw(0.9, synth.Glide(38, 52)).Vowels(synth.Oh, synth.Ah).Fade(0.5, 0.1).Level(1), synth.Noise(0.8, 14).Vowels(synth.Uh, synth.Oo).Fade(0.1, 0.6).Level(0.3))
		}},
		{Cue: "maze-snort", Quieter: 1, Make: func() synth.Wave {
			return synth.Series(2, 0.2, func(i int) synth.Wave {
				return synth.Mix(synth.Noise(0.2, uint64(i)).Level(1), synth.Saw(0.2, synth.Glide(70, 110)).Level(0.8)).Vowels(synth.Uh, synth.Mm).Tremolo(38, 0.7).Fade(0.01, 0.1)
			}).Reverb(0.4, 0.25)
		}},
		{Cue: "maze-roar", Make: func() synth.Wave { return mazeBellow(1.2, synth.Glide(70, 135, 120, 62)).Reverb(0.6, 0.3) }},
		{Cue: "maze-crash", Make: func() synth.Wave {
			return synth.Mix(synth.Thud(0.5, 52).Level(1), synth.Crackle(0.8, synth.Line(900, 40), 4).LowPass(synth.Flat(2200), 1).Level(0.7), mazeBellow(0.6, synth.Glide(110, 50)).Level(0.4).After(0.3))
		}},
		{Cue: "maze-caught", Make: func() synth.Wave {
			return synth.Mix(mazeBellow(1, synth.Glide(120, 175, 80)).Level(1), synth.Thud(0.3, 60).Level(1), synth.Crackle(0.3, synth.Line(900, 90), 5).Level(0.6).After(0.35))
		}},
		{Cue: "maze-strike", Quieter: 5, Make: func() synth.Wave {
			return synth.Mix(synth.Series(2, 0.14, func(int) synth.Wave { return synth.Click(3200) }).Level(1), synth.Noise(0.5, 15).LowPass(synth.Glide(2400, 500), 1).Fade(0.06, 0.35).Level(0.7).After(0.2))
		}},
		{Cue: "maze-stairs", Quieter: 2, Make: func() synth.Wave {
			return synth.Melody(synth.Pluck, 0.11, "D5 C5 A4 G4 F4 D4+A4+D5:6").Reverb(0.5, 0.25)
		}},
		{Cue: "maze-buy", Quieter: 4, Make: func() synth.Wave { return synth.Melody(synth.Pluck, 0.07, "A4 D5 F#5:3") }},
		{Cue: "maze-sea", Make: func() synth.Wave {
			return synth.Mix(synth.Melody(synth.Brass, 0.17, "D4 A4 D5:2 C#5 D5 D4+F#4+A4+E5:3 D4+A4+F#5:6").Level(1), synth.Noise(2.8, 16).LowPass(synth.Glide(400, 2400, 500), 1).Fade(1, 1.4).Level(0.4))
		}},

		{Cue: "maze-palace-loud", Quieter: 4, Make: func() synth.Wave {
			return synth.Mix(synth.Crackle(0.16, synth.Line(700, 60), 6).Level(1), synth.Series(3, 0.04, func(i int) synth.Wave { return mazeClang(0.05, 1700+430*float64(i)) }).Level(0.6)).Reverb(0.4, 0.3)
		}},
		{Cue: "maze-cistern-loud", Quieter: 4, Make: func() synth.Wave {
			return mazeEcho(synth.Noise(0.3, 17).BandPass(synth.Glide(600, 2600, 1400), 1.5).Decay(0.08))
		}},
		{Cue: "maze-forge-loud", Quieter: 4, Make: func() synth.Wave {
			return synth.Series(5, 0.035, func(i int) synth.Wave { return synth.Marimba(0.05, 620+190*float64(i*2%5)) }).Reverb(0.4, 0.3)
		}},
		{Cue: "maze-palace-air", Quieter: 10, Loop: true, Make: func() synth.Wave {
			return synth.Mix(synth.Noise(4.5, 18).BandPass(synth.Glide(290, 330, 280, 290), 14).Level(1), synth.Crackle(4.5, synth.Flat(9), 7).LowPass(synth.Flat(2600), 1).Level(0.6)).Seamless(0.5)
		}},
		{Cue: "maze-cistern-air", Quieter: 10, Loop: true, Make: func() synth.Wave {
			drips := synth.Series(5, 0.71, func(i int) synth.Wave {
				return synth.Sine(0.06, synth.Glide(700, 1500).Times(1+0.17*float64(i*3%5))).Decay(0.02).After(0.13 * float64(i*i%4))
			})
			return synth.Mix(synth.Noise(4.5, 19).BandPass(synth.Flat(700), 1).Level(0.25), drips.Echo(0.21, 0.35).Level(1).After(0.5)).Seamless(0.5)
		}},
		{Cue: "maze-forge-air", Quieter: 10, Loop: true, Make: func() synth.Wave {
			return synth.Mix(synth.Noise(4.5, 20).LowPass(synth.Glide(150, 380, 150), 2).Level(1), synth.Series(2, 0.4, func(int) synth.Wave { return mazeClang(0.5, 420) }).Level(0.2).After(1.5)).Seamless(0.5)
		}},
	})
}

func mazeGrind(seconds, hz float64) synth.Wave {
	return synth.Noise(seconds, 10).BandPass(synth.Glide(hz, 1.3*hz, hz), 2).Tremolo(27, 0.6).Fade(0.04, 0.1)
}

func mazeClang(seconds, hz float64) synth.Wave {
	return synth.FM(seconds, synth.Flat(hz), 2.76, synth.Line(3, 0.5)).Decay(seconds / 5)
}

func mazeBellow(seconds float64, pitch synth.Curve) synth.Wave {
	return synth.Mix(synth.Saw(seconds, pitch.Vibrato(31, 1.2)).Level(1), synth.Noise(seconds, 21).Level(0.4)).Vowels(synth.Mm, synth.Oh, synth.Ah, synth.Oh).Level(1).Drive(4).Fade(0.05, seconds/3)
}
