package input

import (
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Action is something that a player can ask for. Its text is stored in the
// settings, so it must never change.
type Action string

// The actions that work everywhere.
const (
	Up         Action = "up"
	Down       Action = "down"
	Left       Action = "left"
	Right      Action = "right"
	Confirm    Action = "confirm"
	Back       Action = "back"
	Next       Action = "next" // the next gadget, or with Shift the one before
	PageUp     Action = "page-up"
	PageDown   Action = "page-down"
	First      Action = "first"
	Last       Action = "last"
	Click      Action = "click"
	OtherClick Action = "other-click"
	Pause      Action = "pause"
	Help       Action = "help"
	Fullscreen Action = "fullscreen"
	Mute       Action = "mute"
)

// Binding is one row of a keymap.
type Binding struct {
	Action   Action
	Label    string
	Controls []Control
}

// Bind makes a row of a keymap. Hints show each device's first control.
func Bind(action Action, label string, controls ...Control) Binding {
	return Binding{action, label, controls}
}

// Keymap says which controls ask for which actions.
type Keymap []Binding

// Common is the keymap of every menu.
var Common = Keymap{
	Bind(Up, "Up", Key(ebiten.KeyArrowUp), DpadUp, StickUp),
	Bind(Down, "Down", Key(ebiten.KeyArrowDown), DpadDown, StickDown),
	Bind(Left, "Left", Key(ebiten.KeyArrowLeft), DpadLeft, StickLeft),
	Bind(Right, "Right", Key(ebiten.KeyArrowRight), DpadRight, StickRight),
	Bind(Confirm, "Confirm", Key(ebiten.KeyEnter), Key(ebiten.KeyNumpadEnter), Key(ebiten.KeySpace), PadBottom),
	Bind(Back, "Back", Key(ebiten.KeyEscape), PadRight),
	Bind(Next, "Next gadget", Key(ebiten.KeyTab)),
	Bind(PageUp, "Page up", Key(ebiten.KeyPageUp), PadL1),
	Bind(PageDown, "Page down", Key(ebiten.KeyPageDown), PadR1),
	Bind(First, "First", Key(ebiten.KeyHome), PadL2),
	Bind(Last, "Last", Key(ebiten.KeyEnd), PadR2),
	Bind(Click, "Click", MouseLeft),
	Bind(OtherClick, "Other click", MouseRight),
	Bind(Pause, "Pause", Key(ebiten.KeyEscape), PadStart, MouseMiddle),
	Bind(Help, "Help", Key(ebiten.KeyF1)),
	Bind(Fullscreen, "Full screen", Key(ebiten.KeyF11)),
	Bind(Mute, "Sound on or off", Letter(ebiten.KeyM)),
}

// Reserved reports whether a control may not be given to a game's action,
// because the player could then no longer pause or leave full screen.
func Reserved(c Control) bool {
	return slices.Contains(Common.Controls(Pause), c) || slices.Contains(Common.Controls(Fullscreen), c)
}

// Controls lists what is bound to an action.
func (k Keymap) Controls(action Action) []Control {
	for _, row := range k {
		if row.Action == action {
			return row.Controls
		}
	}
	return nil
}

// On lists what is bound to an action on one device.
func (k Keymap) On(device Device, action Action) []Control {
	return slices.DeleteFunc(slices.Clone(k.Controls(action)), func(c Control) bool { return c.Device != device })
}

func (k Keymap) owner(c Control) (Binding, bool) {
	for _, row := range k {
		if slices.Contains(row.Controls, c) {
			return row, true
		}
	}
	return Binding{}, false
}

// Over is the keymap for play: k's rows come first, and take their actions
// and their controls away from the common ones. Clicks are never taken, since
// the pointer must always be able to press a gadget.
func (k Keymap) Over(common Keymap) Keymap {
	merged := slices.Clone(k)
	for _, row := range common {
		if slices.ContainsFunc(k, func(own Binding) bool { return own.Action == row.Action }) {
			continue
		}
		row.Controls = slices.DeleteFunc(slices.Clone(row.Controls), func(c Control) bool {
			_, taken := k.owner(c)
			return taken && c.Device != Mouse
		})
		merged = append(merged, row)
	}
	return merged
}

// Changes is how a player's keymap differs from a game's own.
type Changes map[Action][]Control

// Preset is a named set of changes that a game offers.
type Preset struct {
	Name    string
	Changes Changes
}

// With returns the keymap with the player's changes made.
func (k Keymap) With(changes Changes) Keymap {
	changed := slices.Clone(k)
	for i, row := range changed {
		if controls, ok := changes[row.Action]; ok {
			changed[i].Controls = controls
		}
	}
	return changed
}

// Without is the keymap with some controls taken from an action.
func (k Keymap) Without(action Action, taken func(Control) bool) Keymap {
	return k.With(Changes{action: slices.DeleteFunc(slices.Clone(k.Controls(action)), taken)})
}

// Binds reports whether any action has a control.
func (k Keymap) Binds(c Control) bool {
	_, bound := k.owner(c)
	return bound
}

// Rebind makes c the one control of its device for an action. If another
// action had c and would be left with nothing on that device, it gets the
// control that was given up, so the two swap. Rebind returns the new changes,
// and the label of the action that lost c, if any.
func (k Keymap) Rebind(layout Layout, changes Changes, action Action, c Control) (after Changes, displaced string) {
	now := k.With(changes)
	after = Changes{}
	maps.Copy(after, changes)
	givenUp := now.On(c.Device, action)
	here := now.In(layout)
	for i, row := range now {
		held := slices.Index(here[i].Controls, c)
		switch {
		case row.Action == action:
			others := slices.DeleteFunc(slices.Clone(row.Controls), func(old Control) bool { return old.Device == c.Device })
			after[action] = append(others, c)
		case held >= 0 && !slices.Contains(here.Controls(action), c):
			kept := slices.Delete(slices.Clone(row.Controls), held, held+1)
			if len(now.On(c.Device, row.Action)) == 1 && len(givenUp) > 0 {
				kept = append(kept, givenUp[0])
			}
			after[row.Action], displaced = kept, row.Label
		}
	}
	return after, displaced
}
