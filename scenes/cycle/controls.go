package cycle

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/steer"
	"coverdisk/engine/ui"
	"coverdisk/scenes/cycle/race"
)

// keySet is one person's actions, by heading. The mouse and every pad use the
// first set, each for its own seat.
type keySet [4]input.Action

var keySets = [race.Riders]keySet{
	{"up-1", "right-1", "down-1", "left-1"},
	{"up-2", "right-2", "down-2", "left-2"},
	{"up-3", "right-3", "down-3", "left-3"},
}

const (
	brake input.Action = "brake" // pulling back does the same, which is all that keys have
	skip  input.Action = "skip"
)

var actions = input.Keymap{
	input.Bind("left-1", "Left", input.Key(ebiten.KeyArrowLeft), input.MouseLeft, input.DpadLeft, input.StickLeft, input.PadL1),
	input.Bind("right-1", "Right", input.Key(ebiten.KeyArrowRight), input.MouseRight, input.DpadRight, input.StickRight, input.PadR1),
	input.Bind("up-1", "Up (four ways)", input.Key(ebiten.KeyArrowUp), input.DpadUp, input.StickUp),
	input.Bind("down-1", "Down, or brake", input.Key(ebiten.KeyArrowDown), input.DpadDown, input.StickDown),
	input.Bind(brake, "Brake", input.WheelDown, input.WheelUp, input.PadLeft, input.PadL2, input.PadR2),
	input.Bind(skip, "Skip a decided round", input.Key(ebiten.KeyTab), input.PadTop),
	input.Bind("left-2", "Second keys: left", input.Key(ebiten.KeyA)),
	input.Bind("right-2", "Second keys: right", input.Key(ebiten.KeyD)),
	input.Bind("up-2", "Second keys: up", input.Key(ebiten.KeyW)),
	input.Bind("down-2", "Second keys: down", input.Key(ebiten.KeyS)),
	input.Bind("left-3", "Third keys: left", input.Key(ebiten.KeyJ)),
	input.Bind("right-3", "Third keys: right", input.Key(ebiten.KeyL)),
	input.Bind("up-3", "Third keys: up", input.Key(ebiten.KeyI)),
	input.Bind("down-3", "Third keys: down", input.Key(ebiten.KeyK)),
}

var originalKeys = input.Preset{Name: "Original keys", Changes: input.Changes{
	"left-2": {input.Key(ebiten.KeyBackslash), input.Key(ebiten.KeyIntlBackslash)}, "right-2": {input.Key(ebiten.KeyNumpadDecimal)},
	"left-3": {input.Key(ebiten.KeyShiftLeft), input.Key(ebiten.KeyShiftRight)}, "right-3": {input.Key(ebiten.KeyV)},
}}

func (k keySet) hint(label string, fourWays bool) ui.Hint {
	if fourWays {
		return ui.Says(label, k[steer.Up], k[steer.Left], k[steer.Down], k[steer.Right])
	}
	return ui.Says(label, k[steer.Left], k[steer.Right])
}

// capsOf pictures what the person on a seat presses.
func capsOf(ctx *engine.Context, seat int, p referee.Person) ui.Caps {
	fourWays := ctx.Chosen(steeringOptions[seat]) == fourWay
	if fourWays && input.Source(p.Device) == input.TheMouse {
		return ui.CapsOf(input.MouseLeft)
	}
	return ui.CapsFor(ctx.PlayKeymap(), input.Source(p.Device).Device(), keySets[p.Keys].hint("", fourWays).Actions...)
}

// steerFor queues what the person has pressed, and reports whether that was a
// turn. With four ways, a mouse clicks on the side that it wants.
func steerFor(ctx *engine.Context, seat int, p referee.Person, queue *steer.Queue, heading steer.Heading, at image.Point) bool {
	in, keys := ctx.In.From(input.Source(p.Device)), keySets[p.Keys]
	switch {
	case ctx.Chosen(steeringOptions[seat]) != fourWay:
		left := in.Pressed(keys[steer.Left]) && queue.Turn(steer.ToLeft)
		return in.Pressed(keys[steer.Right]) && queue.Turn(steer.ToRight) || left
	case input.Source(p.Device) == input.TheMouse:
		return in.Pressed(input.Click) && queue.Turn(queue.Last(heading).Side(ctx.In.Pointer().At.Sub(at), 0))
	}
	var pressed []steer.Heading
	for _, h := range steer.Headings {
		if in.Pressed(keys[h]) {
			pressed = append(pressed, h)
		}
	}
	return queue.Face(heading, pressed...)
}

// pullsBack is the action with which a person brakes. With four ways it is the one that leads backwards.
func pullsBack(ctx *engine.Context, seat int, p referee.Person, heading steer.Heading) input.Action {
	if ctx.Chosen(steeringOptions[seat]) == fourWay && input.Source(p.Device) != input.TheMouse {
		return keySets[p.Keys][heading.Turned(steer.ToLeft).Turned(steer.ToLeft)]
	}
	return keySets[p.Keys][steer.Down]
}
