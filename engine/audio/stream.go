package audio

import (
	"encoding/binary"
	"math"
	"slices"
	"time"

	"coverdisk/engine/audio/tracker"
)

// MixRate is the rate of the Mixer's stream, in frames a second.
const MixRate = tracker.Rate

const (
	frameBytes  = 2 * 4 // two channels of 32-bit floats
	blockFrames = 64    // the limiter looks one block ahead

	ceiling = 0.97  // the limiter lets no value beyond this
	release = 0.008 // the share of its way back that the limiter covers in a block: about 170 ms in all
)

// BytesIn returns the size of a stretch of the stream.
func BytesIn(d time.Duration) int { return int(d*MixRate/time.Second) * frameBytes }

// block is a short run of stereo frames.
type block [blockFrames][2]float32

// stream is the state of the Mixer's output.
type stream struct {
	ahead   block   // mixed, and waiting for the limiter to see what follows
	room    float32 // the most gain that ahead can take; 0 if it is silent
	limit   float32 // the limiter's gain
	master  float64 // the volume, on its way to the one set
	encoded [blockFrames * frameBytes]byte
	unread  []byte // the end of encoded
}

// Read fills p with the mix, as stereo frames of little-endian 32-bit floats
// at MixRate. It never fails, ends or allocates.
func (m *Mixer) Read(p []byte) (int, error) {
	if m == nil {
		clear(p)
		return len(p), nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.refreshLoops()
	s := &m.stream
	for rest := p; len(rest) > 0; {
		if len(s.unread) == 0 {
			m.mixBlock()
			s.unread = s.encoded[:]
		}
		n := copy(rest, s.unread)
		rest, s.unread = rest[n:], s.unread[n:]
	}
	return len(p), nil
}

// refreshLoops lets a replaced file take over a loop that is already playing.
func (m *Mixer) refreshLoops() {
	revision := m.bank.Revision()
	if revision == m.revision {
		return
	}
	m.revision = revision
	for _, v := range m.voices {
		if !v.looped {
			continue
		}
		if sample := m.bank.Sample(v.cue); sample != nil && sample != v.sample {
			v.sample, v.position, v.now = sample, 0, levels{speed: v.now.speed}
		}
	}
}

func (m *Mixer) mixBlock() {
	s := &m.stream
	master := m.volume * m.volume
	if m.muted {
		master = 0
	}
	var next block
	sounding := m.music.mixInto(&next, m.fanfareSounds()) || len(m.voices) > 0
	if s.room == 0 {
		s.master = master // nothing is sounding, so nothing can click
		if !sounding {
			s.limit = 1
			clear(s.encoded[:])
			return
		}
	}
	m.voices = slices.DeleteFunc(m.voices, func(v *Voice) bool { return !v.mixInto(&next, v.looped && m.loopsHeld) })
	s.advance(&next, master)
}

// advance encodes the waiting block and puts next in its place. The gain slides
// to what next can take before next begins, so a peak is never cut off.
func (s *stream) advance(next *block, master float64) {
	var peak, room float32
	for _, frame := range next {
		peak = max(peak, frame[0], -frame[0], frame[1], -frame[1])
	}
	limit := s.limit + (1-s.limit)*release
	if peak > 0 {
		room = min(ceiling/peak, 1)
		limit = min(limit, room)
	}
	if s.room > 0 {
		limit = min(limit, s.room)
	}
	before, after := s.master, approach(s.master, master)
	for i, frame := range s.ahead {
		along := float32(i) / blockFrames
		gain := (s.limit + (limit-s.limit)*along) * (float32(before) + float32(after-before)*along)
		binary.LittleEndian.PutUint32(s.encoded[i*frameBytes:], math.Float32bits(frame[0]*gain))
		binary.LittleEndian.PutUint32(s.encoded[i*frameBytes+4:], math.Float32bits(frame[1]*gain))
	}
	s.ahead, s.room, s.limit, s.master = *next, room, limit, after
}
