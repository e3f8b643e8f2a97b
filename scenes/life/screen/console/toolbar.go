package console

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
)

// Toolbar is the shared one, with the gadgets that run a culture.
type Toolbar struct{ *shell.Toolbar }

// NewToolbar makes an empty toolbar.
func NewToolbar(ctx *engine.Context) *Toolbar { return &Toolbar{shell.NewToolbar(ctx)} }

// Runner paints the button that runs and stops.
func (t *Toolbar) Runner(running func() bool) func(*ebiten.Image, image.Rectangle, ui.Look) {
	return func(dst *ebiten.Image, r image.Rectangle, look ui.Look) {
		if running() {
			t.Icon("stop")(dst, r, look)
		} else {
			t.Icon("run")(dst, r, look)
		}
	}
}

const dialButton = 20

// Dial adds the two ends of a speed dial. They call turn with -1 or 1, when can
// allows it.
func (t *Toolbar) Dial(r image.Rectangle, turn func(by int), can func(by int) bool) {
	end := func(x, by int, action input.Action, icon, tip string) {
		t.Row(gfx.Box(x, r.Min.Y, dialButton, r.Dy()), &ui.Button{
			Key: action, Paint: t.Icon(icon), Tip: tip, Cue: ui.CueToggle, Repeat: true,
			Do: func() { turn(by) }, Off: func() bool { return !can(by) },
		})
	}
	end(r.Min.X, -1, Slower, "slower", "Slower")
	end(r.Max.X-dialButton, 1, Faster, "faster", "Faster")
}

// DrawDial writes the speed between the ends of a dial.
func DrawDial(dst *ebiten.Image, r image.Rectangle, speed string) {
	r = ui.Padded(r, dialButton+2)
	ui.CPC.Well(dst, r)
	ui.CPC.Pen().Aligned(gfx.Middle).Label(dst, speed, r)
}
