package view

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/maze/walk"
)

// Hints are those on the panel. With one hand on the keys and one on the mouse
// they would flicker between the two, so they stay with the keys for a while.
type Hints struct{ keyed int }

// Update notes which device is in use.
func (h *Hints) Update(ctx *engine.Context) {
	h.keyed--
	if ctx.In.Device() == input.Keyboard {
		h.keyed = 3 * walk.Second
	}
}

// Draw has room for three.
func (h *Hints) Draw(dst *ebiten.Image, ctx *engine.Context, hints ...ui.Hint) {
	device := ctx.In.Device()
	if h.keyed > 0 && device == input.Mouse {
		device = input.Keyboard
	}
	row := ui.Rows(HintBox.Sub(image.Pt(0, 2)), ui.CapHeight, 1)
	for _, hint := range hints {
		r, caps := row(), ui.CapsFor(ctx.In.Keymap(), device, hint.Actions...)
		labelAt := max(caps.Width(), 36)
		caps.Draw(dst, r.Min.Add(image.Pt(labelAt-caps.Width(), 0)))
		r.Min.X += labelAt + 5
		gfx.Pen{Colour: gfx.White}.Label(dst, hint.Label, r)
	}
}

// DrawWalkingLesson says how to move.
func DrawWalkingLesson(dst *ebiten.Image, ctx *engine.Context) {
	if ctx.In.Device() == input.Mouse {
		DrawLesson(dst, ctx, ui.Says("Hold to walk, and move the mouse to turn", input.Up))
	} else {
		DrawLesson(dst, ctx, ui.Says("Walk", input.Up, input.Down), ui.Says("Turn", input.Left, input.Right), ui.Says("Sidestep", StepLeft, StepRight))
	}
}

// DrawLesson shows hints over the view.
func DrawLesson(dst *ebiten.Image, ctx *engine.Context, hints ...ui.Hint) {
	bar := ui.HintBar{Rect: gfx.Box(0, Window.Max.Y-44, gfx.Width, 21), Align: gfx.Middle}
	gfx.Rounded(dst, gfx.Centred(bar.Rect, bar.Width(&ctx.Env, hints...)+16, bar.Rect.Dy()), gfx.Fade(gfx.Black, 0.6))
	bar.Draw(dst, &ctx.Env, hints...)
}
