package window

import (
	"math"
	"testing"
	"time"
)

type fakeClock struct{ now time.Time }

func (c *fakeClock) Now() time.Time        { return c.now }
func (c *fakeClock) Sleep(d time.Duration) { c.now = c.now.Add(d) }

// show runs a monitor for ten seconds, and returns the moment in ticks that each
// drawn frame showed. As in Ebitengine, a tick is run once half of it is due.
func show(hertz, ticksPerSecond int, moving bool) (moments []float64, frames int) {
	start := time.Unix(1e9, 0)
	clock := &fakeClock{start}
	pacer := Pacer{Clock: clock}
	for ticks := 0; clock.now.Sub(start) < 10*time.Second; frames++ {
		for ; float64(ticks)+0.5 < clock.now.Sub(start).Seconds()*float64(ticksPerSecond); ticks++ {
			pacer.Tick(moving || ticks == 0)
		}
		if fraction, draw := pacer.Frame(ticksPerSecond); draw {
			moments = append(moments, float64(ticks-1)+fraction)
		}
		clock.Sleep(time.Second / time.Duration(hertz))
	}
	return moments, frames
}

func TestPlayGlidesEvenlyOnEveryMonitorAtEverySpeed(t *testing.T) {
	for _, hertz := range []int{60, 75, 144, 240} {
		for _, ticksPerSecond := range []int{60, 45, 30} {
			moments, _ := show(hertz, ticksPerSecond, true)
			if len(moments) < 99*hertz/10 {
				t.Fatalf("%d frames a second at %d Hz and %d ticks", len(moments)/10, hertz, ticksPerSecond)
			}
			even := float64(ticksPerSecond) / float64(hertz)
			for i := hertz; i < len(moments); i++ {
				if step := moments[i] - moments[i-1]; math.Abs(step-even) > 0.01 {
					t.Fatalf("at %d Hz and %d ticks, frame %d moves on by %.3f of a tick, not %.3f", hertz, ticksPerSecond, i, step, even)
				}
			}
		}
	}
}

func TestOnlyAStillScreenDozes(t *testing.T) {
	if drawn, frames := show(144, 60, false); len(drawn) > 144 || frames > 400 {
		t.Errorf("%d of %d frames were drawn", len(drawn), frames)
	}
}
