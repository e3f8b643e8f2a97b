package ui

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
)

// Gadget is anything that can hold the focus.
type Gadget interface {
	Area() image.Rectangle
	// Use acts on what the player does while the gadget has the focus. It
	// reports whether it used the step, which otherwise moves the focus on.
	Use(env *Env, e Event) bool
	Draw(dst *ebiten.Image, env *Env, look Look)
}

// Spotter is a gadget with parts, such as a list, that marks one of them.
type Spotter interface{ Spot() image.Rectangle }

// Event is what the player does to the gadget that has the focus.
type Event struct {
	Step    image.Point // along one axis at most
	Confirm bool
	Point   bool // the pointer moved or clicked inside
	Click   bool
	Drag    bool // the click is still held, wherever the pointer now is
	At      image.Point
	Wheel   int
}

// Panel is a set of gadgets and the focus among them. The arrows move it to
// whatever lies that way, Tab moves it in order and the pointer takes it along.
type Panel struct {
	env      *Env
	gadgets  []Gadget
	focus    Gadget
	dragging bool
	pressed  Gadget
	glow     int // ticks for which pressed still looks pressed
	marker   Marker
}

// NewPanel makes a panel with the focus on its first gadget.
func NewPanel(env *Env, gadgets ...Gadget) *Panel {
	p := &Panel{env: env}
	p.Add(gadgets...)
	return p
}

// Add puts more gadgets on the panel.
func (p *Panel) Add(gadgets ...Gadget) {
	p.gadgets = append(p.gadgets, gadgets...)
	if p.focus == nil && len(gadgets) > 0 {
		p.focus = gadgets[0]
	}
}

// Focus moves the focus to a gadget.
func (p *Panel) Focus(g Gadget) { p.focus = g }

// Focused is the gadget with the focus.
func (p *Panel) Focused() Gadget { return p.focus }

// Tip is the focused gadget's explanation, if it has one.
func (p *Panel) Tip() string {
	if g, ok := p.focus.(interface{ tip() string }); ok {
		return g.tip()
	}
	return ""
}

// Update hands the player's input to the gadgets.
func (p *Panel) Update() {
	p.glow = max(p.glow-1, 0)
	if p.focus == nil {
		return
	}
	if !p.pressShortcut() {
		p.use(p.event())
	}
	p.marker.Follow(p.spot())
}

// pressShortcut presses the button whose own action was asked for.
func (p *Panel) pressShortcut() bool {
	for _, g := range p.gadgets {
		if b, ok := g.(*Button); ok && b.Key != "" && (p.env.In.Pressed(b.Key) || b.Repeat && p.env.In.Repeated(b.Key)) {
			p.flash(b)
			b.press(p.env)
			return true
		}
	}
	return false
}

func (p *Panel) event() Event {
	in, pointer := p.env.In, p.env.In.Pointer()
	e := Event{Step: in.Direction(), Confirm: in.Pressed(input.Confirm), At: pointer.At}
	if e.Step.Y != 0 {
		e.Step.X = 0
	}
	click := in.Pressed(input.Click)
	p.dragging = p.dragging && in.Held(input.Click) && !click
	if !p.dragging && in.Device() == input.Mouse && (pointer.Moved() || click || pointer.Wheel != 0) {
		if i := slices.IndexFunc(p.gadgets, func(g Gadget) bool { return e.At.In(g.Area()) }); i >= 0 {
			p.move(p.gadgets[i])
			e.Point, e.Click, e.Wheel, p.dragging = true, click, pointer.Wheel, click
		}
	}
	e.Drag = p.dragging
	return e
}

func (p *Panel) use(e Event) {
	if e.Confirm || e.Click {
		p.flash(p.focus)
	}
	from := p.spot()
	if list, ok := p.focus.(*List); ok && list.Aside != nil && e.Step.X != 0 {
		p.move(list.Aside)
	} else if !p.focus.Use(p.env, e) && e.Step != (image.Point{}) {
		p.move(p.towards(from, e.Step))
	}
	if in := p.env.In; in.Repeated(input.Next) {
		step := 1
		if in.Shift() {
			step = len(p.gadgets) - 1
		}
		p.move(p.gadgets[(slices.Index(p.gadgets, p.focus)+step)%len(p.gadgets)])
	}
}

func (p *Panel) flash(g Gadget) { p.pressed, p.glow = g, 6 }

func (p *Panel) move(to Gadget) {
	if to != p.focus {
		p.focus = to
		p.env.Sound.Play(CueMove)
	}
}

// towards finds the nearest gadget in a direction, favouring those in line.
// Past the last one it comes round from the other side.
func (p *Panel) towards(from image.Rectangle, step image.Point) Gadget {
	best, least := p.focus, math.MaxInt
	for _, g := range p.gadgets {
		a, b := alongY(from, step), alongY(g.Area(), step)
		ahead := b.Min.Y - a.Max.Y
		aside := max(b.Min.X-a.Max.X+1, a.Min.X-b.Max.X+1, 0)
		offset := gfx.Centre(b).X - gfx.Centre(a).X
		cost := 8*ahead + 24*aside + max(offset, -offset)/4
		if b.Min.Y < gfx.Centre(a).Y {
			if aside > 0 {
				continue
			}
			cost += 100 * gfx.Width
		}
		if g != p.focus && cost < least {
			best, least = g, cost
		}
	}
	return best
}

// alongY turns a rectangle so that step points down the y axis.
func alongY(r image.Rectangle, step image.Point) image.Rectangle {
	if step.X != 0 {
		return image.Rect(r.Min.Y, r.Min.X*step.X, r.Max.Y, r.Max.X*step.X)
	}
	return image.Rect(r.Min.X, r.Min.Y*step.Y, r.Max.X, r.Max.Y*step.Y)
}

func (p *Panel) spot() image.Rectangle {
	if g, ok := p.focus.(Spotter); ok {
		return g.Spot()
	}
	return p.focus.Area()
}

// Draw draws the gadgets and marks the focus.
func (p *Panel) Draw(dst *ebiten.Image) {
	p.draw(dst, p.focus)
	if p.focus != nil {
		p.marker.Draw(dst, p.spot())
	}
}

// DrawResting draws the gadgets while the focus is elsewhere.
func (p *Panel) DrawResting(dst *ebiten.Image) { p.draw(dst, nil) }

func (p *Panel) draw(dst *ebiten.Image, focus Gadget) {
	for _, g := range p.gadgets {
		g.Draw(dst, p.env, Look{Focused: g == focus, Pressed: g == p.pressed && p.glow > 0})
	}
}
