package binologic

import (
	"fmt"

	"coverdisk/engine"
	"coverdisk/engine/ui"
	"coverdisk/scenes/binologic/logic"
)

// lesson is a small deal that one new idea solves.
type lesson struct {
	rows  logic.Rows
	says  string
	moves []logic.Op
}

func fresh(one, three uint16) logic.Rows {
	return logic.Rows{Bits: 4, One: one, Three: three, Blank: true}
}

func filled(one, two, three uint16) logic.Rows {
	return logic.Rows{Bits: 4, One: one, Two: two, Three: three}
}

var course = []lesson{
	{fresh(0b0101, 0b0101), "A lamp is a bit: lit is 1, dark is 0. From the right they are worth 1, 2, 4 and 8, so row 1 is 4 + 1 = 5. " +
		"Row 2 must become row 3. None simply copies row 1 into it.", []logic.Op{logic.None}},
	{fresh(0b0011, 0b1100), "Not flips every lamp of row 1. Flip it, then copy it. Hexadecimal writes four bits as one sign, so 12 is C.",
		[]logic.Op{logic.Not, logic.None}},
	{fresh(0b1001, 0b0011), "Rol rotates row 1 to the left. The bit that falls off the end comes back on the right.", []logic.Op{logic.Rol, logic.None}},
	{fresh(0b0011, 0b1001), "Ror rotates it the other way.", []logic.Op{logic.Ror, logic.None}},
	{filled(0b0010, 0b1000, 0b1010), "Or adds lights: a lamp of row 2 is lit if it was lit, or if the one above it is.", []logic.Op{logic.Or}},
	{filled(0b1110, 0b0111, 0b0110), "And takes lights away: a lamp of row 2 stays lit only if the one above it is lit too.", []logic.Op{logic.And}},
	{filled(0b0110, 0b1100, 0b1010), "Xor flips the lamps of row 2 under lit ones. Use it when row 1 is lit just where the × marks are.", []logic.Op{logic.Xor}},
	{fresh(0b0001, 0b0011), "Now together: copy row 1, move it along, and add it again.", []logic.Op{logic.None, logic.Rol, logic.Or}},
}

type lessons struct {
	console
	number, made int
	age          int // ticks since it was solved
}

func newLessons(ctx *engine.Context) engine.Scene {
	l := &lessons{}
	l.title = ", lessons"
	l.build(ctx, 4, l.press,
		command{named("Previous"), actionUndo, func() { l.open(max(l.number-1, 0)) }},
		command{named("Skip"), actionStart, func() { l.open(l.number + 1) }},
		l.aboutCommand())
	l.open(0)
	return l
}

func (l *lessons) Manner() engine.Manner { return engine.Manner{Playing: true} }

func (l *lessons) open(number int) {
	if number == len(course) {
		l.ctx.Notify("That is every operation. Now some real deals, with no clock.")
		l.ctx.Replace(func() engine.Scene { return newUntimed(l.ctx) })
		return
	}
	l.number, l.made, l.advice = number, 0, course[number].says
	l.dealRows(course[number].rows)
	l.prompt()
}

func (l *lessons) prompt() {
	op := course[l.number].moves[l.made]
	l.hinted = &op
	l.panel.Focus(l.buttons[op])
}

func (l *lessons) press(op logic.Op) {
	if !l.live || op != *l.hinted {
		l.ctx.Sound.Play(ui.CueRefuse)
		return
	}
	l.operate(op)
	if l.made++; !l.rows.Solved() {
		l.prompt()
		return
	}
	l.solvedIn(l.made, l.made)
	l.advice, l.age = "Row 2 equals row 3. Well done.", 0
}

func (l *lessons) Update() {
	l.update()
	if l.age++; !l.live && (l.age == cheerTicks+30 || l.confirmed()) {
		l.open(l.number + 1)
	} else {
		l.listen()
	}
	next := ""
	if l.hinted != nil {
		next = l.hinted.String()
	}
	l.gauges = [...]gauge{movesGauge(l.made, len(course[l.number].moves)), {label: "Lesson", value: fmt.Sprintf("%d of %d", l.number+1, len(course))},
		{label: "Press", value: next}, {label: "Time", value: "no limit"}}
}
