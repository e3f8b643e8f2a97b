package score

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"

	"coverdisk/engine/audio/tracker"
)

// Build turns a score's text into a module's file.
func Build(text string) ([]byte, error) {
	s, err := Parse(text)
	if err != nil {
		return nil, err
	}
	m, err := s.Compile()
	if err != nil {
		return nil, err
	}
	return m.Write()
}

// Matches reports whether two files hold the same tune. A sample's values may be
// one step off, because processors round floating point differently.
func Matches(a, b []byte) bool {
	first, errFirst := tracker.Read(a)
	second, errSecond := tracker.Read(b)
	if errFirst != nil || errSecond != nil || len(a) != len(b) {
		return false
	}
	samples := len(a)
	for _, in := range first.Instruments {
		samples -= len(in.Data)
	}
	return bytes.Equal(a[:samples], b[:samples]) && slices.EqualFunc(first.Instruments, second.Instruments, func(a, b tracker.Instrument) bool {
		return slices.EqualFunc(a.Data, b.Data, func(a, b int8) bool { return math.Abs(float64(a)-float64(b)) <= 1 })
	})
}

// Compile makes the module. Its first order only sets the tempo and the
// panning, and is left out when the tune repeats.
func (s *Score) Compile() (*tracker.Module, error) {
	played := map[*part][][]note{}
	bank := &bank{lowest: map[timbre]pitch{}}
	for _, p := range s.order {
		played[p] = nil
		for _, v := range s.voices {
			notes, err := s.notesOf(p, v)
			if err != nil {
				return nil, err
			}
			played[p] = append(played[p], notes)
			bank.expect(notes)
		}
	}

	m := &tracker.Module{Title: s.Title, Channels: len(s.voices), Restart: 1}
	// A tick lasts about as long as a frame of the machines' screens, which suits arpeggios.
	speed := min(int(math.Round(3300/float64(s.tempo*s.beat))), 31)
	if tempo := s.tempo * s.beat * speed / 24; speed < 2 || tempo < 32 || tempo > 255 {
		return nil, fmt.Errorf("a module cannot play %d rows a minute", s.tempo*s.beat)
	}
	addRows(m, s.setUp(speed))
	for _, p := range s.order {
		cells := make([]tracker.Cell, len(p.chords)*m.Channels)
		for channel, v := range s.voices {
			t := track{cells: cells[channel:], stride: m.Channels, bank: bank, speed: speed, beat: s.beat}
			t.write(played[p][channel], float64(v.volume*s.level)/100)
		}
		addRows(m, cells)
	}
	m.Instruments = bank.instruments
	return m, nil
}

func (s *Score) setUp(speed int) []tracker.Cell {
	channels := len(s.voices)
	cells := make([]tracker.Cell, 4*channels)
	setSpeed := func(value int) tracker.Cell { return tracker.Cell{Effect: tracker.SetSpeed, Value: uint8(value)} }
	cells[0] = setSpeed(1)
	cells[1] = tracker.Cell{Effect: tracker.Pan, Value: 0xFF} // shows players which scale the panning has
	for i, v := range s.voices {
		cells[channels+i] = tracker.Cell{Effect: tracker.Pan, Value: v.pan}
	}
	cells[2*channels] = setSpeed((s.tempo*s.beat*speed + 12) / 24)
	cells[3*channels] = setSpeed(speed)
	return cells
}

// addRows cuts rows into patterns, and keeps those that come again only once.
func addRows(m *tracker.Module, cells []tracker.Cell) {
	size := tracker.Rows * m.Channels
	for rows := range slices.Chunk(cells, size) {
		pattern := append(slices.Clone(rows), make([]tracker.Cell, size-len(rows))...)
		if len(rows) < size {
			last := pattern[len(rows)-m.Channels : len(rows)]
			free := slices.IndexFunc(last, func(c tracker.Cell) bool { return c.Effect == 0 && c.Value == 0 })
			if free < 0 {
				free = max(slices.IndexFunc(last, func(c tracker.Cell) bool { return c.Period == 0 }), 0)
			}
			last[free].Effect, last[free].Value = tracker.Break, 0
		}
		number := slices.IndexFunc(m.Patterns, func(known []tracker.Cell) bool { return slices.Equal(known, pattern) })
		if number < 0 {
			number, m.Patterns = len(m.Patterns), append(m.Patterns, pattern)
		}
		m.Orders = append(m.Orders, number)
	}
}

// track is one channel's column of a part.
type track struct {
	cells       []tracker.Cell
	stride      int
	bank        *bank
	speed, beat int
}

func (t track) rows() int { return (len(t.cells) + t.stride - 1) / t.stride }

func (t track) effect(row int, effect tracker.Effect, value int) {
	if row < t.rows() {
		c := &t.cells[row*t.stride]
		c.Effect, c.Value = effect, uint8(value)
	}
}

func (t track) write(notes []note, loudest float64) {
	if len(notes) == 0 || notes[0].row > 0 {
		t.release(0, loudest) // of whatever the part before has left sounding
	}
	var before tracker.Cell
	for _, n := range notes {
		in := instruments[n.instrument]
		volume := min(max(int(math.Round(loudest*n.force*cmp.Or(in.weight, 1))), 1), tracker.MaxVolume)
		cell, usual := t.bank.cell(n, volume)
		t.cells[n.row*t.stride] = cell
		for i := range n.rows {
			switch chip := in.kind == chipped && n.shape != [2]int{}; {
			case i == 0 && volume != usual:
				t.effect(n.row, tracker.SetVolume, volume)
			case i == 0 && n.slurred && cell.Instrument == before.Instrument:
				gap := math.Abs(float64(cell.Period) - float64(before.Period))
				t.effect(n.row, tracker.SlideToNote, int(math.Ceil(gap/float64(t.speed-1))))
			case chip:
				t.effect(n.row+i, tracker.Arpeggio, n.shape[0]<<4|n.shape[1])
			case i >= t.beat-1 && n.rows > t.beat && in.vibrato > 0:
				t.effect(n.row+i, tracker.Vibrato, in.vibrato)
			case i > 0: // over the release of the note before
				t.effect(n.row+i, 0, 0)
			}
		}
		if in.loop > 0 {
			t.release(n.row+n.rows, float64(volume))
		}
		before = cell
	}
}

// release fades a held note out over a row, and makes sure of it on the next.
func (t track) release(row int, volume float64) {
	t.effect(row, tracker.Fade, min(int(math.Ceil(volume/float64(t.speed-1))), 15))
	t.effect(row+1, tracker.SetVolume, 0)
}
