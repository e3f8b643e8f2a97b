package cycle

import (
	"image"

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
	frame := r.tick / 30 % 2
	if r.cheer > 0 {
		frame = 2 + r.tick/12%2
	}
	gfx.Sprite(dst, "cycle/stand", frame, image.Pt(3, field.Min.Y-4))
	gfx.Pose{Mirror: true}.Draw(dst, "cycle/stand", frame, image.Pt(field.Max.X+8, field.Min.Y-4))
}

// drawArena draws the floor and all that is on it.
func (r *ride) drawArena(canvas *ebiten.Image, s sight, jolt image.Point) {
	gfx.Fill(canvas, field, nightBlue)
	dst := gfx.Clip(canvas, field)
	gfx.Sprite(dst, "cycle/floor", 0, field.Min.Add(jolt))
	// A rival's arena is lit in their colour, with their face painted on the floor.
	if host := r.cast[1]; host.patter != nil {
		gfx.Fill(dst, field, light(host.colour, 0.045))
		gfx.Pose{Centred: true, Glow: true, Scale: 4, Tint: gfx.Fade(host.colour, 0.07)}.Draw(dst, host.sprite("face"), calm, gfx.Centre(field).Add(jolt))
	}
	scenery := scenery{dst, &r.batch, s, jolt}
	scenery.drawGround()
	for seat := range s.figures {
		r.addTrail(s, seat, jolt)
	}
	r.batch.Draw(dst, nil)
	scenery.drawMachines()
	scenery.drawRim()
	for seat := range s.figures {
		r.drawRider(gfx.Clip(canvas, field.Inset(-6)), s, seat, jolt)
	}
}

const (
	hotCells  = 12 // behind a cycle, the trail is still white hot
	burnSpeed = 4  // cells a tick at which a wreck's trail goes dark
	fadeTicks = 45 // before it goes, a trail dims
)

// addTrail draws a trail's glow a straight run at a time, and its body a cell
// at a time. The core is solid, dotted or dashed, by seat.
func (r *ride) addTrail(s sight, seat int, jolt image.Point) {
	f, colour := &s.figures[seat], r.cast[seat].colour
	trail, last, dark := f.trail, f.head(), 0
	if f.crashed {
		dark = int((s.time - float64(f.crashTime)) * burnSpeed)
	}
	point := func(i int) image.Point {
		if i == last && !f.crashed {
			return f.position().Add(jolt)
		}
		return middle(trail[i]).Add(jolt)
	}
	// life is the ticks left to the stretch that leads to a cell.
	life := func(i int) int {
		if f.until == nil {
			return fadeTicks
		}
		return min(f.until[i-1], f.until[i]) - s.tick
	}
	for start, end := 0, 1; end <= last-dark; end++ {
		switch {
		case life(end) < fadeTicks/2:
			start = end
		case end == last-dark || life(end+1) < fadeTicks/2 || trail[end+1]-trail[end] != trail[end]-trail[end-1]:
			r.batch.Fill(stroke(point(start), point(end), 5), light(colour, 0.07))
			r.batch.Fill(stroke(point(start), point(end), 3), light(colour, 0.12))
			r.batch.Fill(stroke(point(start), point(end), 2), light(colour, 0.2))
			start = end
		}
	}
	glowing := func(heat float64) (body, core gfx.Colour) {
		return gfx.Mix(gfx.Mix(nightBlue, colour, 0.85), gfx.White, 0.6*heat), gfx.Mix(colour, gfx.White, 0.55+heat)
	}
	coolBody, coolCore := glowing(0)
	deadBody, deadCore := gfx.Mix(nightBlue, colour, 0.45), gfx.Mix(nightBlue, colour, 0.65)
	shades := func(i int) (body, core gfx.Colour) {
		switch behind := last - i - dark; {
		case behind < 0 || life(i) < fadeTicks:
			return deadBody, deadCore
		case behind < hotCells:
			return glowing(1 - gfx.Progress(behind, hotCells))
		}
		return coolBody, coolCore
	}
	for i := 1; i <= last; i++ {
		if body, _ := shades(i); life(i) > 0 {
			r.batch.Fill(stroke(point(i-1), point(i), 1), body)
		}
	}
	for i := 1; i <= last; i++ {
		from, to := point(i-1), point(i)
		_, core := shades(i)
		switch {
		case life(i) <= 0:
		case seat == 1:
			r.batch.Fill(stroke(from, from, 1), core)
		case seat == 0 || i%2 == 0:
			r.batch.Fill(stroke(from, to, 0), core)
		}
	}
}

func (r *ride) drawRider(dst *ebiten.Image, s sight, seat int, jolt image.Point) {
	f, who := &s.figures[seat], r.cast[seat]
	at, colour := f.position().Add(jolt), who.colour
	if f.crashed {
		gfx.Pose{Centred: true}.Draw(dst, who.sprite("wreck"), 0, at)
		age := int(s.time) - f.crashTime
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
	heading := f.heading
	if r.after == 0 {
		heading = heading.Turned(r.hands[seat].turns.Peek())
	}
	// Speed pushes a bow wave ahead of it.
	for i := range int(3 * min(f.surge+0.1, 1)) {
		gfx.Pose{Centred: true, Glow: true, Turns: int(heading), Tint: gfx.Fade(colour, 0.9-0.25*float64(i))}.Draw(dst, "cycle/chevron", 0, at.Add(heading.Step().Mul(9+4*i)))
	}
	gfx.Pose{Centred: true, Turns: int(heading) - int(steer.Right)}.Draw(dst, who.sprite("rider"), r.tick/3, at.Sub(heading.Step()))
}
