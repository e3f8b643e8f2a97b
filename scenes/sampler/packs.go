package sampler

import (
	"bytes"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio/library"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
)

// packs is the page of sound packs. Its first line is the player's own files, which come before them all.
type packs struct {
	*shell.Page
	ctx     *engine.Context
	library *library.Library
	lines   []library.Pack
	list    *ui.List
}

func newPacks(ctx *engine.Context) *packs {
	p := &packs{Page: shell.NewPage(ctx, "Sound packs", 480, 250), ctx: ctx, library: ctx.Host.Library()}
	area := p.Body()
	area.Max.Y -= 44
	p.list = &ui.List{Rect: area, ItemHeight: 29, Sticky: true, Paint: p.paintPack, Do: p.flip}
	p.Add(p.list)
	p.Hints = []ui.Hint{ui.Says("Buttons", input.Left, input.Right), ui.Says("Choose", input.Confirm), ui.Says("Back", input.Back)}
	export := &ui.Button{Label: "Export…", Tip: "Save it as a zip file, to give to someone", Do: p.export,
		Off: func() bool { return len(p.selected().Cues) == 0 }}
	p.Buttons(
		&ui.Button{Label: "Add a zip…", Tip: "Or drop a zip file or a folder on the window", Do: func() { shell.OpenFile(ctx) }},
		export,
		&ui.Button{Label: "Remove", Tip: `It moves to the folder "replaced"`, Do: p.remove, Off: func() bool { return p.list.Selected == 0 }},
		&ui.Button{Label: "Open folder", Tip: "A file there that is named after a cue replaces it", Do: func() { shell.ShowFolder(ctx, p.library.Folder()) }},
		p.Closer("Done"))
	p.list.Aside = export
	p.Paint = func(dst *ebiten.Image) {
		ctx.Theme.Pen().Paragraph(dst, "A pack is a folder or zip file of sounds that are named after cues, such as sound01 or music-desk. "+
			"Drop one on the window. Choose a pack to switch it on or off. Where two have a sound, the upper one plays.",
			image.Rect(area.Min.X, area.Max.Y+6, area.Max.X, p.Body().Max.Y+4))
	}
	p.Return()
	p.list.Select(1)
	return p
}

func (p *packs) Return() {
	p.lines = append([]library.Pack{p.library.Own()}, p.library.Packs()...)
	p.list.Count = len(p.lines)
	p.list.Select(p.list.Selected)
}

func (p *packs) selected() library.Pack { return p.lines[p.list.Selected] }

func (p *packs) paintPack(dst *ebiten.Image, i int, r image.Rectangle, pen gfx.Pen) {
	pack, box := p.lines[i], gfx.Box(r.Min.X+7, r.Min.Y+8, 13, 13)
	mark, state := "", "Off"
	switch {
	case i == 0:
		mark, state = "★", "Always on"
	case pack.On:
		mark, state = "✓", "On"
	}
	if i > 0 {
		gfx.Frame(dst, box, pen.Colour)
	}
	pen.Aligned(gfx.Middle).Label(dst, mark, box)
	line := gfx.Box(r.Min.X+28, r.Min.Y+2, r.Dx()-34, 12)
	cues := "None yet"
	if len(pack.Cues) > 0 {
		cues = ui.Count(len(pack.Cues), "sound", "sounds") + ": " + strings.Join(pack.Cues, ", ")
	}
	pen.Label(dst, cues, line.Add(image.Pt(0, 13)))
	pen.Aligned(gfx.Right).Label(dst, state, line)
	line.Max.X -= 70
	pen.Bold().Label(dst, pack.Name, line)
}

func (p *packs) flip(i int) {
	if i == 0 {
		p.ctx.Sound.Play(ui.CueRefuse)
		return
	}
	pack := p.lines[i]
	p.ctx.Sound.Play(ui.CueToggle)
	p.ctx.Push(change(p.ctx, func() error { return p.library.SwitchPack(pack, !pack.On) }, func() {}))
}

func (p *packs) remove() {
	pack := p.selected()
	shell.Ask(p.ctx, "Remove a pack", "Take "+pack.Name+` off the list? Its files move to the folder "replaced".`, "Remove it", func() {
		p.ctx.Push(change(p.ctx, func() error { return p.library.RemovePack(pack) }, func() {}))
	})
}

func (p *packs) export() {
	pack := p.selected()
	shell.SaveFile(p.ctx, "sound-pack.zip", func(job.Work) ([]byte, error) {
		var file bytes.Buffer
		err := p.library.Export(pack, &file)
		return file.Bytes(), err
	})
}

// change works off the game loop, because every sound that it brings in is read.
func change(ctx *engine.Context, work func() error, then func()) engine.Scene {
	return shell.Wait(ctx, "Changing the sounds", func(job.Work) (struct{}, error) { return struct{}{}, work() }, func(_ struct{}, err error) {
		if err != nil {
			ctx.Push(shell.Tell(ctx, "The sounds stay as they were", err.Error()))
		} else {
			then()
		}
	})
}

func addPack(ctx *engine.Context, bundle *library.Bundle) engine.Scene {
	library := ctx.Host.Library()
	return change(ctx, func() error { return library.AddPack(bundle) }, func() {
		ctx.Notify(bundle.Name + " is on, with " + ui.Count(len(bundle.Cues()), "sound.", "sounds."))
		if _, open := ctx.Host.Top().(*packs); !open {
			ctx.Push(newPacks(ctx))
		}
		if len(bundle.Problems) > 0 {
			ctx.Push(shell.Tell(ctx, "Part of that pack was left out", strings.Join(bundle.Problems, "\n")))
		}
	})
}
