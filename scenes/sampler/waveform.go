package sampler

import (
	"fmt"
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/gfx"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
)

// The oscilloscope's colours.
var (
	glass     = gfx.RGB(0x0b1620)
	graticule = gfx.RGB(0x142e33)
	phosphor  = gfx.RGB(0x2f9e92)
	core      = gfx.RGB(0x7ff0d4)
	swept     = gfx.RGB(0xfad648)
	sweptCore = gfx.RGB(0xfff6b0)
	faint     = gfx.RGB(0x27505a)
	lettering = gfx.RGB(0xb6f7de)
)

// waveform is a sound on an oscilloscope's screen, with a beam that follows it as it plays.
type waveform struct {
	area image.Rectangle
	// kept is the part that plays, in shares of the whole, and gain how much louder.
	kept [2]float64
	gain float64

	sample    *pcm.Sample
	tune      *audio.Tune
	outline   outline
	measuring *job.Job[outline]

	length  time.Duration // of what is playing
	playing int           // ticks since it was started, or 0
}

type outline struct {
	peaks  []pcm.Peak
	facts  string
	length time.Duration
}

func newWaveform(area image.Rectangle) *waveform {
	return &waveform{area: area, kept: [2]float64{0, 1}, gain: 1}
}

func (w *waveform) trace() image.Rectangle {
	return image.Rect(w.area.Min.X+8, w.area.Min.Y+18, w.area.Max.X-8, w.area.Max.Y-5)
}

// show takes a sample or a tune, and reports whether it is another than before.
func (w *waveform) show(sample *pcm.Sample, tune *audio.Tune) bool {
	if sample == w.sample && tune == w.tune {
		return false
	}
	w.cancel()
	w.sample, w.tune, w.outline, w.playing = sample, tune, outline{}, 0
	if columns := w.trace().Dx(); sample != nil {
		w.outline = outline{sample.Peaks(columns), describe(sample), sample.Duration()}
	} else if tune != nil {
		w.measuring = job.Go(func(work job.Work) (outline, error) { return measure(work, tune, columns), nil })
	}
	return true
}

func (w *waveform) cancel() {
	if w.measuring != nil {
		w.measuring.Cancel()
		w.measuring = nil
	}
}

// measure plays a tune through, and keeps only the extremes of each piece.
func measure(work job.Work, tune *audio.Tune, columns int) (o outline) {
	var next pcm.Stream
	if tune.Module != nil {
		next, o.facts = tune.Module.Once().Stream(), fmt.Sprint(tune.Module.Channels, " channels")
	} else {
		next, o.facts = tune.Recording(), "a recording"
	}
	if next == nil {
		return outline{}
	}
	extremes := pcm.Sample{Channels: 2} // so that no column parts a pair
	for piece := next(); piece != nil && work.Err() == nil; piece = next() {
		if len(piece.PCM) > 0 {
			extremes.PCM = append(extremes.PCM, slices.Min(piece.PCM), slices.Max(piece.PCM))
			o.length += piece.Duration()
		}
	}
	return outline{extremes.Peaks(columns), o.facts + ", " + Clock(o.length), o.length}
}

// play auditions what is shown.
func (w *waveform) play(mixer *audio.Mixer) { w.playAs(mixer, w.sample) }

// playAs auditions a sample that stands for the kept part.
func (w *waveform) playAs(mixer *audio.Mixer, sample *pcm.Sample) {
	mixer.Audition(sample)
	mixer.AuditionTune(w.tune)
	w.length, w.playing = sample.Duration(), 1
}

func (w *waveform) hush(mixer *audio.Mixer) {
	mixer.Audition(nil)
	mixer.AuditionTune(nil)
	w.playing = 0
}

// played is the share of the kept part that has been heard. A tune comes round again.
func (w *waveform) played() float64 {
	seconds := float64(w.playing) / engine.TicksPerSecond
	if w.tune != nil {
		return math.Mod(seconds/max(w.outline.length.Seconds(), 1), 1)
	}
	return seconds / max(w.length.Seconds(), 0.001)
}

func (w *waveform) update() {
	if w.measuring != nil && w.measuring.Done() {
		w.outline, _ = w.measuring.Result() // measuring cannot fail
		w.measuring = nil
	}
	if w.playing > 0 {
		w.playing++
	}
	if w.played() > 1 {
		w.playing = 0
	}
}

// x is where a share of the whole lies on the screen.
func (w *waveform) x(share float64) int {
	return w.trace().Min.X + gfx.Round(share*float64(w.trace().Dx()))
}

func (w *waveform) draw(dst *ebiten.Image, theme *ui.Theme, caption, facts string) {
	theme.Well(dst, w.area)
	gfx.Fill(dst, w.area.Inset(1), glass)
	trace := w.trace()
	middle := gfx.Centre(trace).Y
	var beam gfx.Batch
	for i := range 21 {
		beam.Fill(gfx.Box(w.x(float64(i)/20), trace.Min.Y, 1, trace.Dy()), graticule)
	}
	for i := range 5 {
		beam.Fill(gfx.Box(trace.Min.X, trace.Min.Y+i*(trace.Dy()-1)/4, trace.Dx(), 1), graticule)
	}
	rise := func(value int16) int {
		return gfx.Round(min(max(float64(value)*w.gain/pcm.FullScale, -1), 1) * float64(trace.Dy()) / 2)
	}
	from, to := w.x(w.kept[0]), w.x(w.kept[1])
	head := w.x(gfx.Lerp(w.kept[0], w.kept[1], w.played()))
	for i, peak := range w.outline.peaks {
		x, outer, inner := trace.Min.X+i, phosphor, core
		if x < from || x >= to {
			outer, inner = faint, faint
		} else if x < head {
			outer, inner = swept, sweptCore
		}
		top, bottom := middle-rise(peak.Max), middle-rise(peak.Min)+1
		beam.Fill(image.Rect(x, top, x+1, bottom), outer)
		beam.Fill(image.Rect(x, top+(bottom-top)/4, x+1, bottom-(bottom-top)/4), inner)
	}
	if w.playing > 0 && len(w.outline.peaks) > 0 {
		beam.Fill(gfx.Box(head, trace.Min.Y, 1, trace.Dy()), gfx.White)
	}
	beam.Draw(dst, nil)
	heading, pen := gfx.Box(trace.Min.X, w.area.Min.Y+3, trace.Dx(), 12), gfx.Pen{Colour: lettering}
	pen.Aligned(gfx.Right).Label(dst, facts, heading)
	heading.Max.X -= pen.Width(facts) + 10
	pen.Bold().Label(dst, caption, heading)
}

// say writes a message in place of a wave.
func (w *waveform) say(dst *ebiten.Image, message string) {
	pen := gfx.Pen{Colour: lettering, Align: gfx.Middle}
	lines := pen.Face.Wrap(message, w.trace().Dx()-20)
	pen.Paragraph(dst, message, gfx.Centred(w.trace(), w.trace().Dx()-20, len(lines)*gfx.Leading))
}

// quiet is the manner of the sampler's pages. None is still, because a beam moves and a file may change.
var quiet = engine.Manner{Overlay: true, Music: audio.Music{Tune: engine.Silence}}
