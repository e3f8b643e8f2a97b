// Package tracker reads, writes and plays the Amiga's ProTracker modules and
// their relatives of 15 samples or up to 32 channels.
package tracker

import (
	"fmt"
	"math"
	"time"

	"coverdisk/engine/audio/pcm"
)

const (
	// Rows is the length of every pattern.
	Rows = 64
	// MaxChannels is the most that a module may have.
	MaxChannels = 32
	// MaxVolume is an instrument's or a channel's loudest.
	MaxVolume = 64
	// MaxLength ends a song whose loops would go on for longer.
	MaxLength = time.Hour
	// Clock, divided by a period, is the rate at which a PAL Amiga plays a sample.
	Clock = 3546895

	maxOrders = 128
)

// Module is a song and its instruments. Players share it, so nothing may change it.
type Module struct {
	Title       string
	Channels    int
	Instruments []Instrument // a Cell numbers them from 1
	Patterns    [][]Cell     // row by row
	Orders      []int        // the patterns, as they are played
	Restart     int          // the order that follows the last

	habits habits
}

// Instrument is a sample of signed bytes.
type Instrument struct {
	Name                  string
	Data                  []int8
	Volume                int
	Finetune              int // in eighths of a semitone, from -8 to 7
	LoopStart, LoopLength int // a length of 0 plays it once
}

// Cell is what one channel is told on one row. Zeros tell it nothing.
type Cell struct {
	Period     uint16
	Instrument uint8
	Effect     Effect
	Value      uint8
}

// Effect is a command to a channel or to the song.
type Effect uint8

// ProTracker's effects, as it numbers them.
const (
	Arpeggio Effect = iota
	SlideUp
	SlideDown
	SlideToNote
	Vibrato
	SlideToNoteAndFade
	VibratoAndFade
	Tremolo
	Pan
	Offset
	Fade
	Jump
	SetVolume
	Break
	Extended // the upper half of its value says which
	SetSpeed // ticks to a row, or from 32 on the tempo
)

// The extended effects.
const (
	setFilter = iota
	nudgeUp
	nudgeDown
	setGlissando
	setVibratoWave
	setFinetune
	loopPattern
	setTremoloWave
	coarsePan
	retrigger
	nudgeLouder
	nudgeSofter
	cutNote
	delayNote
	delayPattern
	invertLoop
)

// halves splits the value into its two digits.
func (c Cell) halves() (high, low int) { return int(c.Value >> 4), int(c.Value & 15) }

// Periods are ProTracker's three octaves, from C-1 up.
var Periods = [36]uint16{
	856, 808, 762, 720, 678, 640, 604, 570, 538, 508, 480, 453,
	428, 404, 381, 360, 339, 320, 302, 285, 269, 254, 240, 226,
	214, 202, 190, 180, 170, 160, 151, 143, 135, 127, 120, 113,
}

// Note names the cell's note as a tracker does, such as "C#2", or gives "---".
func (c Cell) Note() string {
	if c.Period == 0 {
		return "---"
	}
	note := min(max(12+int(math.Round(12*math.Log2(float64(Periods[0])/float64(c.Period)))), 0), 119)
	return fmt.Sprint("C-C#D-D#E-F-F#G-G#A-A#B-"[note%12*2:][:2], note/12)
}

// Row returns the cells of a row, at a place in the song.
func (m *Module) Row(order, row int) []Cell {
	return m.Patterns[m.Orders[order]][row*m.Channels:][:m.Channels]
}

// Sample returns the instrument at the pitch of C-2. One that loops is held for
// a second or so, because many are only a few bytes long.
func (in *Instrument) Sample() *pcm.Sample {
	s := &pcm.Sample{Rate: int(math.Round(Clock / float64(Periods[12]) / detune(in.Finetune))), Channels: 1}
	first, loop := in.parts()
	for part := first; len(part) > 0 && len(s.PCM) < s.Rate; part = loop {
		for _, value := range part {
			s.PCM = append(s.PCM, int16(value)<<8)
		}
	}
	return s
}

// parts returns what a note plays first, and what it then repeats.
func (in *Instrument) parts() (first, loop []int8) {
	if in.LoopLength == 0 {
		return in.Data, nil
	}
	loop = in.Data[in.LoopStart:][:in.LoopLength]
	if in.LoopStart == 0 { // ProTracker then plays all of the sample before it loops
		return in.Data, loop
	}
	return in.Data[:in.LoopStart+in.LoopLength], loop
}

// detune is the factor by which a finetune changes a period.
func detune(finetune int) float64 { return math.Exp2(-float64(finetune) / 96) }

func signedNibble(n int) int { return n&7 - n&8 }
