package synth

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Instrument plays a note of about the given length. One that rings may run over.
type Instrument func(seconds, hz float64) Wave

// Chip is a home computer's plain voice.
func Chip(seconds, hz float64) Wave {
	return Pulse(seconds, Flat(hz), 0.25).LowPass(Flat(5000), 0.7).Shape(Drop(1, 0.5, 0.04)).Fade(0.002, seconds/4)
}

// Brass swells and brightens, for fanfares.
func Brass(seconds, hz float64) Wave {
	pitch := Drop(0.96*hz, hz, 0.012).Vibrato(6, 0.1)
	return Mix(Saw(seconds, pitch), Saw(seconds, pitch.Times(1.004)).Gain(0.5)).
		LowPass(Drop(hz, 5*hz, 0.02), 1.2).Fade(0.01, seconds/4).Gain(0.6)
}

// Marimba is a short wooden note.
func Marimba(seconds, hz float64) Wave {
	return partials(seconds+0.1, hz, [][3]float64{{1, 1, 0.25}, {4, 0.35, 0.08}, {9.2, 0.1, 0.03}})
}

// Bell is a small, bright chime.
func Bell(seconds, hz float64) Wave {
	return partials(seconds+0.3, hz, [][3]float64{{1, 0.8, 0.22}, {2.01, 0.3, 0.16}, {2.76, 0.25, 0.1}, {5.4, 0.12, 0.05}})
}

// Pluck is a string, whose higher overtones die first.
func Pluck(seconds, hz float64) Wave {
	var overtones [][3]float64
	for n := 1.0; n <= 8; n++ {
		overtones = append(overtones, [3]float64{n, 0.7 * math.Sin(n*math.Pi/5) / n, 0.3 / math.Sqrt(n)})
	}
	return partials(seconds+0.15, hz, overtones)
}

// partials sums sines, each given as its ratio to hz, its level, and its half-life as a share of the length.
func partials(seconds, hz float64, table [][3]float64) Wave {
	var sines []Wave
	for _, p := range table {
		if hz*p[0] < Rate/2 {
			sines = append(sines, Sine(seconds, Flat(hz*p[0])).Gain(p[1]).Decay(p[2]*seconds))
		}
	}
	return Mix(sines...)
}

// Thud is something heavy landing, with enough overtones to be heard on a small speaker.
func Thud(seconds, hz float64) Wave {
	return Sine(seconds, Drop(3*hz, hz, seconds/14)).Decay(seconds / 5).Drive(2)
}

// Click is a tick of plastic or wood, 30 ms long.
func Click(hz float64) Wave {
	return Noise(0.03, uint64(hz)).Decay(0.002).BandPass(Flat(hz), 4).Fade(0, 0.01).Level(1)
}

// Melody plays notes in turn, such as "C5 E5 - G5:2 C5+E5+G5:4". A note lasts one
// beat, or as many as follow its colon; "-" is a rest and "+" makes a chord.
// It panics on a mistake in the notes.
func Melody(play Instrument, beat float64, notes string) Wave {
	var waves []Wave
	var at float64
	for word := range strings.FieldsSeq(notes) {
		chord, beats := word, 1.0
		if before, after, found := strings.Cut(word, ":"); found {
			var err error
			if beats, err = strconv.ParseFloat(after, 64); err != nil {
				panic(fmt.Sprintf("synth: %q has no length after its colon", word))
			}
			chord = before
		}
		for name := range strings.SplitSeq(chord, "+") {
			if name != "-" {
				waves = append(waves, play(beats*beat, Note(name)).After(at))
			}
		}
		at += beats * beat
	}
	return Mix(append(waves, Silence(at))...)
}

// Note returns the pitch of a name such as "A4" (440), "F#5" or "Bb3". It panics on any other.
func Note(name string) float64 {
	if len(name) == 2 || len(name) == 3 {
		semitone := strings.IndexByte("C D EF G A B", name[0])
		shift, known := map[string]int{"": 0, "#": 1, "b": -1}[name[1:len(name)-1]]
		octave, err := strconv.Atoi(name[len(name)-1:])
		if semitone >= 0 && known && err == nil {
			const a4 = 4*12 + 9
			return 440 * math.Exp2(float64(octave*12+semitone+shift-a4)/12)
		}
	}
	panic(fmt.Sprintf("synth: %q is not a note", name))
}
