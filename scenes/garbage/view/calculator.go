package view

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/font"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/sprites"
)

// The HP 48 has 131×64 dots, of which the board takes 20×16 cells on the left.
const (
	lcdWidth, lcdHeight = 131, 64
	boardDots           = 80
	cellDots            = 4
	dotSize             = 4 // on the canvas
)

var (
	lcd         = gfx.Box(58, 39, lcdWidth*dotSize, lcdHeight*dotSize)
	classicView = viewport{gfx.Box(lcd.Min.X, lcd.Min.Y, boardDots*dotSize, lcd.Dy()), true}
)

// The frames of the sprite "cells".
const (
	cellCollector = iota
	cellOnLocation
	cellObject
	cellLocation
	cellStored
	cellWall
)

// stencils are the calculator's pictures, as their lit dots.
var stencils = sync.OnceValue(func() map[string][][]image.Point {
	all, sheet := map[string][][]image.Point{}, sprites.SheetPixels("garbage")
	for _, name := range []string{"cells", "bin"} {
		for _, frame := range sheet[name] {
			var lit []image.Point
			r := frame.Bounds()
			for i := range r.Dx() * r.Dy() {
				dot := image.Pt(i%r.Dx(), i/r.Dx())
				if _, _, _, alpha := frame.At(r.Min.X+dot.X, r.Min.Y+dot.Y).RGBA(); alpha > 0 {
					lit = append(lit, dot)
				}
			}
			all[name] = append(all[name], lit)
		}
	}
	return all
})

// display is the state of every dot.
type display [lcdHeight][lcdWidth]bool

func (d *display) stamp(dots []image.Point, at image.Point) {
	for _, dot := range dots {
		if p := dot.Add(at); p.In(image.Rect(0, 0, lcdWidth, lcdHeight)) {
			d[p.Y][p.X] = true
		}
	}
}

// write centres a line of text on a column.
func (d *display) write(text string, x, y int) {
	d.stamp(font.Regular.Pixels(text), image.Pt(x-font.Regular.Width(text)/2, y))
}

// draw shows the dots, each over its shadow on the reflector behind the glass.
func (d *display) draw(dst *ebiten.Image) {
	var dots, grid gfx.Batch
	for _, layer := range []struct {
		shift  int
		colour gfx.Colour
	}{{1, gfx.RGB(0x76815e)}, {0, lcdInk}} {
		for y := range d {
			for x, lit := range &d[y] {
				if lit {
					dots.Fill(gfx.Box(lcd.Min.X+x*dotSize+layer.shift, lcd.Min.Y+y*dotSize+layer.shift, dotSize, dotSize), layer.colour)
				}
			}
		}
	}
	gap := gfx.Fade(gfx.RGB(0xa2ad86), 0.22)
	for x := lcd.Min.X + dotSize - 1; x < lcd.Max.X; x += dotSize {
		grid.Fill(gfx.Box(x, lcd.Min.Y, 1, lcd.Dy()), gap)
	}
	for y := lcd.Min.Y + dotSize - 1; y < lcd.Max.Y; y += dotSize {
		grid.Fill(gfx.Box(lcd.Min.X, y, lcd.Dx(), 1), gap)
	}
	dots.Draw(dst, nil)
	grid.Draw(dst, nil)
}

// compose lights the board on the left, and the name, logo and version on the right.
func (c *Console) compose(d *display) {
	p, cells := c.At(), stencils()["cells"]
	c.Camera.eachSeen(func(cell int, r image.Rectangle) {
		var picture int
		switch {
		case p.Wall(cell):
			picture = cellWall
		case cell == p.Collector && p.Goal(cell):
			picture = cellOnLocation
		case cell == p.Collector:
			picture = cellCollector
		case p.Box(cell) && p.Goal(cell):
			picture = cellStored
		case p.Box(cell):
			picture = cellObject
		case p.Goal(cell):
			picture = cellLocation
		default:
			return
		}
		d.stamp(cells[picture], r.Min.Sub(lcd.Min).Div(dotSize))
	})
	for y := range d {
		d[y][boardDots+1] = true
	}
	const middle = (boardDots + 3 + lcdWidth) / 2
	d.write("GARBAGE", middle, 2)
	d.stamp(stencils()["bin"][c.lid()], image.Pt(middle-13, 19))
	if number := strconv.Itoa(c.Level.Number); len(number) <= 3 {
		d.write(number, middle+1, 28)
	} else {
		d.write(number, middle+1, 41)
	}
	release, _, _ := strings.Cut(c.ctx.Host.Version(), "-")
	d.write(font.Regular.Clip(release, lcdWidth-boardDots-4), middle, 51)
}

// drawCalculator is the Classic view. Nothing but the original's picture is made
// of dots: marks lie on the glass, and figures are printed on the case.
func (c *Console) drawCalculator(canvas *ebiten.Image) {
	gfx.Sprite(canvas, "calculator/case", 0, image.Point{})
	var d display
	if c.Off {
		d.draw(canvas)
		return
	}
	c.compose(&d)
	c.drawGlassMarks(gfx.Clip(canvas, classicView.Area))
	d.draw(canvas)
	c.drawRoutes(gfx.Clip(canvas, classicView.Area), c.Routes)
	c.drawLamps(canvas, image.Pt(lcd.Min.X+8, lcd.Min.Y-11))

	pen := gfx.Pen{Colour: legend}
	top := gfx.Box(lcd.Min.X, 5, lcd.Dx()/2, 14)
	pen.Bold().In(gfx.White).Label(canvas, TitleOf(c.Level), top)
	credit := c.whereabouts()
	if c.Set.ID != "" && c.Level.Author != "" {
		credit += ", by " + c.Level.Author
	}
	pen.Aligned(gfx.Right).Label(canvas, credit, top.Add(image.Pt(lcd.Dx()/2, 0)))
	for i, heading := range []string{"Moves", c.shifts()} {
		row := ui.Rows(gfx.Box(3, 36+130*i, 49, 0), gfx.Leading, 0)
		pen := pen.Aligned(gfx.Middle)
		pen.Bold().In(teal).Label(canvas, heading, row())
		for n, s := range c.scores() {
			row()
			if n > 0 {
				pen.Label(canvas, s.label, row())
			}
			pen.Bold().In(gfx.White).Label(canvas, []string{s.moves, s.pushes}[i], row())
		}
	}
	status := cmp.Or(c.Status, c.tally())
	if c.Banner != nil {
		status = "Collected! " + strings.Join(c.Banner, "  ")
	}
	pen.In(gfx.White).Aligned(gfx.Middle).Label(canvas, status, gfx.Box(8, 329, 624, 13))
}

func (c *Console) drawGlassMarks(dst *ebiten.Image) {
	p := c.At()
	place := func(cell int) image.Rectangle {
		return c.Camera.place(p.Point(cell)).Sub(image.Pt(dotSize/2, dotSize/2))
	}
	light := gfx.RGB(0xc4d0a0)
	c.Camera.eachSeen(func(cell int, _ image.Rectangle) {
		switch {
		case cell == c.Home && cell != 0:
			gfx.Frame(dst, place(cell).Inset(1), gfx.White)
		case c.Haul != nil && (c.Haul.Reaches(cell) || cell == c.Haul.Box()):
			gfx.Fill(dst, place(cell).Inset(1), light)
		case c.Warned() && slices.Contains(c.lost, cell):
			gfx.Fill(dst, place(cell), gfx.RGB(0xd89078))
			gfx.Frame(dst, place(cell).Inset(-1), gfx.RGB(0x8c1f36))
		}
	})
	for _, push := range c.Run {
		gfx.Fill(dst, place(push.Box).Union(place(p.Next(push.Box, push.Dir))), light)
	}
	if len(c.Run) > 0 {
		first := c.Run[0]
		gfx.Pose{Turns: int(first.Dir.Back())}.Draw(dst, "garbage/arrow-16", 0, place(p.Next(first.Box, first.Dir)).Min)
	}
	if c.Cursor != 0 {
		new(ui.Marker).Draw(dst, place(c.Cursor).Inset(3))
	}
}
