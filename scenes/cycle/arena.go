package cycle

import (
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/steer"
	"coverdisk/scenes/cycle/race"
	"coverdisk/sprites"
)

const cell = 7 // pixels

var (
	field = gfx.Box(40, 37, race.Width*cell, race.Height*cell)

	borderBlue = gfx.RGB(0x000080)
	wallBlue   = gfx.RGB(0x5878ff)
	nightBlue  = gfx.RGB(0x060618)
)

// middle is a cell's middle pixel.
func middle(c race.Cell) image.Point {
	return field.Min.Add(c.Point().Mul(cell)).Add(image.Pt(cell/2, cell/2))
}

// light is a colour that adds to what is beneath instead of covering it.
func light(c gfx.Colour, strength float64) gfx.Colour {
	c = gfx.Fade(c, strength)
	c.A = 0
	return c
}

// stroke covers the pixels within reach of a level or upright line.
func stroke(from, to image.Point, reach int) image.Rectangle {
	r := image.Rectangle{Min: from, Max: to}.Canon()
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r.Inset(-reach)
}

// drawBorder is the Amstrad's wide border, with the arena's rim glowing into it.
func drawBorder(dst *ebiten.Image) {
	dst.Fill(borderBlue)
	for reach, strength := range []float64{1, 0.8, 0.4, 0.22, 0.12, 0.06} {
		gfx.Frame(dst, field.Inset(-1-reach), gfx.Mix(borderBlue, gfx.RGB(0x60c0ff), strength))
	}
}

// drawStands has the crowd jump up at each crash.
func (r *ride) drawStands(dst *ebiten.Image) {
	const cheerTicks = 100
	frame := r.tick / 30 % 2
	for seat, rider := range r.round.Riders {
		if rider.Crashed && r.tick-r.crashTick[seat] < cheerTicks {
			frame = 2 + r.tick/12%2
		}
	}
	gfx.Sprite(dst, "cycle/stand", frame, image.Pt(3, field.Min.Y-4))
	gfx.Pose{Mirror: true}.Draw(dst, "cycle/stand", frame, image.Pt(field.Max.X+8, field.Min.Y-4))
}

func (r *ride) draw(canvas *ebiten.Image) {
	drawBorder(canvas)
	r.drawStands(canvas)
	gfx.Fill(canvas, field, nightBlue)
	dst, jolt := gfx.Clip(canvas, field), image.Point{}
	if r.ctx.Settings().Shaking {
		jolt = gfx.Shake(r.shake)
	}
	gfx.Sprite(dst, "cycle/floor", 0, field.Min.Add(jolt))
	r.drawObstacles(dst, jolt)
	for seat := range riders {
		r.addTrail(seat, jolt)
	}
	r.batch.Draw(dst, nil)
	for seat := range riders {
		r.drawRider(gfx.Clip(canvas, field.Inset(-6)), seat, r.position(seat).Add(jolt))
	}
	r.sparks.Draw(canvas, r.ctx.Fraction())
}

func (r *ride) drawObstacles(dst *ebiten.Image, jolt image.Point) {
	var blocks []image.Rectangle
	for _, block := range r.arena.Obstacles() {
		blocks = append(blocks, image.Rectangle{Min: block.Min.Mul(cell), Max: block.Max.Mul(cell)}.Add(field.Min.Add(jolt)))
	}
	// Layer by layer, so that blocks that touch share one outline.
	for i, colour := range []gfx.Colour{gfx.RGB(0x101650), gfx.RGB(0x202c90), wallBlue} {
		for _, block := range blocks {
			r.batch.Fill(block.Inset(i-3), colour)
		}
	}
	r.batch.Draw(dst, nil)
	hatch := sprites.Frame("cycle/hatch", 0)
	for _, block := range blocks {
		for y := block.Min.Y; y < block.Max.Y; y += cell {
			for x := block.Min.X; x < block.Max.X; x += cell {
				r.batch.Add(hatch.Bounds(), gfx.Box(x, y, cell, cell), gfx.White)
			}
		}
	}
	r.batch.Draw(dst, hatch)
}

const (
	hotCells  = 12 // behind a cycle, the trail is still white hot
	burnSpeed = 4  // cells a tick at which a wreck's trail goes dark
)

// addTrail draws a trail's glow a straight run at a time, and its body a cell
// at a time. The core is solid, dotted or dashed, by seat.
func (r *ride) addTrail(seat int, jolt image.Point) {
	trail, colour := r.round.Trails[seat], riders[seat].colour
	last, dark := len(trail)-1, -hotCells
	if r.round.Riders[seat].Crashed {
		dark = (r.tick - r.crashTick[seat]) * burnSpeed
	}
	point := func(i int) image.Point {
		if i == last && !r.round.Riders[seat].Crashed {
			return r.position(seat).Add(jolt)
		}
		return middle(trail[i]).Add(jolt)
	}
	for start, end := 0, 1; end <= last-max(dark, 0); end++ {
		if end == last-max(dark, 0) || trail[end+1]-trail[end] != trail[end]-trail[end-1] {
			r.batch.Fill(stroke(point(start), point(end), 5), light(colour, 0.07))
			r.batch.Fill(stroke(point(start), point(end), 3), light(colour, 0.12))
			r.batch.Fill(stroke(point(start), point(end), 2), light(colour, 0.2))
			start = end
		}
	}
	shades := func(i int) (body, core gfx.Colour) {
		behind := last - i - max(dark, 0)
		if behind < 0 {
			return gfx.Mix(nightBlue, colour, 0.45), gfx.Mix(nightBlue, colour, 0.65)
		}
		heat := 1 - gfx.Progress(behind, hotCells)
		return gfx.Mix(gfx.Mix(nightBlue, colour, 0.85), gfx.White, 0.6*heat), gfx.Mix(colour, gfx.White, 0.55+heat)
	}
	for i := 1; i <= last; i++ {
		body, _ := shades(i)
		r.batch.Fill(stroke(point(i-1), point(i), 1), body)
	}
	for i := 1; i <= last; i++ {
		from, to := point(i-1), point(i)
		_, core := shades(i)
		switch {
		case seat == 1:
			r.batch.Fill(stroke(from, from, 1), core)
		case seat == 0 || i%2 == 0:
			r.batch.Fill(stroke(from, to, 0), core)
		}
	}
}

func (r *ride) drawRider(dst *ebiten.Image, seat int, at image.Point) {
	rider, colour := r.round.Riders[seat], riders[seat].colour
	if rider.Crashed {
		gfx.Pose{Centred: true}.Draw(dst, "cycle/wreck", seat, at)
		age := r.tick - r.crashTick[seat]
		if frame := age / 3; frame < len(sprites.Frames("cycle/blast")) {
			gfx.Pose{Centred: true, Glow: true, Tint: gfx.Mix(gfx.White, colour, gfx.Progress(age, 12))}.Draw(dst, "cycle/blast", frame, at)
		}
		if age < 20 && r.ctx.Settings().Flashing {
			gfx.Pose{Centred: true, Glow: true, Scale: 4, Tint: gfx.Fade(colour, 1-gfx.Progress(age, 20))}.Draw(dst, "cycle/halo", 0, at)
		}
		return
	}
	gfx.Pose{Centred: true, Glow: true, Tint: gfx.Mix(colour, gfx.White, 0.3)}.Draw(dst, "cycle/halo", 0, at)
	// A cycle swings round as soon as its turn is pressed.
	heading := rider.Heading.Turned(r.queues[seat].Peek())
	gfx.Pose{Centred: true, Turns: int(heading) - int(steer.Right)}.Draw(dst, "cycle/rider-"+strconv.Itoa(seat), r.tick/3, at.Sub(heading.Step()))
}
