package tracker

import (
	"cmp"
	"slices"
	"time"
)

// Rate is that of a Player's sound, in frames a second.
const Rate = 48000

const firstTempo = 32 // SetSpeed gives a tempo from this value on

// song follows a module's orders, rows and ticks. It knows nothing of sound.
type song struct {
	*Module
	part         int // the order at which the present tune began
	order, row   int
	tick         int // within the row, counting on through its repeats
	speed, tempo int
	repeats      int // of the present row

	nextOrder, nextRow int
	nextTempo          int
	loops              [MaxChannels]struct{ row, left int }
	played             [maxOrders]uint64 // a bit for each row
	passes             int               // how often it has played all that there is
}

func newSong(m *Module) song {
	s := song{Module: m}
	s.begin(0)
	s.enterRow()
	return s
}

// tickFrames is the length of the present tick.
func (s *song) tickFrames() int { return Rate * 5 / (2 * s.tempo) }

// advance moves on by a tick.
func (s *song) advance() {
	s.tempo = s.nextTempo // the Amiga's timer takes a new tempo a tick late
	s.tick++
	if s.tick < s.speed*(1+s.repeats) {
		return
	}
	s.order, s.row = s.nextOrder, s.nextRow
	if s.played[s.order]>>s.row&1 == 1 {
		s.endPart()
	}
	s.enterRow()
}

// endPart goes on to the first order that has not been played. Games kept several
// tunes in one module, each jumping back to its own start; a pass has them all.
func (s *song) endPart() {
	unplayed := slices.Index(s.played[:len(s.Orders)], 0)
	if unplayed < 0 {
		s.passes++
		clear(s.played[:])
	}
	if unplayed >= 0 || s.part > 0 {
		s.begin(max(unplayed, 0))
	}
}

func (s *song) begin(order int) {
	tempo := cmp.Or(s.habits.tempo, 125)
	*s = song{Module: s.Module, part: order, order: order, speed: 6, tempo: tempo, nextTempo: tempo, played: s.played, passes: s.passes}
}

// enterRow obeys the effects that steer the song.
func (s *song) enterRow() {
	s.played[s.order] |= 1 << s.row
	s.tick, s.repeats = 0, 0
	toOrder, toRow, back := -1, -1, -1
	for channel, c := range s.Row(s.order, s.row) {
		switch high, low := c.halves(); {
		case c.Effect == SetSpeed && c.Value >= firstTempo && !s.habits.frameTime:
			s.nextTempo = int(c.Value)
		case c.Effect == SetSpeed && c.Value > 0:
			s.speed = int(c.Value)
		case c.Effect == Jump:
			toOrder, toRow = int(c.Value), 0
		case c.Effect == Break:
			if toRow = 10*high + low; toRow >= Rows {
				toRow = 0
			}
		case c.Effect == Extended && high == delayPattern:
			s.repeats = low
		case c.Effect == Extended && high == loopPattern && s.loopsBack(channel, low):
			back = s.loops[channel].row
		}
	}
	switch {
	case toRow >= 0:
		s.nextOrder, s.nextRow = s.order+1, toRow
		if toOrder >= 0 {
			s.nextOrder = toOrder
		}
		if s.repeats > 0 { // ProTracker skips a row when it breaks from a delayed one
			s.nextRow++
		}
	case back >= 0:
		s.nextOrder, s.nextRow = s.order, back
		s.played[s.order] &^= (2<<s.row - 1) >> back << back
	default:
		s.nextOrder, s.nextRow = s.order, s.row+1
	}
	if s.nextRow == Rows {
		s.nextOrder, s.nextRow = s.nextOrder+1, 0
	}
	if s.nextOrder >= len(s.Orders) {
		s.nextOrder = s.Restart
	}
}

// loopsBack marks a loop's start for a count of 0, and otherwise counts a time round.
func (s *song) loopsBack(channel, count int) bool {
	loop := &s.loops[channel]
	switch {
	case count == 0:
		loop.row = s.row
		return false
	case loop.left == 0:
		loop.left = count
	default:
		loop.left--
	}
	return loop.left > 0
}

// Frames returns the length of one pass of the song, up to where it would repeat.
func (m *Module) Frames() (frames int) {
	for s := newSong(m); s.passes == 0 && frames < int(MaxLength/time.Second)*Rate; s.advance() {
		frames += s.tickFrames()
	}
	return frames
}

// Length is Frames as a time.
func (m *Module) Length() time.Duration { return time.Duration(m.Frames()) * time.Second / Rate }
