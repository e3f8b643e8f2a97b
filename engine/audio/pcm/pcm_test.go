package pcm_test

import (
	"math"
	"slices"
	"testing"

	"coverdisk/engine/audio/audiotest"
	"coverdisk/engine/audio/pcm"
)

func TestPeaks(t *testing.T) {
	s := &pcm.Sample{Rate: 8000, Channels: 2, PCM: []int16{1, 2, -3, 4, 5, 6, 7, 8}}
	for n, want := range map[int][]pcm.Peak{
		0: {},
		2: {{-3, 4}, {5, 8}},
		5: {{1, 2}, {1, 2}, {-3, 4}, {5, 6}, {7, 8}},
	} {
		if got := s.Peaks(n); !slices.Equal(got, want) {
			t.Errorf("%d columns: got %v, want %v", n, got, want)
		}
	}
}

func TestResamplingInPiecesLeavesNoSeams(t *testing.T) {
	for _, rate := range []int{8000, 44100, 48000, 192000} {
		got, want := audiotest.Sine(rate, rate/2, 440).Resampled(48000), audiotest.Sine(48000, 24000, 440)
		if got.Frames() != want.Frames() {
			t.Fatalf("%d Hz: %d frames", rate, got.Frames())
		}
		for i := 100; i < want.Frames()-100; i++ {
			if math.Abs(float64(got.PCM[i]-want.PCM[i])) > 20 {
				t.Fatalf("%d Hz: frame %d is %d, want %d", rate, i, got.PCM[i], want.PCM[i])
			}
		}
	}
}

func TestEdits(t *testing.T) {
	stereo := &pcm.Sample{Rate: 100, Channels: 2, PCM: []int16{1, 2, 3, 4, 5, 6}}
	if got := stereo.Reversed().PCM; !slices.Equal(got, []int16{5, 6, 3, 4, 1, 2}) {
		t.Errorf("reversed, it is %v", got)
	}
	if got := stereo.Edited(stereo.Unedited()); got.Rate != 100 || !slices.Equal(got.PCM, stereo.PCM) {
		t.Errorf("unedited, it is %v", got)
	}
	tone := audiotest.Sine(8000, 8000, 100)
	cut := tone.Edited(pcm.Edit{From: 20, To: 4021, Gain: 0.5, Semitones: 12}) // from one crest to another
	if cut.Rate != 16000 || cut.Frames() != 4001 || cut.PCM[0] != 0 || cut.PCM[4000] != 0 || math.Abs(float64(cut.PCM[80])-8192) > 4 {
		t.Errorf("%d frames at %d Hz, beginning %v", cut.Frames(), cut.Rate, cut.PCM[:4])
	}
}

func TestSilenceAndLoudnessAreFoundBeneathHissAndOffset(t *testing.T) {
	for _, hiss := range []int{0, 60} {
		s, tone := &pcm.Sample{Rate: 8000, Channels: 1, PCM: make([]int16, 24000)}, audiotest.Sine(8000, 4000, 500)
		for i := range s.PCM {
			s.PCM[i] = int16(300 + hiss*(i*i%7-3)/3)
		}
		for i, value := range tone.PCM {
			s.PCM[8000+i] += value / 16
		}
		from, to := s.Sounding()
		// A sine of 1/32 is at -33.1 dB, which is 19.1 dB or nine times short.
		if gain := s.Part(from, to).GainTo(-14); from != 7920 || to != 12400 || math.Abs(gain-9) > 0.1 {
			t.Errorf("with a hiss of %d, it sounds from %d to %d and needs a gain of %.2f", hiss, from, to, gain)
		}
	}
	click := &pcm.Sample{Rate: 8000, Channels: 1, PCM: append(make([]int16, 4000), 16384)}
	if gain := click.GainTo(-14); math.Abs(gain-1.96) > 0.01 {
		t.Errorf("a click would clip at a gain of %.2f", gain)
	}
}
