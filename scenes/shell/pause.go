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
	const sharedRows = 3
	shared := sharedButtonsOf(ctx)
	leave := &ui.Button{Label: "Leave game", Tip: "Go back to where this game was started", Cue: ui.CueBack, Do: func() { ctx.Pop(); ctx.Leave() }}
	if ctx.Mode != nil && ctx.Mode.Referee != nil {
		leave.Tip = "The game is kept, to go on with later"
	}
	if engine.MannerOf(paused).Company {
		for _, button := range []*ui.Button{leave, shared.desk} {
			do := button.Do
			button.Do = func() { Ask(ctx, "Leave", "Leave this match? It is kept, to go on with later.", "Leave it", do) }
		}
	}
	page, row := menuWithRoom(ctx, "Paused", entries, sharedRows*(ui.RowHeight+3)+6)
	page.Hints[1].Label = "Resume"
	for _, pair := range [sharedRows][2]*ui.Button{
		{shared.help, shared.options},
		{shared.records, shared.about},
		{leave, shared.desk},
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
