// Package pcm holds sound as plain values: whole samples, streams of them, and
// the ways to resample and edit them.
package pcm

import (
	"math"
	"time"
)

// Sample is a decoded sound. It is shared, so nothing may change it.
type Sample struct {
	Rate     int     // frames a second
	Channels int     // 1 or 2
	PCM      []int16 // frames in order, left before right
}

// Frames returns the sample's length. A nil Sample has none.
func (s *Sample) Frames() int {
	if s == nil || s.Channels == 0 {
		return 0
	}
	return len(s.PCM) / s.Channels
}

// Duration returns how long the sample plays.
func (s *Sample) Duration() time.Duration {
	if s.Frames() == 0 {
		return 0
	}
	return time.Duration(s.Frames()) * time.Second / time.Duration(s.Rate)
}

// Peak is the lowest and highest value in one column of a waveform.
type Peak struct{ Min, Max int16 }

// Peaks divides the sample into n columns. It reads every frame, so keep the result.
func (s *Sample) Peaks(n int) []Peak {
	peaks := make([]Peak, max(n, 0))
	frames := int64(s.Frames())
	if frames == 0 {
		return peaks
	}
	for i := range peaks {
		from := int(int64(i) * frames / int64(n))
		to := max(int(int64(i+1)*frames/int64(n)), from+1)
		column := s.PCM[from*s.Channels : to*s.Channels]
		peak := Peak{column[0], column[0]}
		for _, value := range column {
			peak = Peak{min(peak.Min, value), max(peak.Max, value)}
		}
		peaks[i] = peak
	}
	return peaks
}

// Quantise turns a value between -1 and 1 into 16 bits.
func Quantise(value float32) int16 {
	if value != value { // a file of floats may hold NaN
		return 0
	}
	return int16(max(math.MinInt16, min(math.Round(float64(value)*FullScale), math.MaxInt16)))
}
