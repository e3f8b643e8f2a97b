package binologic

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/steer"
	"coverdisk/scenes/binologic/logic"
	"coverdisk/scenes/binologic/puzzle"
)

var deadWire = gfx.RGB(0x40446a)

// drawCircuit shows the gate on each wire, fed by row 1 and by row 2 itself, and
// the current that runs wherever there is a 1. It is the gate being used, or else
// the one pointed at.
func (l *lamps) drawCircuit(dst *ebiten.Image, t float64) {
	op, inputs, output := logic.None, l.rows, l.rows
	switch {
	case l.dealt && l.op.Fills() && t < 1:
		op, inputs = l.op, l.before
	case l.dealt && l.preview != nil && l.preview.Fills():
		op, output = *l.preview, l.after(*l.preview).Rows
	default:
		for column := range l.rows.Bits {
			l.wire(dark, 0, l.place(0, column), l.place(1, column))
		}
		l.wires.Draw(dst, nil)
		return
	}
	const reach = 4
	for column := range l.rows.Bits {
		top, bottom := l.place(0, column), l.place(1, column)
		gate := gfx.Between(top, bottom, 0.5)
		if op == logic.None {
			l.wire(stateOf(inputs, 0, column), 0, top, gate)
		} else {
			side := min(l.size()/2, 17)
			l.wire(stateOf(inputs, 0, column), 0, top.Sub(image.Pt(reach, 0)), gate.Sub(image.Pt(reach, 0)))
			l.wire(stateOf(inputs, 1, column), 1, bottom.Add(image.Pt(side, 0)), gate.Add(image.Pt(side, -15)), gate.Add(image.Pt(reach, -15)), gate.Add(image.Pt(reach, 0)))
		}
		l.wire(stateOf(output, 1, column), 1, gate, bottom)
	}
	l.wires.Draw(dst, nil)
	for column := range l.rows.Bits {
		frame := 2*int(signOf(&l.machine, op)-logic.Xor) + stateOf(output, 1, column)%blank
		gfx.Pose{Centred: true}.Draw(dst, "binologic/small-gate", frame, gfx.Between(l.place(0, column), l.place(1, column), 0.5))
	}
}

// wire joins some corners. One that carries a 1 glows in its row's colour, with sparks running along it.
func (l *lamps) wire(state, row int, corners ...image.Point) {
	run := 0
	for i, to := range corners[1:] {
		for n, length := 0, steer.Distance(corners[i], to); n < length; n, run = n+1, run+1 {
			at, colour := gfx.Between(corners[i], to, gfx.Progress(n, length)), deadWire
			if state == lit {
				colour = rowGlows[row]
			}
			if state == lit && (run-l.tick/2)&7 < 2 {
				colour = gfx.White
			}
			l.wires.Fill(gfx.Box(at.X-1, at.Y-1, 2, 2), colour)
		}
	}
}

// Signs after the operations' own are for what a puzzle's machine makes of a gadget.
const (
	addSign = logic.Ops + iota
	shiftLeftSign
	shiftRightSign
)

func signOf(m *puzzle.Machine, op logic.Op) logic.Op {
	switch {
	case op == logic.Or && m.Adds:
		return addSign
	case (op == logic.Rol || op == logic.Ror) && m.Turning == puzzle.Shifts:
		return shiftLeftSign + op - logic.Rol
	}
	return op
}

// describe gives a gadget's name on a machine, and what it does.
func describe(m *puzzle.Machine, op logic.Op) (name, does string) {
	way := map[logic.Op]string{logic.Rol: "left", logic.Ror: "right"}[op]
	switch sign := signOf(m, op); {
	case sign == addSign:
		return "Add", "adds row 1 to row 2"
	case sign != op:
		return "Sh" + way[:1], "shifts row 1 to the " + way
	case way != "" && m.Turning == puzzle.Carries:
		return "Rc" + way[:1], "rotates row 1 to the " + way + ", through the carry"
	}
	return op.String(), operations[op].does
}

// drawFaults marks what is wrong with a puzzle's machine.
func (l *lamps) drawFaults(dst *ebiten.Image) {
	m := &l.machine
	for column := range l.rows.Bits {
		for frame, fault := range []struct {
			row  int
			bits uint16
		}{{0, m.StuckOn}, {0, m.StuckOff}, {1, m.Jammed}} {
			if fault.bits>>(l.rows.Bits-1-column)&1 == 1 {
				gfx.Pose{Centred: true}.Draw(dst, "binologic/fault", 2*frame+l.tick/9%2, l.place(fault.row, column))
			}
		}
		if m.Ring > 0 && column > 0 && column%m.Ring == 0 {
			x := (l.place(0, column-1).X + l.place(0, column).X) / 2
			wall := image.Rect(x-2, lampPanel.Min.Y+2, x+2, lampPanel.Max.Y-2)
			gfx.Fill(dst, wall, gfx.RGB(0x767d99))
			gfx.Bevel(dst, wall, gfx.RGB(0xe2e8ee), gfx.RGB(0x232438))
		}
	}
	if at := image.Pt(rowArea(0).Max.X+84, rowArea(0).Max.Y+15); m.Turning == puzzle.Carries {
		gfx.Pen{Colour: rowGlows[0], Align: gfx.Right}.Bold().Write(dst, "carry", at.X-16, at.Y-5)
		gfx.Pose{Centred: true}.Draw(dst, "binologic/lamp-1-22", map[bool]int{true: lit}[l.carry], at)
	}
}

// A solved deal is welded to its target a bit at a time, from the left, and then stamped.
const weldTicks, stampTicks = 3, 16

var weldBurst = &gfx.Burst{Count: 22, Speed: 3.4, Lift: 1.4, Gravity: 0.1, Drag: 0.03, Life: 50, Colours: []gfx.Colour{rowGlows[1], rowGlows[2], gfx.White, gfx.RGB(0xfad648)}}

func (l *lamps) celebrate(atPar bool) { l.solvedAt, l.atPar = l.tick+moveTicks/2, atPar }

func (l *lamps) weldAge(column int) int {
	if l.solvedAt == 0 {
		return -1
	}
	return l.tick - l.solvedAt - weldTicks*8*column/l.rows.Bits
}

func (l *lamps) sparkle() {
	for column := range l.rows.Bits {
		if l.weldAge(column) == 0 {
			l.sparks.Emit(weldBurst, gfx.Between(l.place(1, column), l.place(2, column), 0.5))
		}
	}
}

func (l *lamps) hop(column int) int {
	return gfx.Round(7 * gfx.Arc(gfx.Progress(l.weldAge(column), 14)))
}

func (l *lamps) drawCheer(dst *ebiten.Image, flashing bool) {
	if l.weldAge(0) < 0 {
		return
	}
	for column := range l.rows.Bits {
		from, to := l.place(1, column).Add(image.Pt(0, l.size()/2-4)), l.place(2, column).Sub(image.Pt(0, l.size()/2-4))
		for n := 0; n < 4 && l.weldAge(column) >= 0; n++ {
			jag := func(n int) image.Point {
				return gfx.Between(from, to, float64(n)/4).Add(image.Pt(n%4*(4-n)*(gfx.Scatter(n+5*column, l.tick/3)%5-2)/2, 0))
			}
			l.wires.Line(jag(n).Add(image.Pt(1, 0)), jag(n+1).Add(image.Pt(1, 0)), rowGlows[1])
			l.wires.Line(jag(n), jag(n+1), gfx.White)
		}
	}
	l.wires.Draw(dst, nil)
	if flashing {
		gfx.Fill(dst, lampPanel, gfx.Fade(rowGlows[2], 0.25*(1-gfx.Progress(l.weldAge(0), 24))))
	}
	if t := gfx.Progress(l.weldAge(0)-stampTicks/2, stampTicks); t > 0 {
		at := gfx.Between(gfx.Centre(rowArea(0)), gfx.Centre(rowArea(1)), 0.4).Sub(image.Pt(0, gfx.Round(40*(1-gfx.EaseOut(t)))))
		gfx.Pose{Centred: true, Tint: gfx.Ghost(t)}.Draw(dst, "binologic/stamp", map[bool]int{true: 1}[l.atPar], at)
	}
}
