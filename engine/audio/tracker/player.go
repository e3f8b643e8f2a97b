package tracker

import (
	"slices"

	"coverdisk/engine/audio/pcm"
)

// Player turns a module into stereo sound at Rate. It allocates nothing while it plays.
type Player struct {
	// Amiga gives the machine's own sound: each channel wholly on one side, and its filters.
	Amiga bool
	// Pace multiplies the tempo.
	Pace float64

	song     song
	channels []channel
	level    float32
	due      int // frames until the next tick
	left     int // frames until the end, or below 0 for none
	lamp     bool
	filters  [2]filter
}

// Loop returns a player that repeats the song for ever.
func (m *Module) Loop() *Player {
	if m.habits.inverts {
		own := *m
		own.Instruments = slices.Clone(m.Instruments)
		for i := range own.Instruments {
			own.Instruments[i].Data = slices.Clone(own.Instruments[i].Data)
		}
		m = &own
	}
	// Two channels on a side just fill it. More than four are seldom all at their loudest together.
	level := 2 / float64(min(max(m.Channels, 2), 8)) / 128
	p := &Player{Pace: 1, song: newSong(m), channels: make([]channel, m.Channels), level: float32(level), left: -1}
	p.reset()
	p.playTick()
	return p
}

// Once returns a player of one pass of the song.
func (m *Module) Once() *Player {
	p := m.Loop()
	p.left = m.Frames()
	return p
}

func (p *Player) reset() {
	for i := range p.channels {
		ch := &p.channels[i]
		ch.voice.start(nil, nil)
		*ch = channel{voice: ch.voice, pan: [4]float32{-0.5, 0.5, 0.5, -0.5}[i%4]}
	}
}

func (p *Player) playTick() {
	s := &p.song
	for i, c := range s.Row(s.order, s.row) {
		p.channels[i].play(c, s.tick%s.speed, s.tick == 0, s.Module)
		if high, low := c.halves(); c.Effect == Extended && high == setFilter {
			p.lamp = low&1 == 0
		}
	}
	p.due = max(int(float64(s.tickFrames())/p.Pace), 1)
}

// Fill writes the next frames to out, and returns how many there were.
func (p *Player) Fill(out [][2]float32) int {
	if p.left >= 0 {
		out = out[:min(len(out), p.left)]
		p.left -= len(out)
	}
	clear(out)
	width := float32(1)
	if p.Amiga {
		width = 2
	}
	for rest := out; len(rest) > 0; {
		if p.due == 0 {
			part := p.song.part
			p.song.advance()
			if p.song.part != part {
				p.reset()
			}
			p.playTick()
		}
		n := min(len(rest), p.due)
		for i := range p.channels {
			ch := &p.channels[i]
			pan := min(max(width*ch.pan, -1), 1)
			ch.voice.mix(rest[:n], p.level*(1-pan)/2, p.level*(1+pan)/2)
		}
		rest, p.due = rest[n:], p.due-n
	}
	if p.Amiga {
		for i := range out {
			out[i] = [2]float32{p.filters[0].pass(out[i][0], p.lamp), p.filters[1].pass(out[i][1], p.lamp)}
		}
	}
	return len(out)
}

// Stream returns what is left to play, in 16 bits.
func (p *Player) Stream() pcm.Stream {
	frames, piece := make([][2]float32, 1024), &pcm.Sample{Rate: Rate, Channels: 2}
	return func() *pcm.Sample {
		piece.PCM = piece.PCM[:0]
		for _, frame := range frames[:p.Fill(frames)] {
			piece.PCM = append(piece.PCM, pcm.Quantise(frame[0]), pcm.Quantise(frame[1]))
		}
		if len(piece.PCM) == 0 {
			return nil
		}
		return piece
	}
}

// Place returns the order and the row that are playing.
func (p *Player) Place() (order, row int) { return p.song.order, p.song.row }

// Sounding returns the instrument that a channel plays, numbered from 1, or 0 if it is silent.
func (p *Player) Sounding(channel int) int {
	ch := &p.channels[channel]
	for i := range p.song.Instruments {
		if ch.instrument == &p.song.Instruments[i] && ch.voice.goal > 0 && len(ch.voice.rest)+len(ch.voice.loop) > 0 {
			return i + 1
		}
	}
	return 0
}

// Trace adds to out what a channel is about to play, between -1 and 1, for an oscilloscope.
func (p *Player) Trace(channel int, out [][2]float32) {
	ahead := p.channels[channel].voice
	ahead.mix(out, 1.0/128, 1.0/128)
}

// filter is one side of an Amiga 500's output: a gentle low-pass at 4.4 kHz, and
// a steeper one at 3.3 kHz while the power lamp is bright.
type filter struct{ gentle, in1, in2, out1, out2 float32 }

func (f *filter) pass(x float32, lamp bool) float32 {
	const (
		share      = 0.438                         // 1 - exp(-2π × 4400 / Rate)
		b, a1, a2  = 0.034968, -1.405803, 0.545674 // Butterworth, of the second order
		noDenormal = 1e-10
	)
	f.gentle += (x + noDenormal - f.gentle) * share
	steep := b*(f.gentle+2*f.in1+f.in2) - a1*f.out1 - a2*f.out2
	f.in1, f.in2, f.out1, f.out2 = f.gentle, f.in1, steep, f.out1
	if lamp {
		return steep
	}
	return f.gentle
}
