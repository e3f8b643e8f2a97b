package playtest

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"coverdisk/engine/audio"
)

// Sound is a stretch of what the program played, mixed down to one channel.
type Sound []float64

// Listen takes the next stretch of sound. The program makes sound only as it
// is taken, so listen for a while first to be rid of earlier cues.
func (p *Player) Listen(length time.Duration) Sound {
	p.t.Helper()
	const frameSize, sip = 8, 4096
	raw := make([]byte, frameSize*int(length.Seconds()*audio.MixRate))
	deadline := time.Now().Add(30 * time.Second)
	for filled := 0; filled < len(raw); {
		n := 0
		if p.guest.WaitTicks(); p.stream != nil {
			// The program mixes ahead by as much as is asked for, so ask for little.
			n, _ = p.stream.Read(raw[filled:min(filled+sip, len(raw))]) // an ended stream runs into the deadline
		}
		if filled += n; n == 0 {
			if time.Now().After(deadline) {
				p.t.Fatal("the program makes no sound stream")
			}
			p.Wait(1)
			time.Sleep(time.Millisecond)
		}
	}
	sound := make(Sound, len(raw)/frameSize)
	for i := range 2 * len(sound) {
		sound[i/2] += float64(math.Float32frombits(binary.LittleEndian.Uint32(raw[4*i:]))) / 2
	}
	return sound
}

// Peak is the loudest value, from 0 to 1.
func (s Sound) Peak() float64 {
	peak := 0.0
	for _, value := range s {
		peak = max(peak, math.Abs(value))
	}
	return peak
}

// Tone is the amplitude of one frequency in the sound.
func (s Sound) Tone(hertz float64) float64 {
	var sine, cosine float64
	for i, value := range s {
		y, x := math.Sincos(2 * math.Pi * hertz * float64(i) / audio.MixRate)
		sine, cosine = sine+y*value, cosine+x*value
	}
	return 2 * math.Hypot(sine, cosine) / float64(len(s))
}

// WithoutMusic returns a data folder for StartIn, in which only the cues are heard.
func WithoutMusic(t testing.TB) (home string) {
	home = t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "settings.json"), []byte(`{"version": 1, "data": {"music": 0}}`), 0o644); err != nil {
		t.Fatal(err)
	}
	return home
}
