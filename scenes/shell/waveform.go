package shell

import (
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
)

// waveform is a sample on an oscilloscope's screen.
type waveform struct {
	area    image.Rectangle
	sample  *pcm.Sample
	peaks   []pcm.Peak
	playing int // ticks since it was started, or 0
}

func describe(sample *pcm.Sample) string {
	channels := "mono"
	if sample.Channels == 2 {
		channels = "stereo"
	}
	return fmt.Sprintf("%d Hz %s, %.2f s", sample.Rate, channels, sample.Duration().Seconds())
}

func (w *waveform) trace() image.Rectangle {
	return image.Rect(w.area.Min.X+5, w.area.Min.Y+16, w.area.Max.X-5, w.area.Max.Y-4)
}

func (w *waveform) show(sample *pcm.Sample) {
	if sample != w.sample {
		w.sample, w.peaks, w.playing = sample, sample.Peaks(w.trace().Dx()), 0
	}
}

func (w *waveform) played() float64 {
	return float64(w.playing) / engine.TicksPerSecond / w.sample.Duration().Seconds()
}

func (w *waveform) update() {
	if w.playing > 0 {
		if w.playing++; w.played() > 1 {
			w.playing = 0
		}
	}
}

func (w *waveform) draw(dst *ebiten.Image, theme *ui.Theme, caption string) {
	theme.Well(dst, w.area)
	gfx.Fill(dst, w.area.Inset(1), gfx.RGB(0x0b1620))
	trace, glow := w.trace(), gfx.RGB(0x4fd4bc)
	middle := gfx.Centre(trace).Y
	var beam gfx.Batch
	for x := trace.Min.X; x < trace.Max.X; x += 26 {
		beam.Fill(gfx.Box(x, trace.Min.Y, 1, trace.Dy()), gfx.RGB(0x142e33))
	}
	height := func(value int16) int { return middle - int(value)*trace.Dy()/2/math.MaxInt16 }
	for x, peak := range w.peaks {
		colour := glow
		if float64(x) < w.played()*float64(trace.Dx()) {
			colour = gfx.RGB(0xfff6b0)
		}
		beam.Fill(image.Rect(trace.Min.X+x, height(peak.Max), trace.Min.X+x+1, height(peak.Min)+1), colour)
	}
	beam.Draw(dst, nil)
	heading, pen := gfx.Box(trace.Min.X, w.area.Min.Y+3, trace.Dx(), 12), gfx.Pen{Colour: gfx.RGB(0xb6f7de)}
	pen.Aligned(gfx.Right).Label(dst, describe(w.sample), heading)
	heading.Max.X -= 130
	pen.Bold().Label(dst, caption, heading)
}
