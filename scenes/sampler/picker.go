package sampler

import (
	"image"
	"io"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/audio/codec"
	"coverdisk/engine/audio/tracker"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
)

// lingerTicks is how long the focus rests on a file before it plays, so that sweeping a list plays none.
const lingerTicks = 8

// pickFor lets the player hear files, and choose one for a cue.
func pickFor(ctx *engine.Context, cue audio.Cue) {
	shell.ChoosePreviewed(ctx, "A sound for "+cue.Name, &preview{ctx: ctx, music: cue.Music}, func(path string) {
		load := func(job.Work) (*source, error) { return loadSource(path, cue.Music) }
		ctx.Push(shell.Wait(ctx, "Reading "+filepath.Base(path), load, func(s *source, err error) {
			switch {
			case err != nil:
				ctx.Sound.Play(ui.CueRefuse)
				ctx.Push(shell.Tell(ctx, "The sound stays as it was", err.Error()))
			case cue.Music:
				installAsItIs(ctx, cue, s)
			case s.raw:
				ctx.Push(offerRaw(ctx, s, cue))
			default:
				ctx.Push(newEditor(ctx, s, cue, 0))
			}
		}))
	})
}

// preview plays and shows the file that has the requester's focus.
type preview struct {
	ctx   *engine.Context
	music bool
	wave  *waveform

	path    string
	rested  int
	loading *job.Job[*source] // one at a time, however fast the focus moves
	loaded  string
	remark  string
	raw     bool
}

func (p *preview) Place(area image.Rectangle) { p.wave = newWaveform(area) }

func (p *preview) Manner() engine.Manner { return quiet }

func (p *preview) Suits(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 16<<10)) // what cannot be read is no sound
	return tracker.Sniff(head) || codec.MayPlay(head)
}

func (p *preview) Update(path string) {
	if path != p.path {
		p.path, p.rested, p.remark, p.raw = path, 0, "", false
		p.wave.hush(p.ctx.Sound)
		p.wave.show(nil, nil)
	}
	p.rested++
	p.wave.update()
	if p.loading != nil && p.loading.Done() {
		if p.loaded == path {
			p.take(p.loading.Result())
		}
		p.loading = nil
	}
	if waiting := p.wave.sample == nil && p.wave.tune == nil && p.remark == ""; waiting && path != "" && p.loading == nil && p.rested >= lingerTicks {
		p.loaded, p.loading = path, job.Go(func(job.Work) (*source, error) { return loadSource(path, p.music) })
	}
}

func (p *preview) take(s *source, err error) {
	if err != nil {
		p.remark = err.Error()
		return
	}
	p.raw = s.raw
	p.wave.show(s.sample, s.tune)
	if !s.raw {
		p.wave.play(p.ctx.Sound)
	}
}

func (p *preview) Draw(dst *ebiten.Image) {
	caption, facts, remark := filepath.Base(p.path), p.wave.outline.facts, p.remark
	if p.path == "" {
		caption, remark = "", "Move to a file to hear it."
	}
	if p.raw {
		facts = "no header: choose it to hear it"
	}
	p.wave.draw(dst, p.ctx.Theme, caption, facts)
	p.wave.say(dst, remark)
}

func (p *preview) Leave() {
	p.wave.cancel()
	p.wave.hush(p.ctx.Sound)
}
