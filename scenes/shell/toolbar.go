package shell

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
)

// Tools is the action that goes to a toolbar and back.
const Tools input.Action = "tools"

var statusLine = image.Rect(6, 342, 634, 359)

// Toolbar is the gadgets around the cells. A mouse clicks them, their keys work
// at any time, and the Tools action takes the focus to them and back.
type Toolbar struct {
	ctx     *engine.Context
	panel   *ui.Panel
	buttons []*ui.Button
	entered bool // the arrows move among the gadgets
	hovered bool
}

// NewToolbar makes an empty toolbar.
func NewToolbar(ctx *engine.Context) *Toolbar {
	return &Toolbar{ctx: ctx, panel: ui.NewPanel(&ctx.Env)}
}

// Row shares an area among buttons. After any that does not repeat, the focus
// goes back to the cells.
func (t *Toolbar) Row(area image.Rectangle, buttons ...*ui.Button) {
	column := ui.Columns(area, len(buttons), 2)
	for _, b := range buttons {
		do := b.Do
		b.Rect, b.Do = column(), func() {
			t.entered = t.entered && b.Repeat
			do()
		}
		t.buttons = append(t.buttons, b)
		t.panel.Add(b)
	}
}

// Focus picks the gadget on which the focus first lands.
func (t *Toolbar) Focus(b *ui.Button) { t.panel.Focus(b) }

// Icon paints a button with one of the shared icons.
func (t *Toolbar) Icon(name string) func(*ebiten.Image, image.Rectangle, ui.Look) {
	return func(dst *ebiten.Image, r image.Rectangle, look ui.Look) {
		t.ctx.Theme.Button(dst, r, look)
		pose := gfx.Pose{Centred: true}
		if look.Off {
			pose.Tint = gfx.Ghost(0.35)
		}
		pose.Draw(dst, "ui/icon-"+name, 0, gfx.Centre(r).Add(image.Pt(1, 1)))
	}
}

// Entered reports whether the focus is on the gadgets. The scene is then no
// longer Playing, so that Back leads out of them.
func (t *Toolbar) Entered() bool { return t.entered }

// Update answers the gadgets, and reports whether they had the input to
// themselves. While the player is drawing, only keys reach them.
func (t *Toolbar) Update(drawing bool, hints ...ui.Hint) bool {
	in := t.ctx.In
	hintBar.Update(&t.ctx.Env, hints...)
	t.hovered = !drawing && in.Device() == input.Mouse &&
		slices.ContainsFunc(t.buttons, func(b *ui.Button) bool { return in.Pointer().At.In(b.Rect) })
	switch {
	case t.entered && (in.Pressed(input.Back) || in.Device() == input.Mouse || t.toolsPressed()):
		t.entered = false
		t.ctx.Sound.Play(ui.CueBack)
	case t.entered || t.hovered:
		t.panel.Update()
	case in.Pressed(Tools) && len(t.buttons) > 0:
		t.entered = true
		t.ctx.Sound.Play(ui.CueMove)
	default:
		for _, b := range t.buttons {
			if in.Pressed(b.Key) || b.Repeat && in.Repeated(b.Key) {
				b.Use(&t.ctx.Env, ui.Event{Confirm: true})
			}
		}
		return false
	}
	return true
}

// toolsPressed looks past the menus' keymap, which is in use among the gadgets.
func (t *Toolbar) toolsPressed() bool {
	return slices.ContainsFunc(t.ctx.PlayKeymap().Controls(Tools), t.ctx.In.PressedControl)
}

var (
	hintBar   = ui.HintBar{Rect: statusLine, Ink: gfx.White}
	menuHints = []ui.Hint{ui.Says("Choose", input.Confirm), ui.Says("Back", input.Back)}
)

// Draw draws the gadgets, and beneath the cells either the focused gadget's tip
// or the hints.
func (t *Toolbar) Draw(dst *ebiten.Image, hints ...ui.Hint) {
	env := &t.ctx.Env
	if !t.entered && !t.hovered {
		for _, b := range t.buttons {
			b.Draw(dst, env, ui.Look{})
		}
		hintBar.Draw(dst, env, hints...)
		return
	}
	t.panel.Draw(dst)
	device, line := input.Keyboard, statusLine
	if env.In.Device() == input.Gamepad {
		device = input.Gamepad
	}
	if caps := ui.CapsFor(t.ctx.PlayKeymap(), device, t.panel.Focused().(*ui.Button).Key); len(caps) > 0 {
		caps.Draw(dst, gfx.Centred(line, line.Dx(), ui.CapHeight).Min)
		line.Min.X += caps.Width() + 5
	}
	gfx.Pen{Colour: gfx.White}.Label(dst, t.panel.Tip(), line)
	if t.entered {
		ui.HintBar{Rect: statusLine, Ink: gfx.White, Align: gfx.Right}.Draw(dst, env, menuHints...)
	}
}

// Stride is how many cells the arrows ask a cursor to go in this tick. It
// hurries once they have been held for a second.
func Stride(in *input.State) image.Point {
	const hurryAfter = 60
	var stride image.Point
	for action, way := range map[input.Action]image.Point{input.Up: {Y: -1}, input.Down: {Y: 1}, input.Left: {X: -1}, input.Right: {X: 1}} {
		if in.Repeated(action) || in.HeldFor(action) > hurryAfter {
			stride = stride.Add(way)
		}
	}
	return stride
}
