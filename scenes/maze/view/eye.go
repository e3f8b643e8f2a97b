// Package view is what Maze's modes share: the controls, the camera, the panel and the map.
package view

import (
	"image"
	"math"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/raycast"
	"coverdisk/scenes/maze/walk"
)

// Eye follows a walker smoothly from tick to tick.
type Eye struct {
	Age int // in ticks

	ctx  *engine.Context
	body *walk.Body
	was  walk.Body // before the last tick
	gait float64   // from 0 at rest to 1 at full pace
}

// Follow makes one.
func Follow(ctx *engine.Context, body *walk.Body) Eye { return Eye{ctx: ctx, body: body, was: *body} }

// Tick comes before each move, and in each tick without one.
func (e *Eye) Tick() {
	e.gait = 0.85*e.gait + 0.15*float64(e.body.Walked-e.was.Walked)*walk.StepTicks/walk.Cell
	e.Age, e.was = e.Age+1, *e.body
}

// Place is in cells, and radians clockwise from north.
func (e *Eye) Place() (x, y, heading float64) {
	was, now, t := e.was, e.body, e.ctx.Fraction()
	along := func(from, to int) float64 { return gfx.Lerp(float64(from), float64(to), t) }
	return along(was.At.X, now.At.X) / walk.Cell, along(was.At.Y, now.At.Y) / walk.Cell,
		2 * math.Pi * along(now.Heading-was.TurnTo(now.Heading), now.Heading) / walk.Circle
}

// Bearing is the way to a cell, in radians clockwise from straight ahead.
func (e *Eye) Bearing(cell image.Point) float64 {
	x, y, heading := e.Place()
	return math.Atan2(float64(cell.X)+0.5-x, y-float64(cell.Y)-0.5) - heading
}

// Bob is how far the head has dipped, in pixels.
func (e *Eye) Bob() float64 {
	if e.ctx.Chosen(bobOption) != on {
		return 0
	}
	return 2.4 * e.gait * math.Cos(2*math.Pi*float64(e.body.Walked)/walk.Footfall)
}

// Camera stands a little behind the walker, so that a wall ahead is seen whole.
// It looks towards an area's middle, and covers the canvas down to its foot.
func (e *Eye) Camera(area image.Rectangle) raycast.Camera {
	const behind = 0.8 * walk.Radius / walk.Cell
	x, y, heading := e.Place()
	sin, cos := math.Sincos(heading)
	return raycast.Camera{X: x - behind*sin, Y: y + behind*cos, Heading: heading,
		Shift: gfx.Centre(area).Sub(gfx.Centre(gfx.Canvas)).Add(image.Pt(0, gfx.Round(e.Bob()))), Covered: gfx.Height - area.Max.Y, Beat: e.Age%23/6%2 == 1,
		Field: float64(60+10*e.ctx.Chosen(fieldOption)) * math.Pi / 180}
}
