// Package mp3 decodes MPEG-1, MPEG-2 and MPEG-2.5 audio of Layer III.
package mp3

import "errors"

// reservoirSize is how far back a frame's data may begin.
const reservoirSize = 511

// Decoder unpacks a file a frame at a time.
type Decoder struct {
	rest     []byte
	gaps     gaps
	position int // in frames of sound

	reservoir []byte
	channels  [2]channel
	out       [2 * 2 * granuleLines]float32
}

// channel is what one channel carries from granule to granule.
type channel struct {
	scales [maxBands]int
	lines  [granuleLines]float32
	filter filterBank
}

// Piece is the sound of one frame. Files that were joined may change their rate
// and channels on the way.
type Piece struct {
	Rate, Channels int
	Values         []float32 // left before right; valid until the next call
}

// NewDecoder finds the first frame in data, beyond any tags.
func NewDecoder(data []byte) (*Decoder, error) {
	d := &Decoder{rest: data}
	if !d.seekFrame() {
		return nil, errors.New("no frame of Layer III was found")
	}
	return d, nil
}

func (d *Decoder) seekFrame() bool {
	for len(d.rest) > 0 && !Starts(d.rest) {
		d.rest = d.rest[max(TagSize(d.rest), 1):]
	}
	return len(d.rest) > 0
}

// Next returns the next piece without the encoder's delay and padding, which may
// leave it empty. It reports false at the end.
func (d *Decoder) Next() (Piece, bool) {
	h, ok := headerAt(d.rest)
	if !ok && d.seekFrame() {
		h, ok = headerAt(d.rest)
	}
	if !ok || h.size() > len(d.rest) {
		return Piece{}, false
	}
	frame := d.rest[:h.size()]
	d.rest = d.rest[h.size():]
	piece := Piece{Rate: h.rate(), Channels: h.channels()}
	if g, isSummary := readSummary(h, frame); isSummary {
		d.gaps, d.position = g, 0
		return piece, true
	}
	d.decode(h, frame)

	frames := h.granules() * granuleLines
	from, to := min(max(d.gaps.lead-d.position, 0), frames), frames
	if d.position < d.gaps.tailTo {
		to = max(min(d.gaps.tailFrom-d.position, frames), from)
	}
	d.position += frames
	piece.Values = d.out[from*piece.Channels : to*piece.Channels]
	return piece, true
}

func (d *Decoder) decode(h header, frame []byte) {
	back, granules := readSide(h, &bitReader{data: frame[h.sideStart():]})
	kept := min(len(d.reservoir), reservoirSize)
	d.reservoir = append(d.reservoir[:0], d.reservoir[len(d.reservoir)-kept:]...)
	d.reservoir = append(d.reservoir, frame[min(h.sideStart()+h.sideSize(), len(frame)):]...)

	start, channels := 8*(kept-back), h.channels()
	for n := range h.granules() {
		for side := range channels {
			g, c := &granules[n][side], &d.channels[side]
			clear(c.lines[:])
			// In a file that was cut from a longer one, the first granules have lost their data.
			if start >= 0 {
				bits := &bitReader{d.reservoir, start}
				g.readScales(h, side, bits, &c.scales)
				g.readLines(bits, start+g.length, &c.lines)
				g.scale(&c.scales, &c.lines)
			}
			start += g.length
		}
		d.separate(h, &granules[n][1])
		for side := range channels {
			c := &d.channels[side]
			c.filter.synthesise(&granules[n][side], &c.lines, d.out[n*granuleLines*channels+side:], channels)
		}
	}
}
