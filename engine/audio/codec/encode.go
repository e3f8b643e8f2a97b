package codec

import (
	"bytes"
	"encoding/binary"
	"io"

	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/audio/svx"
)

// EncodeWAV returns the sample as a 16-bit WAV file, at its own rate and with its own channels.
func EncodeWAV(s *pcm.Sample) ([]byte, error) {
	var file bytes.Buffer
	err := WriteWAV(&file, s.Rate, s.Channels, s.Frames(), s.Stream())
	return file.Bytes(), err
}

// WriteWAV writes a stream of a known kind and length as a 16-bit WAV file.
func WriteWAV(w io.Writer, rate, channels, frames int, next pcm.Stream) error {
	type chunk struct {
		Name [4]byte
		Size uint32
	}
	named := func(name string, size int) chunk { return chunk{[4]byte([]byte(name)), uint32(size)} }
	format := wavFormat{
		Encoding: wavPCM, Channels: uint16(channels), Rate: uint32(rate),
		BytesPerSec: uint32(2 * channels * rate), BytesPerFrame: uint16(2 * channels), Bits: 16,
	}
	const afterRIFF = 36 // the header's bytes that follow its first chunk's size
	err := binary.Write(w, binary.LittleEndian, struct {
		RIFF   chunk
		WAVE   [4]byte
		Fmt    chunk
		Format wavFormat
		Data   chunk
	}{
		named("RIFF", afterRIFF+2*channels*frames), [4]byte([]byte("WAVE")),
		named("fmt ", binary.Size(format)), format, named("data", 2*channels*frames),
	})
	for piece := next(); piece != nil && err == nil; piece = next() {
		err = binary.Write(w, binary.LittleEndian, piece.PCM)
	}
	return err
}

// Encode8SVX returns the sample as an uncompressed 8SVX file. A rate too high
// for the header is halved until it fits, so that 96000 Hz becomes 48000 Hz.
func Encode8SVX(s *pcm.Sample) ([]byte, error) {
	rate := s.Rate
	for rate > svx.MaxRate {
		rate /= 2
	}
	if rate != s.Rate {
		s = s.Resampled(rate)
	}
	return svx.Encode(svx.Sound(*s), svx.Plain)
}
