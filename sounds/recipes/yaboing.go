package recipes

import "coverdisk/sounds/synth"

func init() {
	register("yaboing", []Recipe{
		// A digit: the rubbery boing. The scene pitches it by the digit.
		{Cue: "yaboing-digit", Quieter: 1, Make: func() synth.Wave {
			spring := synth.FM(0.26, synth.Glide(190, 330, 300).Vibrato(24, 1.6), 2, synth.Line(2.2, 0.3))
			return synth.Mix(spring.Decay(0.07), synth.Thud(0.08, 140).Gain(0.5))
		}},
		{Cue: "yaboing-mystery", Make: func() synth.Wave {
			return synth.Mix(synth.Melody(synth.Bell, 0.04, "C5 F#5 A#5 E6:3"), synth.Sine(0.2, synth.Glide(300, 900)).Decay(0.08).Gain(0.4))
		}},
		{Cue: "yaboing-times", Make: func() synth.Wave {
			return synth.Mix(synth.Melody(synth.Chip, 0.045, "G4 C5 E5 G5+C6:4").Echo(0.09, 0.25), synth.Click(2400).Gain(0.6))
		}},
		{Cue: "yaboing-plus", Quieter: 2, Make: func() synth.Wave { return synth.Melody(synth.Marimba, 0.07, "C5 G5:2") }},
		{Cue: "yaboing-less", Quieter: 2, Make: func() synth.Wave {
			return synth.Pulse(0.24, synth.Glide(440, 400, 180), 0.3).LowPass(synth.Flat(2200), 1).Fade(0.005, 0.1)
		}},
		{Cue: "yaboing-pop", Quieter: 1, Make: func() synth.Wave {
			return synth.Mix(synth.Sine(0.11, synth.Drop(1300, 180, 0.014)).Decay(0.03), synth.Noise(0.05, 1).Decay(0.008).Gain(0.5))
		}},
		{Cue: "yaboing-swap", Quieter: 3, Make: func() synth.Wave {
			return synth.Mix(synth.Triangle(0.2, synth.Glide(350, 800)), synth.Triangle(0.2, synth.Glide(800, 350))).Fade(0.02, 0.08)
		}},
		{Cue: "yaboing-nothing", Quieter: 6, Make: func() synth.Wave { return synth.Series(2, 0.07, func(int) synth.Wave { return synth.Thud(0.06, 210) }) }},
		// The bottom entry whistles down into the trashcan, and the lid clangs.
		{Cue: "yaboing-drop", Quieter: 2, Make: func() synth.Wave {
			lid := synth.FM(0.3, synth.Flat(310), 3.7, synth.Line(4, 0.5)).Decay(0.06)
			return synth.Mix(synth.Sine(0.42, synth.Glide(1500, 500)).Fade(0.03, 0.05).Gain(0.4), lid.After(0.45))
		}},
		// The number swells until it bursts, and its bits tinkle down.
		{Cue: "yaboing-overflow", Make: func() synth.Wave {
			bits := synth.Series(7, 0.055, func(i int) synth.Wave { return synth.Bell(0.05, 2100-170*float64(i*3%7)) })
			return synth.Mix(synth.Saw(0.16, synth.Glide(200, 1400)).Fade(0.01, 0.01).Gain(0.5),
				synth.ChipNoise(0.3, synth.Glide(5000, 700), 2).Decay(0.07).After(0.15), bits.Level(0.5).After(0.22))
		}},
		{Cue: "yaboing-guru", Make: func() synth.Wave {
			return synth.Mix(synth.Pulse(0.55, synth.Arpeggio(0.07, 233, 165), 0.5), synth.Saw(0.55, synth.Glide(110, 55)).Drive(4).Gain(0.6)).Fade(0.005, 0.15)
		}},
		{Cue: "yaboing-tick", Quieter: 2, Make: func() synth.Wave { return synth.Mix(synth.Click(1700), synth.Sine(0.07, synth.Flat(1320)).Decay(0.02)) }},
		{Cue: "yaboing-dup", Quieter: 2, Make: func() synth.Wave { return synth.Melody(synth.Marimba, 0.08, "E5 E5:2") }},
		{Cue: "yaboing-square", Make: func() synth.Wave { return synth.Melody(synth.Chip, 0.05, "C4 C5 C6:3").Echo(0.08, 0.3) }},
		// A hum rises, and two lumps of iron meet.
		{Cue: "yaboing-join", Quieter: 1, Make: func() synth.Wave {
			clank := synth.FM(0.2, synth.Flat(520), 2.8, synth.Line(3, 0.4)).Decay(0.04)
			return synth.Mix(synth.Saw(0.13, synth.Glide(90, 330)).Fade(0.02, 0.01).Gain(0.5), clank.After(0.12))
		}},
		{Cue: "yaboing-split", Quieter: 2, Make: func() synth.Wave {
			return synth.Mix(synth.Noise(0.06, 3).Decay(0.015), synth.Melody(synth.Marimba, 0.07, "A5 D5:2").After(0.05))
		}},
		{Cue: "yaboing-wake", Quieter: 2, Make: func() synth.Wave { return synth.Melody(synth.Bell, 0.07, "G5 B5 D6 G6:3") }},
		// A till.
		{Cue: "yaboing-cash", Make: func() synth.Wave {
			return synth.Mix(synth.Series(3, 0.035, func(int) synth.Wave { return synth.Click(1500) }), synth.Melody(synth.Bell, 0.08, "E6 A6:5").After(0.11))
		}},
		{Cue: "yaboing-undo", Quieter: 3, Make: func() synth.Wave {
			return synth.Triangle(0.24, synth.Glide(900, 500, 240).Vibrato(30, 2)).Fade(0.08, 0.03)
		}},
		{Cue: "yaboing-bite", Make: func() synth.Wave {
			return synth.Mix(synth.Saw(0.28, synth.Glide(260, 70)).Drive(5).Fade(0.005, 0.1), synth.ChipNoise(0.15, synth.Glide(4000, 900), 5).Decay(0.04))
		}},
		{Cue: "yaboing-door", Quieter: 6, Make: func() synth.Wave { return synth.Mix(synth.Thud(0.09, 170), synth.Click(900).Gain(0.5)) }},
		{Cue: "yaboing-swing", Quieter: 6, Make: func() synth.Wave {
			return synth.Noise(0.15, 4).LowPass(synth.Glide(600, 3200, 900), 2).Fade(0.05, 0.07)
		}},
		{Cue: "yaboing-bat", Make: func() synth.Wave {
			return synth.Mix(synth.Sine(0.14, synth.Drop(1100, 420, 0.01)).Decay(0.035), synth.Click(2000), synth.Thud(0.08, 160).Gain(0.6))
		}},
		// An alarm clock.
		{Cue: "yaboing-time", Make: func() synth.Wave {
			return synth.Series(12, 0.045, func(i int) synth.Wave { return synth.Bell(0.06, 1500+180*float64(i%2)) })
		}},
	})
}
