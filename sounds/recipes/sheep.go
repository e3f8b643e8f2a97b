package recipes

import "coverdisk/sounds/synth"

func init() {
	register("sheep", []Recipe{
		// A hit by either side: a thud, and a yelp that could be anyone's.
		{Cue: "sound01", Make: func() synth.Wave {
			yelp := synth.Saw(0.19, synth.Glide(480, 1020, 880, 560)).Vowels(synth.Ee, synth.Aa, synth.Oo).Fade(0.015, 0.07)
			return synth.Mix(synth.Thud(0.2, 105), synth.Click(1200).Gain(0.6), yelp.Level(0.9).After(0.07))
		}},
		// The player misses: a bush is shaken three times, and a twig snaps.
		{Cue: "sound02", Quieter: 4, Make: func() synth.Wave {
			shakes := synth.Series(3, 0.11, func(i int) synth.Wave {
				n := float64(i)
				leaves := synth.Mix(synth.Crackle(0.17, synth.Flat(900), uint64(i)), synth.Noise(0.17, uint64(i)).Gain(0.12))
				return leaves.BandPass(synth.Glide(2400-300*n, 3800-500*n), 1.1).Fade(0.035, 0.12).Level(1 - 0.25*n)
			})
			return synth.Mix(shakes, synth.Click(1000).Gain(0.5).After(0.1))
		}},
		// The computer misses: a wolf lands in the turf and snorts.
		{Cue: "sound03", Quieter: 2, Make: func() synth.Wave {
			turf := synth.Noise(0.14, 3).LowPass(synth.Glide(1500, 300), 0.8).Decay(0.03)
			nose := synth.Noise(0.2, 4).Vowels(synth.Uh, synth.Mm).Tremolo(42, 0.9)
			grunt := synth.Saw(0.2, synth.Glide(135, 80)).Vowels(synth.Uh, synth.Mm)
			snort := synth.Mix(nose.Level(1), grunt.Level(0.5)).Fade(0.02, 0.12)
			return synth.Mix(synth.Thud(0.18, 78), turf.Level(0.6), snort.Level(0.95).After(0.2))
		}},
		// A wolf dies: "a-wooo", up and all the way down.
		{Cue: "sound04", Make: func() synth.Wave {
			return sheepHowl(1.25, synth.Glide(290, 560, 660, 640, 540, 400, 240)).Reverb(0.45, 0.2)
		}},
		// A sheep dies: a long bleat that sags, and a small flop.
		{Cue: "sound05", Make: func() synth.Wave {
			bleat := sheepBleat(0.95, synth.Glide(330, 345, 310, 270, 195), 8.5).Shape(synth.Line(1, 1, 0.8, 0.5))
			return synth.Mix(bleat, synth.Thud(0.16, 90).Gain(0.5).After(0.97))
		}},
		{Cue: "sheep-pick", Quieter: 3, Make: func() synth.Wave { return sheepBleat(0.3, synth.Glide(350, 420, 440), 13) }},
		{Cue: "sheep-move", Quieter: 8, Make: func() synth.Wave { return synth.Mix(sheepHoof(760), sheepHoof(590).After(0.055).Gain(0.7)) }},
		{Cue: "sheep-turn", Quieter: 6, Make: func() synth.Wave {
			swish := synth.Noise(0.13, 5).BandPass(synth.Glide(700, 2600), 3).Fade(0.05, 0.05)
			hop := synth.Sine(0.12, synth.Glide(330, 700)).Fade(0.01, 0.05)
			return synth.Mix(swish.Level(0.4), hop.Gain(0.35), sheepHoof(680).After(0.13))
		}},
		// Wool meets wool, and someone says "uh-uh".
		{Cue: "sheep-blocked", Quieter: 3, Make: func() synth.Wave {
			no := synth.Series(2, 0.125, func(i int) synth.Wave {
				hz := 255 - 50*float64(i)
				return synth.Saw(0.095, synth.Glide(hz, 0.9*hz)).Vowels(synth.Uh, synth.Eh).Fade(0.008, 0.03)
			})
			return synth.Mix(synth.Thud(0.09, 130).Gain(0.6), no.Level(1).After(0.04))
		}},
		{Cue: "sheep-shuffle", Quieter: 3, Make: func() synth.Wave {
			hooves := synth.Series(11, 0.04, func(i int) synth.Wave {
				return sheepHoof(float64(520 + i*7%5*95)).After(float64(i%3) * 0.008)
			})
			return synth.Mix(hooves.Shape(synth.Line(0.7, 1, 1, 0.5)), sheepBleat(0.2, synth.Glide(520, 640), 16).Gain(0.5).After(0.22))
		}},
		// The shepherd's horn, and an answer from the forest.
		{Cue: "sheep-start", Quieter: 2, Make: func() synth.Wave {
			horn := synth.Melody(synth.Brass, 0.14, "G3 D4:3").LowPass(synth.Flat(1400), 0.7)
			howl := sheepHowl(0.8, synth.Glide(400, 590, 600, 440)).LowPass(synth.Flat(1100), 0.7)
			return synth.Mix(horn.Level(1), howl.Level(0.4).After(0.55)).Reverb(0.6, 0.4)
		}},
		// Three sniffs and a bark.
		{Cue: "sheep-dog", Quieter: 2, Make: func() synth.Wave {
			sniffs := synth.Series(3, 0.09, func(i int) synth.Wave {
				return synth.Noise(0.06, uint64(i)).BandPass(synth.Glide(1800, 3200), 2).Fade(0.02, 0.02)
			})
			bark := synth.Saw(0.15, synth.Glide(260, 430, 220)).Vowels(synth.Oo, synth.Ah, synth.Uh).Drive(2).Fade(0.01, 0.06)
			return synth.Mix(sniffs.Level(0.4), bark.Level(1).After(0.32))
		}},
		{Cue: "sheep-bell", Quieter: 3, Make: func() synth.Wave { return synth.Melody(synth.Bell, 0.16, "A5 F5 A5:4").Reverb(0.4, 0.2) }},
		{Cue: "sheep-whistle", Quieter: 5, Make: func() synth.Wave {
			return synth.Join(synth.Sine(0.14, synth.Glide(1300, 2300)).Fade(0.02, 0.03), synth.Sine(0.3, synth.Glide(1400, 2200, 1300)).Fade(0.02, 0.08).After(0.05))
		}},
		{Cue: "sheep-earn", Quieter: 5, Make: func() synth.Wave { return synth.Melody(synth.Pluck, 0.07, "G4 B4 D5 G5:4") }},
		// Far off, and rising: this wolf is alive.
		{Cue: "sheep-howl", Quieter: 2, Make: func() synth.Wave {
			return sheepHowl(1.1, synth.Glide(330, 480, 500, 720, 740)).Reverb(0.7, 0.45)
		}},
		{Cue: "sheep-growl", Quieter: 4, Make: func() synth.Wave {
			return synth.Saw(0.45, synth.Glide(70, 95, 80).Vibrato(31, 2)).Vowels(synth.Uh, synth.Ah, synth.Uh).Tremolo(27, 0.7).Drive(2).Fade(0.05, 0.12)
		}},
		{Cue: "sheep-curtain", Quieter: 6, Make: func() synth.Wave {
			return synth.Noise(0.4, 8).BandPass(synth.Glide(500, 1900, 800), 1.5).Fade(0.12, 0.2)
		}},
		// The flock sings its own fanfare.
		{Cue: "sheep-win", Make: func() synth.Wave {
			const beat = 0.15
			sing := func(seconds, hz float64) synth.Wave {
				return sheepBleat(0.92*seconds, synth.Drop(0.9*hz, hz, 0.015), 10)
			}
			return synth.Mix(
				synth.Melody(sing, beat, "C4 E4 G4 C5:2 G4 C5+E4+G4:6"),
				synth.Melody(synth.Pluck, beat, "C3:3 G3:3 C3+C4:5").Gain(0.7),
				synth.Melody(synth.Bell, beat/2, "-:12 C6 E6 G6 C7:4").Gain(0.35),
			).Reverb(0.3, 0.15)
		}},
		// A muted trombone sinks by semitones, and a wolf, well fed, burps.
		{Cue: "sheep-lose", Quieter: 1, Make: func() synth.Wave {
			wah := func(seconds, hz float64) synth.Wave {
				return synth.Saw(seconds, synth.Glide(hz, hz, 0.97*hz).Vibrato(6, 0.6*seconds)).
					LowPass(synth.Glide(400, 1600, 1000, 450), 3).Fade(0.03, 0.08)
			}
			burp := synth.Saw(0.27, synth.Glide(75, 98, 84, 58).Vibrato(29, 2)).Vowels(synth.Oh, synth.Ah, synth.Uh, synth.Oo).Drive(2)
			return synth.Join(synth.Melody(wah, 0.27, "D4 C#4 C4 B3:2.6").Level(1), burp.Fade(0.015, 0.05).After(0.12))
		}},
	})
}

// sheepBleat is "baa": lips that open on a voice whose pitch and level shake together.
func sheepBleat(seconds float64, pitch synth.Curve, wobble float64) synth.Wave {
	throat := synth.Mix(synth.Saw(seconds, pitch.Vibrato(wobble, 0.8).Vibrato(67, 0.25)), synth.Noise(seconds, 6).Gain(0.15))
	return throat.Vowels(synth.Eh, synth.Aa, synth.Aa, synth.Aa, synth.Eh).
		LowPass(synth.Drop(200, 5000, 0.04), 0.8).Drive(1.5).
		Tremolo(wobble, 0.65).Fade(0.015, seconds/4).Level(1)
}

// sheepHowl is a nearly pure voice, in a mouth that closes from "ah" to "oo".
func sheepHowl(seconds float64, pitch synth.Curve) synth.Wave {
	pitch = pitch.Vibrato(5.5, 0.25)
	mouth := synth.Mix(synth.Saw(seconds, pitch), synth.Noise(seconds, 7).Gain(0.2)).Vowels(synth.Ah, synth.Oh, synth.Oo, synth.Oo, synth.Oo)
	return synth.Mix(synth.Sine(seconds, pitch).Gain(-0.7), synth.Sine(seconds, pitch.Times(2)).Gain(0.15), mouth.Level(0.7)).
		Shape(synth.Line(0.7, 1, 1, 0.8, 0.5)).Fade(0.06, seconds/4)
}

// sheepHoof is one hollow clop.
func sheepHoof(hz float64) synth.Wave {
	return synth.Mix(synth.Sine(0.05, synth.Drop(1.4*hz, hz, 0.003)).Decay(0.008), synth.Click(2.7*hz).Gain(0.5))
}
