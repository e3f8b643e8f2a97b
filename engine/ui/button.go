package ui

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/input"
)

// RowHeight suits a gadget with one line of text.
const RowHeight = 17

// Silent as a button's cue leaves the sound to what the button does.
const Silent = "silent"

// Button does something when it is pressed. Only Rect and Do are needed.
type Button struct {
	Rect   image.Rectangle
	Label  string
	Tip    string
	Do     func()
	Key    input.Action // presses it wherever the focus is
	Cue    string       // instead of CueConfirm
	Repeat bool         // goes on while held
	On     func() bool  // it shows as chosen
	Off    func() bool  // it cannot be used now
	// Paint draws it instead of the theme.
	Paint func(dst *ebiten.Image, r image.Rectangle, look Look)
}

// Area implements Gadget.
func (b *Button) Area() image.Rectangle { return b.Rect }

func (b *Button) tip() string { return b.Tip }

// Use implements Gadget.
func (b *Button) Use(env *Env, e Event) bool {
	again := env.In.Repeated(input.Confirm) || e.Drag && e.At.In(b.Rect) && env.In.Repeated(input.Click)
	if e.Confirm || e.Click || b.Repeat && again {
		b.press(env)
	}
	return false
}

func (b *Button) press(env *Env) {
	if b.Off != nil && b.Off() {
		env.Sound.Play(CueRefuse)
		return
	}
	if b.Cue != Silent {
		env.Sound.Play(cmp.Or(b.Cue, CueConfirm))
	}
	b.Do()
}

// Draw implements Gadget.
func (b *Button) Draw(dst *ebiten.Image, env *Env, look Look) {
	look.On, look.Off = b.On != nil && b.On(), b.Off != nil && b.Off()
	if b.Paint != nil {
		b.Paint(dst, b.Rect, look)
		return
	}
	label := Padded(b.Rect, 2)
	if look.Pressed {
		label = label.Add(image.Pt(0, 1))
	}
	env.Theme.Button(dst, b.Rect, look).Label(dst, b.Label, label)
}
