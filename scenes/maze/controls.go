package maze

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/scenes/maze/walk"
)

const (
	stepLeft  input.Action = "step-left"
	stepRight input.Action = "step-right"
	sidle     input.Action = "sidle"
	chalk     input.Action = "chalk"
	showMap   input.Action = "map"
)

var actions = input.Keymap{
	input.Bind(input.Up, "Forward", input.Key(ebiten.KeyArrowUp), input.Key(ebiten.KeyW), input.MouseLeft, input.StickUp, input.DpadUp),
	input.Bind(input.Down, "Back", input.Key(ebiten.KeyArrowDown), input.Key(ebiten.KeyS), input.StickDown, input.DpadDown),
	input.Bind(input.Left, "Turn left", input.Key(ebiten.KeyArrowLeft), input.Key(ebiten.KeyQ), input.RightStickLeft, input.DpadLeft),
	input.Bind(input.Right, "Turn right", input.Key(ebiten.KeyArrowRight), input.Key(ebiten.KeyE), input.RightStickRight, input.DpadRight),
	input.Bind(stepLeft, "Sidestep left", input.Key(ebiten.KeyA), input.StickLeft),
	input.Bind(stepRight, "Sidestep right", input.Key(ebiten.KeyD), input.StickRight),
	input.Bind(sidle, "Hold to sidestep, not turn", input.Key(ebiten.KeyShiftLeft), input.MouseRight, input.PadL1),
	input.Bind(chalk, "Chalk an arrow", input.Key(ebiten.KeySpace), input.Letter(ebiten.KeyC), input.WheelDown, input.PadBottom),
	input.Bind(showMap, "Map", input.Key(ebiten.KeyTab), input.WheelUp, input.PadTop),
}

// lookSpeeds multiply all turning, by the values of lookOption.
var lookSpeeds = [...]float64{0.5, 0.75, 1, 1.4, 2}

// Turning is in the units of a heading, and the mouse's way in canvas pixels.
const (
	keyTurn   = 18 // a tick
	mouseTurn = 1.6
	// flick is the way that makes a step or a quarter turn, cell by cell.
	flick = 48
	// wheelRest is how long the wheel must be still before it counts again: one
	// roll is many notches, and each look at the map costs time.
	wheelRest = 20
	// mostQueued is how many presses can wait for a step to end.
	mostQueued = 2
)

// legs turn a person's input into moves.
type legs struct {
	ctx     *engine.Context
	slide   [2]float64 // the mouse's recent way, to the right and down
	rolling int        // ticks until the wheel counts again

	// For smooth walking.
	turning int     // ticks for which a turn has been held
	owed    float64 // turning that no move has yet had room for

	// For going cell by cell.
	flicking int // ticks until the mouse counts again
	queue    []walk.Act
}

func (l *legs) move(a *walk.Attempt) (m walk.Move) {
	var dx, dy float64
	if l.ctx.Chosen(mouseOption) == on {
		speed := lookSpeeds[l.ctx.Chosen(lookOption)]
		dx, dy = l.ctx.In.Pointer().DX*speed, l.ctx.In.Pointer().DY*speed
	}
	m.Act = l.handiwork()
	if l.ctx.Chosen(movementOption) != byCells {
		m.Ahead, m.Aside, m.Turn = l.stroll(dx, dy)
	} else if l.listen(dx, dy); m.Act == walk.Nothing && !a.Striding() {
		m.Act = l.stride(a)
	}
	return m
}

func (l *legs) handiwork() walk.Act {
	in, rolled := l.ctx.In, l.rolling > 0
	if l.rolling--; in.Pointer().Wheel != 0 {
		if l.rolling = wheelRest; rolled {
			in.SpendControls(input.WheelUp, input.WheelDown)
		}
	}
	switch {
	case in.Pressed(showMap):
		return walk.Map
	case in.Pressed(chalk):
		return walk.Chalk
	}
	return walk.Nothing
}

// stroll is for smooth walking.
func (l *legs) stroll(dx, dy float64) (ahead, aside int8, turn walk.Turn) {
	in := l.ctx.In
	steering, across := in.Axis(input.Left, input.Right), in.Axis(stepLeft, stepRight)
	if in.Held(sidle) {
		// The mouse moves in fits, which this evens out.
		l.slide = [2]float64{0.8*l.slide[0] + 0.1*dx, 0.8*l.slide[1] + 0.1*dy}
		steering, across, dx = 0, across+steering, 0
	} else {
		l.slide = [2]float64{}
	}
	// A key starts gently, so that a tap aims finely. So does a stick leant a little.
	if l.turning++; steering == 0 {
		l.turning = 0
	}
	l.owed += steering*math.Abs(steering)*keyTurn*gfx.Progress(l.turning+2, 9)*lookSpeeds[l.ctx.Chosen(lookOption)] + dx*mouseTurn
	l.owed = min(max(l.owed, -walk.Circle/2), walk.Circle/2)
	turn, rest := walk.TurnWithin(int(l.owed))
	l.owed -= float64(int(l.owed) - rest)
	pace := func(lean float64) int8 { return int8(math.Round(min(max(lean, -1), 1) * walk.FullPace)) }
	return pace(in.Axis(input.Down, input.Up) - l.slide[1]), pace(across + l.slide[0]), turn
}

var strides = []struct {
	action       input.Action
	act, sidling walk.Act
}{
	{input.Left, walk.FaceLeft, walk.StepLeft}, {input.Right, walk.FaceRight, walk.StepRight},
	{input.Up, walk.StepAhead, walk.StepAhead}, {input.Down, walk.StepBack, walk.StepBack},
	{stepLeft, walk.StepLeft, walk.StepLeft}, {stepRight, walk.StepRight, walk.StepRight},
}

// wish is the act of the first stride whose action is asked for.
func (l *legs) wish(asked func(input.Action) bool) walk.Act {
	for _, s := range strides {
		switch {
		case !asked(s.action):
		case l.ctx.In.Held(sidle):
			return s.sidling
		default:
			return s.act
		}
	}
	return walk.Nothing
}

// listen queues presses and flicks of the mouse, for going cell by cell.
func (l *legs) listen(dx, dy float64) {
	in := l.ctx.In
	l.slide = [2]float64{0.95*l.slide[0] + dx, 0.95*l.slide[1] + dy}
	act := l.wish(func(action input.Action) bool {
		return in.Pressed(action) || action == input.Left && l.slide[0] < -flick || action == input.Right && l.slide[0] > flick ||
			action == input.Down && in.Held(sidle) && l.slide[1] > flick
	})
	// The rest of the same flick is not another.
	if l.flicking--; act != walk.Nothing && max(l.slide[0], -l.slide[0], l.slide[1]) > flick {
		l.flicking = walk.TurnTicks
	}
	if l.flicking > 0 {
		l.slide = [2]float64{}
	}
	if act != walk.Nothing && len(l.queue) < mostQueued {
		l.queue = append(l.queue, act)
	}
}

// stride is the next press that waits, or else what is still held down.
func (l *legs) stride(a *walk.Attempt) walk.Act {
	if len(l.queue) > 0 {
		act := l.queue[0]
		l.queue = l.queue[1:]
		return act
	}
	const held = 12 // ticks, which tell a hold from a slow tap
	act := l.wish(func(action input.Action) bool { return l.ctx.In.HeldFor(action) > held })
	if a.Blocked(act) {
		return walk.Nothing
	}
	return act
}
