package recipes

import "coverdisk/sounds/synth"

// GARBAGE has a calculator's piezo beeper, and a small robot's servos.
func init() {
	beeps := func(beat float64, notes string) func() synth.Wave {
		return func() synth.Wave { return synth.Melody(garbagePiezo, beat, notes) }
	}
	sweep := func(seconds float64, pitches ...float64) func() synth.Wave {
		return func() synth.Wave {
			return synth.Triangle(seconds, synth.Glide(pitches...)).Tremolo(34, 0.5).Fade(0.005, seconds/2)
		}
	}
	register("garbage", []Recipe{
		{Cue: "garbage-step", Quieter: 10, Make: func() synth.Wave {
			return synth.Mix(synth.Triangle(0.06, synth.Drop(620, 390, 0.01)).Decay(0.016), synth.Click(1700).Gain(0.25))
		}},
		{Cue: "garbage-push", Quieter: 6, Make: func() synth.Wave {
			servo := synth.Saw(0.13, synth.Glide(150, 215, 180)).BandPass(synth.Flat(760), 1.4).Level(0.5)
			scrape := synth.Noise(0.13, 4).BandPass(synth.Glide(900, 1500), 2.5).Level(0.3)
			return synth.Mix(synth.Mix(servo, scrape).Fade(0.01, 0.06), synth.Thud(0.07, 170).Gain(0.5))
		}},
		{Cue: "garbage-store", Quieter: 2, Make: func() synth.Wave {
			return synth.Mix(synth.Click(2100).Gain(0.5), synth.Melody(synth.Bell, 0.06, "G5 D6:3").After(0.02))
		}},
		{Cue: "garbage-unstore", Quieter: 5, Make: func() synth.Wave { return synth.Melody(synth.Marimba, 0.055, "D6 G5:2") }},
		{Cue: "garbage-blocked", Quieter: 5, Make: func() synth.Wave {
			return synth.Pulse(0.11, synth.Flat(165), 0.5).LowPass(synth.Flat(650), 0.9).Fade(0.004, 0.04)
		}},
		{Cue: "garbage-undo", Quieter: 9, Make: sweep(0.07, 880, 520)},
		{Cue: "garbage-redo", Quieter: 9, Make: sweep(0.07, 520, 880)},
		{Cue: "garbage-reset", Quieter: 4, Make: sweep(0.32, 1500, 900, 220)},
		{Cue: "garbage-snapshot", Quieter: 5, Make: func() synth.Wave {
			return synth.Mix(synth.Click(2600).Gain(0.6), synth.Click(1500).After(0.05).Gain(0.6), beeps(0.05, "A6:2")().After(0.08))
		}},
		{Cue: "garbage-return", Quieter: 4, Make: sweep(0.24, 1200, 420, 880)},
		{Cue: "garbage-pick", Quieter: 6, Make: beeps(0.035, "E5 B5")},
		{Cue: "garbage-lost", Quieter: 3, Make: func() synth.Wave {
			say := func(seconds float64, pitch synth.Curve, vowel synth.Vowel) synth.Wave {
				return synth.Pulse(seconds, pitch, 0.2).Vowels(vowel, vowel).Fade(0.01, 0.05)
			}
			return synth.Join(say(0.12, synth.Flat(392), synth.Uh), synth.Silence(0.04), say(0.24, synth.Glide(311, 277), synth.Oh))
		}},
		{Cue: "garbage-hint", Quieter: 3, Make: func() synth.Wave { return synth.Melody(synth.Bell, 0.05, "D6 F#6 A6:3") }},
		{Cue: "garbage-stuck", Quieter: 4, Make: beeps(0.11, "E5 C5 G#4:2")},
		{Cue: "garbage-level", Quieter: 6, Make: beeps(0.04, "G5 B5 D6:2")},
		{Cue: "garbage-off", Quieter: 5, Make: sweep(0.4, 900, 300, 110)},
		{Cue: "garbage-on", Quieter: 5, Make: sweep(0.2, 220, 700, 1320)},
		{Cue: "garbage-fanfare", Make: func() synth.Wave {
			const beat = 0.085
			return synth.Mix(
				synth.Melody(garbagePiezo, beat, "D5 G5 B5 D6:2 B5 C6 E6 G6:2 F#6:2 G6:6"),
				synth.Melody(synth.Pluck, beat, "G3:3 B3:3 C4:4 D4:2 G3+G4:6").Gain(0.8),
				synth.Melody(synth.Bell, beat, "-:12 B6 D7:4").Gain(0.3),
			).Reverb(0.35, 0.2)
		}},
	})
}

func garbagePiezo(seconds, hz float64) synth.Wave {
	return synth.Pulse(seconds, synth.Flat(hz), 0.4).LowPass(synth.Flat(3600), 1.2).Shape(synth.Line(1, 0.6)).Fade(0.003, min(seconds/3, 0.08))
}
