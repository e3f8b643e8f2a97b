package binologic

import (
	"cmp"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/binologic/logic"
	"coverdisk/scenes/binologic/puzzle"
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
	machine      puzzle.Machine // the original's, but for a puzzle
	carry        bool
	hidden       bool // row 3
	solvedAt     int  // the tick, or 0
	atPar        bool
	op           logic.Op
	tick         int
	movedAt      int
	dealtAt      int
	preview      *logic.Op
	wires        gfx.Batch
	sparks       gfx.Particles
}

func (l *lamps) update() {
	l.tick++
	l.sparks.Update()
	l.sparkle()
}

func (l *lamps) deal(rows logic.Rows) {
	l.show(rows)
	l.dealt, l.dealtAt, l.solvedAt = true, l.tick, 0
}

func (l *lamps) show(rows logic.Rows) { l.rows, l.movedAt = rows, l.tick-moveTicks }

func (l *lamps) after(op logic.Op) puzzle.Position {
	return l.machine.After(puzzle.Position{Rows: l.rows, Carry: l.carry}, op)
}

func (l *lamps) apply(op logic.Op) {
	after := l.after(op)
	l.before, l.rows, l.carry, l.op, l.movedAt = l.rows, after.Rows, after.Carry, op, l.tick
}

func (l *lamps) size() int {
	return map[int]int{4: 42, 8: 42, 12: 30, 16: 22}[l.rows.Bits]
}

// place is the middle of a lamp. Lamps stand in fours, as hexadecimal reads them.
func (l *lamps) place(row, column int) image.Point {
	pitch, gap := map[int]int{4: 64, 8: 46, 12: 31, 16: 23}[l.rows.Bits], 6
	if l.machine.Ring > 0 && l.rows.Bits == 8 {
		gap = 22
	}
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

func (l *lamps) draw(dst *ebiten.Image, fraction float64, flashing bool) {
	gfx.Sprite(dst, "binologic/panel", 0, lampPanel.Min)
	dst = gfx.Clip(dst, lampPanel)
	moving := gfx.Gliding(l.tick-l.movedAt+1, moveTicks, fraction)
	l.drawCircuit(dst, moving)
	for row := range 3 {
		for column := range l.rows.Bits {
			switch at := l.place(row, column); {
			case !l.dealt || l.tick-l.dealtAt < dealTicks*column/l.rows.Bits:
				l.drawLamp(dst, gfx.Pose{}, row, blank, at)
			case row == 2 && l.hidden && l.solvedAt == 0:
				l.drawLamp(dst, gfx.Pose{}, row, blank, at)
				gfx.Pen{Colour: rowGlows[2], Align: gfx.Middle}.Bold().Times(2).Write(dst, "?", at.X, at.Y-11)
			case moving < 1 && row == 0 && !l.op.Fills():
				l.drawTurning(dst, column, moving)
			case moving < 0.7 && row == 1:
				l.drawLamp(dst, gfx.Pose{}, row, stateOf(l.before, row, column), at)
			default:
				l.drawLamp(dst, gfx.Pose{}, row, stateOf(l.rows, row, column), at.Sub(image.Pt(0, l.hop(column))))
			}
		}
		l.drawReadout(dst, row)
	}
	if l.dealt {
		l.drawFaults(dst)
		l.drawDifferences(dst)
		l.drawPreview(dst)
	}
	l.drawCheer(dst, flashing)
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
	ring := cmp.Or(l.machine.Ring, l.rows.Bits)
	first := column / ring * ring
	if to >= first && to < first+ring {
		at = gfx.Between(at, l.place(0, to), gfx.EaseOut(t))
	} else if l.machine.Turning == puzzle.Rotates {
		at = gfx.Between(at, l.place(0, first+(to+ring)%ring), gfx.EaseOut(t)).Add(image.Pt(0, gfx.Round(38*gfx.Arc(gfx.EaseOut(t)))))
	} else {
		l.drawLamp(dst, gfx.Pose{Tint: gfx.Ghost(1 - t)}, 0, state, at.Add(image.Pt(gfx.Round(30*t)*(to-column), gfx.Round(30*t*t))))
		return
	}
	l.drawLamp(dst, gfx.Pose{}, 0, state, at)
}

// drawDifferences marks, between rows 2 and 3, the bits that are still wrong.
func (l *lamps) drawDifferences(dst *ebiten.Image) {
	if l.hidden {
		return
	}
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
	return l.after(*l.preview).Rows, row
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
	if !l.dealt || stateOf(l.rows, row, 0) == blank || row == 2 && l.hidden && l.solvedAt == 0 {
		return
	}
	value, pen := valueOf(l.rows, row), pen.Aligned(gfx.Right)
	pen.Times(2).Write(dst, fmt.Sprintf("%0*X", l.rows.Bits/4, value), glass.Max.X-5, glass.Min.Y+3)
	pen.Write(dst, fmt.Sprint(value), glass.Max.X-5, glass.Min.Y+30)
}
