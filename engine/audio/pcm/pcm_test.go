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
