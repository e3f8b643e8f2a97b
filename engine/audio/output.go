package audio

import (
	"io"
	"sync/atomic"
	"time"
)

// The stream's delay is these three and the limiter's block: under 50 ms in all.
const (
	deviceBuffer = 20 * time.Millisecond
	playerBuffer = 24 * time.Millisecond // more than the device ever takes at once
	sipLength    = 4 * time.Millisecond  // the most by which the player overfills its buffer
)

// Output feeds a Mixer's stream to the sound device.
type Output struct {
	mixer *Mixer
	err   atomic.Pointer[error]
}

// Open starts playing the mixer's stream, and returns without waiting for the
// device. A program may call it once.
func Open(mixer *Mixer) *Output {
	o := &Output{mixer: mixer}
	o.start(sipper{mixer})
	return o
}

// Err returns why there is no sound, once the device proves missing or is lost.
// It is cheap enough to ask on every tick.
func (o *Output) Err() error {
	if o == nil || o.err.Load() == nil {
		return nil
	}
	return *o.err.Load()
}

func bytesIn(d time.Duration) int { return int(d*MixRate/time.Second) * frameBytes }

// sipper hands out its source a little at a time. Oto asks for a whole buffer
// whenever its own is not quite full, which would double the delay.
type sipper struct{ source io.Reader }

func (s sipper) Read(p []byte) (int, error) {
	return s.source.Read(p[:min(len(p), bytesIn(sipLength))])
}
