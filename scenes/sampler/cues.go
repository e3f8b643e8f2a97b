package sampler

import (
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/audio/library"
	"coverdisk/engine/gfx"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
)

// cuePicker is a page that lists cues a game at a time, under a waveform.
type cuePicker struct {
	*shell.Page
	ctx     *engine.Context
	library *library.Library
	groups  []cueGroup
	group   int
	list    *ui.List
	wave    *waveform

	packs    []library.Pack
	revision int // the library's, when packs was read
}

type cueGroup struct {
	title string
	cues  []audio.Cue
}

// cueGroups has a group for each game, one for the desk, and all the music in one of its own.
func cueGroups(collection *engine.Collection) (groups []cueGroup) {
	for _, game := range collection.Games {
		groups = append(groups, cueGroup{game.Title, collection.CuesOf(game)})
	}
	return append(groups,
		cueGroup{"Desk and menus", collection.CuesOf(nil)},
		cueGroup{"All the music", slices.DeleteFunc(collection.AllCues(), func(cue audio.Cue) bool { return !cue.Music })})
}

func newCuePicker(ctx *engine.Context, title string, groups []cueGroup) *cuePicker {
	p := &cuePicker{Page: shell.NewPage(ctx, title, 560, 331), ctx: ctx, library: ctx.Host.Library(), groups: groups, revision: -1}
	body := p.Body()
	p.wave = newWaveform(gfx.Box(body.Min.X, body.Min.Y, body.Dx(), 72))
	chooser := &ui.Choice{Rect: gfx.Box(body.Min.X, body.Min.Y+77, body.Dx(), ui.RowHeight), Tip: "Whose cues to list",
		Get: func() int { return p.group }, Set: p.showGroup}
	for i, group := range groups {
		chooser.Values = append(chooser.Values, group.title)
		if ctx.Game != nil && group.title == ctx.Game.Title {
			p.group = i
		}
	}
	p.list = &ui.List{Rect: image.Rect(body.Min.X, body.Min.Y+98, body.Max.X, body.Max.Y), ItemHeight: 13, Paint: p.paintCue}
	p.showGroup(p.group)
	p.Add(chooser, p.list)
	p.Focus(p.list)
	return p
}

func (p *cuePicker) showGroup(group int) {
	p.group, p.list.Count = group, len(p.groups[group].cues)
	p.list.Select(0)
}

func (p *cuePicker) cue() audio.Cue { return p.groups[p.group].cues[p.list.Selected] }

// packOf returns the pack that a cue's sound comes from, if any.
func (p *cuePicker) packOf(cue string) (name string) {
	for _, pack := range p.packs {
		if pack.Holds(p.library.Source(cue)) {
			return pack.Name
		}
	}
	return ""
}

func (p *cuePicker) paintCue(dst *ebiten.Image, i int, r image.Rectangle, pen gfx.Pen) {
	cue, whose := p.groups[p.group].cues[i], ""
	if pack := p.packOf(cue.Name); pack != "" {
		whose = "♥ " + pack
	} else if origin := p.library.Origin(cue.Name); origin != "" {
		whose = "★ " + origin
	}
	whose = pen.Face.Clip(whose, 130)
	pen.Bold().Label(dst, cue.Name, gfx.Box(r.Min.X+4, r.Min.Y, 146, r.Dy()))
	pen.Label(dst, cue.When, gfx.Box(r.Min.X+154, r.Min.Y, r.Dx()-166-pen.Width(whose), r.Dy()))
	pen.Aligned(gfx.Right).Label(dst, whose, ui.Padded(r, 4))
}

func (p *cuePicker) Manner() engine.Manner { return quiet }

func (p *cuePicker) Update() {
	if revision := p.library.Revision(); revision != p.revision {
		p.packs, p.revision = p.library.Packs(), revision
	}
	p.wave.update()
	p.Page.Update()
}

func (p *cuePicker) Leave() {
	p.wave.cancel()
	p.wave.hush(p.ctx.Sound)
}

// whichCue asks what a sound is for, and suggests the cue that it is named after.
// The page has closed when chosen runs.
func whichCue(ctx *engine.Context, s *source, chosen func(audio.Cue), more ...*ui.Button) engine.Scene {
	title, groups := "Which cue is this sample for?", cueGroups(ctx.Host.Collection())
	if s.sample == nil {
		title, groups = "Which tune is this to replace?", groups[len(groups)-1:]
	}
	p := newCuePicker(ctx, title, groups)
	stem := strings.TrimSuffix(s.name, filepath.Ext(s.name))
	for group, g := range slices.Backward(groups) {
		if i := slices.IndexFunc(g.cues, func(cue audio.Cue) bool { return strings.EqualFold(cue.Name, stem) }); i >= 0 {
			p.showGroup(group)
			p.list.Select(i)
		}
	}
	p.list.Do = func(int) {
		ctx.Pop()
		ctx.Then(func() { chosen(p.cue()) })
	}
	listen := &ui.Button{Label: "Hear it again", Cue: ui.Silent, Do: func() { p.wave.play(ctx.Sound) }}
	p.Buttons(slices.Concat([]*ui.Button{listen}, more, []*ui.Button{p.Closer("Cancel")})...)
	p.list.Aside = listen
	p.Paint = func(dst *ebiten.Image) { p.wave.draw(dst, ctx.Theme, s.name, p.wave.outline.facts) }
	p.wave.show(s.sample, s.tune)
	ctx.Then(listen.Do) // after any page that it replaces has fallen silent
	return p
}

// install makes a file's content a cue's sound, off the game loop.
func install(ctx *engine.Context, cue audio.Cue, name string, content func() ([]byte, error)) {
	library := ctx.Host.Library()
	ctx.Push(shell.Wait(ctx, "Copying "+name, func(job.Work) (struct{}, error) {
		data, err := content()
		if err == nil {
			err = library.Replace(cue.Name, name, data)
		}
		return struct{}{}, err
	}, func(_ struct{}, err error) {
		if err != nil {
			ctx.Push(shell.Tell(ctx, "The sound stays as it was", name+": "+err.Error()))
			return
		}
		ctx.Notify(name + " now plays as " + cue.Name + ".")
		ctx.Sound.Audition(library.Sample(cue.Name))
	}))
}

func installAsItIs(ctx *engine.Context, cue audio.Cue, s *source) {
	install(ctx, cue, s.name, func() ([]byte, error) { return s.file, nil })
}
