package codec

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/jfreymuth/vorbis"

	"coverdisk/engine/audio/pcm"
)

// vorbisOrder gives, for each channel of a Vorbis file, its place in a WAV file.
var vorbisOrder = map[int][]int{
	3: {0, 2, 1}, 5: {0, 2, 1, 3, 4}, 6: {0, 2, 1, 4, 5, 3}, 7: {0, 2, 1, 5, 6, 4, 3}, 8: {0, 2, 1, 6, 7, 4, 5, 3},
}

// vorbisReader unpacks a stream a page at a time.
type vorbisReader struct {
	pages    *oggReader
	decoder  vorbis.Decoder
	packet   []byte // as far as it has come
	layout   speakers
	position int64 // in frames; below 0 until the first sound
	values   []float32
	out      pcm.Sample
}

func readVorbis(pages *oggReader) (pcm.Stream, error) {
	r := &vorbisReader{pages: pages, position: -1}
	for !r.decoder.HeadersRead() {
		page, ok := pages.next()
		if !ok {
			return nil, errDamaged
		}
		for packet := range r.packets(page) {
			if hasMark(packet, 0, "\x05vorbis") {
				packet = withFloorClasses(packet)
			}
			if vorbis.IsHeader(packet) && r.decoder.ReadHeader(packet) != nil {
				return nil, errDamaged
			}
		}
	}
	channels := r.decoder.Channels()
	if err := checkChannels(channels); err != nil {
		return nil, err
	}
	r.layout = speakersIn(0, channels)
	for i, place := range vorbisOrder[channels] {
		r.layout[i] = speakersOf(channels)[place]
	}
	return r.next, nil
}

// packets yields those that end on a page.
func (r *vorbisReader) packets(page oggPage) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		body := page.body
		for _, size := range page.segments {
			if int(size) > len(body) {
				return
			}
			r.packet, body = append(r.packet, body[:size]...), body[size:]
			if size == 255 {
				continue
			}
			packet := r.packet
			r.packet = r.packet[:0]
			if len(packet) > 0 && !yield(packet) {
				return
			}
		}
	}
}

func (r *vorbisReader) next() *pcm.Sample {
	page, ok := r.pages.next()
	if !ok {
		return nil
	}
	r.values = r.values[:0]
	for packet := range r.packets(page) {
		r.values = slices.Grow(r.values, r.decoder.BufferSize())
		decoded, err := r.decoder.DecodeInto(packet, r.values[len(r.values):cap(r.values)])
		if err != nil {
			return nil
		}
		r.values = r.values[:len(r.values)+len(decoded)]
	}
	// A page says where its sound ends. What goes beyond is the encoder's, at the start or at the end.
	values, channels := r.values, int64(len(r.layout))
	frames := int64(len(values)) / channels
	if frames > 0 && page.position >= 0 {
		extra := min(max(max(r.position, 0)+frames-page.position, 0), frames) * channels
		if page.last {
			values = values[:int64(len(values))-extra]
		} else if r.position < 0 {
			values = values[extra:]
		}
		r.position = page.position
	}
	return r.layout.mix(&r.out, r.decoder.SampleRate(), values)
}

// withFloorClasses works round a fault of the decoder, which reads a class even
// for a floor that has none, as that of 5.1 sound's low effects. It copies the
// setup header, and gives each such floor a class that nothing uses.
func withFloorClasses(setup []byte) []byte {
	c := &bitCopier{in: setup}
	c.skip(7 * 8)
	for range c.copy(8) + 1 {
		c.codebook()
	}
	c.skip(16 * (c.copy(6) + 1))
	for range c.copy(6) + 1 {
		c.floor()
	}
	c.skip(8 * len(setup))
	return c.out
}

// bitCopier reads from the lowest bit up, and writes what it reads.
type bitCopier struct {
	in, out       []byte
	read, written int
}

func (c *bitCopier) more() bool { return c.read < 8*len(c.in) }

func (c *bitCopier) put(bit byte) {
	if c.written%8 == 0 {
		c.out = append(c.out, 0)
	}
	c.out[c.written/8] |= bit << (c.written % 8)
	c.written++
}

func (c *bitCopier) copy(size int) (value int) {
	for i := 0; i < size && c.more(); i++ {
		bit := c.in[c.read/8] >> (c.read % 8) & 1
		c.read++
		c.put(bit)
		value |= int(bit) << i
	}
	return value
}

func (c *bitCopier) skip(size int) { c.copy(size) }

// codebook and floor follow sections 3.2.1 and 7.2.2 of the Vorbis I specification.
func (c *bitCopier) codebook() {
	c.skip(24)
	dimensions, entries := c.copy(16), c.copy(24)
	if ordered := c.copy(1) == 1; ordered {
		c.skip(5)
		for left := entries; left > 0 && c.more(); {
			left -= c.copy(bits.Len(uint(left)))
		}
	} else {
		sparse := c.copy(1) == 1
		for i := 0; i < entries && c.more(); i++ {
			if !sparse || c.copy(1) == 1 {
				c.skip(5)
			}
		}
	}
	if lookup := c.copy(4); lookup > 0 {
		c.skip(64)
		size, values := c.copy(4)+1, entries*dimensions
		if lookup == 1 {
			values = int(math.Pow(float64(entries), 1/float64(max(dimensions, 1))) + 1e-9)
		}
		c.skip(1 + size*values)
	}
}

func (c *bitCopier) floor() {
	const classSize = 3 + 2 + 8
	if c.copy(16) == 0 {
		c.skip(8 + 16 + 16 + 6 + 8)
		c.skip(8 * (c.copy(4) + 1))
		return
	}
	partitions, classes := make([]int, c.copy(5)), 0
	for i := range partitions {
		partitions[i] = c.copy(4)
		classes = max(classes, partitions[i]+1)
	}
	if classes == 0 {
		for range classSize {
			c.put(0)
		}
	}
	var dimensions [16]int
	for class := range classes {
		dimensions[class] = c.copy(3) + 1
		subclasses := c.copy(2)
		c.skip(8*min(subclasses, 1) + 8<<subclasses)
	}
	c.skip(2)
	size := c.copy(4)
	for _, class := range partitions {
		c.skip(size * dimensions[class])
	}
}
