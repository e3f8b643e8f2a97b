package ui

import (
	"image"
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
)

// Field is one line of text being typed. It starts wholly selected, so that
// the first letter typed replaces what it held.
type Field struct {
	Rect     image.Rectangle
	env      *Env
	text     []rune
	caret    int
	limit    int
	selected bool
}

// NewField makes a field for at most limit letters.
func NewField(env *Env, r image.Rectangle, text string, limit int) *Field {
	letters := []rune(text)
	return &Field{Rect: r, env: env, text: letters, caret: len(letters), limit: limit, selected: text != ""}
}

// Text is what the field holds.
func (f *Field) Text() string { return string(f.text) }

// Type puts a letter in at the caret.
func (f *Field) Type(r rune) {
	f.dropSelection()
	if len(f.text) >= f.limit || !unicode.IsPrint(r) {
		f.env.Sound.Play(CueRefuse)
		return
	}
	f.text = slices.Insert(f.text, f.caret, r)
	f.caret++
	f.env.Sound.Play(CueType)
}

// Erase takes out the letter before the caret.
func (f *Field) Erase() {
	if f.dropSelection(); f.caret > 0 {
		f.caret--
		f.text = slices.Delete(f.text, f.caret, f.caret+1)
	}
	f.env.Sound.Play(CueType)
}

func (f *Field) dropSelection() {
	if f.selected {
		f.text, f.caret, f.selected = nil, 0, false
	}
}

// Update takes what is typed on a real keyboard.
func (f *Field) Update() {
	for _, r := range f.env.In.Typed() {
		f.Type(r)
	}
	key := func(k ebiten.Key) bool { return f.env.In.RepeatedControl(input.Key(k)) }
	moveTo := func(caret int) { f.caret, f.selected = min(max(caret, 0), len(f.text)), false }
	switch {
	case key(ebiten.KeyBackspace):
		f.Erase()
	case key(ebiten.KeyDelete) && (f.selected || f.caret < len(f.text)):
		f.caret++
		f.Erase()
	case key(ebiten.KeyArrowLeft):
		moveTo(f.caret - 1)
	case key(ebiten.KeyArrowRight):
		moveTo(f.caret + 1)
	case key(ebiten.KeyHome):
		moveTo(0)
	case key(ebiten.KeyEnd):
		moveTo(len(f.text))
	}
}

// Draw draws the field, scrolled so that the caret is in view.
func (f *Field) Draw(dst *ebiten.Image) {
	t := f.env.Theme
	t.Well(dst, f.Rect)
	pen, inner := t.Pen().Bold(), f.Rect.Inset(4)
	caret := pen.Width(string(f.text[:f.caret])) + 1
	x := inner.Min.X + 1 - max(caret+4-inner.Dx(), 0)
	dst = gfx.Clip(dst, inner)
	if f.selected {
		gfx.Fill(dst, gfx.Box(x-1, inner.Min.Y, caret+2, inner.Dy()), t.Accent)
		pen.Colour = t.OnAccent
	} else {
		gfx.Fill(dst, gfx.Box(x+caret-1, inner.Min.Y, 1, inner.Dy()), t.Strong)
	}
	pen.Write(dst, f.Text(), x, gfx.Centre(inner).Y-5)
}
