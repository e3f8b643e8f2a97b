package mp3

import (
	"bytes"
	"encoding/binary"
)

const (
	headerSize   = 4
	granuleLines = 576 // the frequency lines of a granule, and the frames of sound that they become
)

// header is the first four bytes of a frame.
type header uint32

// headerAt returns the header that data begins with, and whether it is one of
// Layer III at a stated bit rate.
func headerAt(data []byte) (header, bool) {
	if len(data) < headerSize {
		return 0, false
	}
	h := header(binary.BigEndian.Uint32(data))
	return h, h>>21 == 0x7FF && h>>17&3 == 1 && h.rate() > 0 && h.kilobits() > 0
}

// narrow is true of MPEG-2 and 2.5, whose frames have one granule and not two.
func (h header) narrow() bool { return h>>19&3 != 3 }

func (h header) rate() int {
	return [4]int{44100, 48000, 32000}[h>>10&3] * [4]int{1, 0, 2, 4}[h>>19&3] / 4
}

func (h header) kilobits() int {
	if h.narrow() {
		return [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}[h>>12&15]
	}
	return [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}[h>>12&15]
}

func (h header) granules() int {
	if h.narrow() {
		return 1
	}
	return 2
}

func (h header) channels() int {
	if h>>6&3 == 3 {
		return 1
	}
	return 2
}

func (h header) midSide() bool   { return h>>6&3 == 1 && h&0x20 != 0 }
func (h header) intensity() bool { return h>>6&3 == 1 && h&0x10 != 0 }

// size is the whole frame's, in bytes.
func (h header) size() int {
	return h.granules()*granuleLines*h.kilobits()*1000/8/h.rate() + int(h>>9&1)
}

// sideStart is where the side information begins: after a checksum, if there is one.
func (h header) sideStart() int { return headerSize + 2*int(^h>>16&1) }

func (h header) sideSize() int { return [2][2]int{{9, 17}, {17, 32}}[h.granules()-1][h.channels()-1] }

// Starts reports whether data begins with a frame that another follows. One is
// not enough, because other data can look like a header.
func Starts(data []byte) bool { return chained(data, 2) }

// Resumes reports whether data begins within a frame, as a recording of a broadcast does.
func Resumes(data []byte) bool {
	const largestFrame = 1441
	for at := range min(len(data), largestFrame) {
		if chained(data[at:], 5) {
			return true
		}
	}
	return false
}

// chained reports whether data begins with so many frames of one rate.
func chained(data []byte, frames int) bool {
	first, _ := headerAt(data)
	for range frames {
		h, ok := headerAt(data)
		if !ok || h.rate() != first.rate() {
			return false
		}
		data = data[min(h.size(), len(data)):]
	}
	return true
}

// TagSize returns the length of the ID3 tag that data begins with, or 0.
func TagSize(data []byte) int {
	const tagHeader, newestVersion, hasFooter = 10, 4, 0x10
	if len(data) < tagHeader || string(data[:3]) != "ID3" || data[3] > newestVersion {
		return 0
	}
	size := 0
	for _, b := range data[6:tagHeader] {
		size = size<<7 | int(b&0x7F)
	}
	if data[5]&hasFooter != 0 {
		size += tagHeader
	}
	return min(tagHeader+size, len(data))
}

// gaps is the silence that an encoder added, in frames of sound from the start.
type gaps struct{ lead, tailFrom, tailTo int }

// readSummary reads the silent frame in which an encoder describes the rest, and
// reports whether frame is one.
func readSummary(h header, frame []byte) (gaps, bool) {
	const (
		filterDelay = 529 // of every decoder's filter bank
		hasFrames   = 1
		delaysAt    = 21 // within the encoder's own part
	)
	if bytes.HasPrefix(frame[min(36, len(frame)):], []byte("VBRI")) {
		return gaps{}, true
	}
	rest := frame[min(headerSize+h.sideSize(), len(frame)):]
	if len(rest) < 12 || string(rest[:4]) != "Xing" && string(rest[:4]) != "Info" {
		return gaps{}, false
	}
	fields, frames := rest[7], int(binary.BigEndian.Uint32(rest[8:]))
	at := 8
	for bit, size := range []int{4, 4, 100, 4} {
		at += size * int(fields>>bit&1)
	}
	if len(rest) < at+delaysAt+3 || !bytes.EqualFold(rest[at:at+2], []byte("LA")) { // LAME, Lavf and Lavc
		return gaps{}, true
	}
	delays := bitReader{data: rest[at+delaysAt:]}
	g := gaps{lead: delays.read(12) + filterDelay}
	if fields&hasFrames != 0 {
		g.tailTo = frames * h.granules() * granuleLines
		g.tailFrom = g.tailTo - delays.read(12) + filterDelay
	}
	return g, true
}

// bitReader reads from the top bit down, and finds zeros beyond the end.
type bitReader struct {
	data []byte
	at   int
}

func (r *bitReader) bit() int {
	at := r.at
	r.at++
	if at>>3 >= len(r.data) {
		return 0
	}
	return int(r.data[at>>3] >> (7 - at&7) & 1)
}

func (r *bitReader) read(bits int) (value int) {
	for range bits {
		value = value<<1 | r.bit()
	}
	return value
}
