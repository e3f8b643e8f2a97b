package shell

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/audio/codec"
	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/files"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
)

// cuePicker is a page that lists cues a game at a time, under a waveform.
type cuePicker struct {
	*Page
	groups [][]audio.Cue
	group  int
	list   *ui.List
	wave   waveform
}

func newCuePicker(ctx *engine.Context, title string) *cuePicker {
	p := &cuePicker{Page: NewPage(ctx, title, 500, 322)}
	var titles []string
	for _, game := range ctx.Host.Collection().Games {
		if game == ctx.Game {
			p.group = len(p.groups)
		}
		p.groups, titles = append(p.groups, game.Cues), append(titles, game.Title)
	}
	p.groups, titles = append(p.groups, ctx.Host.Collection().Cues), append(titles, "Desk and menus")

	body := p.Body()
	p.wave.area = gfx.Box(body.Min.X, body.Min.Y, body.Dx(), 68)
	chooser := &ui.Choice{Rect: gfx.Box(body.Min.X, body.Min.Y+73, body.Dx(), ui.RowHeight), Values: titles, Tip: "Whose cues to list",
		Get: func() int { return p.group }, Set: p.showGroup}
	p.list = &ui.List{Rect: image.Rect(body.Min.X, body.Min.Y+94, body.Max.X, body.Max.Y), ItemHeight: 13, Paint: p.paintCue}
	p.showGroup(p.group)
	p.Add(chooser, p.list)
	p.Focus(p.list)
	return p
}

func (p *cuePicker) showGroup(group int) {
	p.group, p.list.Count = group, len(p.groups[group])
	p.list.Select(0)
}

func (p *cuePicker) cue() string { return p.groups[p.group][p.list.Selected].Name }

func (p *cuePicker) paintCue(dst *ebiten.Image, i int, r image.Rectangle, pen gfx.Pen) {
	cue := p.groups[p.group][i]
	pen.Bold().Label(dst, cue.Name, gfx.Box(r.Min.X+4, r.Min.Y, 116, r.Dy()))
	pen.Label(dst, cue.When, gfx.Box(r.Min.X+124, r.Min.Y, r.Dx()-180, r.Dy()))
	if p.ctx.Host.Library().Source(cue.Name) != "" {
		pen.Aligned(gfx.Right).Label(dst, "★ yours", ui.Padded(r, 4))
	}
}

func (p *cuePicker) audition() {
	p.wave.playing = 1
	p.ctx.Sound.Audition(p.wave.sample)
}

// Mode is never still: a file may change on the disk at any moment.
func (p *cuePicker) Manner() engine.Manner { return engine.Manner{Overlay: true} }

func (p *cuePicker) Update() {
	p.wave.update()
	p.Page.Update()
}

func (p *cuePicker) Leave() { p.ctx.Sound.Audition(nil) }

// install makes a file's content a cue's sound, off the game loop.
func install(ctx *engine.Context, cue, name string, content func() ([]byte, error)) {
	library := ctx.Host.Library()
	ctx.Push(Wait(ctx, "Copying "+name, func(job.Work) (string, error) {
		data, err := content()
		if err != nil {
			return "", err
		}
		if err := library.Replace(cue, data); err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
		return name + " now plays as " + cue + ".", nil
	}, func(news string, err error) {
		if err != nil {
			ctx.Push(Tell(ctx, "The sound stays as it was", err.Error()))
			return
		}
		ctx.Notify(news)
		ctx.Sound.Audition(library.Sample(cue))
	}))
}

type soundBoard struct{ *cuePicker }

// SoundBoard lists the cues, and plays, replaces and restores them.
func SoundBoard(ctx *engine.Context) engine.Scene {
	b, library := &soundBoard{newCuePicker(ctx, "Sound board")}, ctx.Host.Library()
	b.list.Sticky, b.list.Do = true, func(int) { b.follow(); b.audition() }
	b.Hints = []ui.Hint{ui.Says("Buttons", input.Right), ui.Says("Choose", input.Confirm), ui.Says("Back", input.Back)}
	replace := &ui.Button{Label: "Replace…", Tip: "Choose a sample for this cue, or just drop one on the window", Do: func() {
		cue := b.cue()
		ChooseFile(ctx, "A sample for "+cue, func(path string) {
			install(ctx, cue, filepath.Base(path), func() ([]byte, error) { return files.ReadLimited(path, codec.MaxFileSize) })
		})
	}}
	b.Buttons(
		&ui.Button{Label: "Play", Cue: ui.Silent, Do: b.audition},
		replace,
		&ui.Button{Label: "Restore", Tip: `Back to the built-in sound. Your file moves to the folder "replaced"`,
			Off: func() bool { return library.Source(b.cue()) == "" },
			Do: func() {
				if err := library.Restore(b.cue()); err != nil {
					ctx.Push(Tell(ctx, "The sound stays as it was", err.Error()))
				}
			}},
		&ui.Button{Label: "Open folder", Tip: "A file there that is named after a cue replaces it", Do: func() { showFolder(ctx, library.Folder()) }},
		b.Closer("Done"))
	b.list.Aside = replace
	b.Paint = func(dst *ebiten.Image) {
		source := "built-in"
		if path := library.Source(b.cue()); path != "" {
			source = filepath.Base(path)
		}
		b.wave.draw(dst, ctx.Theme, b.cue()+": "+source)
	}
	b.follow()
	return b
}

func (b *soundBoard) follow() { b.wave.show(b.ctx.Host.Library().Sample(b.cue())) }

func (b *soundBoard) Update() {
	b.cuePicker.Update()
	b.follow()
}

// assignSample asks which cue a dropped sample is for, and suggests the one
// that it is named after.
func assignSample(ctx *engine.Context, file files.File, sample *pcm.Sample) engine.Scene {
	p := newCuePicker(ctx, "Which cue is this sample for?")
	stem := strings.TrimSuffix(file.Name, filepath.Ext(file.Name))
	for group, cues := range p.groups {
		if i := slices.IndexFunc(cues, func(cue audio.Cue) bool { return strings.EqualFold(cue.Name, stem) }); i >= 0 {
			p.showGroup(group)
			p.list.Select(i)
		}
	}
	p.list.Do = func(int) {
		ctx.Pop()
		install(ctx, p.cue(), file.Name, func() ([]byte, error) { return file.Data, nil })
	}
	listen := &ui.Button{Label: "Hear it again", Cue: ui.Silent, Do: p.audition}
	p.Buttons(listen, p.Closer("Cancel"))
	p.list.Aside = listen
	p.Paint = func(dst *ebiten.Image) { p.wave.draw(dst, ctx.Theme, file.Name) }
	p.wave.show(sample)
	p.audition()
	return p
}
