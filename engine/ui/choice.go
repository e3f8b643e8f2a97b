package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/font"
	"coverdisk/engine/gfx"
)

// Choice is a label and one of a few values, which left and right step through.
type Choice struct {
	Rect   image.Rectangle
	Label  string // without one, the value has the whole gadget
	Tip    string
	Values []string
	Get    func() int
	Set    func(int)
}

// Toggle is a choice of Off and On.
func Toggle(r image.Rectangle, label, tip string, get func() bool, set func(bool)) *Choice {
	return &Choice{Rect: r, Label: label, Tip: tip, Values: []string{"Off", "On"},
		Get: func() int {
			if get() {
				return 1
			}
			return 0
		},
		Set: func(i int) { set(i == 1) },
	}
}

// Area implements Gadget.
func (c *Choice) Area() image.Rectangle { return c.Rect }

func (c *Choice) tip() string { return c.Tip }

const arrowWidth = 14

// valueArea is the right-hand part of a labelled gadget.
func valueArea(r image.Rectangle, label string) image.Rectangle {
	if label != "" {
		r.Min.X += max(font.Bold.Width(label)+10, r.Dx()*9/20)
	}
	return r
}

// Use implements Gadget.
func (c *Choice) Use(env *Env, e Event) bool {
	step := e.Step.X
	if e.Confirm || e.Click {
		step = 1
	}
	if back := valueArea(c.Rect, c.Label).Min.X; e.Click && e.At.X >= back-4 && e.At.X < back+arrowWidth+4 {
		step = -1
	}
	if step != 0 {
		c.Set((c.Get() + step + len(c.Values)) % len(c.Values))
		env.Sound.Play(CueToggle)
	}
	return e.Step.X != 0
}

// Draw implements Gadget.
func (c *Choice) Draw(dst *ebiten.Image, env *Env, look Look) {
	pen, value := env.Theme.Button(dst, c.Rect, look), valueArea(c.Rect, c.Label)
	pen.Aligned(gfx.Left).Label(dst, c.Label, Padded(c.Rect, 6))
	pen.Aligned(gfx.Left).Label(dst, "◀", Padded(value, 5))
	pen.Aligned(gfx.Right).Label(dst, "▶", Padded(value, 5))
	if value = Padded(value, arrowWidth-3); c.Label != "" {
		pen.Face = font.Regular
	}
	pen.Label(dst, c.Values[c.Get()], value)
}

// Slider is a label and a level from 0 to Steps.
type Slider struct {
	Rect  image.Rectangle
	Label string
	Tip   string
	Steps int
	Get   func() int
	Set   func(int)
}

// Area implements Gadget.
func (s *Slider) Area() image.Rectangle { return s.Rect }

func (s *Slider) tip() string { return s.Tip }

func (s *Slider) track() image.Rectangle { return Padded(valueArea(s.Rect, s.Label).Inset(4), 1) }

// Use implements Gadget.
func (s *Slider) Use(env *Env, e Event) bool {
	level := s.Get() + e.Step.X + e.Wheel
	if track := s.track(); e.Drag && e.At.X >= track.Min.X-8 {
		level = gfx.Round(float64((e.At.X-track.Min.X)*s.Steps) / float64(track.Dx()))
	}
	if level = min(max(level, 0), s.Steps); level != s.Get() {
		s.Set(level)
		env.Sound.Play(CueToggle)
	}
	return e.Step.X != 0
}

// Draw implements Gadget.
func (s *Slider) Draw(dst *ebiten.Image, env *Env, look Look) {
	pen := env.Theme.Button(dst, s.Rect, look)
	pen.Aligned(gfx.Left).Label(dst, s.Label, Padded(s.Rect, 6))
	notch := Columns(s.track(), s.Steps, 2)
	for i := range s.Steps {
		r := notch()
		if i >= s.Get() {
			r.Min.Y = r.Max.Y - 2
		}
		gfx.Fill(dst, r, pen.Colour)
	}
}
