package input

import (
	"image"
	"slices"
)

// A held action repeats after a quarter of a second, fifteen times a second.
const (
	repeatDelay = 16
	repeatEvery = 4
)

// Actions answers what a player is asking for.
type Actions struct {
	state  *State
	source Source
}

// age is for how many ticks the action's latest control has been down, or -1.
func (a Actions) age(holds []hold, controls []Control) int {
	age := -1
	for _, h := range holds {
		if (a.source == anySource || a.source == h.Source) && (age < 0 || h.ticks < age) &&
			a.state.isAny(h, controls) && !a.state.isAny(h, a.state.spent) {
			age = h.ticks
		}
	}
	return age
}

// HeldFor is for how many ticks the action has been held: 0 in the tick of
// the press, and -1 if it is not held.
func (a Actions) HeldFor(action Action) int {
	if (a.source == anySource || a.source == TheMouse) && slices.Contains(a.state.triggered, action) {
		return 0
	}
	return a.age(a.state.held, a.state.keymap.Controls(action))
}

// Pressed reports whether the action was asked for in this tick.
func (a Actions) Pressed(action Action) bool { return a.HeldFor(action) == 0 }

// Held reports whether the action is being asked for.
func (a Actions) Held(action Action) bool { return a.HeldFor(action) >= 0 }

// Released reports whether the action was let go in this tick.
func (a Actions) Released(action Action) bool {
	return !a.Held(action) && a.age(a.state.before, a.state.keymap.Controls(action)) >= 0
}

// Repeated is Pressed, and again at intervals while the action is held.
func (a Actions) Repeated(action Action) bool { return Repeats(a.HeldFor(action)) }

// Repeats reports whether something held for so many ticks acts in this one.
func Repeats(ticks int) bool {
	return ticks == 0 || ticks >= repeatDelay && (ticks-repeatDelay)%repeatEvery == 0
}

// RepeatedControl is Repeated for a control that no keymap may move, such as
// Backspace in a text field.
func (a Actions) RepeatedControl(c Control) bool { return Repeats(a.age(a.state.held, []Control{c})) }

// Direction is the step that Up, Down, Left and Right ask for, with repeats.
func (a Actions) Direction() image.Point {
	var step image.Point
	for action, way := range map[Action]image.Point{Up: {Y: -1}, Down: {Y: 1}, Left: {X: -1}, Right: {X: 1}} {
		if a.Repeated(action) {
			step = step.Add(way)
		}
	}
	return step
}

// Value is how hard the action is asked for: 1 for a key or button, and
// anything from 0 to 1 for a stick.
func (a Actions) Value(action Action) float64 {
	value := 0.0
	for _, c := range a.state.keymap.Controls(action) {
		if c.Device != Gamepad || c.code < padButtons {
			if a.age(a.state.held, []Control{c}) >= 0 {
				return 1
			}
			continue
		}
		for i := range a.state.pads {
			if a.source == anySource || a.source == firstPad+Source(i) {
				value = max(value, a.state.pads[i].lean(c))
			}
		}
	}
	return value
}

// Axis is Value(more) less Value(less), from -1 to 1.
func (a Actions) Axis(less, more Action) float64 { return a.Value(more) - a.Value(less) }

// PressedControl is Pressed for such a control.
func (a Actions) PressedControl(c Control) bool { return a.age(a.state.held, []Control{c}) == 0 }
