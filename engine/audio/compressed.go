package audio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/hajimehoshi/go-mp3"
	"github.com/jfreymuth/oggvorbis"
)

// These are the decoders under Ebitengine's audio packages, whose wrappers turn
// every file into stereo.

// maxUnpacked is the most values that an Ogg or MP3 file may unpack to: as many
// as an 8SVX file of the largest size has room for.
const maxUnpacked = MaxFileSize - 64

var errTooLong = errors.New("the sound is too long: the limit is about 12 minutes of CD-quality stereo")

func sniffOgg(data []byte) bool { return hasMark(data, 0, "OggS") }

func decodeOgg(data []byte) (*Sample, error) {
	if !bytes.Contains(data[:min(len(data), 512)], []byte("\x01vorbis")) {
		return nil, errors.New("the Ogg file is not Vorbis (it may be Opus or FLAC): save it as Ogg Vorbis")
	}
	r, err := oggvorbis.NewReader(streamOf(data))
	if err != nil {
		return nil, errors.New("the Ogg file is damaged")
	}
	if err := checkChannels("Ogg", r.Channels()); err != nil {
		return nil, err
	}
	s := &Sample{Rate: r.SampleRate(), Channels: r.Channels()}
	values := make([]float32, 4096)
	return s, s.unpack("Ogg", func() error {
		n, err := r.Read(values)
		for _, value := range values[:n] {
			s.PCM = append(s.PCM, quantise(value))
		}
		return err
	})
}

func sniffMP3(data []byte) bool {
	return id3Size(data) > 0 || startsMP3(bytes.TrimLeft(data, "\x00"))
}

// startsMP3 wants two frames in a row, because a raw sample can begin like one.
func startsMP3(data []byte) bool {
	size := mp3FrameSize(data)
	return size > 0 && size < len(data) && mp3FrameSize(data[size:]) > 0
}

// mp3FrameSize returns the length of the Layer III frame with this header, or 0.
// The UTF-16 mark FF FE has a frame's sync bits, but would be Layer I.
func mp3FrameSize(h []byte) int {
	if len(h) < 4 || h[0] != 0xFF || h[1]&0xE6 != 0xE2 {
		return 0
	}
	const mpeg1 = 3
	version, padding := h[1]>>3&3, int(h[2]>>1&1)
	rate := [4]int{44100, 48000, 32000}[h[2]>>2&3] * [4]int{1, 0, 2, 4}[version] / 4
	frames, kbits := 576, [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}[h[2]>>4]
	if version == mpeg1 {
		frames, kbits = 1152, [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}[h[2]>>4]
	}
	if rate == 0 || kbits == 0 {
		return 0
	}
	return frames*kbits*1000/8/rate + padding
}

// id3Size returns the length of the tag that data begins with, or 0.
func id3Size(data []byte) int {
	const headerSize, newestVersion = 10, 4
	if len(data) < headerSize || !hasMark(data, 0, "ID3") || data[3] > newestVersion {
		return 0
	}
	size := 0
	for _, b := range data[6:headerSize] {
		size = size<<7 | int(b&0x7F)
	}
	return min(headerSize+size, len(data))
}

func decodeMP3(data []byte) (*Sample, error) {
	for id3Size(data) > 0 {
		data = data[id3Size(data):]
	}
	for len(data) > 0 && !startsMP3(data) {
		data = data[1:]
	}
	if len(data) > 0 && data[1]>>3&3 == 0 {
		return nil, errors.New("the MP3 file's rate is below 16000 Hz (MPEG 2.5): save it at a higher rate, or as WAV")
	}
	r, err := mp3.NewDecoder(streamOf(data))
	if err != nil {
		return nil, errors.New("the MP3 file is damaged")
	}
	s := &Sample{Rate: r.SampleRate(), Channels: 2}
	if mono := data[3]>>6 == 3; mono {
		s.Channels = 1
	}
	const frameSize = 4 // the decoder always gives 16-bit stereo
	frames := make([]byte, 1024*frameSize)
	return s, s.unpack("MP3", func() error {
		n, err := r.Read(frames)
		for i := 0; i < n; i += frameSize / s.Channels {
			s.PCM = append(s.PCM, int16(binary.LittleEndian.Uint16(frames[i:])))
		}
		return err
	})
}

// unpack calls more until it fails. A file that is cut short, or ends in
// something other than sound, plays as far as it goes.
func (s *Sample) unpack(format string, more func() error) error {
	for {
		switch err := more(); {
		case len(s.PCM) > maxUnpacked:
			return errTooLong
		case err == nil:
		case err == io.EOF || len(s.PCM) > 0:
			return nil
		default:
			return fmt.Errorf("the %s file is damaged", format)
		}
	}
}

// streamOf hides Seek, with which the decoders would first look for the file's
// end and refuse one that is cut short.
func streamOf(data []byte) io.Reader { return struct{ io.Reader }{bytes.NewReader(data)} }

// quantise turns a value between -1 and 1 into 16 bits.
func quantise(value float32) int16 {
	return int16(max(math.MinInt16, min(math.Round(float64(value)*fullScale), math.MaxInt16)))
}
