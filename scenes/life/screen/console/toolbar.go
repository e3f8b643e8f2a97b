package console

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
)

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

// Icon paints a button with one of Life's icons.
func (t *Toolbar) Icon(name string) func(*ebiten.Image, image.Rectangle, ui.Look) {
	return func(dst *ebiten.Image, r image.Rectangle, look ui.Look) {
		t.ctx.Theme.Button(dst, r, look)
		pose := gfx.Pose{Centred: true}
		if look.Off {
			pose.Tint = gfx.Ghost(0.35)
		}
		pose.Draw(dst, "life/icon-"+name, 0, gfx.Centre(r).Add(image.Pt(1, 1)))
	}
}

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
	env.Theme.Pen().Label(dst, t.panel.Tip(), line)
	if t.entered {
		ui.HintBar{Rect: statusLine, Ink: gfx.White, Align: gfx.Right}.Draw(dst, env, menuHints...)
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
