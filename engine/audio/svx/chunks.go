package svx

import (
	"encoding/binary"
	"slices"
)

const (
	formHeaderSize  = 12
	chunkHeaderSize = 8
)

// chunk is one IFF chunk. In a file that was cut short, size exceeds len(data).
type chunk struct {
	data []byte
	size int
}

// contents holds the chunks that bear on the sound. A missing one has nil data.
type contents struct{ header, channels, body chunk }

// readChunks walks everything after the FORM header. The FORM's own size is
// wrong too often to be of use.
func readChunks(rest []byte) contents {
	var c contents
	wanted := map[string]*chunk{"VHDR": &c.header, "CHAN": &c.channels, "BODY": &c.body}
	for len(rest) >= chunkHeaderSize {
		name, stated := string(rest[:4]), int64(binary.BigEndian.Uint32(rest[4:]))
		rest = rest[chunkHeaderSize:]

		// Writers that could not seek back left BODY's size at 0 or at a huge value.
		if stated >= 2*int64(len(rest)) || name == "BODY" && stated == 0 && !startsKnownChunk(rest) {
			stated = int64(len(rest))
		}
		size := int(stated)
		present := min(size, len(rest))
		if slot := wanted[name]; slot != nil && slot.data == nil {
			*slot = chunk{data: rest[:present], size: size}
		}
		rest = rest[present:]

		// Some writers leave out the pad byte, and some fill it with anything.
		if size%2 == 1 && len(rest) > 0 && startsName(rest[1:]) {
			rest = rest[1:]
		}
	}
	return c
}

// startsName reports whether data begins with four printable characters.
func startsName(data []byte) bool {
	return len(data) >= 4 && !slices.ContainsFunc(data[:4], func(b byte) bool { return b < ' ' || b > '~' })
}

// startsKnownChunk tells a BODY that is truly empty from one whose size was never filled in.
func startsKnownChunk(data []byte) bool {
	known := []string{"VHDR", "CHAN", "NAME", "ANNO", "AUTH", "(c) "}
	return len(data) >= chunkHeaderSize && slices.Contains(known, string(data[:4]))
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = append(file, name...)
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	file = append(file, data...)
	if len(data)%2 == 1 {
		file = append(file, 0)
	}
	return file
}
