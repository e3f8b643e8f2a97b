package codec

import "errors"

var errCrunch = errors.New("the file is crunched with PowerPacker, but is damaged or cut short")

func isCrunched(data []byte) bool { return hasMark(data, 0, "PP20") && !isText(data) }

// Decrunch unpacks a PowerPacker file, to 16 MiB at most, and returns any other
// as it is. It refuses a file beyond MaxFileSize.
func Decrunch(data []byte) ([]byte, error) {
	const headerSize, trailerSize = 8, 4
	switch {
	case len(data) > MaxFileSize:
		return nil, ErrTooLarge
	case !isCrunched(data):
		return data, nil
	case len(data) < headerSize+trailerSize:
		return nil, errCrunch
	}
	// All of it runs backwards, from the end of the file to the start of the result.
	offsetBits, trailer := data[4:headerSize], data[len(data)-trailerSize:]
	in := backwards{data: data[headerSize : len(data)-trailerSize]}
	out := make([]byte, int(trailer[0])<<16|int(trailer[1])<<8|int(trailer[2]))
	in.read(int(trailer[3]))
	for at := len(out); at > 0; {
		if in.read(1) == 0 {
			for n := 1 + in.count(2); n > 0; n-- {
				if at == 0 {
					return nil, errCrunch
				}
				at--
				out[at] = byte(in.read(8))
			}
		}
		if at > 0 {
			class := in.read(2)
			bits, length := int(offsetBits[class]), class+2
			if class == 3 && in.read(1) == 0 {
				bits = 7
			}
			offset := 1 + in.read(min(bits, 24))
			if class == 3 {
				length += in.count(3)
			}
			if length > at || at+offset > len(out) {
				return nil, errCrunch
			}
			for range length {
				at--
				out[at] = out[at+offset]
			}
		}
		if in.at > 8*len(in.data) {
			return nil, errCrunch
		}
	}
	return out, nil
}

// backwards reads bits from the last byte to the first, each from its lowest bit up.
type backwards struct {
	data []byte
	at   int
}

func (b *backwards) read(bits int) (value int) {
	for range bits {
		value <<= 1
		if i := len(b.data) - 1 - b.at/8; i >= 0 {
			value |= int(b.data[i] >> (b.at % 8) & 1)
		}
		b.at++
	}
	return value
}

// count sums groups of bits, up to the first that is not all ones.
func (b *backwards) count(bits int) (sum int) {
	for {
		group := b.read(bits)
		sum += group
		if group != 1<<bits-1 {
			return sum
		}
	}
}
