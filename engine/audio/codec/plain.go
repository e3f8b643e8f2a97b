package codec

import (
	"encoding/binary"
	"fmt"
	"math"

	"coverdisk/engine/audio/pcm"
)

// plain describes sound that is stored value by value, as WAV, AIFF and Sun audio have it.
type plain struct {
	rate, channels int
	mask           uint32 // of the loudspeakers, or 0
	width          int    // of a value, in bytes
	value          func(stored []byte) float32
}

func (p plain) open(body []byte) (pcm.Stream, error) {
	if err := checkChannels(p.channels); err != nil {
		return nil, err
	}
	if p.width < 1 || p.width > 8 {
		return nil, fmt.Errorf("the file states %d bits to a value, outside 8 to 64", 8*p.width)
	}
	layout, frameSize := speakersIn(p.mask, p.channels), p.width*p.channels
	values := make([]float32, 1024*p.channels)
	var out pcm.Sample
	return func() *pcm.Sample {
		n := min(len(values), len(body)/frameSize*p.channels)
		if n == 0 {
			return nil
		}
		for i := range n {
			values[i], body = p.value(body[:p.width]), body[p.width:]
		}
		return layout.mix(&out, p.rate, values[:n])
	}, nil
}

// topBits returns a value's bytes at the top of 64 bits.
func topBits(stored []byte, bigEndian bool) (word uint64) {
	for i, b := range stored {
		if bigEndian {
			word |= uint64(b) << (56 - 8*i)
		} else {
			word = word>>8 | uint64(b)<<56
		}
	}
	return word
}

func signed(bigEndian bool) func([]byte) float32 {
	return func(stored []byte) float32 { return float32(int64(topBits(stored, bigEndian))) / (1 << 63) }
}

func floating(bigEndian bool) func([]byte) float32 {
	return func(stored []byte) float32 {
		word := topBits(stored, bigEndian)
		if len(stored) == 4 {
			return math.Float32frombits(uint32(word >> 32))
		}
		return float32(math.Float64frombits(word))
	}
}

func unsigned(stored []byte) float32 { return (float32(stored[0]) - 128) / 128 }

// muLaw and aLaw are the telephone codes of ITU-T G.711: a sign, three bits of
// exponent and four of mantissa.
func muLaw(stored []byte) float32 {
	code := int(^stored[0])
	size := (code&15<<3+0x84)<<(code>>4&7) - 0x84
	return float32(size*(1-2*(code>>7))) / pcm.FullScale
}

func aLaw(stored []byte) float32 {
	code := int(stored[0] ^ 0x55)
	size := code&15<<4 + 8
	if exponent := code >> 4 & 7; exponent > 0 {
		size = (size + 0x100) << (exponent - 1)
	}
	return float32(size*(2*(code>>7)-1)) / pcm.FullScale
}

// chunks finds a RIFF or IFF file's description and its sound. A recorder that
// was interrupted, or wrote to a pipe, leaves the sound's size at 0 or beyond
// the file's end.
func chunks(file []byte, order binary.ByteOrder, headerName, bodyName string) (header, body []byte) {
	for rest := file[12:]; len(rest) >= 8 && (header == nil || body == nil); {
		name, stated := string(rest[:4]), int64(order.Uint32(rest[4:]))
		rest = rest[8:]
		size := int(min(stated, int64(len(rest))))
		switch name {
		case headerName:
			header = rest[:size]
		case bodyName:
			if size == 0 && !hasMark(rest, 0, "LIST") {
				size = len(rest)
			}
			body = rest[:size]
		}
		rest = rest[size:]
		// Some writers leave out the pad byte.
		if size%2 == 1 && len(rest) > 0 && !hasMark(rest, 0, headerName) && !hasMark(rest, 0, bodyName) {
			rest = rest[1:]
		}
	}
	return header, body
}
