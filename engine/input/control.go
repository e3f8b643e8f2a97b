// Package input turns keyboard, mouse and gamepads into named actions.
package input

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Device is a kind of thing that a player holds.
type Device uint8

const (
	Keyboard Device = iota
	Mouse
	Gamepad
)

var deviceNames = [...]string{Keyboard: "key", Mouse: "mouse", Gamepad: "pad"}

// Control is one key, button, wheel direction or stick direction.
type Control struct {
	Device Device
	code   int
	form   form
}

// form is how a key is known.
type form uint8

const (
	placed   form = iota // by its position
	lettered             // by the letter printed on it
	chorded              // by its position, with Ctrl or a Mac's Cmd; see Keymap.In
)

// Key is the control at a position on the keyboard, as a cluster such as WASD needs.
func Key(key ebiten.Key) Control { return Control{Device: Keyboard, code: int(key)} }

// Letter is the key that has a letter printed on it, from KeyA to KeyZ, wherever
// the player's layout puts that. It is for shortcuts, such as Z for Undo.
func Letter(letter ebiten.Key) Control { return Control{Keyboard, int(letter), lettered} }

// axis and sign say which way of which stick a control is.
func (c Control) axis() int     { return (c.code - padButtons) / 2 }
func (c Control) sign() float64 { return float64(c.code%2*2 - 1) }

type part struct{ stored, label string }

var parts [len(deviceNames)][]part

func newControl(device Device, stored, label string) Control {
	parts[device] = append(parts[device], part{stored, label})
	return Control{Device: device, code: len(parts[device]) - 1}
}

// The mouse's controls.
var (
	MouseLeft   = newControl(Mouse, "left", "Left click")
	MouseRight  = newControl(Mouse, "right", "Right click")
	MouseMiddle = newControl(Mouse, "middle", "Middle click")
	WheelUp     = newControl(Mouse, "wheel-up", "Wheel up")
	WheelDown   = newControl(Mouse, "wheel-down", "Wheel down")
)

// A gamepad's controls. The four face buttons go by position, because makers
// disagree about their letters.
var (
	PadBottom       = newControl(Gamepad, "bottom", "Bottom button")
	PadRight        = newControl(Gamepad, "right", "Right button")
	PadLeft         = newControl(Gamepad, "left", "Left button")
	PadTop          = newControl(Gamepad, "top", "Top button")
	PadL1           = newControl(Gamepad, "l1", "L1")
	PadR1           = newControl(Gamepad, "r1", "R1")
	PadL2           = newControl(Gamepad, "l2", "L2")
	PadR2           = newControl(Gamepad, "r2", "R2")
	PadSelect       = newControl(Gamepad, "select", "Select")
	PadStart        = newControl(Gamepad, "start", "Start")
	PadL3           = newControl(Gamepad, "l3", "L3")
	PadR3           = newControl(Gamepad, "r3", "R3")
	DpadUp          = newControl(Gamepad, "dpad-up", "D-pad up")
	DpadDown        = newControl(Gamepad, "dpad-down", "D-pad down")
	DpadLeft        = newControl(Gamepad, "dpad-left", "D-pad left")
	DpadRight       = newControl(Gamepad, "dpad-right", "D-pad right")
	StickLeft       = newControl(Gamepad, "stick-left", "L←")
	StickRight      = newControl(Gamepad, "stick-right", "L→")
	StickUp         = newControl(Gamepad, "stick-up", "L↑")
	StickDown       = newControl(Gamepad, "stick-down", "L↓")
	RightStickLeft  = newControl(Gamepad, "right-stick-left", "R←")
	RightStickRight = newControl(Gamepad, "right-stick-right", "R→")
	RightStickUp    = newControl(Gamepad, "right-stick-up", "R↑")
	RightStickDown  = newControl(Gamepad, "right-stick-down", "R↓")
)

// Controls lists all that a device has.
func (d Device) Controls() []Control {
	count := len(parts[d])
	if d == Keyboard {
		// Alt, Control, Shift and Meta come last, and only stand for their two keys.
		count = int(ebiten.KeyAlt)
	}
	controls := make([]Control, count)
	for code := range controls {
		controls[code] = Control{Device: d, code: code}
	}
	return controls
}

// String is the control's name in stored settings, such as "pad:bottom".
func (c Control) String() string {
	if c.form == lettered {
		return "letter:" + ebiten.Key(c.code).String()
	}
	if c.Device == Keyboard {
		return "key:" + ebiten.Key(c.code).String()
	}
	return deviceNames[c.Device] + ":" + parts[c.Device][c.code].stored
}

// MarshalText stores a control by name, since codes may change with Ebitengine.
func (c Control) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (c *Control) UnmarshalText(text []byte) error {
	device, name, _ := strings.Cut(string(text), ":")
	var key ebiten.Key
	if device == deviceNames[Keyboard] && key.UnmarshalText([]byte(name)) == nil {
		*c = Key(key)
		return nil
	}
	if device == "letter" && key.UnmarshalText([]byte(name)) == nil && ebiten.KeyA <= key && key <= ebiten.KeyZ {
		*c = Letter(key)
		return nil
	}
	if d := slices.Index(deviceNames[:], device); d >= 0 {
		if code := slices.IndexFunc(parts[d], func(p part) bool { return p.stored == name }); code >= 0 {
			*c = Control{Device: Device(d), code: code}
			return nil
		}
	}
	return fmt.Errorf("%q is no key or button", text)
}

var keyLabels = strings.NewReplacer(
	"ArrowUp", "↑", "ArrowDown", "↓", "ArrowLeft", "←", "ArrowRight", "→", "Escape", "Esc", "Delete", "Del",
	"BracketLeft", "[", "BracketRight", "]", "ShiftLeft", "Shift", "ShiftRight", "R Shift",
	"ControlLeft", "Ctrl", "ControlRight", "R Ctrl", "Control", "Ctrl", "AltLeft", "Alt", "AltRight", "R Alt",
	"Digit", "", "Numpad", "Num ", "Add", "+", "Subtract", "-", "Multiply", "*", "Divide", "/", "Decimal", ".",
	"Minus", "-", "Equal", "=", "Comma", ",", "Period", ".", "Backslash", `\`, "Slash", "/",
	"Semicolon", ";", "Quote", "'", "Backquote", "`", "PageUp", "PgUp", "PageDown", "PgDn",
)

// Label is what the player sees printed on the control, in their own layout.
func (c Control) Label() string {
	if c.Device != Keyboard {
		return parts[c.Device][c.code].label
	}
	key := ebiten.Key(c.code)
	switch {
	case c.form == lettered:
		return key.String()
	case c.form == chorded && runtime.GOOS == "darwin":
		return "Cmd+" + Key(key).Label()
	case c.form == chorded:
		return "Ctrl+" + Key(key).Label()
	}
	// The digit row is named by position: on AZERTY its digits need Shift.
	if name := key.String(); !strings.HasPrefix(name, "Numpad") && !strings.HasPrefix(name, "Digit") {
		if printed := strings.TrimSpace(ebiten.KeyName(key)); printed != "" {
			return strings.ToUpper(printed)
		}
	}
	return keyLabels.Replace(key.String())
}
