package view

import (
	"image"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/sprites"
)

// Marks are what is shown on a board besides the level itself.
type Marks struct {
	Haul   *sokoban.Haul  // where the picked box can go
	Cursor int            // the cell that is pointed at, or 0
	Run    []sokoban.Push // a hint
	Routes []Route
	Home   int // the cell that the collector must get back to, or 0
}

// masks are the colours of the circuit board, one for each ten levels.
var masks = []gfx.Colour{gfx.RGB(0x3fb077), gfx.RGB(0x2fa3a8), gfx.RGB(0x4a80d8), gfx.RGB(0x8a68d0), gfx.RGB(0xa85a86)}

func maskOf(number int) gfx.Colour { return masks[(number-1)/10%len(masks)] }

// mask is bare tin for the board's other side, on which it is played backwards.
func (t *Table) mask() gfx.Colour {
	if t.Backwards {
		return gfx.RGB(0x7f8a96)
	}
	return maskOf(t.Level.Number)
}

var (
	socket = gfx.RGB(0x0b0a14)
	dusk   = gfx.Fade(gfx.RGB(0x04060c), 0.33)
	aqua   = gfx.RGB(0x7dfbe4)
)

func drawBackdrop(dst *ebiten.Image, mask gfx.Colour) {
	gfx.Pose{Tint: mask}.Draw(dst, "garbage/mask", 0, image.Point{})
	gfx.Pose{Tint: gfx.RGB(0x9098a0)}.Draw(dst, "garbage/parts", 0, image.Point{})
}

// tile names a sprite in the camera's size.
func (t *Table) tile(name string) string {
	return "garbage/" + name + "-" + strconv.Itoa(max(t.Camera.size, smallestTile))
}

// drawCircuit draws the level as a circuit board.
func (t *Table) drawCircuit(canvas *ebiten.Image, m Marks) {
	drawBackdrop(canvas, t.mask())
	if t.Camera.Distant() {
		t.drawPlan(canvas, m)
		t.drawRoutes(canvas, m.Routes)
	} else {
		t.drawGround(canvas, m)
		t.drawRoutes(canvas, m.Routes)
		t.drawPieces(canvas)
	}
	t.drawMarks(canvas, m)
	t.sparks.Draw(canvas, t.ctx.Fraction())
	if t.Camera.Scrolls() {
		t.drawScrollBars(canvas)
	}
}

func (t *Table) drawGround(dst *ebiten.Image, m Marks) {
	p, size, mask := t.At(), t.Camera.size, t.mask()
	floors, location := sprites.Frames(t.tile("floor")), sprites.Frame(t.tile("location"), t.age/12)
	var silk, under, tiles, over, chips, lamps gfx.Batch
	collector, glare := p.Point(p.Collector), 0.0
	if t.Cheer > 0 && t.ctx.Settings().Flashing {
		glare = 0.8
	}
	t.Camera.eachSeen(func(cell int, r image.Rectangle) {
		if p.Wall(cell) {
			silk.Fill(r.Inset(-4), gfx.Mix(mask, gfx.RGB(0x8a94a0), 0.6))
			under.Fill(r.Inset(-3), gfx.Mix(socket, mask, 0.12))
			over.Fill(r, socket)
			return
		}
		if p.Floor(cell) {
			// The fanfare sends a ring of light out from the collector.
			off := p.Point(cell).Sub(collector)
			ring := 1 - float64(abs(t.Cheer-8-3*(abs(off.X)+abs(off.Y))))/8
			tiles.Add(floors[gfx.Scatter(cell, 1)%len(floors)].Bounds(), r, gfx.Mix(mask, aqua, ring*glare))
			depth := max(size/8, 1)
			if p.Wall(p.Next(cell, sokoban.Up)) {
				over.Fill(gfx.Box(r.Min.X, r.Min.Y, size, depth), dusk)
			}
			if p.Wall(p.Next(cell, sokoban.Left)) {
				over.Fill(gfx.Box(r.Min.X, r.Min.Y, depth*2/3, size), dusk)
			}
		}
		if p.Goal(cell) {
			tiles.Add(location.Bounds(), r, gfx.White)
		}
		if m.Haul != nil && m.Haul.Reaches(cell) {
			over.Fill(r.Inset(1), gfx.Fade(aqua, 0.3+0.06*gfx.Wave(t.age, 50)))
			over.Fill(gfx.Centred(r, size/8, size/8), gfx.White)
		}
	})
	for _, c := range t.chips {
		if !c.cells.Overlaps(t.Camera.seen()) {
			continue
		}
		r := t.Camera.place(c.cells.Min).Union(t.Camera.place(c.cells.Max.Sub(image.Pt(1, 1))))
		chips.Add(sprites.Frame(t.tile(c.name), c.kind).Bounds(), r, gfx.White)
		if size >= 20 && r.Dx()+r.Dy() > 2*size {
			t.addLamp(&lamps, r.Min.Add(image.Pt(size/4, size/4)), c.kind)
		}
	}
	silk.Draw(dst, nil)
	under.Draw(dst, nil)
	tiles.Draw(dst, location)
	over.Draw(dst, nil)
	chips.Draw(dst, location)
	lamps.Draw(dst, nil)
}

// addLamp adds a chip's activity light: idling, red at a warning, and all on for the fanfare.
func (t *Table) addLamp(lamps *gfx.Batch, at image.Point, phase int) {
	colour, level := gfx.RGB(0x88f07c), 2*gfx.Wave(t.age+phase, 200+phase%90)-0.6
	switch {
	case t.Cheer > 0:
		colour, level = aqua, gfx.Progress(t.Cheer, 20)
	case t.Warned():
		colour, level = gfx.RGB(0xf56e52), 0.8
	}
	lamp := gfx.Box(at.X, at.Y, 2, 2)
	lamps.Oval(lamp.Inset(-2), gfx.Fade(colour, 0.22*gfx.Clamp(level)))
	lamps.Fill(lamp, gfx.Mix(socket, colour, level))
}

func abs(n int) int { return max(n, -n) }

// drawPieces draws the boxes and the collector, the nearer over the farther.
func (t *Table) drawPieces(dst *ebiten.Image) {
	p, warned := t.At(), t.Warned()
	moving := t.stride.Push && !t.stride.blocked && t.stride.age <= t.stride.length
	leantOn := func(cell int) bool {
		return t.stride.Push && t.stride.age < restTicks && cell == p.Next(p.Collector, t.facing)
	}
	drawBoxes := func(nearer bool) {
		t.Camera.eachSeen(func(cell int, r image.Rectangle) {
			if !p.Box(cell) || (cell > p.Collector+1 && !leantOn(cell)) != nearer {
				return
			}
			name, frame, at := "object", (t.age+gfx.Scatter(cell, 1))/45, r.Min
			switch {
			case moving && cell == t.stride.box:
				at = t.sliding(t.stride.boxFrom, cell)
			case warned && slices.Contains(t.lost, cell):
				name = "lost"
			case p.Goal(cell):
				name = "stored"
				at.Y -= gfx.Round(float64(t.Camera.size) / 5 * gfx.Arc(gfx.Progress((t.Cheer+gfx.Scatter(cell, 1)%4*6)%30, 16)) * gfx.Progress(t.Cheer, 10))
			}
			gfx.Sprite(dst, t.tile(name), frame, at)
		})
	}
	drawBoxes(false)
	t.drawCollector(dst)
	drawBoxes(true)
}

func (t *Table) drawCollector(dst *ebiten.Image) {
	s, size, facing := t.stride, t.Camera.size, t.facing
	at := t.sliding(s.from, t.At().Collector).Sub(image.Pt(size/4, size/2))
	act, frame := "stand", t.age/40%2
	gait := len(t.course.Line())*2 + 2*s.age/max(s.length, 1)
	switch {
	case t.Cheer > StepTicks:
		act, frame, facing = "cheer", t.Cheer/10, sokoban.Down
		at.Y -= gfx.Round(float64(size) / 6 * gfx.Arc(gfx.Progress(t.Cheer%20, 12)))
	case s.Push && s.age < restTicks:
		act, frame = "push", min(gait, len(t.course.Line())*2+1)
	case s.age <= s.length && !s.blocked:
		act, frame = "walk", gait
	case t.Warned():
		act, frame, facing = "worry", t.age/15, sokoban.Down
	case s.age > 3*60: // it turns to see what is keeping the player
		facing = sokoban.Down
		fallthrough
	default:
		if t.age%200 > 192 {
			frame = 2
		}
	}
	if act == "push" {
		// It steps up to the box, so that its hands are on it.
		at = at.Add(facing.Offset().Mul(size / 10))
	}
	poses := len(sprites.Frames(t.tile(act))) / int(sokoban.Dirs)
	gfx.Sprite(dst, t.tile(act), int(facing)*poses+frame%poses, at)
}

func (t *Table) drawMarks(dst *ebiten.Image, m Marks) {
	p := t.At()
	place := func(cell int) image.Rectangle { return t.Camera.place(p.Point(cell)) }
	side := max(t.Camera.size, smallestTile)
	corner := func(cell int) image.Point { return gfx.Centred(place(cell), side, side).Min }
	ghost := func(cell int) { gfx.Pose{Tint: gfx.Ghost(0.55)}.Draw(dst, t.tile("object"), 0, corner(cell)) }
	if m.Home != 0 && m.Home != p.Collector {
		facing := len(sprites.Frames(t.tile("stand"))) / int(sokoban.Dirs) * int(sokoban.Down)
		gfx.Pose{Tint: gfx.Ghost(0.35)}.Draw(dst, t.tile("stand"), facing, corner(m.Home).Sub(image.Pt(side/4, side/2)))
	}
	if m.Haul != nil {
		gfx.Frame(dst, place(m.Haul.Box()), gfx.White)
		gfx.Frame(dst, place(m.Haul.Box()).Inset(1), aqua)
		if m.Haul.Reaches(m.Cursor) {
			ghost(m.Cursor)
		}
	}
	if len(m.Run) > 0 {
		var trail gfx.Batch
		for _, push := range m.Run {
			from, to := gfx.Centre(place(push.Box)), gfx.Centre(place(p.Next(push.Box, push.Dir)))
			for i := range 3 {
				dot := gfx.Between(from, to, (float64(i)+float64(t.age%16)/16)/3)
				if !dot.In(place(m.Run[0].Box)) {
					trail.Fill(gfx.Box(dot.X-2, dot.Y-2, 4, 4), gfx.Ink)
					trail.Fill(gfx.Box(dot.X-1, dot.Y-1, 2, 2), gfx.White)
				}
			}
		}
		first, last := m.Run[0], m.Run[len(m.Run)-1]
		ghost(p.Next(last.Box, last.Dir))
		trail.Draw(dst, nil)
		nudge := first.Dir.Offset().Mul(t.Camera.size/3 + gfx.Round(2*gfx.Wave(t.age, 40)))
		gfx.Pose{Turns: int(first.Dir.Back())}.Draw(dst, t.tile("arrow"), 0, corner(first.Box).Add(nudge))
	}
	if m.Cursor != 0 {
		new(ui.Marker).Draw(dst, place(m.Cursor).Inset(t.Camera.size/10))
	}
}

// drawScrollBars shows which part of a large board is in view.
func (t *Table) drawScrollBars(dst *ebiten.Image) {
	c := &t.Camera
	seen, area := c.seen(), c.Area
	if c.board.X*c.size > area.Dx() {
		bar := gfx.Box(area.Min.X+area.Dx()*seen.Min.X/c.board.X, area.Max.Y-4, area.Dx()*seen.Dx()/c.board.X, 3)
		gfx.Rounded(dst, bar, aqua)
	}
	if c.board.Y*c.size > area.Dy() {
		bar := gfx.Box(area.Max.X-4, area.Min.Y+area.Dy()*seen.Min.Y/c.board.Y, 3, area.Dy()*seen.Dy()/c.board.Y)
		gfx.Rounded(dst, bar, aqua)
	}
}
