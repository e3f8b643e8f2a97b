package window

import (
	"time"

	"coverdisk/engine/gfx"
)

// Clock is the time, which a test can make up.
type Clock interface {
	Now() time.Time
	Sleep(time.Duration)
}

// WallClock is the real one.
type WallClock struct{}

// Now implements Clock.
func (WallClock) Now() time.Time { return time.Now() }

// Sleep implements Clock.
func (WallClock) Sleep(d time.Duration) { time.Sleep(d) }

const (
	// restless is for how many ticks a scene is still redrawn after it has stirred.
	restless = 30
	// nap is all that a still screen costs: a look at the devices so often.
	nap = time.Second / 30
)

// Pacer fits frames, which come at the monitor's rate, to ticks, which come at the
// game's. Without a Clock, each frame shows the last tick as it ended.
type Pacer struct {
	Clock Clock

	awake  int     // ticks
	stale  bool    // the screen does not yet show the last tick that stirred
	behind float64 // how many ticks the picture is behind the last one
	drawn  time.Time
}

// Tick notes one, and whether anything moved or was pressed in it.
func (p *Pacer) Tick(stirred bool) {
	p.behind++
	p.awake = max(p.awake-1, 0)
	if stirred {
		p.Stir()
	}
}

// Stir has the screen drawn again.
func (p *Pacer) Stir() { p.awake, p.stale = restless, true }

// Frame says whether to draw, and how much of the last tick to show, from 0 to 1.
// Only a still screen dozes, and its ticks then catch up.
func (p *Pacer) Frame(ticksPerSecond int) (fraction float64, draw bool) {
	draw, p.stale = p.stale || p.awake > 0, false
	if p.Clock == nil {
		return 1, draw
	}
	if !draw {
		p.Clock.Sleep(nap)
	}
	// The picture runs on by the clock, and is held within the last tick. That soon
	// finds the least delay at which it never has to wait for one.
	now := p.Clock.Now()
	p.behind = gfx.Clamp(p.behind - now.Sub(p.drawn).Seconds()*float64(ticksPerSecond))
	p.drawn = now
	return 1 - p.behind, draw
}
