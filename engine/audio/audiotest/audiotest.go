// Package audiotest makes and measures sounds, for tests.
package audiotest

import (
	"math"

	"coverdisk/engine/audio/pcm"
)

// Sine returns a mono tone at half of full scale.
func Sine(rate, frames int, hz float64) *pcm.Sample {
	s := &pcm.Sample{Rate: rate, Channels: 1, PCM: make([]int16, frames)}
	for i := range s.PCM {
		s.PCM[i] = int16(16384 * math.Sin(2*math.Pi*hz*float64(i)/float64(rate)))
	}
	return s
}

// Strength returns the amplitude of one frequency in a wave.
func Strength(wave []float64, rate int, hz float64) float64 {
	var re, im float64
	for i, x := range wave {
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / float64(rate))
		re, im = re+x*cos, im+x*sin
	}
	return 2 * math.Hypot(re, im) / float64(len(wave))
}

// Channel returns one side of a sample, between -1 and 1.
func Channel(s *pcm.Sample, side int) []float64 {
	wave := make([]float64, s.Frames())
	for i := range wave {
		wave[i] = float64(s.PCM[i*s.Channels+side]) / pcm.FullScale
	}
	return wave
}

// Must panics on an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
