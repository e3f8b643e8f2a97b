package tracker

import (
	"iter"
	"time"
)

// habits are the ways of the tracker that made a module, which only its notes betray.
type habits struct {
	tempo     int  // at the start, if not the usual one
	frameTime bool // it was timed by the screen, so every SetSpeed counts ticks
	anyPitch  bool // slides may leave ProTracker's three octaves
	widestPan int  // the value of Pan for the far right; 0 where it only signalled to a demo
	inverts   bool // it changes its own samples
}

// usualSpeed is what SoundTracker has in place of a restart, unless its tempo was changed.
const usualSpeed = 120

func (m *Module) cells() iter.Seq[*Cell] {
	return func(yield func(*Cell) bool) {
		for _, pattern := range m.Patterns {
			for i := range pattern {
				if !yield(&pattern[i]) {
					return
				}
			}
		}
	}
}

func (m *Module) learnHabits(mark string) {
	h := &m.habits
	h.anyPitch = m.Channels != 4 || mark == "4CHN"
	var widest int
	var slowTempo bool
	for c := range m.cells() {
		high, low := c.halves()
		h.anyPitch = h.anyPitch || c.Period != 0 && !onKeyboard(c.Period)
		switch {
		case c.Effect == Pan && c.Value != 0xA4: // which stands for surround sound
			widest = max(widest, int(c.Value))
		case c.Effect == Extended && high == coarsePan:
			widest = max(widest, low*17)
		case c.Effect == Extended && high == invertLoop:
			h.inverts = true
		case c.Effect == SetSpeed && c.Value >= firstTempo && c.Value < 100:
			slowTempo = true
		}
	}
	if widest > 0x80 {
		h.widestPan = 0xFF
	} else if widest >= 0x30 {
		h.widestPan = 0x80
	}
	// NoiseTracker's long pauses read as very slow tempos, which drag the song out.
	if mark == "M.K." && slowTempo {
		dragged := m.Length()
		h.frameTime = true
		h.frameTime = dragged >= 8*time.Minute && m.Length() < dragged
	}
}

// modernise turns a module of 15 samples into one that ProTracker would play alike.
func (m *Module) modernise(speed uint8) {
	const timerClock = 709379
	m.habits.frameTime = true
	if speed != 0 && speed != usualSpeed && speed <= 220 {
		m.habits.tempo = timerClock * 5 / 2 / ((240 - int(speed)) * 122)
	}
	// The first SoundTracker has two effects only: 1 is its arpeggio, and 2 bends either way.
	var chords bool
	for c := range m.cells() {
		if c.Effect > SlideDown || c.Effect == Arpeggio && c.Value > 2 {
			return
		}
		chords = chords || c.Effect != Arpeggio && c.Value >= 0x20
	}
	for c := range m.cells() {
		switch high, low := c.halves(); {
		case !chords:
		case c.Effect == SlideUp:
			c.Effect = Arpeggio
		case c.Effect == SlideDown && low > 0:
			c.Effect, c.Value = SlideUp, uint8(low)
		case c.Effect == SlideDown:
			c.Value = uint8(high)
		}
	}
}
