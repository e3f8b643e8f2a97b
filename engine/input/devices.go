package input

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Reading is what the devices report in one tick.
type Reading struct {
	Down   []Control // keys and mouse buttons, also those tapped since the last tick
	Tapped []Control // those of them that went down since the last tick
	X, Y   float64   // the pointer, in canvas pixels
	Wheel  float64
	Typed  []rune
	Pads   []PadReading
	Layout Layout

	polls int
}

// PadReading is one gamepad.
type PadReading struct {
	ID    int
	Model string // its GUID
	Name  string
	Raw   Raw
	// Buttons and Axes are in the standard layout, unless that is Unknown for the model.
	Unknown bool
	Buttons [padButtons]bool
	Axes    [padAxes]float64
}

const (
	padButtons = 16
	padAxes    = 4
)

var (
	allKeys      = append(Keyboard.Controls(), Key(ebiten.KeyAlt), Key(ebiten.KeyControl), Key(ebiten.KeyShift), Key(ebiten.KeyMeta))
	mouseButtons = [...]ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle}
)

// Poll fills the reading from the real devices. The pointer is in the
// window's pixels until the caller converts it.
func (r *Reading) Poll() {
	*r = Reading{Down: r.Down[:0], Tapped: r.Tapped[:0], Typed: ebiten.AppendInputChars(r.Typed[:0]), Pads: r.Pads[:0], Layout: r.Layout, polls: r.polls + 1}
	// Nothing announces a change of layout, and asking waits on the main thread.
	const layoutEvery = 60
	if r.polls%layoutEvery == 1 {
		r.Layout = LayoutOf(ebiten.KeyName)
	}
	for _, c := range allKeys {
		r.note(c, ebiten.IsKeyPressed(ebiten.Key(c.code)), inpututil.IsKeyJustPressed(ebiten.Key(c.code)))
	}
	for code, button := range mouseButtons {
		r.note(Control{Device: Mouse, code: code}, ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button))
	}
	r.X, r.Y = ebiten.CursorPositionF()
	_, r.Wheel = ebiten.Wheel()
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		r.Pads = append(r.Pads, pollPad(id))
	}
}

func (r *Reading) note(c Control, down, tapped bool) {
	if down || tapped {
		r.Down = append(r.Down, c)
	}
	if tapped {
		r.Tapped = append(r.Tapped, c)
	}
}

// pollPad relies on this package listing a pad's buttons in the standard order.
func pollPad(id ebiten.GamepadID) PadReading {
	pad := PadReading{ID: int(id), Model: ebiten.GamepadSDLID(id), Name: ebiten.GamepadName(id), Unknown: !ebiten.IsStandardGamepadLayoutAvailable(id)}
	for b := range pad.Buttons {
		pad.Buttons[b] = ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(b))
	}
	for a := range pad.Axes {
		pad.Axes[a] = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxis(a))
	}
	pad.Raw = Raw{make([]bool, ebiten.GamepadButtonCount(id)), make([]float64, ebiten.GamepadAxisCount(id))}
	for b := range pad.Raw.Buttons {
		pad.Raw.Buttons[b] = ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(b))
	}
	for a := range pad.Raw.Axes {
		pad.Raw.Axes[a] = ebiten.GamepadAxisValue(id, a)
	}
	return pad
}
