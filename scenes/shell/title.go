package shell

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
)

const titleWidth = 252

var titleHints = []ui.Hint{ui.Says("Choose", input.Confirm), ui.Says("Desk", input.Back)}

type title struct {
	ctx     *engine.Context
	entries func() []engine.Entry
	preview engine.Scene
	window  image.Rectangle
	panel   *ui.Panel
	shelf   Shelf
	tick    int
}

// Title is a game's opening page: its logo and up to seven entries of its
// own, over the game playing itself. The first entry has the focus. Entries
// are asked for again on each return, so that "Continue" can come and go.
func Title(ctx *engine.Context, entries func() []engine.Entry) engine.Scene {
	t := &title{ctx: ctx, entries: entries, preview: ctx.Game.Preview(ctx.Host.Exhibit(ctx.Game, nil))}
	t.Return()
	return t
}

// Play opens a scene of play from a title page, with the help card over it
// the first time.
func Play(ctx *engine.Context, scene engine.Scene) {
	ctx.Push(scene)
	ctx.Introduce()
}

func (t *title) Return() {
	ctx, entries := t.ctx, t.entries()
	ctx.Sound.StopLoops()
	height := 38 + (len(entries)+2)*(ui.RowHeight+3)
	t.window = gfx.Box(16, min(footer.Min.Y-height-12, 136), titleWidth-32, height)
	t.shelf = ShelfOf(ctx)

	row := ui.Rows(ui.Inside(t.window), ui.RowHeight, 3)
	t.panel = ui.NewPanel(&ctx.Env)
	for _, entry := range entries {
		t.panel.Add(entryGadget(ctx, row(), entry))
	}
	shared := sharedButtonsOf(ctx)
	for _, buttons := range [][]*ui.Button{{shared.help, shared.records, shared.options}, {shared.about, shared.desk}} {
		column := ui.Columns(row().Add(image.Pt(0, 6)), len(buttons), 3)
		for _, button := range buttons {
			button.Rect = column()
			t.panel.Add(button)
		}
	}
}

// sharedButtons stand on every title page and in every pause menu.
type sharedButtons struct{ help, records, options, about, desk *ui.Button }

func sharedButtonsOf(ctx *engine.Context) sharedButtons {
	return sharedButtons{
		help:    &ui.Button{Label: "Help", Tip: "The aim and the controls, on one card", Do: opens(ctx, Help)},
		records: &ui.Button{Label: recordsLabel(ctx.Game), Tip: "Your best, and what there is to win", Do: opens(ctx, Records)},
		options: &ui.Button{Label: "Options", Tip: "Sound, picture and controls", Do: opens(ctx, Options)},
		about:   &ui.Button{Label: "About", Tip: "The original, and who wrote it", Do: opens(ctx, About)},
		desk:    &ui.Button{Label: "Desk", Tip: "Choose another disk", Cue: ui.CueBack, Do: ctx.Host.Eject},
	}
}

func (t *title) Manner() engine.Manner { return engine.Manner{Lobby: true} }

func (t *title) Leave() { leave(t.preview) }

// leave tells a scene that is not on the stack that it is finished with.
func leave(scene engine.Scene) {
	if leaver, ok := scene.(engine.Leaver); ok {
		leaver.Leave()
	}
}

func (t *title) Update() {
	t.tick++
	t.preview.Update()
	if footerHints.Update(&t.ctx.Env, titleHints...); t.ctx.In.Pressed(input.Back) {
		t.ctx.Host.Eject()
		return
	}
	t.panel.Update()
}

func (t *title) Draw(dst *ebiten.Image) {
	t.preview.Draw(dst)
	game, night := t.ctx.Game, gfx.RGB(0x0c0a18)
	gfx.Fill(dst, gfx.Box(0, 0, titleWidth, gfx.Height), gfx.Fade(night, 0.93))
	for i := range 8 {
		gfx.Fill(dst, gfx.Box(titleWidth+4*i, 0, 4, gfx.Height), gfx.Fade(night, 0.82-0.11*float64(i)))
	}
	logo := image.Pt(titleWidth/2, t.window.Min.Y/2+gfx.Round(1.5*gfx.Wave(t.tick, 200)))
	gfx.Pose{Centred: true}.Draw(dst, game.ID+"/logo", t.tick/12, logo)
	t.ctx.Theme.Window(dst, t.window, Origin(game))
	t.panel.Draw(dst)

	if pen := (gfx.Pen{Colour: gfx.White}); t.shelf.Best != "" || len(t.shelf.won) > 0 {
		badge := gfx.Box(0, footer.Min.Y-31, pen.Width(t.shelf.Best)+ShelfWidth+20, 25)
		badge = badge.Add(image.Pt(gfx.Width-8-badge.Dx(), 0))
		gfx.Rounded(dst, badge, gfx.Fade(night, 0.86))
		pen.Label(dst, t.shelf.Best, ui.Padded(badge, 7))
		t.shelf.DrawMedals(dst, image.Pt(badge.Max.X-ShelfWidth-5, badge.Min.Y+3))
	}
	DrawFooter(dst, t.ctx, t.panel.Tip(), titleHints...)
}
