package pcm

import "math"

// Stream is a sound that comes a piece at a time. It returns nil at its end. A
// piece is valid until the next call, and may be empty or differ from the one
// before in rate and channels.
type Stream func() *Sample

// pieceFrames is the most frames in a piece that this package makes.
const pieceFrames = 1024

// Stream returns the sample in pieces.
func (s *Sample) Stream() Stream {
	piece, rest := *s, s.PCM
	return func() *Sample {
		if len(rest) == 0 {
			return nil
		}
		n := min(len(rest), pieceFrames*s.Channels)
		piece.PCM, rest = rest[:n], rest[n:]
		return &piece
	}
}

// Resampled returns the same sound at another rate.
func (s *Sample) Resampled(rate int) *Sample {
	out := &Sample{Rate: rate, Channels: s.Channels}
	for next := s.Stream().As(rate, s.Channels); ; {
		piece := next()
		if piece == nil {
			return out
		}
		out.PCM = append(out.PCM, piece.PCM...)
	}
}

// As returns the stream at one rate and number of channels. What already has
// that rate keeps its exact values.
func (next Stream) As(rate, channels int) Stream {
	c := &converter{next: next, out: Sample{Rate: rate, Channels: channels}}
	return c.piece
}

type converter struct {
	next     Stream
	held     Sample  // the frames around position
	position float64 // within held
	waiting  *Sample // a piece of another kind, which must wait until held is used up
	ended    bool
	out      Sample
}

func (c *converter) piece() *Sample {
	const margin = kernelReach*maxStretch + 1
	for !c.ended && c.waiting == nil && int(c.position)+1+margin >= c.held.Frames() {
		c.hold(c.next(), max(min(int(c.position)-margin, c.held.Frames()), 0))
	}
	limit := float64(c.held.Frames())
	switch {
	case !c.ended && c.waiting == nil:
		limit -= margin
	case c.position < limit-1e-6:
	case c.ended:
		return nil
	default:
		c.held, c.position = Sample{c.waiting.Rate, c.waiting.Channels, append(c.held.PCM[:0], c.waiting.PCM...)}, 0
		c.waiting, limit = nil, 0
	}

	c.out.PCM = c.out.PCM[:0]
	step := float64(c.held.Rate) / float64(c.out.Rate)
	for ; c.position < limit-1e-6 && c.out.Frames() < pieceFrames; c.position += step {
		var left, right int16
		if step == 1 {
			frame := c.held.PCM[int(math.Round(c.position))*c.held.Channels:]
			left, right = frame[0], frame[c.held.Channels-1]
		} else {
			l, r := c.held.At(c.position, step, false)
			left, right = Quantise(l), Quantise(r)
		}
		if c.out.Channels == 1 {
			c.out.PCM = append(c.out.PCM, int16((int(left)+int(right))/2))
		} else {
			c.out.PCM = append(c.out.PCM, left, right)
		}
	}
	return &c.out
}

// hold takes in a piece, and lets go of the frames that are spent.
func (c *converter) hold(piece *Sample, spent int) {
	switch {
	case piece == nil:
		c.ended = true
	case piece.Frames() == 0:
	case piece.Rate != c.held.Rate || piece.Channels != c.held.Channels:
		c.waiting = piece
	default:
		kept := copy(c.held.PCM, c.held.PCM[spent*c.held.Channels:])
		c.held.PCM = append(c.held.PCM[:kept], piece.PCM...)
		c.position -= float64(spent)
	}
}
