package audio

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// wavFormat is a WAV file's "fmt " chunk. It is read here because Ebitengine's
// decoder hides the number of channels and refuses the extensible header.
type wavFormat struct {
	Encoding, Channels  uint16
	Rate, BytesPerSec   uint32
	BytesPerFrame, Bits uint16
}

const (
	wavPCM        = 1
	wavFloat      = 3
	wavExtensible = 0xFFFE // the true encoding follows, at wavSubformat
	wavSubformat  = 24
)

func sniffWAV(data []byte) bool { return hasMark(data, 0, "RIFF") && hasMark(data, 8, "WAVE") }

func decodeWAV(data []byte) (*Sample, error) {
	header, body := wavChunks(data[12:])
	var f wavFormat
	if _, err := binary.Decode(header, binary.LittleEndian, &f); err != nil {
		return nil, errors.New("the WAV file's header is missing or cut short")
	}
	if f.Encoding == wavExtensible && len(header) >= wavSubformat+2 {
		f.Encoding = binary.LittleEndian.Uint16(header[wavSubformat:])
	}
	const remedy = "save it as 8- or 16-bit PCM"
	switch {
	case f.Encoding == wavFloat:
		return nil, fmt.Errorf("the WAV file is %d-bit floating point: %s", f.Bits, remedy)
	case f.Encoding != wavPCM:
		return nil, fmt.Errorf("the WAV file is compressed (format %d): %s", f.Encoding, remedy)
	case f.Bits != 8 && f.Bits != 16:
		return nil, fmt.Errorf("the WAV file is %d-bit: %s", f.Bits, remedy)
	}
	if err := checkChannels("WAV", int(f.Channels)); err != nil {
		return nil, err
	}

	s := &Sample{Rate: int(f.Rate), Channels: int(f.Channels)}
	s.PCM = make([]int16, len(body)/int(f.Bits/8)/s.Channels*s.Channels)
	if f.Bits == 16 {
		_, err := binary.Decode(body, binary.LittleEndian, s.PCM)
		return s, err
	}
	for i := range s.PCM {
		s.PCM[i] = (int16(body[i]) - 128) << 8
	}
	return s, nil
}

// wavChunks finds the format and the sound. A recorder that was interrupted, or
// wrote to a pipe, leaves the sound's size at 0 or beyond the file's end.
func wavChunks(rest []byte) (header, body []byte) {
	for len(rest) >= 8 && (header == nil || body == nil) {
		name, stated := string(rest[:4]), int64(binary.LittleEndian.Uint32(rest[4:]))
		rest = rest[8:]
		size := int(min(stated, int64(len(rest))))
		switch name {
		case "fmt ":
			header = rest[:size]
		case "data":
			if size == 0 && !hasMark(rest, 0, "LIST") {
				size = len(rest)
			}
			body = rest[:size]
		}
		rest = rest[min(size+size%2, len(rest)):]
	}
	return header, body
}
