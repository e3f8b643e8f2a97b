package svx

import (
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"math/bits"
)

// Sniff reports whether data begins as an 8SVX or 16SV file does.
func Sniff(data []byte) bool {
	if len(data) < formHeaderSize || string(data[:4]) != "FORM" {
		return false
	}
	form := string(data[8:12])
	return form == "8SVX" || form == "16SV"
}

// Decode returns a file's sound: its last octave, with the one-shot and repeat
// parts once each. The result takes at most eight bytes for each of the file's.
func Decode(data []byte) (Sound, error) {
	if len(data) > MaxFileSize {
		return Sound{}, fmt.Errorf("the file is larger than the limit of %d MiB", MaxFileSize>>20)
	}
	if !Sniff(data) {
		return Sound{}, errors.New("the file is not an 8SVX or 16SV sample")
	}
	c := readChunks(data[formHeaderSize:])
	var header vhdr
	if _, err := binary.Decode(c.header.data, binary.BigEndian, &header); err != nil {
		return Sound{}, errors.New("the sample's header (its VHDR chunk) is missing or cut short")
	}
	format, err := header.format(string(data[8:12]))
	if err != nil {
		return Sound{}, err
	}
	if c.body.data == nil {
		return Sound{}, errors.New("the sample's sound (its BODY chunk) is missing")
	}

	channels, size := [][]byte{c.body.data}, c.body.size
	if len(c.channels.data) >= 4 && binary.BigEndian.Uint32(c.channels.data) == stereo {
		// The right half starts where the stated size puts it, even if its end is lost.
		size /= 2
		channels = [][]byte{c.body.data[:size], c.body.data[size:]}
	}
	from, to := header.lastOctave(format.values(size), format.values(len(channels[0])))
	if from == to {
		return Sound{}, errors.New("the sample holds no sound: its BODY chunk is empty")
	}

	sound := Sound{Rate: int(header.Rate), Channels: len(channels), PCM: make([]int16, (to-from)*len(channels))}
	if sound.Rate == 0 {
		sound.Rate = DefaultRate
	}
	for side, stored := range channels {
		for i, value := range format.unpack(stored) {
			if from <= i && i < to {
				sound.PCM[(i-from)*sound.Channels+side] = value
			}
		}
	}
	if format == Wide && seemsSwapped(sound) {
		for i, value := range sound.PCM {
			sound.PCM[i] = swapped(value)
		}
	}
	return sound, nil
}

func swapped(value int16) int16 { return int16(bits.ReverseBytes16(uint16(value))) }

// seemsSwapped finds the 16SV files that were written little-endian, of which
// their header says nothing: with its bytes exchanged, the wave is far smoother.
// Eight bits that were widened are smoother too, but only as a whisper.
func seemsSwapped(sound Sound) bool {
	const whisper, fewestValues = 512, 128
	var travel, swappedTravel, swappedPeak int64
	for i := sound.Channels; i < len(sound.PCM); i++ {
		now, before := sound.PCM[i], sound.PCM[i-sound.Channels]
		step, swappedStep := int64(now)-int64(before), int64(swapped(now))-int64(swapped(before))
		travel += max(step, -step)
		swappedTravel += max(swappedStep, -swappedStep)
		swappedPeak = max(swappedPeak, int64(swapped(now)), -int64(swapped(now)))
	}
	return len(sound.PCM) >= fewestValues && swappedPeak > whisper && 2*swappedTravel < travel
}

func (h vhdr) format(form string) (Format, error) {
	switch {
	case form == "16SV" && h.Compression == 0:
		return Wide, nil
	case form == "8SVX" && Format(h.Compression) <= Exponential:
		return Format(h.Compression), nil
	}
	return 0, fmt.Errorf("the sample uses compression %d, which is unknown in %s files", h.Compression, form)
}

// lastOctave returns the span to play of a channel that should hold stated
// values and does hold present. Counts that do not fit select all of it.
func (h vhdr) lastOctave(stated, present int) (from, to int) {
	const mostOctaves = 28 // more cannot fit in MaxFileSize, and would overflow below
	n := int64(h.OneShot) + int64(h.Repeat)
	if h.Octaves < 2 || h.Octaves > mostOctaves || n == 0 {
		return 0, present
	}
	length := n << (h.Octaves - 1)
	start := length - n
	if start+length > int64(stated) || start >= int64(present) {
		return 0, present
	}
	return int(start), min(int(start+length), present)
}

// unpack yields one channel's values, numbered from 0.
func (f Format) unpack(stored []byte) iter.Seq2[int, int16] {
	return func(yield func(int, int16) bool) {
		var sum int8
		for i := range f.values(len(stored)) {
			var value int16
			switch f {
			case Plain:
				value = int16(int8(stored[i])) << 8
			case Wide:
				value = int16(binary.BigEndian.Uint16(stored[2*i:]))
			default:
				if i == 0 {
					sum = int8(stored[1])
				}
				nibble := stored[2+i/2] >> (4 - i%2*4) & 15 // high nibble first
				sum += steps[f][nibble]                     // wraps, as it did on the Amiga
				value = int16(sum) << 8
			}
			if !yield(i, value) {
				return
			}
		}
	}
}
