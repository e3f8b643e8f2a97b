package playtest

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// MeasureFrames plays for a number of frames, calling play before each, then
// quits and reports what Update plus Draw took in the program, and the whole frame until
// its pixels were read back. Play must let no ticks pass itself: it uses Hold, Point and Lean.
func (p *Player) MeasureFrames(b *testing.B, frames int, play func(frame int)) {
	for range 2 { // the first frames belong to start-up
		p.Wait(1)
		p.render()
	}
	var whole []time.Duration
	for frame := range frames {
		play(frame)
		start := time.Now()
		p.Wait(1)
		p.Frame()
		whole = append(whole, time.Since(start))
	}
	slices.Sort(whole)
	b.ReportMetric(whole[frames/2].Seconds()*1000, "ms/whole-frame-median")
	p.Quit()
	var times []float64
	for line := range strings.Lines(p.stdout.String()) {
		if micro, err := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(line, "frame"))); err == nil {
			times = append(times, float64(micro)/1000)
		}
	}
	times = times[len(times)-frames:]
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[frames/2], "ms/frame-median")
	b.ReportMetric(times[frames*99/100], "ms/frame-p99")
	b.ReportMetric(times[frames-1], "ms/frame-longest")
}
