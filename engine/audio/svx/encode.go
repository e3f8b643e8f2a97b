package svx

import (
	"encoding/binary"
	"fmt"
	"math"
)

// MaxRate is the highest rate that a header can state.
const MaxRate = math.MaxUint16

// Encode returns the sound as a file of one octave. The compressed formats are
// lossy, and repeat the last frame of an odd number to fill their last byte.
func Encode(s Sound, format Format) ([]byte, error) {
	switch {
	case format < Plain || format > Wide:
		return nil, fmt.Errorf("there is no format %d", format)
	case s.Rate < 1 || s.Rate > MaxRate:
		return nil, fmt.Errorf("8SVX cannot state a rate of %d Hz", s.Rate)
	case s.Channels != 1 && s.Channels != 2:
		return nil, fmt.Errorf("8SVX cannot hold %d channels", s.Channels)
	case len(s.PCM) == 0 || len(s.PCM)%s.Channels != 0:
		return nil, fmt.Errorf("%d values are no whole frames of sound", len(s.PCM))
	}

	var body []byte
	for side := range s.Channels {
		body = format.pack(body, s.PCM[side:], s.Channels)
	}
	const fullVolume = 1 << 16
	header := vhdr{OneShot: uint32(len(s.PCM) / s.Channels), Rate: uint16(s.Rate), Octaves: 1, Volume: fullVolume}
	form := []byte("16SV")
	if format != Wide {
		form, header.Compression = []byte("8SVX"), uint8(format)
	}
	headerData, err := binary.Append(nil, binary.BigEndian, header)
	if err != nil {
		return nil, err
	}
	form = appendChunk(form, "VHDR", headerData)
	if s.Channels == 2 {
		form = appendChunk(form, "CHAN", binary.BigEndian.AppendUint32(nil, stereo))
	}
	return appendChunk(nil, "FORM", appendChunk(form, "BODY", body)), nil
}

// pack appends one channel: every stride-th value of pcm.
func (f Format) pack(body []byte, pcm []int16, stride int) []byte {
	switch f {
	case Plain:
		for i := 0; i < len(pcm); i += stride {
			body = append(body, byte(narrow(pcm[i])))
		}
	case Wide:
		for i := 0; i < len(pcm); i += stride {
			body = binary.BigEndian.AppendUint16(body, uint16(pcm[i]))
		}
	default:
		sum := narrow(pcm[0])
		body = append(body, 0, byte(sum))
		for i := 0; i < len(pcm); i += 2 * stride {
			high := f.stepTowards(&sum, narrow(pcm[i]))
			next := i + stride
			if next >= len(pcm) {
				next = i
			}
			body = append(body, high<<4|f.stepTowards(&sum, narrow(pcm[next])))
		}
	}
	return body
}

// stepTowards moves sum as near to target as one step can, and returns the
// step's nibble. It never wraps, because some players clip instead.
func (f Format) stepTowards(sum *int8, target int8) byte {
	best, least := 0, math.MaxInt
	for nibble, step := range steps[f] {
		next := int(*sum) + int(step)
		if miss := max(next-int(target), int(target)-next); miss < least && next == int(int8(next)) {
			best, least = nibble, miss
		}
	}
	*sum += steps[f][best]
	return byte(best)
}

// narrow rounds a 16-bit value to 8 bits.
func narrow(value int16) int8 {
	return int8(min((int(value)+128)>>8, math.MaxInt8))
}
