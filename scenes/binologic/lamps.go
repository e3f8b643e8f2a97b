package binologic

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/binologic/logic"
)

var (
	lampPanel = gfx.Box(104, 22, 526, 208)
	rowGlows  = [3]gfx.Colour{gfx.RGB(0xffa93c), gfx.RGB(0x4fd4bc), gfx.RGB(0x88c64c)}
	differing = gfx.RGB(0xff5a4a)
)

// A lamp's frames.
const (
	dark = iota
	lit
	blank
)

const (
	moveTicks = 14
	dealTicks = 16
)

func rowArea(row int) image.Rectangle {
	return gfx.Box(lampPanel.Min.X+22, lampPanel.Min.Y+[]int{8, 88, 150}[row], 394, 50)
}

// lamps is the three rows as they are shown. The rows change at once, and the
// picture catches up with the latest move only, so it never holds play back.
type lamps struct {
	rows, before logic.Rows
	dealt        bool
	op           logic.Op
	tick         int
	movedAt      int
	dealtAt      int
	preview      *logic.Op
	sparks       gfx.Particles
}

func (l *lamps) update() {
	l.tick++
	l.sparks.Update()
}

func (l *lamps) deal(rows logic.Rows) {
	l.show(rows)
	l.dealt, l.dealtAt = true, l.tick
}

func (l *lamps) show(rows logic.Rows) { l.rows, l.movedAt = rows, l.tick-moveTicks }

func (l *lamps) apply(op logic.Op) {
	l.before, l.rows, l.op, l.movedAt = l.rows, l.rows.After(op), op, l.tick
}

var solvedBurst = &gfx.Burst{Count: 12, Speed: 2.4, Lift: 0.8, Gravity: 0.07, Drag: 0.03, Life: 44, Colours: []gfx.Colour{rowGlows[1], rowGlows[2], gfx.White}}

func (l *lamps) celebrate() {
	for column := range l.rows.Bits {
		l.sparks.Emit(solvedBurst, gfx.Between(l.place(1, column), l.place(2, column), 0.5))
	}
}

func (l *lamps) size() int {
	return map[int]int{4: 42, 8: 42, 12: 30, 16: 22}[l.rows.Bits]
}

// place is the middle of a lamp. Lamps stand in fours, as hexadecimal reads them.
func (l *lamps) place(row, column int) image.Point {
	pitch, gap := map[int]int{4: 64, 8: 46, 12: 31, 16: 23}[l.rows.Bits], 6
	width := (l.rows.Bits-1)*pitch + (l.rows.Bits/4-1)*gap
	return gfx.Centre(rowArea(row)).Add(image.Pt(column*pitch+column/4*gap-width/2, 0))
}

func valueOf(rows logic.Rows, row int) uint16 {
	return [...]uint16{rows.One, rows.Two, rows.Three}[row]
}

func stateOf(rows logic.Rows, row, column int) int {
	if row == 1 && rows.Blank {
		return blank
	}
	return int(valueOf(rows, row) >> (rows.Bits - 1 - column) & 1)
}

func (l *lamps) drawLamp(dst *ebiten.Image, pose gfx.Pose, row, state int, at image.Point) {
	if state == lit {
		gfx.Pose{Centred: true, Glow: true, Tint: rowGlows[row]}.Draw(dst, fmt.Sprint("binologic/halo-", l.size()), 0, at)
	}
	pose.Centred = true
	pose.Draw(dst, fmt.Sprintf("binologic/lamp-%d-%d", row+1, l.size()), state, at)
}

func (l *lamps) draw(dst *ebiten.Image, fraction float64) {
	gfx.Sprite(dst, "binologic/panel", 0, lampPanel.Min)
	dst = gfx.Clip(dst, lampPanel)
	moving := gfx.Gliding(l.tick-l.movedAt+1, moveTicks, fraction)
	for column := range l.rows.Bits {
		top, bottom := l.place(0, column), l.place(1, column)
		gfx.Fill(dst, image.Rect(top.X-1, top.Y, top.X+1, bottom.Y), gfx.RGB(0x40446a))
	}
	for row := range 3 {
		for column := range l.rows.Bits {
			switch at := l.place(row, column); {
			case !l.dealt || l.tick-l.dealtAt < dealTicks*column/l.rows.Bits:
				l.drawLamp(dst, gfx.Pose{}, row, blank, at)
			case moving < 1 && row == 0 && !l.op.Fills():
				l.drawTurning(dst, column, moving)
			case moving < 0.7 && row == 1:
				l.drawLamp(dst, gfx.Pose{}, row, stateOf(l.before, row, column), at)
			default:
				l.drawLamp(dst, gfx.Pose{}, row, stateOf(l.rows, row, column), at)
			}
		}
		l.drawReadout(dst, row)
	}
	if l.dealt {
		l.drawGates(dst, moving)
		l.drawDifferences(dst)
		l.drawPreview(dst)
	}
	l.sparks.Draw(dst, fraction)
}

// drawTurning flips a lamp of row 1, or slides it along. The one that falls
// off an end hops over the others to the far end.
func (l *lamps) drawTurning(dst *ebiten.Image, column int, t float64) {
	state, at := stateOf(l.before, 0, column), l.place(0, column)
	if l.op == logic.Not {
		if t > 0.5 {
			state = 1 - state
		}
		l.drawLamp(dst, gfx.Pose{Squash: 0.9 * gfx.Arc(t)}, 0, state, at)
		return
	}
	to := column + 1
	if l.op == logic.Rol {
		to = column - 1
	}
	at = gfx.Between(at, l.place(0, (to+l.rows.Bits)%l.rows.Bits), gfx.EaseOut(t))
	if to < 0 || to == l.rows.Bits {
		at.Y += gfx.Round(38 * gfx.Arc(gfx.EaseOut(t)))
	}
	l.drawLamp(dst, gfx.Pose{}, 0, state, at)
}

// drawGates shows the gate on each wire, and row 1's bits falling through it.
func (l *lamps) drawGates(dst *ebiten.Image, t float64) {
	op, falling := l.op, l.op.Fills() && t < 1
	if !falling {
		if l.preview == nil || !l.preview.Fills() {
			return
		}
		op = *l.preview
	}
	for column := range l.rows.Bits {
		top, bottom := l.place(0, column), l.place(1, column)
		if falling && t < 0.7 {
			l.drawLamp(dst, gfx.Pose{Tint: gfx.Ghost(0.8)}, 0, stateOf(l.rows, 0, column), gfx.Between(top, bottom, t/0.7))
		}
		gfx.Pose{Centred: true}.Draw(dst, "binologic/gate", int(op), gfx.Between(top, bottom, 0.5))
	}
}

// drawDifferences marks, between rows 2 and 3, the bits that are still wrong.
func (l *lamps) drawDifferences(dst *ebiten.Image) {
	for column := range l.rows.Bits {
		at, pen, mark := gfx.Between(l.place(1, column), l.place(2, column), 0.5), gfx.Pen{Colour: gfx.RGB(0x5c7c6c), Align: gfx.Middle}, "✓"
		if stateOf(l.rows, 1, column)%blank != stateOf(l.rows, 2, column) {
			pen, mark = pen.Bold().In(gfx.White), "×"
			gfx.Rounded(dst, gfx.Box(at.X-6, at.Y-6, 12, 11), differing)
		} else if l.rows.Solved() {
			pen.Colour = rowGlows[2]
		}
		pen.Write(dst, mark, at.X, at.Y-6)
	}
}

// drawPreview tags each lamp that the operation pointed at would change.
func (l *lamps) drawPreview(dst *ebiten.Image) {
	if l.preview == nil || l.tick-l.movedAt < moveTicks {
		return
	}
	after, row := l.previewed()
	for column := range l.rows.Bits {
		if state := stateOf(after, row, column); state != stateOf(l.rows, row, column) {
			at := l.place(row, column).Add(image.Pt(l.size()/2-9, -l.size()/2-3))
			tag, ground, ink := gfx.Box(at.X, at.Y, 12, 13), gfx.Black, gfx.White
			if state == lit {
				ground, ink = rowGlows[row], gfx.Black
			}
			gfx.Rounded(dst, tag, gfx.White)
			gfx.Fill(dst, tag.Inset(1), ground)
			gfx.Pen{Colour: ink, Align: gfx.Middle}.Bold().Label(dst, "O1"[state:state+1], tag)
		}
	}
}

func (l *lamps) previewed() (after logic.Rows, row int) {
	if l.preview.Fills() {
		row = 1
	}
	return l.rows.After(*l.preview), row
}

func (l *lamps) drawReadout(dst *ebiten.Image, row int) {
	area := rowArea(row)
	pen := gfx.Pen{Colour: rowGlows[row], Align: gfx.Middle}.Bold()
	pen.Label(dst, fmt.Sprint(row+1), image.Rect(lampPanel.Min.X+6, area.Min.Y, area.Min.X, area.Max.Y))
	glass := gfx.Box(area.Max.X+8, area.Min.Y+2, 90, area.Dy()-4)
	gfx.Fill(dst, glass, gfx.RGB(0x07060e))
	gfx.Bevel(dst, glass, gfx.Black, gfx.RGB(0x40446a))
	label := gfx.Pen{Colour: gfx.RGB(0x767d99)}
	label.Write(dst, "hex", glass.Min.X+4, glass.Min.Y+9)
	label.Write(dst, "dec", glass.Min.X+4, glass.Min.Y+30)
	if !l.dealt || stateOf(l.rows, row, 0) == blank {
		return
	}
	value, pen := valueOf(l.rows, row), pen.Aligned(gfx.Right)
	pen.Times(2).Write(dst, fmt.Sprintf("%0*X", l.rows.Bits/4, value), glass.Max.X-5, glass.Min.Y+3)
	pen.Write(dst, fmt.Sprint(value), glass.Max.X-5, glass.Min.Y+30)
}
