package yaboing

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/scenes/yaboing/hand"
	"coverdisk/scenes/yaboing/hunt"
)

const ringRadius = 10

// keySets have each person's actions: up, left, down, right and the button.
// The mouse and every pad use the first.
var keySets = [][]input.Action{{input.Up, input.Left, input.Down, input.Right, actionToggle}, {"up-2", "left-2", "down-2", "right-2", "bat-2"}}

// grip is where a person's device puts a pointer. Every device keeps to the field.
type grip struct {
	hand.Stick
	ctx     *engine.Context
	person  *referee.Person // nil for someone alone, who may use any device
	byMouse bool
}

func newGrip(ctx *engine.Context, person *referee.Person, at image.Point) grip {
	return grip{Stick: hand.StickAt(hunt.InField(at)), ctx: ctx, person: person}
}

func (g *grip) in() (input.Actions, []input.Action, input.Device) {
	if g.person == nil {
		return g.ctx.In.Actions, keySets[0], g.ctx.In.Device()
	}
	source := input.Source(g.person.Device)
	return g.ctx.In.From(source), keySets[g.person.Keys], source.Device()
}

// steer reads the device for a tick, and reports whether a mouse has just taken over.
func (g *grip) steer() (jumped bool) {
	in, keys, device := g.in()
	jumped, g.byMouse = device == input.Mouse && !g.byMouse, device == input.Mouse
	if g.byMouse {
		g.put(g.ctx.In.Pointer().At)
	} else {
		g.Push(in.Axis(keys[1], keys[3]), in.Axis(keys[0], keys[2]), hunt.Field)
	}
	return jumped
}

// swung reports whether the person pressed their button, or the one that comes more naturally to a mouse or a pad.
func (g *grip) swung() bool {
	in, keys, device := g.in()
	return in.Pressed(keys[4]) || device != input.Keyboard && (in.Pressed(input.Click) || in.Pressed(input.Confirm))
}

func (g *grip) put(at image.Point) { g.Stick = hand.StickAt(hunt.InField(at)) }

// near reports whether the pointer is back in the ring about a place.
func (g *grip) near(at image.Point) bool {
	return g.At().In(image.Rectangle{Max: image.Pt(1, 1)}.Add(hunt.InField(at)).Inset(-ringRadius))
}

// drawStray shows a mouse that has gone where its pointer cannot follow.
func (g *grip) drawStray(dst *ebiten.Image, pointer image.Point) {
	if mouse := g.ctx.In.Pointer().At; g.byMouse && mouse != pointer {
		gfx.Pose{Tint: gfx.Ghost(0.55)}.Draw(dst, "yaboing/pointer", 0, mouse.Sub(image.Pt(2, 2)))
	}
}
