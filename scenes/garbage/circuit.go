package garbage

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

// marks are what is shown on a board besides the level itself.
type marks struct {
	haul   *sokoban.Haul  // where the picked box can go
	cursor int            // the cell that is pointed at, or 0
	run    []sokoban.Push // a hint
}

// masks are the colours of the circuit board, one for each ten levels.
var masks = []gfx.Colour{gfx.RGB(0x3fb077), gfx.RGB(0x2fa3a8), gfx.RGB(0x4a80d8), gfx.RGB(0x8a68d0), gfx.RGB(0xa85a86)}

func maskOf(number int) gfx.Colour { return masks[(number-1)/10%len(masks)] }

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
func (t *table) tile(name string) string {
	return "garbage/" + name + "-" + strconv.Itoa(t.camera.size)
}

// drawCircuit draws the level as a circuit board.
func (t *table) drawCircuit(canvas *ebiten.Image, m marks) {
	drawBackdrop(canvas, maskOf(t.level.Number))
	t.drawGround(canvas, m)
	t.drawPieces(canvas)
	t.drawMarks(canvas, m)
	t.sparks.Draw(canvas)
	if t.camera.scrolls() {
		t.drawScrollBars(canvas)
	}
}

func (t *table) drawGround(dst *ebiten.Image, m marks) {
	p, size, mask := t.at(), t.camera.size, maskOf(t.level.Number)
	floors, location := sprites.Frames(t.tile("floor")), sprites.Frame(t.tile("location"), t.age/12)
	var silk, under, tiles, over, chips, lamps gfx.Batch
	collector, glare := p.Point(p.Collector), 0.0
	if t.cheer > 0 && t.ctx.Settings().Flashing {
		glare = 0.8
	}
	t.camera.eachSeen(func(cell int, r image.Rectangle) {
		if p.Wall(cell) {
			silk.Fill(r.Inset(-4), gfx.Mix(mask, gfx.RGB(0x8a94a0), 0.6))
			under.Fill(r.Inset(-3), gfx.Mix(socket, mask, 0.12))
			over.Fill(r, socket)
			return
		}
		if p.Floor(cell) {
			// The fanfare sends a ring of light out from the collector.
			off := p.Point(cell).Sub(collector)
			ring := 1 - float64(abs(t.cheer-8-3*(abs(off.X)+abs(off.Y))))/8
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
		if m.haul != nil && m.haul.Reaches(cell) {
			over.Fill(r.Inset(1), gfx.Fade(aqua, 0.3+0.06*gfx.Wave(t.age, 50)))
			over.Fill(gfx.Centred(r, size/8, size/8), gfx.White)
		}
	})
	for _, c := range t.chips {
		if !c.cells.Overlaps(t.camera.seen()) {
			continue
		}
		r := t.camera.place(c.cells.Min).Union(t.camera.place(c.cells.Max.Sub(image.Pt(1, 1))))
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
func (t *table) addLamp(lamps *gfx.Batch, at image.Point, phase int) {
	colour, level := gfx.RGB(0x88f07c), 2*gfx.Wave(t.age+phase, 200+phase%90)-0.6
	switch {
	case t.cheer > 0:
		colour, level = aqua, gfx.Progress(t.cheer, 20)
	case t.warned():
		colour, level = gfx.RGB(0xf56e52), 0.8
	}
	lamp := gfx.Box(at.X, at.Y, 2, 2)
	lamps.Oval(lamp.Inset(-2), gfx.Fade(colour, 0.22*gfx.Clamp(level)))
	lamps.Fill(lamp, gfx.Mix(socket, colour, level))
}

func abs(n int) int { return max(n, -n) }

// drawPieces draws the boxes and the collector, the nearer over the farther.
func (t *table) drawPieces(dst *ebiten.Image) {
	p, warned := t.at(), t.warned()
	moving := t.stride.Push && !t.stride.blocked && t.stride.age < t.stride.length
	leantOn := func(cell int) bool {
		return t.stride.Push && t.stride.age < restTicks && cell == p.Next(p.Collector, t.facing)
	}
	drawBoxes := func(nearer bool) {
		t.camera.eachSeen(func(cell int, r image.Rectangle) {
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
				at.Y -= gfx.Round(float64(t.camera.size) / 5 * gfx.Arc(gfx.Progress((t.cheer+gfx.Scatter(cell, 1)%4*6)%30, 16)) * gfx.Progress(t.cheer, 10))
			}
			gfx.Sprite(dst, t.tile(name), frame, at)
		})
	}
	drawBoxes(false)
	t.drawCollector(dst)
	drawBoxes(true)
}

func (t *table) drawCollector(dst *ebiten.Image) {
	s, size, facing := t.stride, t.camera.size, t.facing
	at := t.sliding(s.from, t.at().Collector).Sub(image.Pt(size/4, size/2))
	act, frame := "stand", t.age/40%2
	gait := len(t.game.Line())*2 + 2*s.age/max(s.length, 1)
	switch {
	case t.cheer > stepTicks:
		act, frame, facing = "cheer", t.cheer/10, sokoban.Down
		at.Y -= gfx.Round(float64(size) / 6 * gfx.Arc(gfx.Progress(t.cheer%20, 12)))
	case s.Push && s.age < restTicks:
		act, frame = "push", min(gait, len(t.game.Line())*2+1)
	case s.age <= s.length && !s.blocked:
		act, frame = "walk", gait
	case t.warned():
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

func (t *table) drawMarks(dst *ebiten.Image, m marks) {
	p := t.at()
	place := func(cell int) image.Rectangle { return t.camera.place(p.Point(cell)) }
	ghost := func(cell int) { gfx.Pose{Tint: gfx.Ghost(0.55)}.Draw(dst, t.tile("object"), 0, place(cell).Min) }
	if m.haul != nil {
		gfx.Frame(dst, place(m.haul.Box()), gfx.White)
		gfx.Frame(dst, place(m.haul.Box()).Inset(1), aqua)
		if m.haul.Reaches(m.cursor) {
			ghost(m.cursor)
		}
	}
	if len(m.run) > 0 {
		var trail gfx.Batch
		for _, push := range m.run {
			from, to := gfx.Centre(place(push.Box)), gfx.Centre(place(p.Next(push.Box, push.Dir)))
			for i := range 3 {
				dot := gfx.Between(from, to, (float64(i)+float64(t.age%16)/16)/3)
				if !dot.In(place(m.run[0].Box)) {
					trail.Fill(gfx.Box(dot.X-2, dot.Y-2, 4, 4), gfx.Ink)
					trail.Fill(gfx.Box(dot.X-1, dot.Y-1, 2, 2), gfx.White)
				}
			}
		}
		first, last := m.run[0], m.run[len(m.run)-1]
		ghost(p.Next(last.Box, last.Dir))
		trail.Draw(dst, nil)
		nudge := first.Dir.Offset().Mul(t.camera.size/3 + gfx.Round(2*gfx.Wave(t.age, 40)))
		gfx.Pose{Turns: int(first.Dir.Back())}.Draw(dst, t.tile("arrow"), 0, place(first.Box).Min.Add(nudge))
	}
	if m.cursor != 0 {
		new(ui.Marker).Draw(dst, place(m.cursor).Inset(t.camera.size/10))
	}
}

// drawScrollBars shows which part of a large board is in view.
func (t *table) drawScrollBars(dst *ebiten.Image) {
	c := &t.camera
	seen, area := c.seen(), c.area
	if c.board.X*c.size > area.Dx() {
		bar := gfx.Box(area.Min.X+area.Dx()*seen.Min.X/c.board.X, area.Max.Y-4, area.Dx()*seen.Dx()/c.board.X, 3)
		gfx.Rounded(dst, bar, aqua)
	}
	if c.board.Y*c.size > area.Dy() {
		bar := gfx.Box(area.Max.X-4, area.Min.Y+area.Dy()*seen.Min.Y/c.board.Y, 3, area.Dy()*seen.Dy()/c.board.Y)
		gfx.Rounded(dst, bar, aqua)
	}
}
