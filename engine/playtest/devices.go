package playtest

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"coverdisk/engine/input"
)

// devices turns what a player does into what input.Reading.Poll would find.
type devices struct {
	next input.Reading // its Down is only what is still held
}

func (d *devices) read() *input.Reading {
	reading := d.next
	reading.Down = slices.Clone(reading.Down)
	for _, c := range reading.Tapped {
		if !slices.Contains(reading.Down, c) {
			reading.Down = append(reading.Down, c)
		}
	}
	for _, c := range reading.Down {
		if both, found := eitherKey[c]; found && !slices.Contains(reading.Down, both) {
			reading.Down = append(reading.Down, both)
		}
	}
	d.next.Tapped, d.next.Typed, d.next.Wheel = nil, nil, 0
	return &reading
}

var eitherKey = map[input.Control]input.Control{
	input.Key(ebiten.KeyAltLeft): input.Key(ebiten.KeyAlt), input.Key(ebiten.KeyAltRight): input.Key(ebiten.KeyAlt),
	input.Key(ebiten.KeyShiftLeft): input.Key(ebiten.KeyShift), input.Key(ebiten.KeyShiftRight): input.Key(ebiten.KeyShift),
	input.Key(ebiten.KeyControlLeft): input.Key(ebiten.KeyControl), input.Key(ebiten.KeyControlRight): input.Key(ebiten.KeyControl),
}

var mouseControls = map[ebiten.MouseButton]input.Control{
	ebiten.MouseButtonLeft: input.MouseLeft, ebiten.MouseButtonRight: input.MouseRight, ebiten.MouseButtonMiddle: input.MouseMiddle,
}

func (d *devices) down(c input.Control) {
	if !slices.Contains(d.next.Down, c) {
		d.next.Down, d.next.Tapped = append(d.next.Down, c), append(d.next.Tapped, c)
	}
}

func (d *devices) up(c input.Control) {
	d.next.Down = slices.DeleteFunc(d.next.Down, func(other input.Control) bool { return other == c })
}

func (d *devices) PressKey(key ebiten.Key)                      { d.down(input.Key(key)) }
func (d *devices) ReleaseKey(key ebiten.Key)                    { d.up(input.Key(key)) }
func (d *devices) TypeRune(letter rune)                         { d.next.Typed = append(d.next.Typed, letter) }
func (d *devices) PressMouseButton(button ebiten.MouseButton)   { d.down(mouseControls[button]) }
func (d *devices) ReleaseMouseButton(button ebiten.MouseButton) { d.up(mouseControls[button]) }
func (d *devices) MoveCursor(x, y float64)                      { d.next.X, d.next.Y = x, y }
func (d *devices) ScrollWheel(_, y float64)                     { d.next.Wheel += y }

func (d *devices) UpdateGamepads(pads []vmhost.GamepadState) {
	d.next.Pads = nil
	for _, pad := range pads {
		reading := input.PadReading{ID: int(pad.ID), Model: pad.SDLID, Name: pad.Name, Unknown: pad.StandardButtons == nil,
			Raw: input.Raw{Buttons: slices.Clone(pad.Buttons), Axes: slices.Clone(pad.Axes)}}
		for button := range reading.Buttons {
			reading.Buttons[button] = pad.StandardButtons[ebiten.StandardGamepadButton(button)].Pressed
		}
		for axis := range reading.Axes {
			reading.Axes[axis] = pad.StandardAxes[ebiten.StandardGamepadAxis(axis)]
		}
		d.next.Pads = append(d.next.Pads, reading)
	}
}
