package snake

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
	"coverdisk/scenes/snake/level"
)

const (
	postcardsAcross = 5
	postcardHeight  = 104
)

// practicePage offers a postcard of each screen that has been reached.
func practicePage(ctx *engine.Context) engine.Scene {
	page := shell.NewPage(ctx, "Practice", 612, 2*postcardHeight+68)
	reached := careerFile.Load(ctx.Saves()).Reached
	row := ui.Rows(page.Body(), postcardHeight, 6)
	var column func() image.Rectangle
	var batch gfx.Batch
	for i, s := range level.Ten() {
		if i%postcardsAcross == 0 {
			column = ui.Columns(row(), postcardsAcross, 6)
		}
		postcard := &ui.Button{Rect: column(), Tip: s.Note, Off: func() bool { return i > reached }, Do: func() {
			ctx.Pop()
			shell.Play(ctx, newPlay(ctx, outing{forPractice, level.Ten(), i}))
		}}
		name := s.Name
		if i > reached {
			name, postcard.Tip = "Not reached yet", fmt.Sprintf("Clear screen %d to open this one", i)
		}
		postcard.Paint = func(dst *ebiten.Image, r image.Rectangle, look ui.Look) {
			pen, view := ctx.Theme.Button(dst, r, look), gfx.Box(r.Min.X+3, r.Min.Y+3, r.Dx()-6, r.Dy()-21)
			drawPostcard(gfx.Clip(dst, view), &batch, s, look.Off)
			gfx.Pen{Colour: gfx.White, Outline: gfx.Ink}.Bold().Times(2).Write(dst, fmt.Sprint(i+1), view.Min.X+5, view.Min.Y+1)
			gfx.Pen{Colour: pen.Colour, Align: gfx.Middle}.Label(dst, name, gfx.Box(r.Min.X, view.Max.Y, r.Dx(), 18))
		}
		if page.Add(postcard); i == reached {
			page.Focus(postcard)
		}
	}
	page.Buttons(page.Closer("Back"))
	return page
}

// drawPostcard shows the place where a screen's first few people stand.
func drawPostcard(dst *ebiten.Image, b *gfx.Batch, s *level.Screen, hidden bool) {
	view := dst.Bounds()
	origin := gfx.Centre(view).Sub(s.People[len(s.People)/4].Mul(cell))
	origin = image.Pt(max(min(origin.X, view.Min.X), view.Max.X-s.Size.X*cell), max(min(origin.Y, view.Min.Y), view.Max.Y-s.Size.Y*cell))
	land{s, origin}.draw(dst, b, 0)
	if hidden {
		gfx.Fill(dst, view, gfx.Fade(gfx.RGB(0x000030), 0.85))
		return
	}
	for i, at := range s.People {
		figure(dst, sceneries[s.Look].crowd, i, waving, i, origin.Add(at.Mul(cell)).Add(image.Pt(cell/2, cell/2)))
	}
}
