package audio

import (
	"encoding/binary"

	"coverdisk/engine/svx"
)

// EncodeWAV returns the sample as a 16-bit WAV file, at its own rate and with its own channels.
func EncodeWAV(s *Sample) ([]byte, error) {
	type chunk struct {
		Name [4]byte
		Size uint32
	}
	named := func(name string, size int) chunk { return chunk{[4]byte([]byte(name)), uint32(size)} }
	format := wavFormat{
		Encoding: wavPCM, Channels: uint16(s.Channels), Rate: uint32(s.Rate),
		BytesPerSec: uint32(2 * s.Channels * s.Rate), BytesPerFrame: uint16(2 * s.Channels), Bits: 16,
	}
	const afterRIFF = 36 // the header's bytes that follow its first chunk's size
	file, err := binary.Append(nil, binary.LittleEndian, struct {
		RIFF   chunk
		WAVE   [4]byte
		Fmt    chunk
		Format wavFormat
		Data   chunk
	}{
		named("RIFF", afterRIFF+2*len(s.PCM)), [4]byte([]byte("WAVE")),
		named("fmt ", binary.Size(format)), format, named("data", 2*len(s.PCM)),
	})
	if err != nil {
		return nil, err
	}
	return binary.Append(file, binary.LittleEndian, s.PCM)
}

// Encode8SVX returns the sample as an uncompressed 8SVX file. A rate too high
// for the header is halved until it fits, so that 96000 Hz becomes 48000 Hz.
func Encode8SVX(s *Sample) ([]byte, error) {
	rate := s.Rate
	for rate > svx.MaxRate {
		rate /= 2
	}
	if rate != s.Rate {
		s = s.resampled(rate)
	}
	return svx.Encode(svx.Sound(*s), svx.Plain)
}
