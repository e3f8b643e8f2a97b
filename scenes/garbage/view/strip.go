package view

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/scenes/garbage/sokoban"
)

// Tone is what is known of some steps on a timeline.
type Tone int

// The tones. Each has a shape as well as a colour.
const (
	Plain Tone = iota
	Alive
	Lost
	Wasted
	Better
)

var tones = [...]struct {
	colour gfx.Colour
	height int
	label  string
}{
	Plain:  {gfx.RGB(0x6c7690), 3, "Not judged"},
	Alive:  {gfx.RGB(0x62d06c), 5, "Still solvable"},
	Lost:   {gfx.RGB(0xf0564a), 1, "Lost"},
	Wasted: {gfx.RGB(0xff9630), 7, "Moves wasted"},
	Better: {aqua, 7, "The shorter way"},
}

// Band gives a tone to the steps from one index up to another.
type Band struct {
	From, To int
	Tone     Tone
}

// Strand is a line of play on a timeline.
type Strand struct {
	Name  string
	Line  sokoban.Line
	Fork  int // how many steps it shares with a strand above
	Bands []Band
}

// Strip is a timeline: strands one below another, and a place on one of them.
type Strip struct {
	Strands   []Strand
	Row, Step int
	Legend    []Tone
}

const (
	strandHeight, mostStrands = 12, 6
	nameWidth                 = 66
)

// Area is where the strip lies: under the board, or in place of the soft keys.
func (s *Strip) Area(ctx *engine.Context) image.Rectangle {
	if Classic(ctx) {
		return gfx.Box(lcd.Min.X, 300, lcd.Dx(), 2*strandHeight+4)
	}
	height := min(len(s.Strands), mostStrands)*strandHeight + 10
	return gfx.Box(0, circuitBar.Min.Y-height, circuitBar.Dx()-4, height)
}

// ruler places rows and steps in the strip's area.
type ruler struct {
	track            image.Rectangle
	top, rows, steps int
}

func (s *Strip) ruler(ctx *engine.Context) ruler {
	area := s.Area(ctx)
	r := ruler{rows: min(area.Dy()/strandHeight, len(s.Strands)), steps: 1}
	r.track = gfx.Centred(area, area.Dx()-24, r.rows*strandHeight)
	r.track.Min.X += nameWidth
	r.top = max(min(s.Row-r.rows/2, len(s.Strands)-r.rows), 0)
	for _, strand := range s.Strands {
		r.steps = max(r.steps, len(strand.Line))
	}
	return r
}

func (r ruler) x(step int) int { return r.track.Min.X + step*r.track.Dx()/r.steps }

func (r ruler) y(row int) int { return r.track.Min.Y + (row-r.top)*strandHeight + strandHeight/2 }

// Under is the row and the step that are nearest to a point.
func (s *Strip) Under(ctx *engine.Context, at image.Point) (row, step int) {
	r := s.ruler(ctx)
	row = r.top + min(max((at.Y-r.track.Min.Y)/strandHeight, 0), r.rows-1)
	return row, gfx.Round(float64((at.X-r.track.Min.X)*r.steps) / float64(r.track.Dx()))
}

func addTone(bars *gfx.Batch, tone Tone, left, right, y int) {
	look := tones[tone]
	bars.Fill(gfx.Box(left, y-look.height/2, max(right-left, 2), look.height), look.colour)
	for x := left + 1; tone == Lost && x < right; x += 4 {
		bars.Fill(gfx.Box(x, y-2, 1, 5), look.colour)
	}
}

func (s *Strip) draw(dst *ebiten.Image, ctx *engine.Context) {
	area, r := s.Area(ctx), s.ruler(ctx)
	dst = gfx.Clip(dst, area)
	gfx.Fill(dst, area, socket)
	gfx.Fill(dst, gfx.Box(area.Min.X, r.y(s.Row)-strandHeight/2, area.Dx(), strandHeight), gfx.RGB(0x1d2438))
	gfx.Fill(dst, gfx.Box(area.Min.X, area.Min.Y, area.Dx(), 1), gfx.Fade(teal, 0.6))
	var bars gfx.Batch
	for row, strand := range s.Strands {
		// A branch hangs from the nearest strand above that reaches back to its fork.
		stem := row - 1
		for stem > 0 && s.Strands[stem].Fork > strand.Fork {
			stem--
		}
		if row > 0 {
			bars.Fill(image.Rect(r.x(strand.Fork), r.y(stem), r.x(strand.Fork)+1, r.y(row)), tones[Plain].colour)
		}
	}
	for row := r.top; row < r.top+r.rows; row++ {
		strand, y, pen := s.Strands[row], r.y(row), gfx.Pen{Colour: legend}
		if row == s.Row {
			pen = pen.In(gfx.White)
		}
		pen.Label(dst, strand.Name, gfx.Box(area.Min.X+8, y-strandHeight/2, nameWidth, strandHeight))
		addTone(&bars, Plain, r.x(strand.Fork), r.x(len(strand.Line)), y)
		for _, band := range strand.Bands {
			if band.To >= strand.Fork {
				left, right := r.x(max(band.From, strand.Fork)), r.x(band.To)
				bars.Fill(gfx.Box(left, y-1, right-left, 3), socket)
				addTone(&bars, band.Tone, left, right, y)
			}
		}
	}
	for i := range 3 {
		if r.top > 0 {
			bars.Fill(gfx.Box(area.Max.X-6-i, r.track.Min.Y+2+i, 1+2*i, 1), teal)
		}
		if r.top+r.rows < len(s.Strands) {
			bars.Fill(gfx.Box(area.Max.X-6-i, r.track.Max.Y-3-i, 1+2*i, 1), teal)
		}
	}
	bars.Draw(dst, nil)
	head := gfx.Box(r.x(s.Step)-2, r.y(s.Row)-5, 5, 11)
	gfx.Rounded(dst, head.Inset(-1), socket)
	gfx.Rounded(dst, head, gfx.White)
}

// drawLegend explains the tones, where the case has fewer keys than usual.
func (s *Strip) drawLegend(dst *ebiten.Image) {
	var bars gfx.Batch
	for i, tone := range s.Legend {
		row := gfx.Box(moduleGlass.Min.X+4, 276+i*16, moduleGlass.Dx()-4, 13)
		addTone(&bars, tone, row.Min.X, row.Min.X+23, gfx.Centre(row).Y)
		row.Min.X += 32
		gfx.Pen{Colour: legend}.Label(dst, tones[tone].label, row)
	}
	bars.Draw(dst, nil)
}

// Route is a way that the collector goes, to be drawn on the board.
type Route struct {
	From int // a cell
	Line sokoban.Line
	Tone Tone
}

// drawRoutes draws each a little aside from the next, with a knot at each push.
func (t *Table) drawRoutes(dst *ebiten.Image, routes []Route) {
	var edges, lines gfx.Batch
	p, aside := t.At(), max(t.Camera.size/8, 1)
	for i, route := range routes {
		dot := func(cell int) image.Rectangle {
			at := gfx.Centre(t.Camera.place(p.Point(cell))).Add(image.Pt(aside, aside).Mul(2*i - 1))
			return gfx.Box(at.X-1, at.Y-1, 2, 2)
		}
		cell := route.From
		for _, step := range route.Line {
			next := p.Next(cell, step.Dir)
			edges.Fill(dot(cell).Union(dot(next)).Inset(-1), gfx.Fade(socket, 0.7))
			lines.Fill(dot(cell).Union(dot(next)), tones[route.Tone].colour)
			if step.Push {
				lines.Fill(dot(next).Inset(-1), tones[route.Tone].colour)
			}
			cell = next
		}
	}
	edges.Draw(dst, nil)
	lines.Draw(dst, nil)
}
