package tracker

import "math"

// channel obeys one column of the patterns, and tells its voice what to play.
type channel struct {
	voice      voice
	instrument *Instrument
	finetune   int
	period     float64
	volume     int
	pan        float32 // from -1 to 1

	goal      float64 // the period that SlideToNote heads for
	slide     int
	glissando bool
	offset    int

	vibrato, tremolo wobble
	invert           struct{ speed, wait, at int }
}

// wobble is the slow wave of a vibrato or a tremolo.
type wobble struct{ speed, depth, wave, phase int }

const keepsPhase = 4 // in a wobble's wave

func (w *wobble) set(speed, depth int) {
	if speed > 0 {
		w.speed = speed
	}
	if depth > 0 {
		w.depth = depth
	}
}

func (w *wobble) restart() {
	if w.wave&keepsPhase == 0 {
		w.phase = 0
	}
}

// next returns the wave, between -255 and 255, times its depth.
func (w *wobble) next() int {
	var value int
	switch w.wave & 3 {
	case 0:
		value = int(255 * math.Sin(float64(w.phase)*math.Pi/32))
	case 1:
		value = (w.phase+32)%64*8 - 255
	default:
		value = 255 - w.phase/32*510
	}
	w.phase = (w.phase + w.speed) % 64
	return value * w.depth
}

func (ch *channel) takeInstrument(c Cell, instruments []Instrument) {
	if n := int(c.Instrument); n > 0 && n <= len(instruments) {
		ch.instrument = &instruments[n-1]
		ch.volume, ch.finetune = ch.instrument.Volume, ch.instrument.Finetune
		// Without a new note, Paula changes over when the present part ends.
		_, ch.voice.loop = ch.instrument.parts()
	}
}

func (ch *channel) takeNote(c Cell) {
	if high, low := c.halves(); c.Effect == Extended && high == setFinetune {
		ch.finetune = signedNibble(low)
	}
	if c.Effect == Offset && c.Value > 0 {
		ch.offset = int(c.Value) << 8
	}
	period := float64(c.Period) * detune(ch.finetune)
	switch {
	case c.Period == 0:
	case (c.Effect == SlideToNote || c.Effect == SlideToNoteAndFade) && ch.period > 0:
		ch.goal = period
	default:
		ch.period = period
		ch.vibrato.restart()
		ch.tremolo.restart()
		if c.Effect == Offset {
			ch.strike(ch.offset)
		} else {
			ch.strike(0)
		}
	}
}

func (ch *channel) strike(offset int) {
	if ch.instrument != nil {
		first, loop := ch.instrument.parts()
		ch.voice.start(first[min(offset, len(first)):], loop)
	}
}

// play runs one tick of a cell. A row that is repeated counts its ticks from 0
// again, but only the first time is fresh.
func (ch *channel) play(c Cell, tick int, fresh bool, m *Module) {
	high, low := c.halves()
	due := 0
	if c.Effect == Extended && high == delayNote {
		due = low
	}
	if fresh {
		ch.takeInstrument(c, m.Instruments)
	}
	if tick == due && (fresh || due > 0) {
		ch.takeNote(c)
	}
	if fresh {
		ch.prepare(c, &m.habits)
	}
	if c.Effect == Extended {
		ch.extended(c, tick, &m.habits)
	}
	var bend float64
	var swell int
	if !fresh {
		bend, swell = ch.move(c, &m.habits)
	}
	ch.invertLoop()

	period := ch.period + bend
	switch {
	case c.Effect == Arpeggio && c.Value > 0:
		period *= detune(8 * [3]int{0, high, low}[tick%3])
	case ch.glissando && period > 0 && (c.Effect == SlideToNote || c.Effect == SlideToNoteAndFade):
		lowest := float64(Periods[0]) * detune(ch.finetune)
		period = lowest * detune(8*int(math.Ceil(12*math.Log2(lowest/period)-0.1)))
	}
	ch.voice.step = 0
	if period > 0 {
		ch.voice.step = float32(Clock / max(period, shortestPeriod) / Rate)
	}
	ch.voice.goal = float32(min(max(ch.volume+swell, 0), MaxVolume)) / MaxVolume
}

// prepare obeys what happens once, at the start of a row.
func (ch *channel) prepare(c Cell, h *habits) {
	switch c.Effect {
	case SlideToNote:
		if c.Value > 0 {
			ch.slide = int(c.Value)
		}
	case Vibrato:
		ch.vibrato.set(c.halves())
	case Tremolo:
		ch.tremolo.set(c.halves())
	case Pan:
		if h.widestPan > 0 {
			ch.pan = min(2*float32(c.Value)/float32(h.widestPan)-1, 1)
		}
	case SetVolume:
		ch.volume = min(int(c.Value), MaxVolume)
	}
}

// move obeys what happens on every later tick, and returns what it adds to the
// period and the volume for this tick only.
func (ch *channel) move(c Cell, h *habits) (bend float64, swell int) {
	switch c.Effect {
	case SlideUp:
		ch.shift(-int(c.Value), h)
	case SlideDown:
		ch.shift(int(c.Value), h)
	case SlideToNote, SlideToNoteAndFade:
		if ch.goal > 0 {
			ch.period = min(max(ch.goal, ch.period-float64(ch.slide)), ch.period+float64(ch.slide))
		}
		if ch.period == ch.goal {
			ch.goal = 0
		}
	case Vibrato, VibratoAndFade:
		bend = float64(ch.vibrato.next()) / 128
	case Tremolo:
		swell = ch.tremolo.next() / 64
	}
	if c.Effect == Fade || c.Effect == SlideToNoteAndFade || c.Effect == VibratoAndFade {
		if up, down := c.halves(); up > 0 {
			ch.louder(up)
		} else {
			ch.louder(-down)
		}
	}
	return bend, swell
}

func (ch *channel) extended(c Cell, tick int, h *habits) {
	switch effect, value := c.halves(); {
	case effect == retrigger && value > 0 && tick%value == 0 && (tick > 0 || c.Period == 0):
		ch.strike(0)
	case effect == cutNote && tick == value:
		ch.volume = 0
	case tick > 0:
	case effect == nudgeUp:
		ch.shift(-value, h)
	case effect == nudgeDown:
		ch.shift(value, h)
	case effect == nudgeLouder:
		ch.louder(value)
	case effect == nudgeSofter:
		ch.louder(-value)
	case effect == setGlissando:
		ch.glissando = value > 0
	case effect == setVibratoWave:
		ch.vibrato.wave = value
	case effect == setTremoloWave:
		ch.tremolo.wave = value
	case effect == coarsePan && h.widestPan > 0:
		ch.pan = float32(value)/7.5 - 1
	case effect == invertLoop:
		ch.invert.speed = value
	}
}

const shortestPeriod, longestPeriod = 14, 16000

func (ch *channel) shift(by int, h *habits) {
	low, high := float64(Periods[35]), float64(Periods[0])
	if h.anyPitch {
		low, high = shortestPeriod, longestPeriod
	}
	if ch.period > 0 && by < 0 {
		ch.period = max(ch.period+float64(by), low)
	} else if ch.period > 0 && by > 0 {
		ch.period = min(ch.period+float64(by), high)
	}
}

func (ch *channel) louder(by int) { ch.volume = min(max(ch.volume+by, 0), MaxVolume) }

// invertLoop turns the instrument's loop upside down, a byte at a time.
func (ch *channel) invertLoop() {
	in := &ch.invert
	in.wait += [16]int{0, 5, 6, 7, 8, 10, 11, 13, 16, 19, 22, 26, 32, 43, 64, 128}[in.speed]
	if in.wait < 128 {
		return
	}
	in.wait = 0
	if loop := ch.voice.loop; len(loop) > 0 {
		in.at = (in.at + 1) % len(loop)
		loop[in.at] = ^loop[in.at]
	}
}
