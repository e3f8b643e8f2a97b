package ui

import (
	"image"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/sprites"
)

// CapHeight is the height of a picture of a key or button.
const CapHeight = 13

var controlSprites = map[input.Control]string{
	input.MouseLeft: "ui/mouse-left", input.MouseRight: "ui/mouse-right", input.MouseMiddle: "ui/mouse-middle",
	input.WheelUp: "ui/wheel-up", input.WheelDown: "ui/wheel-down",
	input.PadBottom: "ui/pad-bottom", input.PadRight: "ui/pad-right", input.PadLeft: "ui/pad-left", input.PadTop: "ui/pad-top",
	input.DpadUp: "ui/dpad-up", input.DpadDown: "ui/dpad-down", input.DpadLeft: "ui/dpad-left", input.DpadRight: "ui/dpad-right",
}

// groups are controls that share one picture when two or more stand together.
var groups = []struct {
	members []input.Control
	cap     keycap
}{
	{[]input.Control{input.DpadUp, input.DpadDown, input.DpadLeft, input.DpadRight}, keycap{sprite: "ui/dpad"}},
	{[]input.Control{input.StickUp, input.StickDown, input.StickLeft, input.StickRight}, keycap{text: "L stick", dark: true}},
	{[]input.Control{input.RightStickUp, input.RightStickDown, input.RightStickLeft, input.RightStickRight}, keycap{text: "R stick", dark: true}},
	{[]input.Control{input.WheelUp, input.WheelDown}, keycap{sprite: "ui/mouse-middle"}},
}

type keycap struct {
	sprite, text string
	dark         bool
}

// Caps is a row of pictures of keys and buttons.
type Caps []keycap

// CapsOf pictures controls.
func CapsOf(controls ...input.Control) Caps {
	for _, group := range groups {
		stranger := slices.ContainsFunc(controls, func(c input.Control) bool { return !slices.Contains(group.members, c) })
		if len(controls) > 1 && !stranger {
			return Caps{group.cap}
		}
	}
	var caps Caps
	for _, c := range controls {
		next := keycap{sprite: controlSprites[c], text: c.Label(), dark: c.Device == input.Gamepad}
		// Arrow keys share a cap, to save room.
		if last := len(caps) - 1; last >= 0 && isArrows(next.text) && isArrows(caps[last].text) {
			caps[last].text += next.text
			continue
		}
		caps = append(caps, next)
	}
	return caps
}

func isArrows(text string) bool { return strings.Trim(text, "←→↑↓") == "" }

// CapsFor pictures the first control of each action on a device. It is empty
// where the device has none. A mouse confirms by clicking.
func CapsFor(keymap input.Keymap, device input.Device, actions ...input.Action) Caps {
	var controls []input.Control
	for _, action := range actions {
		if bound := keymap.On(device, action); len(bound) > 0 {
			controls = append(controls, bound[0])
		} else if action == input.Confirm && device == input.Mouse {
			controls = append(controls, input.MouseLeft)
		}
	}
	return CapsOf(controls...)
}

func (k keycap) width() int {
	if k.sprite != "" {
		return sprites.Size(k.sprite).X
	}
	return max(gfx.Pen{}.Width(k.text)+8, CapHeight)
}

// Width is how wide the row is drawn.
func (caps Caps) Width() int {
	width := 0
	for _, k := range caps {
		width += k.width() + 1
	}
	return max(width-1, 0)
}

// Draw draws the row with its top left at a point.
func (caps Caps) Draw(dst *ebiten.Image, at image.Point) {
	for _, k := range caps {
		r := gfx.Box(at.X, at.Y, k.width(), CapHeight)
		at.X = r.Max.X + 1
		if k.sprite != "" {
			gfx.Sprite(dst, k.sprite, 0, r.Min)
			continue
		}
		face, side, ink := gfx.RGB(0xf5eed8), gfx.RGB(0x94857c), gfx.Ink
		if k.dark {
			face, side, ink = gfx.RGB(0x5c6180), gfx.RGB(0x363761), gfx.White
		}
		gfx.Rounded(dst, r, gfx.Ink)
		gfx.Fill(dst, r.Inset(1), side)
		gfx.Fill(dst, gfx.Box(r.Min.X+1, r.Min.Y+1, r.Dx()-2, CapHeight-3), face)
		gfx.Pen{Colour: ink, Align: gfx.Middle}.Write(dst, k.text, gfx.Centre(r).X, r.Min.Y)
	}
}
