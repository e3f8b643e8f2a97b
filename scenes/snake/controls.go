package snake

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/input"
	"coverdisk/engine/steer"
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
}

var headingActions = [...]input.Action{steer.Up: input.Up, steer.Right: input.Right, steer.Down: input.Down, steer.Left: input.Left}

// steer queues the turns that were pressed. It reports whether there were any,
// and whether the player asked to go on as the snake is heading.
func (p *play) steer() (turned, onward bool) {
	in, queue, heading := p.ctx.In, &p.stage.queue, p.stage.game.Heading
	var pressed []steer.Heading
	for h, action := range headingActions {
		if in.Pressed(action) {
			pressed = append(pressed, steer.Heading(h))
		}
	}
	turned, onward = queue.Face(heading, pressed...), in.Pressed(headingActions[heading]) || in.Pressed(input.Confirm)
	if p.points() {
		in.SpendControls(p.ctx.PlayKeymap().On(input.Mouse, turnRight)...)
		if in.Pressed(input.Click) {
			turned, onward = queue.Turn(p.towardsPointer(false)) || turned, true
			in.Spend(input.Click)
		}
	}
	turned = in.Pressed(turnLeft) && queue.Turn(steer.ToLeft) || turned
	return in.Pressed(turnRight) && queue.Turn(steer.ToRight) || turned, onward
}

func (p *play) points() bool { return p.ctx.Chosen(mouseOption) == pointing }

// towardsPointer is the turn that a click asks for. A held button is patient:
// it keeps the snake's line until the pointer is abreast, which makes a way
// with one corner instead of a staircase.
func (p *play) towardsPointer(held bool) steer.Turn {
	s := p.stage
	heading, offset := s.queue.Last(s.game.Heading), p.ctx.In.Pointer().At.Sub(s.middle(s.game.Body[0]))
	if held && heading.Along(offset) >= cell/2 {
		return steer.Straight
	}
	return heading.Side(offset, cell/2)
}

// holdTicks tells a held button from a slow click.
const holdTicks = 14

// follow steers for a held mouse button, as each cell is reached.
func (p *play) follow() {
	if queue := &p.stage.queue; p.points() && p.ctx.In.HeldFor(input.Click) > holdTicks && queue.Peek() == steer.Straight {
		queue.Turn(p.towardsPointer(true))
	}
}
