package sampler

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/audio/codec"
	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
)

// editor is the sampler proper. It works on a copy, and never writes to the source's file.
type editor struct {
	*shell.Page
	ctx    *engine.Context
	source *source
	cue    audio.Cue // without a name, it is asked for at the end
	name   string

	sample   *pcm.Sample // the source's, at the chosen rate and the right way round
	reversed bool
	levelled bool
	edit     pcm.Edit

	wave      *waveform
	handles   *handles
	due       int // ticks until the result is played, or 0
	rendering *job.Job[rendition]
}

// rendition is an edit's result.
type rendition struct {
	sample *pcm.Sample
	gain   float64
}

// tidied trims a sample's silence and levels it, but only where it is noticeably late or faint.
func tidied(sample *pcm.Sample) pcm.Edit {
	const late, faint = 10, 4 // a tenth of a second; 12 dB
	from, to := sample.Sounding()
	if gain := sample.Part(from, to).GainTo(audio.CueLoudness); from > sample.Rate/late || gain > faint {
		return pcm.Edit{From: from, To: to, Gain: gain}
	}
	return sample.Unedited()
}

// newEditor opens a source's sample, or an instrument of its module.
func newEditor(ctx *engine.Context, s *source, cue audio.Cue, instrument int) engine.Scene {
	if m := s.module(); m != nil && !slices.ContainsFunc(m.Instruments, Sounds) {
		return shell.Tell(ctx, "Sampler", s.name+": the module has no samples in it.")
	}
	title := "Sampler"
	if cue.Name != "" {
		title += ": a sound for " + cue.Name
	}
	e := &editor{Page: shell.NewPage(ctx, title, 560, 290), ctx: ctx, source: s, cue: cue, name: s.name}
	body, rows := e.Body(), 2
	if s.raw || s.module() != nil {
		rows++
	}
	e.wave, e.handles = newWaveform(gfx.Box(body.Min.X, body.Min.Y, body.Dx(), body.Dy()-rows*(ui.RowHeight+5))), &handles{editor: e}
	e.Add(e.handles)
	row := ui.Rows(image.Rect(body.Min.X, e.wave.area.Max.Y+5, body.Max.X, body.Max.Y), ui.RowHeight, 5)
	e.addTools(ui.Columns(row(), 4, 6))
	// A dial takes left and right for itself, so each has a row of its own.
	dialPlace := func() image.Rectangle { return gfx.Centred(row(), 400, ui.RowHeight) }
	switch {
	case s.module() != nil:
		e.Add(e.instrumentDial(dialPlace(), instrument))
	case s.raw:
		e.Add(e.rateDial(dialPlace()))
		fallthrough
	default:
		e.open(s.sample)
	}
	e.Add(e.pitchDial(dialPlace()))

	use := &ui.Button{Label: "Use it", Tip: "Your file stays as it is: the cue gets a copy", Do: e.use}
	tidy := &ui.Button{Label: "Tidy up", Tip: "Trim the silence and normalise, in one", Cue: ui.Silent, Do: func() {
		e.levelled = true
		e.trimSilence()
		e.Focus(use)
	}}
	e.Buttons(&ui.Button{Label: "Play", Cue: ui.Silent, Do: e.play}, tidy, use, e.Closer("Cancel"))
	e.Focus(use)
	if tidied(e.sample) != e.edit {
		e.Focus(tidy)
	}
	e.Paint = e.paint
	return e
}

func (e *editor) addTools(column func() image.Rectangle) {
	tool := func(label, tip string, on func() bool, do func()) {
		e.Add(&ui.Button{Rect: column(), Label: label, Tip: tip, Cue: ui.Silent, On: on, Do: do})
	}
	tool("Trim silence", "Move the handles to where the sound begins and ends", nil, e.trimSilence)
	tool("Normalise", "Make it as loud as the built-in sounds", func() bool { return e.levelled }, func() {
		e.levelled = !e.levelled
		e.changed(1)
	})
	tool("Reverse", "Play it backwards", func() bool { return e.reversed }, e.reverse)
	tool("Start over", "Take back every change", nil, func() {
		if e.reversed {
			e.reverse()
		}
		e.levelled, e.edit.Semitones = false, 0
		e.open(e.sample)
	})
}

func (e *editor) open(sample *pcm.Sample) {
	e.sample, e.edit.From, e.edit.To, e.edit.Gain, e.wave.gain = sample, 0, sample.Frames(), 1, 1
	e.changed(1)
}

func (e *editor) trimSilence() {
	e.edit.From, e.edit.To = e.sample.Sounding()
	e.changed(1)
}

func (e *editor) reverse() {
	frames := e.sample.Frames()
	e.sample, e.reversed = e.sample.Reversed(), !e.reversed
	e.edit.From, e.edit.To = frames-e.edit.To, frames-e.edit.From
	e.changed(1)
}

func (e *editor) play() { e.changed(1) }

// changed shows the edit at once, and plays it after so many ticks.
func (e *editor) changed(ticks int) {
	frames := float64(e.sample.Frames())
	e.wave.show(e.sample, nil)
	e.wave.kept, e.due = [2]float64{float64(e.edit.From) / frames, float64(e.edit.To) / frames}, ticks
}

// render returns what makes the result off the game loop, from the edit as it is now.
func (e *editor) render() func(job.Work) (rendition, error) {
	sample, edit, levelled := e.sample, e.edit, e.levelled
	return func(job.Work) (rendition, error) {
		if levelled {
			edit.Gain = sample.Part(edit.From, edit.To).GainTo(audio.CueLoudness)
		}
		result := sample.Edited(edit)
		if result.Rate > codec.MaxRate {
			result = result.Resampled(audio.MixRate)
		}
		return rendition{result, edit.Gain}, nil
	}
}

func (e *editor) use() {
	ctx, name, render := e.ctx, e.name, e.render()
	untouched := e.source.file != nil && e.source.sample != nil && e.edit == e.sample.Unedited() && !e.reversed && !e.levelled
	keep := func(cue audio.Cue) {
		install(ctx, cue, name, func() ([]byte, error) {
			if untouched {
				return e.source.file, nil
			}
			result, _ := render(job.Unwatched())
			return codec.EncodeWAV(result.sample)
		})
	}
	if e.cue.Name != "" {
		ctx.Pop()
		keep(e.cue)
		return
	}
	// The editor stays beneath the question, so that going back loses no work.
	ctx.Push(shell.Wait(ctx, "Working", render, func(result rendition, _ error) {
		ctx.Push(whichCue(ctx, &source{name: name, sample: result.sample}, func(cue audio.Cue) {
			ctx.Pop()
			keep(cue)
		}))
	}))
}

func (e *editor) Manner() engine.Manner { return quiet }

func (e *editor) Update() {
	e.wave.update()
	if e.rendering != nil && e.rendering.Done() {
		result, _ := e.rendering.Result() // rendering cannot fail
		e.rendering, e.wave.gain = nil, result.gain
		e.wave.playAs(e.ctx.Sound, result.sample)
	}
	if e.due > 1 {
		e.due--
	} else if e.due == 1 && e.rendering == nil {
		e.due, e.rendering = 0, job.Go(e.render())
	}
	e.Page.Update()
	e.Hints = []ui.Hint{ui.Says("Choose", input.Confirm), ui.Says("Back", input.Back)}
	if e.Focused() == e.handles && e.ctx.In.Device() != input.Mouse {
		e.Hints = []ui.Hint{ui.Says("Trim", input.Left, input.Right), ui.Says("Start or end", input.Up, input.Down), ui.Says("Play", input.Confirm), e.Hints[1]}
	}
}

func (e *editor) Leave() { e.wave.hush(e.ctx.Sound) }

func (e *editor) paint(dst *ebiten.Image) {
	kept := e.sample.Part(e.edit.From, e.edit.To)
	kept.Rate = e.edit.Rate(e.sample)
	e.wave.draw(dst, e.ctx.Theme, e.name, describe(kept))
}
