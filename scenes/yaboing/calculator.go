package yaboing

import (
	"fmt"
	"image"
	"math/bits"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
)

var (
	calculator = gfx.Box(481, 21, 155, 172)
	tape       = gfx.Box(481, 200, 155, 94)
	trashcan   = image.Pt(590, 300)
)

const (
	placeHeight = 24
	digitWidth  = 14
	tapeLines   = 6
	rollTicks   = 14
	dropTicks   = 28
)

// stackPlace is a place in the calculator's window, oldest first.
func (h *hunter) stackPlace(i int) image.Rectangle {
	return gfx.Box(h.window.Min.X+2, h.window.Min.Y+ui.TitleHeight-2+i*placeHeight, h.window.Dx()-4, placeHeight)
}

func (h *hunter) lastCatch() (e event, age int) {
	if len(h.caught) == 0 {
		return e, h.tick + guruTicks
	}
	e = h.caught[len(h.caught)-1]
	return e, h.tick - e.tick
}

func (h *hunter) drawStack(dst *ebiten.Image, title string, stack calc.Stack) {
	ui.Workbench13.Window(dst, h.window, title)
	last, age := h.lastCatch()
	before, entries := last.Before.Entries(), stack.Entries()
	for i := range calc.Places {
		r, pen := h.stackPlace(i), gfx.Pen{Colour: gfx.White}.Bold().Times(2)
		gfx.Fill(dst, r, benchBlack)
		gfx.Fill(dst, gfx.Box(r.Min.X, r.Max.Y-1, r.Dx(), 1), benchBlue)
		if i >= len(entries) {
			pen.In(gfx.RGB(0x0c2050)).Aligned(gfx.Right).Write(dst, "··········", r.Max.X-8, r.Min.Y+1)
			continue
		}
		if i == len(entries)-1 {
			gfx.Fill(dst, r, h.accent)
			if pen.Colour = benchBlack; last.Effect == calc.Overflow && age < 20 && h.ctx.Settings().Shaking {
				r = r.Add(gfx.Shake(20 - age))
			}
		}
		old := ""
		if i < len(before) {
			old = strconv.FormatUint(uint64(before[i].Value), 10)
		}
		drawRolling(gfx.Clip(dst, h.stackPlace(i)), r, pen, old, strconv.FormatUint(uint64(entries[i].Value), 10), age)
	}
}

func (d *desktop) drawCalculator(dst *ebiten.Image) {
	theme := ui.Workbench13
	d.drawStack(dst, "YaBoing II", d.round.Stack)
	figures := image.Rect(calculator.Min.X+7, d.stackPlace(calc.Places).Min.Y+4, calculator.Max.X-7, calculator.Max.Y)
	row := ui.Rows(figures, 13, 0)
	for i, label := range []string{"Score", "Best"} {
		r, value := row(), []int64{int64(d.round.Score()), d.best}[i]
		theme.Pen().Label(dst, label, r)
		theme.Pen().Bold().Aligned(gfx.Right).Label(dst, ui.Number(value), r)
	}
	d.drawBits(dst, image.Pt(figures.Min.X+6, row().Min.Y+16))
	d.drawTape(dst, tape)
	d.drawTrashcan(dst)
}

// drawBits lights a lamp for each of the 32 bits that the score has grown to
// need, which shows how near it is to each medal and to wrapping round.
func (d *desktop) drawBits(dst *ebiten.Image, at image.Point) {
	const pitch = 4
	score := d.round.Score()
	gfx.Fill(dst, gfx.Box(at.X-2, at.Y-2, 32*pitch+3, 11), benchBlack)
	for bit := range 32 {
		colour := benchBlue
		if bit < bits.Len32(score) {
			colour = gfx.Mix(gfx.White, benchOrange, float64(bit)/24)
		}
		gfx.Fill(dst, gfx.Box(at.X+bit*pitch, at.Y, pitch-1, 7), colour)
	}
	for rank, needed := range hunt.MedalScores {
		x := at.X + (bits.Len32(needed)-1)*pitch + 1
		gfx.Fill(dst, gfx.Box(x, at.Y-4, 1, 3), gfx.White)
		frame := 2 * rank
		if score >= needed {
			frame++
		}
		gfx.Pose{Centred: true}.Draw(dst, "yaboing/medal", frame, image.Pt(x, at.Y-8))
	}
	ui.Workbench13.Pen().In(ui.Workbench13.Dim).Write(dst, ui.Count(bits.Len32(score), "bit", "bits"), at.X-6, at.Y-13)
}

// drawRolling turns each digit that changes like an odometer's, units first.
func drawRolling(dst *ebiten.Image, r image.Rectangle, pen gfx.Pen, old, now string, age int) {
	width := max(len(old), len(now))
	old, now = fmt.Sprintf("%*s", width, old), fmt.Sprintf("%*s", width, now)
	for i := range width {
		fromRight := width - 1 - i
		x, y := r.Max.X-4-(fromRight+1)*digitWidth, r.Min.Y+1
		if rolled := gfx.EaseOut(gfx.Progress(age+1-fromRight/2, rollTicks)); old[i] != now[i] && rolled < 1 {
			y -= gfx.Round(placeHeight * rolled)
			pen.Write(dst, old[i:i+1], x, y)
			y += placeHeight
		}
		pen.Write(dst, now[i:i+1], x, y)
	}
}

var effectNotes = map[calc.Effect]string{
	calc.Nothing: "no effect", calc.Dropped: "one dropped", calc.Overflow: "overflow", calc.Floored: "stops at 0", calc.ByZero: "by zero",
}

// drawTape lists the latest steps, as a printing calculator would.
func (h *hunter) drawTape(dst *ebiten.Image, tape image.Rectangle) {
	theme := ui.Workbench13
	theme.Window(dst, tape, "Steps")
	row := ui.Rows(image.Rect(tape.Min.X+7, tape.Min.Y+ui.TitleHeight+1, tape.Max.X-7, tape.Max.Y), gfx.Leading, 0)
	if len(h.caught) == 0 {
		theme.Pen().In(theme.Dim).Aligned(gfx.Middle).Label(dst, "Touch a ball.", ui.Inside(tape))
	}
	for _, e := range h.caught[max(len(h.caught)-tapeLines, 0):] {
		r, pen := row(), theme.Pen()
		if e.tick != h.caught[len(h.caught)-1].tick {
			pen.Colour = theme.Dim
		}
		result := ui.Number(e.After.Top().Value)
		if note := effectNotes[e.Effect]; note != "" {
			result, pen.Colour = note, theme.Strong
		}
		input := e.Ball.Token.String()
		if before := e.Before.Entries(); len(before) >= 2 && !e.Ball.Token.Pushes() && e.Ball.Token < calc.Pop {
			input = pen.Face.Clip(input+" "+strconv.FormatUint(uint64(e.Before.Top().Value), 10), 52)
		}
		pen.Bold().Label(dst, input, r)
		pen.Aligned(gfx.Right).Label(dst, result, r)
	}
}

// drawTrashcan catches the bottom entry when a fifth one pushes it out.
func (d *desktop) drawTrashcan(dst *ebiten.Image) {
	last, age := d.lastCatch()
	lid := 0
	if last.Effect == calc.Dropped && age < dropTicks {
		lid = 1
		t := gfx.Progress(age, dropTicks)
		at := gfx.Between(gfx.Centre(d.stackPlace(0)), trashcan.Add(image.Pt(10, 0)), t*t)
		at.X -= gfx.Round(110 * gfx.Arc(t))
		gfx.Pen{Colour: gfx.White, Outline: benchBlack, Align: gfx.Middle}.Bold().Times(2-2*age/dropTicks).Write(dst, ui.Number(last.Before.Entries()[0].Value), at.X, at.Y)
	}
	gfx.Sprite(dst, "yaboing/trashcan", lid, trashcan.Add(image.Pt(0, 4)))
	gfx.Pen{Colour: gfx.White, Align: gfx.Middle}.Write(dst, "Trashcan", trashcan.X+10, trashcan.Y+23)
}
