package shell

import (
	"image"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
)

type pause struct{ *Page }

// Pause is the menu over a game in play.
func Pause(ctx *engine.Context, paused engine.Scene) engine.Scene {
	entries := []engine.Entry{{Label: "Resume", Do: func() {}}}
	if menued, ok := paused.(engine.Menued); ok {
		entries = append(entries, menued.Menu()...)
	}
	const shared = 3
	page, row := menuWithRoom(ctx, "Paused", entries, shared*(ui.RowHeight+3)+6)
	page.Hints[1].Label = "Resume"
	for _, pair := range [shared][2]*ui.Button{
		{{Label: "Help", Do: opens(ctx, Help)}, {Label: "Options", Do: opens(ctx, Options)}},
		{{Label: recordsLabel(ctx.Game), Do: opens(ctx, Records)}, {Label: "About", Do: opens(ctx, About)}},
		{{Label: "Leave game", Do: func() { ctx.Pop(); ctx.Leave() }}, {Label: "Desk", Do: ctx.Eject}},
	} {
		column := ui.Columns(row().Add(image.Pt(0, 6)), 2, 3)
		pair[0].Rect, pair[1].Rect = column(), column()
		page.Add(pair[0], pair[1])
	}
	return &pause{page}
}

func (p *pause) Update() {
	switch in := p.ctx.In; {
	case in.Pressed(input.Pause):
		p.ctx.Sound.Play(ui.CueBack)
		p.Close()
	case in.Pressed(input.Help):
		p.ctx.Push(Help(p.ctx))
	default:
		p.Page.Update()
	}
}
