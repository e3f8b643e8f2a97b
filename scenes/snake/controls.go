package snake

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/steer"
	"coverdisk/engine/ui"
	"coverdisk/scenes/snake/tour"
)

const (
	turnLeft  input.Action = "turn-left"
	turnRight input.Action = "turn-right"
)

var actions = input.Keymap{
	input.Bind(input.Up, "Up", input.Key(ebiten.KeyArrowUp), input.Key(ebiten.KeyW), input.DpadUp, input.StickUp),
	input.Bind(input.Down, "Down", input.Key(ebiten.KeyArrowDown), input.Key(ebiten.KeyS), input.DpadDown, input.StickDown),
	input.Bind(input.Left, "Left", input.Key(ebiten.KeyArrowLeft), input.Key(ebiten.KeyA), input.DpadLeft, input.StickLeft),
	input.Bind(input.Right, "Right", input.Key(ebiten.KeyArrowRight), input.Key(ebiten.KeyD), input.DpadRight, input.StickRight),
	input.Bind(turnLeft, "Turn to its left", input.Key(ebiten.KeyZ), input.MouseLeft, input.PadL1),
	input.Bind(turnRight, "Turn to its right", input.Key(ebiten.KeyX), input.MouseRight, input.PadR1),
	input.Bind("up-2", "Feast, second keys: up", input.Key(ebiten.KeyI)),
	input.Bind("down-2", "Second keys: down", input.Key(ebiten.KeyK)),
	input.Bind("left-2", "Second keys: left", input.Key(ebiten.KeyJ)),
	input.Bind("right-2", "Second keys: right", input.Key(ebiten.KeyL)),
	input.Bind("up-3", "Feast, third keys: up", input.Key(ebiten.KeyNumpad8)),
	input.Bind("down-3", "Third keys: down", input.Key(ebiten.KeyNumpad5)),
	input.Bind("left-3", "Third keys: left", input.Key(ebiten.KeyNumpad4)),
	input.Bind("right-3", "Third keys: right", input.Key(ebiten.KeyNumpad6)),
}

// keySets have each person's actions, by heading. The mouse and every pad use the first.
var keySets = [][]input.Action{
	{input.Up, input.Right, input.Down, input.Left}, {"up-2", "right-2", "down-2", "left-2"}, {"up-3", "right-3", "down-3", "left-3"},
}

// cluster is a set's actions in the order in which keys are named.
func cluster(set int) []input.Action {
	keys := keySets[set]
	return []input.Action{keys[steer.Up], keys[steer.Left], keys[steer.Down], keys[steer.Right]}
}

// reins turn what a person presses into the turns of one snake.
type reins struct {
	ctx    *engine.Context
	person *referee.Person // nil for someone alone, who may use any device
	queue  *steer.Queue
	// head is the snake's heading, and the way from its head to the pointer.
	head func() (steer.Heading, image.Point)
}

func (r reins) in() (input.Actions, int) {
	if r.person == nil {
		return r.ctx.In.Actions, 0
	}
	return r.ctx.In.From(input.Source(r.person.Device)), r.person.Keys
}

// steer queues the turns that were pressed. It reports whether there were any,
// and whether the player asked to go on as the snake is heading.
func (r reins) steer() (turned, onward bool) {
	in, keys := r.in()
	heading, _ := r.head()
	var pressed []steer.Heading
	for h, action := range keySets[keys] {
		if in.Pressed(action) {
			pressed = append(pressed, steer.Heading(h))
		}
	}
	turned, onward = r.queue.Face(heading, pressed...), in.Pressed(keySets[keys][heading]) || in.Pressed(input.Confirm)
	if r.points() {
		r.ctx.In.SpendControls(r.ctx.PlayKeymap().On(input.Mouse, turnRight)...)
		if in.Pressed(input.Click) {
			turned, onward = r.queue.Turn(r.towardsPointer(false)) || turned, true
			r.ctx.In.Spend(input.Click)
		}
	}
	if keys > 0 {
		return turned, onward
	}
	turned = in.Pressed(turnLeft) && r.queue.Turn(steer.ToLeft) || turned
	return in.Pressed(turnRight) && r.queue.Turn(steer.ToRight) || turned, onward
}

func (r reins) points() bool { return r.ctx.Chosen(mouseOption) == pointing }

// towardsPointer is the turn that a click asks for. A held button is patient:
// it keeps the snake's line until the pointer is abreast, which makes a way
// with one corner instead of a staircase.
func (r reins) towardsPointer(held bool) steer.Turn {
	heading, offset := r.head()
	heading = r.queue.Last(heading)
	if held && heading.Along(offset) >= cell/2 {
		return steer.Straight
	}
	return heading.Side(offset, cell/2)
}

// holdTicks tells a held button from a slow click.
const holdTicks = 14

// next is the turn for the coming cell, which a held mouse button may ask for.
func (r reins) next() steer.Turn {
	if in, _ := r.in(); r.points() && in.HeldFor(input.Click) > holdTicks && r.queue.Peek() == steer.Straight {
		r.queue.Turn(r.towardsPointer(true))
	}
	return r.queue.Next()
}

// hints say how to steer a snake that waits.
func (r reins) hints() []ui.Hint {
	switch {
	case r.ctx.In.Device() != input.Mouse:
		return []ui.Hint{ui.Says("Steer to set off", ui.Arrows...)}
	case r.points():
		return []ui.Hint{ui.Says("Click or hold where you want to go", input.Click)}
	}
	return []ui.Hint{ui.Says("Turn to set off", turnLeft, turnRight)}
}

// drawWays points out where a waiting snake can go.
func (l land) drawWays(dst *ebiten.Image, head tour.Link, tick int) {
	for _, turn := range steer.Turns {
		heading := head.Heading.Turned(turn)
		if next := head.At.Add(heading.Step()); l.Tiles.At(next).Open() {
			nudge := heading.Step().Mul(3 + gfx.Round(2*gfx.Wave(tick, 40)))
			gfx.Pose{Centred: true, Turns: int(heading)}.Draw(dst, "snake/arrow", 0, l.middle(next).Add(nudge))
		}
	}
}
