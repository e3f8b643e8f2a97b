package sheep

import (
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/sheep/drive"
)

func (h *herding) Draw(dst *ebiten.Image) {
	h.outing.Draw(dst)
	if h.match.Over() {
		return
	}
	if h.hider != nil {
		h.drawNotice(dst)
	}
	if !h.curtain.closed {
		h.panel.Draw(dst)
	}
	h.curtain.draw(dst, h.outing)
	hintBar.Draw(dst, &h.ctx.Env, h.hints()...)
}

// drawNotice stands over the other field while animals are moved. Before a boss, it is that wolf's wanted poster.
func (h *herding) drawNotice(dst *ebiten.Image) {
	if h.game != nil || h.who == nil {
		r, title, advice := h.notice(drive.Whistle), "Set Up", "Hide your animals across or down.\nThey may touch."
		if h.game != nil {
			title, advice = "Whistle", "Move one unhurt sheep. It tramples the paw prints round its new place."
		}
		barn.Window(dst, r, title)
		barn.Pen().Aligned(gfx.Middle).Paragraph(dst, advice, ui.Inside(r).Inset(5))
		return
	}
	r := h.notice(drive.Hide)
	area := ui.Inside(r)
	barn.Window(dst, r, "Wanted, at "+h.rules.Field.Name)
	gfx.Oval(dst, gfx.Box(area.Min.X+2, area.Min.Y+2, 108, 108), gfx.RGB(0xe0c890))
	gfx.Sprite(dst, h.who.largePortrait(), idleMood(h.tick, 0), area.Min)
	gfx.Fill(dst, gfx.Box(area.Min.X, area.Min.Y+112, area.Dx(), 1), bark)
	words := image.Rect(area.Min.X+120, area.Min.Y+8, area.Max.X, area.Max.Y)
	barn.Heading().Times(2).Write(dst, h.who.name(), words.Min.X, words.Min.Y)
	barn.Pen().Paragraph(dst, h.who.habit, words.Add(image.Pt(0, 28)))
	texts, curves := h.who.Habit()
	for i, curve := range curves {
		plot := gfx.Box(area.Min.X, area.Min.Y+119+38*i, 44, 35)
		drawCurve(dst, plot, curve, false)
		writeWithin(dst, barn.Pen(), strings.Replace(texts[i], " THEN", "\nTHEN", 1), image.Rect(plot.Max.X+8, plot.Min.Y, area.Max.X, plot.Max.Y))
	}
}
