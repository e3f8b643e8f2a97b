package synth

import (
	"math"
	"slices"
	"testing"
)

// strength returns the amplitude of one frequency in a wave.
func strength(w Wave, hz float64) float64 {
	var re, im float64
	for i, x := range w {
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / Rate)
		re, im = re+x*cos, im+x*sin
	}
	return 2 * math.Hypot(re, im) / float64(len(w))
}

func TestWavesHoldTheFrequenciesThatTheoryGives(t *testing.T) {
	a := Flat(440)
	tone := Sine(1, a)
	for _, c := range []struct {
		name     string
		wave     Wave
		hz, want float64
	}{
		{"sine", tone, 440, 1},
		{"triangle", Triangle(1, a), 1320, 8 / (9 * math.Pi * math.Pi)},
		{"saw", Saw(1, a), 880, 1 / math.Pi},
		{"square", Pulse(1, a, 0.5), 440, 4 / math.Pi},
		{"square's even overtone", Pulse(1, a, 0.5), 880, 0},
		{"FM sideband", FM(1, a, 3, Flat(1)), 1760, math.J1(1)},
		{"low-pass at its cutoff", tone.LowPass(a, 2), 440, 2},
		{"low-pass far below", tone.LowPass(Flat(44), 0.7), 440, 0.01},
		{"high-pass far above", tone.HighPass(Flat(4400), 0.7), 440, 0.01},
		{"band-pass at its centre", tone.BandPass(a, 5), 440, 1},
	} {
		if got := strength(c.wave, c.hz); math.Abs(got-c.want) > 0.01 {
			t.Errorf("%s: %v Hz is at %.3f, want %.3f", c.name, c.hz, got, c.want)
		}
	}
}

func TestCurves(t *testing.T) {
	for name, c := range map[string]struct {
		curve Curve
		want  float64
	}{
		"line": {Line(0, 8, 0, 0), 6}, "glide": {Glide(100, 400, 1), 200},
		"drop": {Drop(9, 1, 0.25), 3}, "arpeggio": {Arpeggio(0.1, 1, 2, 3), 3}, "vibrato": {Flat(100).Vibrato(0.5, 12), 200},
	} {
		if got := c.curve(0.5, 2); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestMelodyReadsNotesRestsLengthsAndChords(t *testing.T) {
	var played [][2]float64
	w := Melody(func(seconds, hz float64) Wave {
		played = append(played, [2]float64{seconds, math.Round(hz)})
		return Silence(seconds)
	}, 0.5, "A4 -:2 C#5+Bb3:3 -")
	if want := [][2]float64{{0.5, 440}, {1.5, 554}, {1.5, 233}}; !slices.Equal(played, want) || w.Seconds() != 3.5 {
		t.Errorf("played %v in %v s", played, w.Seconds())
	}
}

func TestMasterSetsTheLevel(t *testing.T) {
	// A sine at -20 dB has an amplitude of 0.1 √2.
	if got := strength(Sine(1, Flat(2000)).Gain(37).Master(-20), 2000); math.Abs(got-0.1414) > 0.003 {
		t.Errorf("the amplitude is %.4f", got)
	}
}

func TestASeamlessLoopJoinsUpAndKeepsItsLevel(t *testing.T) {
	for _, hz := range []float64{100, 100.5} {
		loop := Sine(0.6, Flat(hz)).Seamless(0.1)
		twice := Join(loop, loop)
		for i := 1; i < len(twice); i++ {
			if jump := math.Abs(twice[i] - twice[i-1]); jump > 0.03 || math.Abs(twice[i]) > 1.01 {
				t.Fatalf("%v Hz: frame %d jumps by %.3f to %.3f", hz, i, jump, twice[i])
			}
		}
	}
}
