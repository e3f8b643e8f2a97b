package view

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/font"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/saves"
)

// Console is everything that one frame shows, in either view.
type Console struct {
	*Table
	Marks
	Keypad *Keypad
	Strip  *Strip // or nil
	Record saves.Record
	Status string
	Hints  []ui.Hint
	Banner []string // the lines under "COLLECTED!"

	Stored, Thinking, Hinted, Off bool
}

// lamps is the number of annunciators.
const lamps = 4

var (
	circuitView = viewport{Area: gfx.Box(0, 0, 468, 340)}
	moduleAt    = image.Pt(464, 0)
	moduleGlass = gfx.Box(478, 34, 154, 152)
	circuitBar  = gfx.Box(0, 340, 468, 20)
	classicBar  = gfx.Box(8, 343, 624, 16)

	lcdInk   = ui.HP48.Ink
	lcdGhost = gfx.RGB(0x808b67)
	legend   = gfx.RGB(0x9aa3b8)
	teal     = gfx.RGB(0x3fc8b4)
	gold     = gfx.RGB(0xfad648)
)

// HintBar is where the hints go.
func HintBar(ctx *engine.Context) ui.HintBar {
	if Classic(ctx) {
		return ui.HintBar{Rect: classicBar, Align: gfx.Middle}
	}
	return ui.HintBar{Rect: circuitBar, Align: gfx.Middle}
}

// Draw draws the whole screen.
func (c Console) Draw(canvas *ebiten.Image) {
	c.Table = c.frame()
	if c.Camera.cells {
		c.drawCalculator(canvas)
	} else {
		c.drawModule(canvas)
	}
	if c.Strip != nil {
		c.Strip.draw(canvas, c.ctx)
	}
	c.Keypad.draw(canvas, c.ctx)
	HintBar(c.ctx).Draw(canvas, &c.ctx.Env, c.Hints...)
}

// drawModule draws the circuit board, and the display beside it.
func (c *Console) drawModule(canvas *ebiten.Image) {
	if c.Off {
		drawBackdrop(canvas, gfx.Mix(maskOf(c.Level.Number), gfx.Black, 0.5))
		middle := gfx.Centre(circuitView.Area)
		gfx.Pose{Centred: true, Scale: 2, Tint: gfx.RGB(0x8088a8)}.Draw(canvas, "garbage/stand-32", -1, middle)
		gfx.Pen{Colour: legend, Face: font.Bold}.Write(canvas, "z z z", middle.X+28, middle.Y-44)
	} else {
		c.drawCircuit(canvas, c.Marks)
		c.drawBanner(canvas)
	}
	gfx.Fill(canvas, circuitBar, gfx.Fade(socket, 0.85))
	gfx.Sprite(canvas, "garbage/module", 0, moduleAt)
	gfx.Sprite(canvas, "garbage/title", 0, image.Pt(moduleGlass.Min.X-2, 6))
	pen := gfx.Pen{Colour: legend}
	foot := gfx.Box(moduleGlass.Min.X, 343, moduleGlass.Dx(), 14)
	pen.Aligned(gfx.Right).Label(canvas, font.Regular.Clip(c.ctx.Host.Version(), 50), foot)
	foot.Max.X -= 54
	pen.Label(canvas, c.whereabouts(), foot)
	if !c.Off {
		c.drawReadout(canvas, moduleGlass.Inset(4))
	}
	if c.Strip != nil {
		c.Strip.drawLegend(canvas)
	}
}

func (c *Console) drawReadout(dst *ebiten.Image, r image.Rectangle) {
	pen := gfx.Pen{Colour: lcdInk, Shadow: lcdGhost}
	gfx.Pose{Scale: 2, Tint: lcdInk}.Draw(dst, "garbage/bin", c.lid(), r.Min.Sub(image.Pt(0, 3)))
	number, size := strconv.Itoa(c.Level.Number), 2
	if len(number) > 3 {
		size = 1
	}
	pen.Times(size).Aligned(gfx.Middle).Label(dst, number, gfx.Box(r.Min.X+4, r.Min.Y+14, 46, 22))
	c.drawLamps(dst, image.Pt(r.Max.X-lamps*13+4, r.Min.Y))
	name := gfx.Box(r.Min.X+59, r.Min.Y+9, r.Dx()-59, 3*gfx.Leading)
	if c.Set.ID != "" && c.Level.Author != "" {
		name.Max.Y -= gfx.Leading
		pen.Label(dst, c.Level.Author, gfx.Box(name.Min.X, abridge(dst, pen.Bold(), TitleOf(c.Level), name), name.Dx(), gfx.Leading))
	} else {
		abridge(dst, pen.Bold(), TitleOf(c.Level), name)
	}

	y := r.Min.Y + 47
	right := pen.Aligned(gfx.Right)
	row := func(pen gfx.Pen, s score) {
		pen.Aligned(gfx.Left).Write(dst, s.label, r.Min.X+2, y)
		pen.Write(dst, s.moves, r.Max.X-50, y)
		pen.Write(dst, s.pushes, r.Max.X-2, y)
		y += gfx.Leading
	}
	gfx.Fill(dst, gfx.Box(r.Min.X, y, r.Dx(), 11), lcdInk)
	row(gfx.Pen{Colour: ui.HP48.OnAccent, Align: gfx.Right}, score{"", "Moves", c.shifts()})
	scores := c.scores()
	row(right.Bold(), scores[0])
	row(right, scores[1])
	row(right, scores[2])
	gfx.Fill(dst, gfx.Box(r.Min.X, y, r.Dx(), 1), lcdInk)
	note := gfx.Box(r.Min.X+2, y+3, r.Dx()-2, 4*gfx.Leading)
	if c.Status != "" {
		abridge(dst, pen, c.Status, note)
		return
	}
	pen.Write(dst, c.tally(), note.Min.X, note.Min.Y+3)
	// The objects, in the calculator's own cells, if there is room for them all.
	const across, pitch = 12, 12
	for i := 0; i < c.boxes && c.boxes <= 2*across; i++ {
		picture := cellObject
		if i < c.boxes-c.At().Loose() {
			picture = cellStored
		}
		gfx.Pose{Scale: 3, Tint: lcdInk}.Draw(dst, "garbage/cells", picture, note.Min.Add(image.Pt(i%across*pitch, 19+i/across*pitch)))
	}
}

// abridge writes a paragraph, ends it with an ellipsis if r cannot hold it all,
// and returns the y below it.
func abridge(dst *ebiten.Image, pen gfx.Pen, text string, r image.Rectangle) int {
	const enough = 400 // bytes: a file's comment can be of any length
	lines := pen.Face.Wrap(text[:min(len(text), enough)], r.Dx())
	if last := r.Dy()/gfx.Leading - 1; last < len(lines) {
		lines = append(lines[:last], pen.Face.Clip(strings.Join(lines[last:], " "), r.Dx()))
	}
	for i, line := range lines {
		pen.Write(dst, line, r.Min.X, r.Min.Y+i*gfx.Leading)
	}
	return r.Min.Y + len(lines)*gfx.Leading
}

func (t *Table) tally() string {
	return fmt.Sprintf("%d of %d stored.", t.boxes-t.At().Loose(), t.boxes)
}

// shifts is the word for the steps that move a box.
func (t *Table) shifts() string {
	if t.Backwards {
		return "Pulls"
	}
	return "Pushes"
}

// whereabouts says which level of which set this is.
func (t *Table) whereabouts() string {
	if t.Set.ID != "" {
		return t.Set.Title
	}
	return fmt.Sprintf("Level %d of %d", t.Level.Number, len(t.Set.Levels))
}

// lid is the frame of the bin, which flaps during the fanfare.
func (t *Table) lid() int { return min(t.Cheer, 96) / 12 % 2 }

func (c *Console) drawLamps(dst *ebiten.Image, at image.Point) {
	for lamp, lit := range [lamps]bool{c.Stored, c.Warned(), c.Thinking, c.Hinted} {
		tint := lcdGhost
		if lit {
			tint = lcdInk
		}
		gfx.Pose{Tint: tint}.Draw(dst, "garbage/annunciator", lamp, at.Add(image.Pt(13*lamp, 0)))
	}
}

// TitleOf is a level's title, or else its number.
func TitleOf(level *collection.Level) string {
	if level.Title == "" || level.Title == strconv.Itoa(level.Number) {
		return fmt.Sprintf("Level %d", level.Number)
	}
	return level.Title
}

// score is a row of the table of moves and pushes.
type score struct{ label, moves, pushes string }

func scoreOf(label string, moves, pushes int) score {
	if moves == 0 && label != "Now" {
		return score{label, "–", "–"}
	}
	return score{label, ui.Number(moves), ui.Number(pushes)}
}

func (c *Console) scores() [3]score {
	best, label := c.Record.Best(), "Best"
	if best != "" && !c.Record.Unaided() {
		label = "Hinted"
	}
	return [3]score{
		scoreOf("Now", len(c.course.Line()), c.At().Pushes()),
		scoreOf("Par", len(c.Par), c.Par.Pushes()),
		scoreOf(label, best.Moves(), best.Pushes()),
	}
}

// drawBanner announces a solved level, on the half that the collector is not in.
func (c *Console) drawBanner(dst *ebiten.Image) {
	const delay = 10
	if c.Cheer < delay || c.Banner == nil {
		return
	}
	area := circuitView.Area
	band := gfx.Box(0, 14, area.Dx(), 46+len(c.Banner)*gfx.Leading)
	if gfx.Centre(c.Camera.place(c.At().Point(c.At().Collector))).Y < gfx.Centre(area).Y {
		band = band.Add(image.Pt(0, area.Max.Y-14-band.Max.Y))
	}
	open := gfx.EaseOut(gfx.Progress(c.Cheer-delay, 14))
	shown := gfx.Centred(band, band.Dx(), gfx.Round(open*float64(band.Dy())))
	gfx.Fill(dst, shown, gfx.Fade(socket, 0.88))
	gfx.Frame(dst, shown.Inset(-1), teal)
	dst = gfx.Clip(dst, shown)
	middle := gfx.Centre(band).X
	gfx.Pose{Centred: true}.Draw(dst, "garbage/collected", 0, image.Pt(middle+gfx.Round(120*(1-open)), band.Min.Y+25))
	pen := gfx.Pen{Colour: gfx.White, Align: gfx.Middle}
	for i, line := range c.Banner {
		pen.Write(dst, line, middle, band.Min.Y+40+i*gfx.Leading)
		pen = pen.Bold().In(gold)
	}
}
