package codec

import (
	"encoding/binary"
	"fmt"
	"math"

	"coverdisk/engine/audio/pcm"
)

func openSun(data []byte) (pcm.Stream, error) {
	var h struct{ Mark, Start, Size, Encoding, Rate, Channels uint32 }
	if _, err := binary.Decode(data, binary.BigEndian, &h); err != nil || int64(h.Start) > int64(len(data)) {
		return nil, errDamaged
	}
	p := plain{rate: int(min(h.Rate, math.MaxInt32)), channels: int(min(h.Channels, math.MaxInt32)), width: 1}
	switch h.Encoding {
	case 1:
		p.value = muLaw
	case 2, 3, 4, 5:
		p.width, p.value = int(h.Encoding)-1, signed(true)
	case 6, 7:
		p.width, p.value = 4*(int(h.Encoding)-5), floating(true)
	case 23, 24, 25, 26:
		return nil, unsupported("Sun audio", "ADPCM")
	case 27:
		p.value = aLaw
	default:
		return nil, unsupported("Sun audio", fmt.Sprint("format ", h.Encoding))
	}
	body := data[h.Start:]
	if h.Size > 0 {
		body = body[:min(int64(h.Size), int64(len(body)))]
	}
	return p.open(body)
}
