package recipes

import "coverdisk/sounds/synth"

// Maze is bare concrete: nearly everything in it comes back off the walls.
func init() {
	register("maze", []Recipe{
		{Cue: "maze-step", Quieter: 9, Make: func() synth.Wave {
			heel := synth.Mix(synth.Thud(0.09, 120).Level(1), synth.Noise(0.05, 1).BandPass(synth.Flat(1100), 1.5).Decay(0.01).Level(0.8))
			return mazeEcho(synth.Mix(heel, synth.Noise(0.06, 2).BandPass(synth.Flat(2300), 2).Decay(0.014).Level(0.35).After(0.045)))
		}},
		{Cue: "maze-splash", Quieter: 9, Make: func() synth.Wave {
			return mazeEcho(synth.Mix(synth.Thud(0.07, 130).Level(0.6), synth.Noise(0.18, 3).BandPass(synth.Glide(1500, 3800), 1.6).Decay(0.04).Level(1),
				synth.Sine(0.06, synth.Glide(700, 1500)).Decay(0.02).Level(0.4).After(0.06)))
		}},
		{Cue: "maze-bump", Quieter: 6, Make: func() synth.Wave {
			return mazeEcho(synth.Mix(synth.Thud(0.2, 78).Level(1), synth.Noise(0.12, 4).LowPass(synth.Flat(700), 1).Decay(0.035).Level(0.7)))
		}},
		{Cue: "maze-chalk", Quieter: 5, Make: func() synth.Wave {
			return synth.Series(3, 0.12, func(i int) synth.Wave {
				hz := 2600 + 450*float64(i)
				return synth.Noise(0.1, uint64(i)).BandPass(synth.Glide(hz, 1.4*hz), 5).Tremolo(70, 0.6).Fade(0.006, 0.04)
			}).Reverb(0.5, 0.2)
		}},
		{Cue: "maze-wipe", Quieter: 7, Make: func() synth.Wave {
			return synth.Noise(0.34, 5).BandPass(synth.Glide(900, 1700, 800, 1400), 1.4).Tremolo(8, 0.7).Fade(0.04, 0.1)
		}},
		{Cue: "maze-map-open", Quieter: 5, Make: func() synth.Wave {
			return synth.Mix(mazePaper(synth.Glide(1500, 4200)).Level(1), synth.Melody(synth.Marimba, 0.09, "E5 B4").Level(0.5).After(0.12))
		}},
		{Cue: "maze-map-shut", Quieter: 8, Make: func() synth.Wave { return mazePaper(synth.Glide(3800, 1200)) }},
		{Cue: "maze-wind", Quieter: 6, Loop: true, Make: func() synth.Wave {
			gusts := synth.Noise(5.5, 6).BandPass(synth.Glide(380, 620, 430, 760, 520, 380), 3).Shape(synth.Line(0.7, 1, 0.6, 1, 0.8, 0.7))
			return synth.Mix(gusts.Level(1), synth.Noise(5.5, 7).BandPass(synth.Glide(900, 1180, 860, 1300, 900), 22).Level(0.35)).Seamless(0.5)
		}},
		{Cue: "maze-hurry", Quieter: 4, Make: func() synth.Wave {
			return synth.Mix(synth.Thud(0.14, 70).Level(1), synth.Thud(0.14, 62).Level(0.7).After(0.17), synth.Chip(0.07, synth.Note("E6")).Level(0.35))
		}},
		{Cue: "maze-escape", Make: func() synth.Wave {
			bird := synth.Series(3, 0.1, func(int) synth.Wave { return synth.Sine(0.07, synth.Glide(2700, 3900, 3100)).Fade(0.015, 0.03) })
			return synth.Mix(synth.Melody(synth.Bell, 0.09, "E5 G#5 B5 E6 F#6 G#6:6").Level(1),
				synth.Melody(synth.Brass, 0.09, "B3+E4:3 E4+G#4+B4:9").Level(0.7), bird.Level(0.25).After(1.1)).Reverb(0.5, 0.2)
		}},
		{Cue: "maze-lost", Quieter: 1, Make: func() synth.Wave {
			return mazeEcho(synth.Mix(synth.Thud(0.4, 60).Level(1), synth.Saw(1.1, synth.Glide(200, 150, 45)).LowPass(synth.Glide(1800, 250), 2).Fade(0.01, 0.5).Level(0.8)))
		}},
		{Cue: "maze-trace", Quieter: 10, Make: func() synth.Wave { return synth.Marimba(0.09, synth.Note("E5")) }},
	})
}

func mazeEcho(dry synth.Wave) synth.Wave { return dry.Echo(0.13, 0.3).Reverb(0.8, 0.3) }

func mazePaper(pitch synth.Curve) synth.Wave {
	return synth.Mix(synth.Crackle(0.24, synth.Flat(700), 8).Level(1), synth.Noise(0.24, 9).Level(0.35)).BandPass(pitch, 1).Fade(0.02, 0.08)
}
