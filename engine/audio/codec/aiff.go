package codec

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strings"

	"coverdisk/engine/audio/pcm"
)

func sniffAIFF(data []byte) bool {
	return hasMark(data, 0, "FORM") && (hasMark(data, 8, "AIFF") || hasMark(data, 8, "AIFC"))
}

var aiffEncodings = map[string]string{"ima4": "IMA ADPCM", "mac3": "MACE", "mac6": "MACE", "gsm ": "GSM"}

func openAIFF(data []byte) (pcm.Stream, error) {
	header, body := chunks(data, binary.BigEndian, "COMM", "SSND")
	var common struct {
		Channels uint16
		Frames   uint32
		Bits     uint16
		Exponent uint16 // the rate is a float of 80 bits
		Mantissa uint64
	}
	size, err := binary.Decode(header, binary.BigEndian, &common)
	if err != nil {
		return nil, errors.New("the AIFF file's header is missing or cut short")
	}
	rate := math.Round(math.Ldexp(float64(common.Mantissa), int(common.Exponent)-16383-63))
	p := plain{rate: int(min(rate, math.MaxInt32)), channels: int(common.Channels), width: (int(common.Bits) + 7) / 8, value: signed(true)}
	encoding := "none"
	if hasMark(data, 8, "AIFC") && len(header) >= size+4 {
		encoding = strings.ToLower(string(header[size : size+4]))
	}
	switch encoding {
	case "none", "twos", "in24", "in32":
	case "sowt":
		p.value = signed(false)
	case "raw ":
		p.width, p.value = 1, unsigned
	case "fl32":
		p.width, p.value = 4, floating(true)
	case "fl64":
		p.width, p.value = 8, floating(true)
	case "ulaw":
		p.width, p.value = 1, muLaw
	case "alaw":
		p.width, p.value = 1, aLaw
	default:
		return nil, unsupported("AIFF", cmp.Or(aiffEncodings[encoding], fmt.Sprintf("%+q", encoding)))
	}
	const preamble = 8 // an offset to the sound, and a block size
	if len(body) < preamble {
		return p.open(nil)
	}
	body = body[min(preamble+int64(binary.BigEndian.Uint32(body)), int64(len(body))):]
	if common.Frames > 0 { // some writers count the pad byte as sound
		body = body[:min(int64(common.Frames)*int64(p.width*p.channels), int64(len(body)))]
	}
	return p.open(body)
}
