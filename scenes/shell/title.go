package shell

import (
	"cmp"
	"fmt"
	"image"
	"strings"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/font"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/sprites"
)

const (
	titleWidth  = 286
	modeHeight  = 35
	modesShown  = 5
	asideWidth  = 196
	asideMargin = 6
	// previewDelay is the ticks that a preview has to get ready.
	previewDelay = 5
)

type title struct {
	ctx    *engine.Context
	window image.Rectangle
	modes  *ui.List
	shared []ui.Gadget
	panel  *ui.Panel
	shelf  Shelf
	tick   int

	preview engine.Scene // nil until the first has come
	coming  engine.Coming
	due     int          // the tick at which that takes its place
	shown   *engine.Mode // whose the latest is; nil for the game's own

	// Beside the chosen mode stand its best score, options and entries.
	chosen *engine.Mode
	aside  image.Rectangle
	note   string
}

// Title is a game's opening page: its logo and its modes, over the game playing itself.
func Title(ctx *engine.Context) engine.Scene {
	modes := ctx.Game.Modes
	rows := min(len(modes), modesShown)*modeHeight + 4
	height := rows + 2*(ui.RowHeight+3) + 34
	t := &title{ctx: ctx, window: gfx.Box(8, min(footer.Min.Y-height-1, 136), titleWidth-16, height)}
	area := ui.Inside(t.window)
	t.modes = &ui.List{Rect: gfx.Box(area.Min.X, area.Min.Y-2, area.Dx(), rows), ItemHeight: modeHeight, Count: len(modes), Paint: t.paintMode, Do: func(i int) {
		ctx.Sound.Play(ui.CueConfirm)
		Enter(In(ctx, modes[i]))
	}}
	area.Min.Y += rows + 2
	row, shared := ui.Rows(area, ui.RowHeight, 3), sharedButtonsOf(ctx)
	for _, buttons := range [][]*ui.Button{{shared.help, shared.records, shared.options}, {shared.about, shared.desk}} {
		column := ui.Columns(row(), len(buttons), 3)
		for _, button := range buttons {
			button.Rect = column()
			t.shared = append(t.shared, button)
		}
	}
	for _, mode := range modes {
		for _, sheet := range mode.Sheets {
			sprites.Prepare(sheet)
		}
	}
	t.coming, t.due = sync.OnceValue(ctx.Game.Demo(ctx.Host.Exhibit(ctx.Game, nil))), previewDelay
	t.Return()
	return t
}

func (t *title) Return() {
	t.ctx.Sound.StopLoops()
	t.ctx.TakeStock()
	t.shelf = ShelfOf(t.ctx.Game, t.ctx.Ledger())
	t.choose()
}

// choose fits the page to the mode that has the focus.
func (t *title) choose() {
	t.chosen = t.ctx.Game.Modes[t.modes.Selected]
	ctx := In(t.ctx, t.chosen)
	var entries []engine.Entry
	for _, option := range t.chosen.Options {
		if t.chosen.Seats <= 1 { // a lobby has the others
			entries = append(entries, engine.Entry{Option: option})
		}
	}
	if t.chosen.Entries != nil {
		entries = append(entries, t.chosen.Entries(ctx)...)
	}
	t.note = bestOf(ctx.Ledger(), t.chosen.Tables)
	if t.modes.Selected == 0 {
		t.note = cmp.Or(t.note, t.shelf.Best)
	}
	if _, left := ctx.Ledger().Unfinished(t.chosen.ID, ""); left {
		t.note = strings.TrimSpace("A game is under way.\n" + t.note)
	}

	height := len(entries)*(ui.RowHeight+3) + t.noteHeight()
	t.aside = image.Rectangle{}
	if height > 0 {
		height += 2*asideMargin - 3
		t.aside = gfx.Box(t.window.Max.X+4, min(t.modes.Spot().Min.Y, footer.Min.Y-4-height), asideWidth, height)
	}
	t.panel = ui.NewPanel(&t.ctx.Env, t.modes)
	row := ui.Rows(t.aside.Inset(asideMargin), ui.RowHeight, 3)
	t.modes.Aside = nil
	for _, entry := range entries {
		gadget := entryGadget(ctx, row(), entry)
		t.panel.Add(gadget)
		t.modes.Aside = cmp.Or(t.modes.Aside, gadget)
	}
	t.panel.Add(t.shared...)
}

func (t *title) noteHeight() int {
	if t.note == "" {
		return 0
	}
	return len(font.Regular.Wrap(t.note, asideWidth-2*asideMargin))*gfx.Leading + 3
}

// followPreview shows the chosen mode playing itself, if it can.
func (t *title) followPreview() {
	if t.chosen.Referee == nil || t.chosen == cmp.Or(t.shown, t.ctx.Game.Modes[0]) {
		return
	}
	exhibit := t.ctx.Host.Exhibit(t.ctx.Game, nil)
	exhibit.Mode = t.chosen
	if coming := t.chosen.Referee.Preview(exhibit); coming != nil {
		t.coming, t.due, t.shown = sync.OnceValue(coming), t.tick+previewDelay, t.chosen
	}
}

func (t *title) playPreview() {
	if t.tick == t.due {
		leave(t.preview)
		t.preview = t.coming()
	}
	if t.preview != nil {
		t.preview.Update()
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

// besideModes reports whether keys or a pad have the focus among the chosen mode's options.
func (t *title) besideModes() bool {
	return t.panel.Focused().Area().In(t.aside) && t.ctx.In.Device() != input.Mouse
}

// stepsOut reports whether a step leads past the first of them, or the last.
func (t *title) stepsOut(step image.Point) bool {
	to := t.panel.Focused().Area().Add(image.Pt(0, step.Y*(ui.RowHeight+3)))
	return to.Min.Y < t.aside.Min.Y || to.Max.Y > t.aside.Max.Y-t.noteHeight()
}

func (t *title) hints() []ui.Hint {
	choose := ui.Says("Choose", input.Confirm)
	switch {
	case t.besideModes():
		return []ui.Hint{choose, ui.Says("Back", input.Back)}
	case t.panel.Focused() == t.modes && t.modes.Aside != nil && t.ctx.In.Device() != input.Mouse:
		return []ui.Hint{ui.Says("More", input.Right), choose, ui.Says("Desk", input.Back)}
	}
	return []ui.Hint{choose, ui.Says("Desk", input.Back)}
}

func (t *title) Update() {
	t.tick++
	t.playPreview()
	footerHints.Update(&t.ctx.Env, t.hints()...)
	switch in := t.ctx.In; {
	case t.besideModes() && (in.Pressed(input.Back) || t.stepsOut(in.Direction())):
		t.ctx.Sound.Play(ui.CueMove)
		t.panel.Focus(t.modes)
	case in.Pressed(input.Back):
		t.ctx.Host.Eject()
	default:
		t.panel.Update()
	}
	if t.ctx.Game.Modes[t.modes.Selected] != t.chosen {
		t.choose()
		t.followPreview()
	}
}

func (t *title) paintMode(dst *ebiten.Image, i int, r image.Rectangle, pen gfx.Pen) {
	mode, picture := t.ctx.Game.Modes[i], gfx.Box(r.Min.X+3, r.Min.Y+2, 56, 32)
	gfx.Fill(dst, picture.Inset(-1), gfx.Ink)
	gfx.Pose{Centred: true}.Draw(gfx.Clip(dst, picture), mode.Picture, 0, gfx.Centre(picture))
	words := image.Rect(picture.Max.X+6, r.Min.Y+5, r.Max.X-2, r.Min.Y+5+font.Height)
	pen.Bold().Label(dst, mode.Title, words)
	won := t.shelf.Won().where(func(m Medal) bool { return m.Mode == mode })
	won.Draw(dst, image.Pt(words.Max.X, r.Min.Y))
	if mode.Seats > 1 {
		pen.Aligned(gfx.Right).Label(dst, fmt.Sprintf("up to %d people", mode.Seats), ui.Padded(words, 2).Sub(image.Pt(len(won)*MedalPitch, 0)))
	}
	pen.Label(dst, mode.Pitch, words.Add(image.Pt(0, 14)))
}

func (t *title) Draw(dst *ebiten.Image) {
	if t.preview != nil {
		t.preview.Draw(dst)
	} else if t.ctx.Host.Top() != t {
		t.coming().Draw(dst) // no tick will bring it, beneath a page that opened at once
	}
	game, theme, night := t.ctx.Game, t.ctx.Theme, gfx.RGB(0x0c0a18)
	gfx.Fill(dst, gfx.Box(0, 0, titleWidth, gfx.Height), gfx.Fade(night, 0.93))
	for i := range 8 {
		gfx.Fill(dst, gfx.Box(titleWidth+3*i, 0, 3, gfx.Height), gfx.Fade(night, 0.82-0.11*float64(i)))
	}
	logo := image.Pt(titleWidth/2, max(t.window.Min.Y, sprites.Size(game.ID+"/logo").Y+2)/2+gfx.Round(1.5*gfx.Wave(t.tick, 200)))
	gfx.Pose{Centred: true}.Draw(dst, game.ID+"/logo", t.tick/12, logo)
	theme.Window(dst, t.window, Origin(game))
	if !t.aside.Empty() {
		gfx.Rounded(dst, t.aside, gfx.Ink)
		gfx.Rounded(dst, t.aside.Inset(1), theme.Accent)
		gfx.Fill(dst, t.aside.Inset(2), theme.Paper)
		note := t.aside.Inset(asideMargin)
		note.Min.Y = note.Max.Y - t.noteHeight() + 4
		theme.Pen().Paragraph(dst, t.note, note)
	}
	t.panel.Draw(dst)
	DrawFooter(dst, t.ctx, t.panel.Tip(), t.hints()...)
}
