package pcm

import (
	"math"
	"slices"
)

// Edit is how a recording becomes a cue.
type Edit struct {
	From, To  int     // the frames that are kept
	Gain      float64 // a factor
	Semitones int     // changes the rate, as on a sampler, so higher is also shorter
}

// Rate is that of the edit's result.
func (e Edit) Rate(s *Sample) int {
	return max(int(math.Round(float64(s.Rate)*math.Exp2(float64(e.Semitones)/12))), 1)
}

// Unedited is the Edit that changes nothing.
func (s *Sample) Unedited() Edit { return Edit{To: s.Frames(), Gain: 1} }

// Part returns some of the sample's frames, without copying them.
func (s *Sample) Part(from, to int) *Sample {
	return &Sample{s.Rate, s.Channels, s.PCM[from*s.Channels : to*s.Channels]}
}

// Edited returns a new sample. Where it is cut it fades, so that it does not click.
func (s *Sample) Edited(e Edit) *Sample {
	out := s.Part(e.From, e.To)
	out.Rate, out.PCM = e.Rate(s), slices.Clone(out.PCM)
	var offset float64
	if e.Gain != 1 { // a microphone's offset would grow with the sound
		offset = out.mean()
	}
	fade := float64(max(s.Rate/300, 1))
	for i, value := range out.PCM {
		frame, gain := i/s.Channels, e.Gain
		if e.From > 0 {
			gain *= min(float64(frame)/fade, 1)
		}
		if e.To < s.Frames() {
			gain *= min(float64(e.To-e.From-1-frame)/fade, 1)
		}
		out.PCM[i] = Quantise(float32((float64(value) - offset) * gain / FullScale))
	}
	return out
}

// Reversed returns a new sample that plays backwards.
func (s *Sample) Reversed() *Sample {
	out := &Sample{s.Rate, s.Channels, make([]int16, len(s.PCM))}
	for i, last := 0, len(s.PCM)-s.Channels; i <= last; i += s.Channels {
		copy(out.PCM[last-i:], s.PCM[i:i+s.Channels])
	}
	return out
}

func (s *Sample) mean() (mean float64) {
	for _, value := range s.PCM {
		mean += float64(value)
	}
	return mean / float64(max(len(s.PCM), 1))
}

// powers measures each hundredth of a second, and returns how many frames that is.
func (s *Sample) powers() (powers []float64, frames int) {
	frames, offset := max(s.Rate/100, 1), s.mean()
	for window := range slices.Chunk(s.PCM, frames*s.Channels) {
		var sum float64
		for _, value := range window {
			sum += (float64(value) - offset) * (float64(value) - offset)
		}
		powers = append(powers, sum/float64(frames*s.Channels)/(FullScale*FullScale))
	}
	return powers, frames
}

// Sounding returns the frames between the silence, or the hiss of a room, at either end.
func (s *Sample) Sounding() (from, to int) {
	const before, after = 1, 5 // hundredths that are kept, for the attack and the tail
	powers, frames := s.powers()
	sorted := slices.Sorted(slices.Values(powers))
	if len(sorted) == 0 {
		return 0, 0
	}
	loudest, hiss := sorted[len(sorted)-1], sorted[len(sorted)/10]
	threshold := min(max(loudest/10_000, 4*hiss), loudest/30)
	sounds := func(power float64) bool { return power >= threshold }
	first := slices.IndexFunc(powers, sounds)
	slices.Reverse(powers)
	end := len(powers) - slices.IndexFunc(powers, sounds)
	return max(first-before, 0) * frames, min((end+after)*frames, s.Frames())
}

// GainTo returns the factor that brings the loudest tenth of a second to a level
// in decibels, or as near as it can come without clipping.
func (s *Sample) GainTo(loudness float64) float64 {
	const windows, ceiling = 10, 0.98
	powers, _ := s.powers()
	var sum, most float64
	for i, power := range powers {
		sum += power
		if i >= windows {
			sum -= powers[i-windows]
		}
		most = max(most, sum/float64(min(len(powers), windows)))
	}
	if most == 0 {
		return 1
	}
	offset := s.mean()
	peak := max(float64(slices.Max(s.PCM))-offset, offset-float64(slices.Min(s.PCM)))
	return min(math.Pow(10, loudness/20)/math.Sqrt(most), ceiling*FullScale/peak)
}
