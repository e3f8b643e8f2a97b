package input

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Source is one physical device: the keyboard, the mouse or a pad's seat.
type Source int

const (
	TheKeyboard Source = iota
	TheMouse
	firstPad
	anySource Source = -1
)

// Device is the kind of the source.
func (s Source) Device() Device { return Device(min(s, firstPad)) }

// Pad counts pads from 1.
func (s Source) Pad() int { return int(s-firstPad) + 1 }

// Press is a control on one source.
type Press struct {
	Source  Source
	Control Control
}

type hold struct {
	Press
	ticks     int  // 0 in the tick that it went down
	commanded bool // Ctrl or Cmd was down then
}

// Pointer is the mouse on the canvas.
type Pointer struct {
	At     image.Point
	X, Y   float64 // At with its fractions
	DX, DY float64 // how far it moved in this tick, also when captured
	Wheel  int     // notches; up is positive
}

// Moved reports whether the pointer moved in this tick.
func (p Pointer) Moved() bool { return p.DX != 0 || p.DY != 0 }

// State is the input of the present tick.
type State struct {
	Actions
	keymap       Keymap
	layout       Layout
	wirings      map[string]Wiring
	command      bool
	held, before []hold
	triggered    []Action
	spent        []Control
	pads         []pad
	unplugged    []Source
	strangers    int
	pointer      Pointer
	placed       bool
	wheel        float64
	typed        []rune
	last         Source
	travel       float64
}

// New returns a state that listens with the common keymap.
func New() *State {
	s := &State{keymap: Common}
	s.Actions = Actions{s, anySource}
	return s
}

// Use sets the keymap through which controls are read.
func (s *State) Use(keymap Keymap) { s.keymap = keymap }

// Keymap is the one in use.
func (s *State) Keymap() Keymap { return s.keymap }

// Advance begins a tick.
func (s *State) Advance(r *Reading) {
	s.before, s.held = s.held, s.before[:0]
	s.triggered, s.spent = s.triggered[:0], s.spent[:0]
	s.typed = append(s.typed[:0], r.Typed...)
	s.layout = r.Layout
	s.command = slices.Contains(r.Down, Key(ebiten.KeyControl)) || slices.Contains(r.Down, Key(ebiten.KeyMeta))
	s.advancePointer(r)
	for _, c := range r.Down {
		s.hold(Press{Source(c.Device), c}, slices.Contains(r.Tapped, c))
	}
	s.advancePads(r.Pads)
}

func (s *State) advancePointer(r *Reading) {
	p := Pointer{At: image.Pt(int(math.Floor(r.X)), int(math.Floor(r.Y))), X: r.X, Y: r.Y}
	if s.placed {
		p.DX, p.DY = r.X-s.pointer.X, r.Y-s.pointer.Y
	}
	// A touchpad scrolls in fractions of a notch.
	s.wheel += r.Wheel
	p.Wheel = int(s.wheel)
	s.wheel -= float64(p.Wheel)
	s.pointer, s.placed = p, true
	if p.Wheel > 0 {
		s.hold(Press{TheMouse, WheelUp}, true)
	} else if p.Wheel < 0 {
		s.hold(Press{TheMouse, WheelDown}, true)
	}
	// A jog of the desk should not turn the hints into the mouse's.
	const deliberate = 3
	if s.travel += math.Hypot(p.DX, p.DY); s.travel >= deliberate {
		s.last = TheMouse
	}
}

// ForgetPointer keeps the next reading from counting as a move. Call it when
// the pointer is about to jump, as it does when the window changes size.
func (s *State) ForgetPointer() { s.placed = false }

func (s *State) was(p Press) int {
	return slices.IndexFunc(s.before, func(h hold) bool { return h.Press == p })
}

func (s *State) hold(p Press, tapped bool) {
	if i := s.was(p); i >= 0 && !tapped {
		s.held = append(s.held, hold{p, s.before[i].ticks + 1, s.before[i].commanded})
		return
	}
	s.held = append(s.held, hold{Press: p, commanded: s.command})
	s.last, s.travel = p.Source, 0
	if p.Source >= firstPad {
		s.pads[p.Source-firstPad].used = true
	}
}

// Device is the one last used, which hints follow.
func (s *State) Device() Device { return s.last.Device() }

// Source is that very device.
func (s *State) Source() Source { return s.last }

// Pointer is the mouse.
func (s *State) Pointer() Pointer { return s.pointer }

// Typed is the text typed in this tick.
func (s *State) Typed() []rune { return s.typed }

// Presses lists the controls that went down in this tick, bound or not.
func (s *State) Presses() []Press {
	var presses []Press
	for _, h := range s.held {
		if h.ticks == 0 && !s.isAny(h, s.spent) && (h.Control.Device != Keyboard || h.Control.code < int(ebiten.KeyAlt)) {
			presses = append(presses, h.Press)
		}
	}
	return presses
}

// Active reports whether the player is touching anything.
func (s *State) Active() bool {
	return len(s.held)+len(s.before)+len(s.typed) > 0 || s.pointer.Moved()
}

// Shift reports whether a Shift key is down.
func (s *State) Shift() bool { return s.down(ebiten.KeyShift) }

// Command reports whether Ctrl, or a Mac's Command key, is down.
func (s *State) Command() bool { return s.command }

// Alt reports whether an Alt key is down.
func (s *State) Alt() bool { return s.down(ebiten.KeyAlt) }

func (s *State) down(key ebiten.Key) bool {
	return slices.ContainsFunc(s.held, func(h hold) bool { return h.Control == Key(key) })
}

// Trigger presses an action for the rest of this tick, as a gadget that
// stands for it does.
func (s *State) Trigger(action Action) { s.triggered = append(s.triggered, action) }

// Spend uses up the controls of an action for this tick, so that nothing
// further on answers the same press.
func (s *State) Spend(action Action) { s.SpendControls(s.keymap.Controls(action)...) }

// SpendControls is Spend for controls, whatever they are bound to.
func (s *State) SpendControls(controls ...Control) { s.spent = append(s.spent, controls...) }

// From is the actions of one source alone, for games with several players.
func (s *State) From(source Source) Actions { return Actions{s, source} }
