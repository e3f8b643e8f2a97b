package codec

import (
	"fmt"
	"math"
	"math/bits"

	"coverdisk/engine/audio/pcm"
)

const maxChannels = 64

// speakers says how much of each of a file's channels goes left and right.
type speakers [][2]float32

// places is that for each loudspeaker, in the order of a WAV file's channel mask.
var places = func() speakers {
	const side = math.Sqrt2 / 2
	return speakers{
		{1, 0}, {0, 1}, {side, side}, {}, // front left, right and centre; low effects
		{side, 0}, {0, side}, {1, 0}, {0, 1}, {0.5, 0.5}, // back pair; inner front pair; back centre
		{side, 0}, {0, side}, // side pair
	}
}()

// usualMasks are the loudspeakers that a bare number of channels stands for.
var usualMasks = map[int]uint32{1: 0x4, 2: 0x3, 3: 0x7, 4: 0x33, 5: 0x37, 6: 0x3F, 7: 0x70F, 8: 0x63F}

func speakersOf(channels int) speakers {
	if channels <= 2 {
		return places[:channels]
	}
	return speakersIn(0, channels)
}

// speakersIn follows a channel mask if it fits. Channels that have no known
// place go to both sides. The sum is scaled so that it cannot clip.
func speakersIn(mask uint32, channels int) speakers {
	if bits.OnesCount32(mask) != channels {
		mask = usualMasks[channels]
	}
	s := make(speakers, channels)
	var sum [2]float32
	for i := range s {
		s[i] = [2]float32{0.5, 0.5}
		if place := bits.TrailingZeros32(mask); place < len(places) {
			s[i] = places[place]
		}
		mask &= mask - 1
		sum[0], sum[1] = sum[0]+s[i][0], sum[1]+s[i][1]
	}
	for i := range s {
		s[i][0] /= max(sum[0], sum[1])
		s[i][1] /= max(sum[0], sum[1])
	}
	return s
}

func checkChannels(channels int) error {
	if channels < 1 || channels > maxChannels {
		return fmt.Errorf("the file states %d channels, outside 1 to %d", channels, maxChannels)
	}
	return nil
}

// mix fills out with the frames in values, in stereo if they have more channels.
func (s speakers) mix(out *pcm.Sample, rate int, values []float32) *pcm.Sample {
	out.Rate, out.Channels, out.PCM = rate, min(len(s), 2), out.PCM[:0]
	if len(s) <= 2 {
		for _, value := range values {
			out.PCM = append(out.PCM, pcm.Quantise(value))
		}
		return out
	}
	for ; len(values) >= len(s); values = values[len(s):] {
		var left, right float32
		for i, share := range s {
			left, right = left+values[i]*share[0], right+values[i]*share[1]
		}
		out.PCM = append(out.PCM, pcm.Quantise(left), pcm.Quantise(right))
	}
	return out
}
