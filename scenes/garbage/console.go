package garbage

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
	"coverdisk/scenes/garbage/saves"
)

// console is everything that one frame shows, in either view.
type console struct {
	*table
	marks
	keypad *keypad
	record saves.Record
	status string
	hints  []ui.Hint
	lamps  [lamps]bool
	banner []string // the lines under "COLLECTED!"
	off    bool
}

// The annunciators, in the order of their sprite.
const (
	lampSnapshot = iota
	lampLost
	lampBusy
	lampHinted
	lamps
)

var (
	circuitView = viewport{area: gfx.Box(0, 0, 468, 340)}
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

func viewportOf(ctx *engine.Context) viewport {
	if classic(ctx) {
		return classicView
	}
	return circuitView
}

func hintBar(ctx *engine.Context) ui.HintBar {
	if classic(ctx) {
		return ui.HintBar{Rect: classicBar, Align: gfx.Middle}
	}
	return ui.HintBar{Rect: circuitBar, Align: gfx.Middle}
}

func (c *console) draw(canvas *ebiten.Image) {
	// The view can change under the pause menu, while the game stands still.
	shown := *c.table
	shown.camera.update(viewportOf(c.ctx), c.at().Board, c.at().Point(c.at().Collector))
	if shown.camera.viewport != c.camera.viewport || shown.camera.size != c.camera.size {
		c.table = &shown
	}
	if c.camera.cells {
		c.drawCalculator(canvas)
	} else {
		c.drawModule(canvas)
	}
	c.keypad.draw(canvas, c.ctx)
	hintBar(c.ctx).Draw(canvas, &c.ctx.Env, c.hints...)
}

// drawModule draws the circuit board, and the display beside it.
func (c *console) drawModule(canvas *ebiten.Image) {
	if c.off {
		drawBackdrop(canvas, gfx.Mix(maskOf(c.level.Number), gfx.Black, 0.5))
		middle := gfx.Centre(circuitView.area)
		gfx.Pose{Centred: true, Scale: 2, Tint: gfx.RGB(0x8088a8)}.Draw(canvas, "garbage/stand-32", -1, middle)
		gfx.Pen{Colour: legend, Face: font.Bold}.Write(canvas, "z z z", middle.X+28, middle.Y-44)
	} else {
		c.drawCircuit(canvas, c.marks)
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
	if !c.off {
		c.drawReadout(canvas, moduleGlass.Inset(4))
	}
}

func (c *console) drawReadout(dst *ebiten.Image, r image.Rectangle) {
	pen := gfx.Pen{Colour: lcdInk, Shadow: lcdGhost}
	gfx.Pose{Scale: 2, Tint: lcdInk}.Draw(dst, "garbage/bin", c.lid(), r.Min.Sub(image.Pt(0, 3)))
	number, size := strconv.Itoa(c.level.Number), 2
	if len(number) > 3 {
		size = 1
	}
	pen.Times(size).Aligned(gfx.Middle).Label(dst, number, gfx.Box(r.Min.X+4, r.Min.Y+14, 46, 22))
	c.drawLamps(dst, image.Pt(r.Max.X-lamps*13+4, r.Min.Y))
	name := gfx.Box(r.Min.X+59, r.Min.Y+9, r.Dx()-59, 3*gfx.Leading)
	if c.set.ID != "" && c.level.Author != "" {
		name.Max.Y -= gfx.Leading
		pen.Label(dst, c.level.Author, gfx.Box(name.Min.X, abridge(dst, pen.Bold(), c.title(), name), name.Dx(), gfx.Leading))
	} else {
		abridge(dst, pen.Bold(), c.title(), name)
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
	row(gfx.Pen{Colour: ui.HP48.OnAccent, Align: gfx.Right}, score{"", "Moves", "Pushes"})
	scores := c.scores()
	row(right.Bold(), scores[0])
	row(right, scores[1])
	row(right, scores[2])
	gfx.Fill(dst, gfx.Box(r.Min.X, y, r.Dx(), 1), lcdInk)
	note := gfx.Box(r.Min.X+2, y+3, r.Dx()-2, 4*gfx.Leading)
	if c.status != "" {
		abridge(dst, pen, c.status, note)
		return
	}
	pen.Write(dst, c.tally(), note.Min.X, note.Min.Y+3)
	// The objects, in the calculator's own cells, if there is room for them all.
	const across, pitch = 12, 12
	for i := 0; i < c.boxes && c.boxes <= 2*across; i++ {
		picture := cellObject
		if i < c.boxes-c.at().Loose() {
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

func (t *table) tally() string {
	return fmt.Sprintf("%d of %d stored.", t.boxes-t.at().Loose(), t.boxes)
}

// whereabouts says which level of which set this is.
func (t *table) whereabouts() string {
	if t.set.ID != "" {
		return t.set.Title
	}
	return fmt.Sprintf("Level %d of %d", t.level.Number, len(t.set.Levels))
}

// lid is the frame of the bin, which flaps during the fanfare.
func (t *table) lid() int { return min(t.cheer, 96) / 12 % 2 }

func (c *console) drawLamps(dst *ebiten.Image, at image.Point) {
	for lamp, lit := range c.lamps {
		tint := lcdGhost
		if lit {
			tint = lcdInk
		}
		gfx.Pose{Tint: tint}.Draw(dst, "garbage/annunciator", lamp, at.Add(image.Pt(13*lamp, 0)))
	}
}

func (t *table) title() string { return titleOf(t.level.Title, t.level.Number) }

func titleOf(title string, number int) string {
	if title == "" || title == strconv.Itoa(number) {
		return fmt.Sprintf("Level %d", number)
	}
	return title
}

// score is a row of the table of moves and pushes.
type score struct{ label, moves, pushes string }

func scoreOf(label string, moves, pushes int) score {
	if moves == 0 && label != "Now" {
		return score{label, "–", "–"}
	}
	return score{label, ui.Number(moves), ui.Number(pushes)}
}

func (c *console) scores() [3]score {
	best, label := c.record.Best(), "Best"
	if best != "" && !c.record.Unaided() {
		label = "Hinted"
	}
	return [3]score{
		scoreOf("Now", len(c.game.Line()), c.at().Pushes()),
		scoreOf("Par", len(c.par), c.par.Pushes()),
		scoreOf(label, best.Moves(), best.Pushes()),
	}
}

// drawBanner announces a solved level, on the half that the collector is not in.
func (c *console) drawBanner(dst *ebiten.Image) {
	const delay = 10
	if c.cheer < delay || c.banner == nil {
		return
	}
	area := circuitView.area
	band := gfx.Box(0, 14, area.Dx(), 46+len(c.banner)*gfx.Leading)
	if gfx.Centre(c.camera.place(c.at().Point(c.at().Collector))).Y < gfx.Centre(area).Y {
		band = band.Add(image.Pt(0, area.Max.Y-14-band.Max.Y))
	}
	open := gfx.EaseOut(gfx.Progress(c.cheer-delay, 14))
	shown := gfx.Centred(band, band.Dx(), gfx.Round(open*float64(band.Dy())))
	gfx.Fill(dst, shown, gfx.Fade(socket, 0.88))
	gfx.Frame(dst, shown.Inset(-1), teal)
	dst = gfx.Clip(dst, shown)
	middle := gfx.Centre(band).X
	gfx.Pose{Centred: true}.Draw(dst, "garbage/collected", 0, image.Pt(middle+gfx.Round(120*(1-open)), band.Min.Y+25))
	pen := gfx.Pen{Colour: gfx.White, Align: gfx.Middle}
	for i, line := range c.banner {
		pen.Write(dst, line, middle, band.Min.Y+40+i*gfx.Leading)
		pen = pen.Bold().In(gold)
	}
}
