package codec

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"

	"coverdisk/engine/audio/pcm"
)

// wavFormat is a WAV file's "fmt " chunk.
type wavFormat struct {
	Encoding, Channels  uint16
	Rate, BytesPerSec   uint32
	BytesPerFrame, Bits uint16
}

const (
	wavPCM        = 1
	wavFloat      = 3
	wavALaw       = 6
	wavMuLaw      = 7
	wavMP3        = 0x55
	wavExtensible = 0xFFFE // the channel mask and the true encoding follow
)

var wavEncodings = map[uint16]string{
	2: "Microsoft ADPCM", 0x11: "IMA ADPCM", 0x20: "Yamaha ADPCM", 0x31: "GSM", 0x45: "G.726 ADPCM",
	0x50: "MPEG Layer II (MP2)", 0xFF: "AAC", 0x161: "WMA", 0x28F: "G.722 ADPCM", 0x2000: "Dolby Digital (AC-3)",
}

// sniffWAV also takes RIFX, which is big-endian, and RF64, whose sizes are all "unknown".
func sniffWAV(data []byte) bool {
	return hasMark(data, 8, "WAVE") && (hasMark(data, 0, "RIFF") || hasMark(data, 0, "RIFX") || hasMark(data, 0, "RF64"))
}

func openWAV(data []byte) (pcm.Stream, error) {
	bigEndian := hasMark(data, 0, "RIFX")
	var order binary.ByteOrder = binary.LittleEndian
	if bigEndian {
		order = binary.BigEndian
	}
	header, body := chunks(data, order, "fmt ", "data")
	var f wavFormat
	if _, err := binary.Decode(header, order, &f); err != nil {
		return nil, errors.New("the WAV file's header is missing or cut short")
	}
	if hasMark(data, 12, "ds64") && len(data) >= 36 { // RF64 has the sound's size here, and tags may follow the sound
		body = body[:min(uint64(len(body)), cmp.Or(order.Uint64(data[28:]), MaxFileSize))]
	}
	p := plain{rate: int(f.Rate), channels: int(f.Channels), width: (int(f.Bits) + 7) / 8}
	if f.Encoding == wavExtensible && len(header) >= 26 {
		p.mask, f.Encoding = order.Uint32(header[20:]), order.Uint16(header[24:])
	}
	switch {
	case f.Encoding == wavPCM && p.width == 1:
		p.value = unsigned
	case f.Encoding == wavPCM:
		p.value = signed(bigEndian)
		if p.width == 3 && int(f.BytesPerFrame) == 4*p.channels { // ALSA's 24 bits, at the bottom of 32
			p.width, p.value = 4, func(stored []byte) float32 { return signed(false)(stored[:3]) }
		}
	case f.Encoding == wavFloat && (p.width == 4 || p.width == 8):
		p.value = floating(bigEndian)
	case f.Encoding == wavALaw:
		p.width, p.value = 1, aLaw
	case f.Encoding == wavMuLaw:
		p.width, p.value = 1, muLaw
	case f.Encoding == wavMP3:
		return openMP3(body)
	default:
		return nil, unsupported("WAV", cmp.Or(wavEncodings[f.Encoding], fmt.Sprintf("format %d at %d bits", f.Encoding, f.Bits)))
	}
	return p.open(body)
}
