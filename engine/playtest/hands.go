package playtest

import (
	"image"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
)

func (p *Player) use(device input.Device) {
	if p.t.Helper(); p.Device != AnyDevice && p.Device != device {
		p.t.Fatal("this player does not have that device")
	}
}

// Plug connects a gamepad under an ID.
func (p *Player) Plug(id int) {
	p.pad = vmhost.GamepadState{
		ID: ebiten.GamepadID(id), SDLID: "playtest", Name: "Play test pad",
		StandardAxes:    map[ebiten.StandardGamepadAxis]float64{0: 0, 1: 0, 2: 0, 3: 0},
		StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{0: {}},
	}
	p.guest.UpdateGamepads([]vmhost.GamepadState{p.pad})
}

// PlugStranger connects a gamepad that has no standard layout, or changes what it reports.
func (p *Player) PlugStranger(raw input.Raw) {
	p.guest.UpdateGamepads([]vmhost.GamepadState{{SDLID: "stranger", Name: "Play test stranger", Buttons: raw.Buttons, Axes: raw.Axes}})
}

// Unplug pulls it out.
func (p *Player) Unplug() { p.guest.UpdateGamepads(nil) }

// Lean holds an axis of the pad at a value from -1 to 1.
func (p *Player) Lean(axis ebiten.StandardGamepadAxis, value float64) {
	p.use(input.Gamepad)
	p.pad.StandardAxes[axis] = value
	p.guest.UpdateGamepads([]vmhost.GamepadState{p.pad})
}

// Hold presses a control, or lets it go, from the next tick on.
func (p *Player) Hold(control input.Control, down bool) {
	p.t.Helper()
	p.use(control.Device)
	value := map[bool]float64{true: 1}[down]
	code := slices.Index(control.Device.Controls(), control)
	const buttons = int(ebiten.StandardGamepadButtonLeftRight) + 1
	mouseButton := []ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle}
	switch {
	case control.Device == input.Keyboard:
		var key ebiten.Key
		_, name, _ := strings.Cut(control.String(), ":") // this player's letters lie as on QWERTY
		if err := key.UnmarshalText([]byte(name)); err != nil {
			p.t.Fatal(err)
		}
		if down {
			p.guest.PressKey(key)
		} else {
			p.guest.ReleaseKey(key)
		}
	case control == input.WheelUp:
		p.guest.ScrollWheel(0, value)
	case control == input.WheelDown:
		p.guest.ScrollWheel(0, -value)
	case control.Device == input.Mouse && down:
		p.guest.PressMouseButton(mouseButton[code])
	case control.Device == input.Mouse:
		p.guest.ReleaseMouseButton(mouseButton[code])
	case code < buttons:
		p.pad.StandardButtons[ebiten.StandardGamepadButton(code)] = vmhost.GamepadStandardButtonState{Pressed: down, Value: value}
		p.guest.UpdateGamepads([]vmhost.GamepadState{p.pad})
	default:
		p.Lean(ebiten.StandardGamepadAxis((code-buttons)/2), value*float64(code%2*2-1))
	}
}

// Tap presses each control in turn, taking two ticks for each.
func (p *Player) Tap(controls ...input.Control) {
	p.t.Helper()
	for _, control := range controls {
		p.Hold(control, true)
		p.Wait(1)
		p.Hold(control, false)
		p.Wait(1)
	}
}

// Key taps keys.
func (p *Player) Key(keys ...ebiten.Key) {
	p.t.Helper()
	for _, key := range keys {
		p.Tap(input.Key(key))
	}
}

// Control is this player's first control for an action of a keymap.
func (p *Player) Control(keymap input.Keymap, action input.Action) input.Control {
	p.t.Helper()
	controls := keymap.On(p.Device, action)
	if p.Device == AnyDevice {
		controls = keymap.Controls(action)
	}
	if len(controls) == 0 {
		p.t.Fatalf("this player's device has no control for %q", action)
	}
	return controls[0]
}

// Do taps common actions.
func (p *Player) Do(actions ...input.Action) {
	p.t.Helper()
	for _, action := range actions {
		p.Tap(p.Control(input.Common, action))
	}
}

// Type types text.
func (p *Player) Type(text string) {
	p.use(input.Keyboard)
	for _, letter := range text {
		p.guest.TypeRune(letter)
		p.Wait(1)
	}
}

// Point moves the pointer, from the next tick on.
func (p *Player) Point(at image.Point) {
	p.use(input.Mouse)
	p.guest.MoveCursor(float64(at.X), float64(at.Y))
}

// Click clicks a place.
func (p *Player) Click(at image.Point) {
	p.Point(at)
	p.Tap(input.MouseLeft)
}

// Choose presses the gadget with a label.
func (p *Player) Choose(label string) {
	p.t.Helper()
	p.ChooseAt(gfx.Centre(p.Expect(label)))
}

// ChooseAt presses the gadget at a place: with a click, or by watching the
// focus marker while stepping towards it.
func (p *Player) ChooseAt(target image.Point) {
	p.t.Helper()
	if p.Device == input.Mouse || p.Device == AnyDevice {
		p.Click(target)
		return
	}
	type move struct {
		from image.Point
		way  input.Action
	}
	tried := map[move]bool{}
	for range 60 {
		focus := p.Focus()
		if target.In(focus.Inset(3)) {
			p.Do(input.Confirm)
			return
		}
		ways := []input.Action{input.Down, input.Right, input.Up, input.Left}
		if target.Y < focus.Min.Y+3 {
			ways[0], ways[2] = ways[2], ways[0]
		}
		if target.X < focus.Min.X+3 {
			ways[1], ways[3] = ways[3], ways[1]
		}
		if target.Y >= focus.Min.Y+3 && target.Y < focus.Max.Y-3 {
			ways[0], ways[1] = ways[1], ways[0]
		}
		way := ways[max(slices.IndexFunc(ways, func(way input.Action) bool { return !tried[move{gfx.Centre(focus), way}] }), 0)]
		tried[move{gfx.Centre(focus), way}] = true
		p.Do(way)
	}
	p.fail("the focus never reached " + target.String())
}
