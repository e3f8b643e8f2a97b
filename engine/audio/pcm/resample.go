package pcm

import (
	"math"
	"sync"
)

const (
	// FullScale is the size of the value that stands for 1.
	FullScale = 1 << 15

	kernelReach  = 8    // frames on each side that shape a value
	kernelDetail = 1024 // table entries from one frame to the next
	maxStretch   = 16   // the highest rate that is read, played at 48 kHz; faster than that may alias
)

// kernel returns the right half of a sinc under a Blackman window.
var kernel = sync.OnceValue(func() []float32 {
	table := make([]float32, kernelReach*kernelDetail+1)
	table[0] = 1
	for i := 1; i < len(table); i++ {
		x := math.Pi * float64(i) / kernelDetail
		window := 0.42 + 0.5*math.Cos(x/kernelReach) + 0.08*math.Cos(2*x/kernelReach)
		table[i] = float32(window * math.Sin(x) / x)
	}
	return table
})

// At returns the wave's value, between -1 and 1, at a position between frames,
// for a reader that advances by step frames at a time. A step above 1 widens
// the kernel, which removes the frequencies that would alias.
func (s *Sample) At(position, step float64, looped bool) (left, right float32) {
	table, frames := kernel(), s.Frames()
	stretch := max(1, min(step, maxStretch))
	first := int(math.Ceil(position - kernelReach*stretch))
	last := int(position + kernelReach*stretch)
	if !looped {
		first, last = max(first, 0), min(last, frames-1)
	}

	// The distance from position is kept in table entries, with 16 bits of fraction.
	scale := kernelDetail * (1 << 16) / stretch
	distance, stride := int((float64(first)-position)*scale), int(scale)
	// A loop's frames come in runs, each of which ends where the sample does.
	for first <= last {
		frame := first
		if frame < 0 || frame >= frames {
			frame = (frame%frames + frames) % frames
		}
		n := min(last-first+1, frames-frame)
		run := s.PCM[frame*s.Channels : (frame+n)*s.Channels]
		left += weigh(run, s.Channels, table, distance, stride)
		if s.Channels == 2 {
			right += weigh(run[1:], 2, table, distance, stride)
		}
		first, distance = first+n, distance+n*stride
	}
	if s.Channels == 1 {
		right = left
	}
	gain := float32(1 / (FullScale * stretch))
	return left * gain, right * gain
}

// weigh sums one channel's values, each by the kernel at its distance.
func weigh(values []int16, channels int, table []float32, distance, stride int) (sum float32) {
	for i := 0; i < len(values); i += channels {
		sum += table[(max(distance, -distance)+1<<15)>>16] * float32(values[i])
		distance += stride
	}
	return sum
}
