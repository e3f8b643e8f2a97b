package view

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/scenes/maze/walk"
)

// The actions beyond the common four.
const (
	StepLeft  input.Action = "step-left"
	StepRight input.Action = "step-right"
	Sidle     input.Action = "sidle"
	Chalk     input.Action = "chalk"
	ShowMap   input.Action = "map"
)

// Actions are the usual bindings.
var Actions = input.Keymap{
	input.Bind(input.Up, "Forward", input.Key(ebiten.KeyArrowUp), input.Key(ebiten.KeyW), input.MouseLeft, input.StickUp, input.DpadUp),
	input.Bind(input.Down, "Back", input.Key(ebiten.KeyArrowDown), input.Key(ebiten.KeyS), input.StickDown, input.DpadDown),
	input.Bind(input.Left, "Turn left", input.Key(ebiten.KeyArrowLeft), input.Key(ebiten.KeyQ), input.RightStickLeft, input.DpadLeft),
	input.Bind(input.Right, "Turn right", input.Key(ebiten.KeyArrowRight), input.Key(ebiten.KeyE), input.RightStickRight, input.DpadRight),
	input.Bind(StepLeft, "Sidestep left", input.Key(ebiten.KeyA), input.StickLeft),
	input.Bind(StepRight, "Sidestep right", input.Key(ebiten.KeyD), input.StickRight),
	input.Bind(Sidle, "Hold to sidestep or creep", input.Key(ebiten.KeyShiftLeft), input.MouseRight, input.PadL1),
	input.Bind(Chalk, "Chalk, or a decoy", input.Key(ebiten.KeySpace), input.Letter(ebiten.KeyC), input.WheelDown, input.PadBottom),
	input.Bind(ShowMap, "Map", input.Key(ebiten.KeyTab), input.WheelUp, input.PadTop),
}

// lookSpeeds multiply all turning, by the values of lookOption.
var lookSpeeds = [...]float64{0.5, 0.75, 1, 1.4, 2}

// Turning is in the units of a heading, and the mouse's way in canvas pixels.
const (
	keyTurn   = 18 // a tick
	mouseTurn = 1.6
	// flick is the way that makes a step or a quarter turn, cell by cell.
	flick = 48
	// WheelRest is how long the wheel must be still before it counts again: one
	// roll is many notches, and each look at the map costs time.
	WheelRest = 20
	// mostQueued is how many presses can wait for a step to end.
	mostQueued = 2
)

// Legs turn a person's input into moves.
type Legs struct {
	Ctx *engine.Context
	// Creeps leaves the action Sidle to the mode, for creeping.
	Creeps bool

	slide   [2]float64 // the mouse's recent way, to the right and down
	rolling int        // ticks until the wheel counts again

	// For smooth walking.
	turning int     // ticks for which a turn has been held
	owed    float64 // turning that no move has yet had room for

	// For going cell by cell.
	flicking int // ticks until the mouse counts again
	queue    []walk.Act
}

// Move is this tick's.
func (l *Legs) Move(a *walk.Body) (m walk.Move) {
	var dx, dy float64
	if l.Ctx.Chosen(mouseOption) == on {
		speed := lookSpeeds[l.Ctx.Chosen(lookOption)]
		dx, dy = l.Ctx.In.Pointer().DX*speed, l.Ctx.In.Pointer().DY*speed
	}
	m.Act = l.handiwork()
	if l.Ctx.Chosen(MovementOption) != byCells {
		m.Ahead, m.Aside, m.Turn = l.stroll(dx, dy)
	} else if l.listen(dx, dy); m.Act == walk.Nothing && !a.Striding() {
		m.Act = l.stride(a)
	}
	return m
}

func (l *Legs) sidling() bool { return !l.Creeps && l.Ctx.In.Held(Sidle) }

func (l *Legs) handiwork() walk.Act {
	in, rolled := l.Ctx.In, l.rolling > 0
	if l.rolling--; in.Pointer().Wheel != 0 {
		if l.rolling = WheelRest; rolled {
			in.SpendControls(input.WheelUp, input.WheelDown)
		}
	}
	switch {
	case in.Pressed(ShowMap):
		return walk.Map
	case in.Pressed(Chalk):
		return walk.Chalk
	}
	return walk.Nothing
}

// stroll is for smooth walking.
func (l *Legs) stroll(dx, dy float64) (ahead, aside int8, turn walk.Turn) {
	in := l.Ctx.In
	steering, across := in.Axis(input.Left, input.Right), in.Axis(StepLeft, StepRight)
	if l.sidling() {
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
	l.owed += steering*math.Abs(steering)*keyTurn*gfx.Progress(l.turning+2, 9)*lookSpeeds[l.Ctx.Chosen(lookOption)] + dx*mouseTurn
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
	{StepLeft, walk.StepLeft, walk.StepLeft}, {StepRight, walk.StepRight, walk.StepRight},
}

// wish is the act of the first stride whose action is asked for.
func (l *Legs) wish(asked func(input.Action) bool) walk.Act {
	for _, s := range strides {
		switch {
		case !asked(s.action):
		case l.sidling():
			return s.sidling
		default:
			return s.act
		}
	}
	return walk.Nothing
}

// listen queues presses and flicks of the mouse, for going cell by cell.
func (l *Legs) listen(dx, dy float64) {
	in := l.Ctx.In
	l.slide = [2]float64{0.95*l.slide[0] + dx, 0.95*l.slide[1] + dy}
	act := l.wish(func(action input.Action) bool {
		return in.Pressed(action) || action == input.Left && l.slide[0] < -flick || action == input.Right && l.slide[0] > flick ||
			action == input.Down && l.sidling() && l.slide[1] > flick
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
func (l *Legs) stride(a *walk.Body) walk.Act {
	if len(l.queue) > 0 {
		act := l.queue[0]
		l.queue = l.queue[1:]
		return act
	}
	const held = 12 // ticks, which tell a hold from a slow tap
	act := l.wish(func(action input.Action) bool { return l.Ctx.In.HeldFor(action) > held })
	if a.Blocked(act) {
		return walk.Nothing
	}
	return act
}
