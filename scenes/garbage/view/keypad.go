package view

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
)

// Key is a key on the calculator's case. A click on it presses its action.
type Key struct {
	Label  string
	Action input.Action
	Repeat bool
	Plus   bool // its key is shown as +, which shares it with =
}

// Keypad is up to twelve keys. In the Classic view the last six are beside the
// display, and those before them are the soft keys under it.
type Keypad struct {
	Keys []Key
	Off  func(input.Action) bool // it has nothing to do
	held input.Action            // the key that the mouse went down on
}

const sideKeys = 6

func (k *Keypad) soft() int { return max(len(k.Keys)-sideKeys, 0) }

func (k *Keypad) place(classic bool, i int) image.Rectangle {
	switch {
	case !classic:
		return gfx.Box(moduleGlass.Min.X-2+i%3*54, 206+i/3*35, 50, 19)
	case i < k.soft():
		return gfx.Box(lcd.Min.X+3+i*88, 303, 78, 19)
	}
	return gfx.Box(591, 46+(i-k.soft())*44, 44, 19)
}

// Update presses the action of a key that is clicked.
func (k *Keypad) Update(ctx *engine.Context) {
	in := ctx.In
	if !in.Held(input.Click) {
		k.held = ""
	}
	for i, key := range k.Keys {
		if !in.Pointer().At.In(k.place(Classic(ctx), i)) {
			continue
		}
		if in.Pressed(input.Click) || key.Repeat && k.held == key.Action && in.Repeated(input.Click) {
			k.held = key.Action
			in.Spend(input.Click)
			in.Trigger(key.Action)
		}
	}
}

func (k *Keypad) draw(dst *ebiten.Image, ctx *engine.Context) {
	in := ctx.In
	for i, key := range k.Keys {
		r, soft := k.place(Classic(ctx), i), Classic(ctx) && i < k.soft()
		face, ink := gfx.RGB(0x48526a), gfx.White
		if soft {
			face, ink = gfx.RGB(0xd8d8d0), gfx.Ink
		}
		switch {
		case k.Off(key.Action):
			face = gfx.Mix(face, gfx.RGB(0x2a303b), 0.45)
			ink = gfx.Mix(ink, face, 0.55)
		case in.Device() == input.Mouse && in.Pointer().At.In(r):
			face, ink = teal, gfx.Ink
		}
		top := image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Max.Y-3)
		if k.held == key.Action || in.Held(key.Action) {
			top = top.Add(image.Pt(0, 2))
		}
		gfx.Rounded(dst, top.Union(image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y)).Inset(-1), socket)
		gfx.Rounded(dst, image.Rect(r.Min.X, top.Min.Y, r.Max.X, r.Max.Y), gfx.Mix(face, socket, 0.5))
		gfx.Rounded(dst, top, face)
		gfx.Fill(dst, gfx.Box(top.Min.X+1, top.Min.Y, top.Dx()-2, 1), gfx.Mix(face, gfx.White, 0.3))
		if soft {
			// There is no room above a soft key, so its binding goes on it.
			width := drawBinding(dst, in, key, ui.Padded(top, 4), gfx.Pen{Colour: gfx.RGB(0x0f6a66), Align: gfx.Right})
			top.Max.X -= width
		} else {
			drawBinding(dst, in, key, gfx.Box(r.Min.X-3, r.Min.Y-14, r.Dx()+6, 13), gfx.Pen{Colour: teal, Align: gfx.Middle})
		}
		gfx.Pen{Colour: ink, Align: gfx.Middle}.Bold().Label(dst, key.Label, top)
	}
}

// drawBinding prints what presses an action, as the calculator prints a key's
// shifted meaning, and returns its width. A mouse is shown the keyboard's.
func drawBinding(dst *ebiten.Image, in *input.State, key Key, r image.Rectangle, pen gfx.Pen) int {
	if in.Device() == input.Gamepad {
		caps := ui.CapsFor(in.Keymap(), input.Gamepad, key.Action)
		place := gfx.Box(r.Min.X+(r.Dx()-caps.Width())*int(pen.Align)/2, r.Min.Y+(r.Dy()-ui.CapHeight)/2, caps.Width(), ui.CapHeight)
		if len(caps) > 0 {
			gfx.Rounded(dst, place, legend) // a pad's dark buttons need a light ground
		}
		caps.Draw(dst, place.Min)
		return caps.Width()
	}
	keys := in.Keymap().On(input.Keyboard, key.Action)
	if len(keys) == 0 {
		return 0
	}
	label := keys[0].Label()
	if label == "=" && key.Plus {
		label = "+"
	}
	pen.Label(dst, label, r)
	return pen.Width(label)
}
