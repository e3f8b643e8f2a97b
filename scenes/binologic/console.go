package binologic

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/binologic/logic"
	"coverdisk/scenes/binologic/puzzle"
	"coverdisk/scenes/shell"
)

var (
	fillColumn = gfx.Box(10, 22, 88, 208)
	gaugeRow   = gfx.Box(104, 236, 526, 30)
	parGauge   = gfx.Box(10, 236, 88, 30)
	gadgetRow  = gfx.Box(10, 272, 620, 46)
	adviceLine = gfx.Box(10, 324, 620, 28)
)

// turningWidth is the share of the row of gadgets that Rol, Not and Ror take.
const turningWidth = 404

// console is the window: the lamps, the gadgets round them and a line of
// advice. Each way of playing says what its gadgets do and its gauges show.
type console struct {
	lamps
	ctx     *engine.Context
	title   string
	panel   *ui.Panel
	buttons [logic.Ops]*ui.Button
	gauges  [4]gauge // moves, then the three under row 3
	advice  string
	live    bool            // operations may be pressed
	blown   [logic.Ops]bool // fuses
	hinted  *logic.Op       // the gadget to point out
}

type gauge struct {
	label, value string
	level        float64 // of a bar behind the value; 0 for none
	urgent       bool
	ink          gfx.Colour // of the value, instead of the theme's
}

// command is one of the four gadgets beside the operations.
type command struct {
	label func() string
	key   input.Action
	do    func()
}

func named(label string) func() string { return func() string { return label } }

func (c *console) build(ctx *engine.Context, bits int, operate func(logic.Op), commands ...command) {
	c.ctx, c.rows.Bits, c.panel = ctx, bits, ui.NewPanel(&ctx.Env)
	c.movedAt = -moveTicks
	addOp := func(op logic.Op, r image.Rectangle) {
		c.buttons[op] = &ui.Button{Rect: r, Key: operations[op].action, Cue: ui.Silent, Do: func() { operate(op) },
			Paint: func(dst *ebiten.Image, r image.Rectangle, look ui.Look) { c.paintOp(dst, r, look, op) }}
		c.panel.Add(c.buttons[op])
	}
	row := ui.Rows(fillColumn, 49, 4)
	for _, op := range []logic.Op{logic.Xor, logic.Or, logic.And, logic.None} {
		addOp(op, row())
	}
	column := ui.Columns(gfx.Box(gadgetRow.Min.X, gadgetRow.Min.Y, turningWidth, gadgetRow.Dy()), 3, 4)
	for _, op := range []logic.Op{logic.Rol, logic.Not, logic.Ror} {
		addOp(op, column())
	}
	row = ui.Rows(image.Rect(gadgetRow.Min.X+turningWidth+10, gadgetRow.Min.Y, gadgetRow.Max.X, gadgetRow.Max.Y), 22, 2)
	for i, cmd := range commands {
		if i%2 == 0 {
			column = ui.Columns(row(), 2, 2)
		}
		button := &ui.Button{Rect: column(), Key: cmd.key, Do: cmd.do, Paint: func(dst *ebiten.Image, r image.Rectangle, look ui.Look) {
			caps := c.caps(cmd.key)
			c.ctx.Theme.Button(dst, r, look).Label(dst, cmd.label(), image.Rect(r.Min.X, r.Min.Y, r.Max.X-caps.Width()-3, r.Max.Y))
			caps.Draw(dst, image.Pt(r.Max.X-caps.Width()-4, r.Min.Y+4))
		}}
		c.panel.Add(button)
		if i == 0 {
			c.panel.Focus(button)
		}
	}
}

func (c *console) aboutCommand() command {
	return command{named("About"), actionAbout, func() { c.ctx.Push(shell.Help(c.ctx)) }}
}

// operate makes a move, in picture and sound.
func (c *console) operate(op logic.Op) {
	c.apply(op)
	c.hinted = nil
	c.ctx.Sound.Play(operations[op].cue)
}

func (c *console) dealRows(rows logic.Rows) {
	c.deal(rows)
	c.hinted, c.live = nil, true
	c.ctx.Sound.Play(cueDeal)
}

func (c *console) solvedIn(made, par int) {
	c.celebrate(made <= par)
	c.live = false
	if made <= par {
		c.ctx.Sound.Play(cuePar)
	} else {
		c.ctx.Sound.Play(cueSolved)
	}
}

// confirmed reports a press of what confirms in menus. A pad's is None in
// play, so it must be asked for by control.
func (c *console) confirmed() bool {
	in := c.ctx.In
	return in.Pressed(input.Confirm) || in.PressedControl(input.PadBottom) || in.Pressed(input.Click) && in.Pointer().At.In(lampPanel)
}

// aimPad has the pad's bottom button press whatever is highlighted. That is None,
// whose button it is, unless the stick has since moved the highlight.
func (c *console) aimPad() {
	in, keymap := c.ctx.In, c.ctx.PlayKeymap()
	if !slices.Contains(keymap.Controls(operations[logic.None].action), input.PadBottom) {
		return
	}
	if in.PressedControl(input.PadBottom) {
		in.SpendControls(input.PadBottom)
		in.Trigger(input.Confirm)
	}
	for _, operation := range operations {
		if c.live && in.Pressed(operation.action) && in.Device() == input.Gamepad {
			c.panel.Focus(c.buttons[logic.None])
		}
	}
}

// listen lets the player use the gadgets, and previews the operation in focus.
func (c *console) listen() {
	c.aimPad()
	c.panel.Update()
	c.preview = nil
	for op, button := range c.buttons {
		pointed := c.ctx.In.Device() != input.Mouse || c.ctx.In.Pointer().At.In(button.Rect)
		if c.panel.Focused() == button && c.live && pointed && c.works(logic.Op(op)) {
			c.preview = new(logic.Op(op))
		}
	}
}

func (c *console) works(op logic.Op) bool {
	return c.machine.Works(puzzle.Position{Blown: c.blown}, op)
}

// paintOp shows a move as a dark key with its sign, its name and what presses it.
func (c *console) paintOp(dst *ebiten.Image, r image.Rectangle, look ui.Look, op logic.Op) {
	hinted, sign := c.hinted != nil && *c.hinted == op, signOf(&c.machine, op)
	look.Pressed = look.Pressed || c.op == op && c.tick-c.movedAt < 7
	paintKey(dst, r, look, hinted)
	pose, pen := gfx.Pose{Centred: true}, gfx.Pen{Colour: gfx.White, Align: gfx.Middle}.Bold()
	if !c.works(op) {
		pose.Tint, pen.Colour = gfx.RGB(0x484050), gfx.RGB(0x6c6478)
	}
	name, _ := describe(&c.machine, op)
	at, words := image.Pt(r.Min.X+26, gfx.Centre(r).Y), image.Pt(r.Max.X-20, gfx.Centre(r).Y)
	caps := c.caps(operations[op].action)
	if op == logic.None && c.ctx.In.Device() == input.Gamepad && !look.Focused {
		caps = nil // the button goes with the highlight
	}
	if op.Fills() {
		pen.Write(dst, name, words.X, words.Y-14)
		caps.Draw(dst, image.Pt(words.X-caps.Width()/2, words.Y+1))
	} else {
		pen.Times(2).Label(dst, name, image.Rect(r.Min.X+44, r.Min.Y, r.Max.X-26, r.Max.Y))
		caps.Draw(dst, image.Pt(r.Max.X-16-caps.Width()/2, words.Y-6))
	}
	pose.Draw(dst, "binologic/gate", int(sign), at)
	switch {
	case !c.works(op):
		gfx.Pose{Centred: true}.Draw(dst, "binologic/scorch", c.tick/10%4, at)
	case c.machine.Fused[op]:
		gfx.Sprite(dst, "binologic/fuse", 0, r.Min.Add(image.Pt(3, 2)))
	}
	if hinted {
		gfx.Pen{Colour: gfx.RGB(0xfad648), Outline: gfx.Black}.Write(dst, "★", r.Max.X-12, r.Min.Y+3+gfx.Round(gfx.Wave(c.tick, 40)))
	}
}

func paintKey(dst *ebiten.Image, r image.Rectangle, look ui.Look, hinted bool) {
	face, light, shade := gfx.RGB(0x22243c), gfx.RGB(0x767d99), gfx.Black
	if look.Focused || hinted {
		face = gfx.RGB(0x34487c)
	}
	if look.Pressed {
		face, light, shade = gfx.RGB(0x6688bb), shade, light
	}
	gfx.Fill(dst, r, face)
	gfx.Bevel(dst, r, light, shade)
	gfx.Bevel(dst, r.Inset(1), gfx.Mix(face, light, 0.4), gfx.Mix(face, shade, 0.5))
}

// caps pictures an action's key, or its button on a pad.
func (c *console) caps(action input.Action) ui.Caps {
	device := input.Keyboard
	if c.ctx.In.Device() == input.Gamepad {
		device = input.Gamepad
	}
	return ui.CapsFor(c.ctx.PlayKeymap(), device, action)
}

func (c *console) Draw(dst *ebiten.Image) {
	theme := c.ctx.Theme
	theme.Window(dst, gfx.Canvas, fmt.Sprintf("BinoLogic: %d bits%s", c.rows.Bits, c.title))
	theme.Well(dst, lampPanel.Inset(-1))
	c.draw(dst, c.ctx.Fraction(), c.ctx.Settings().Flashing)
	column := ui.Columns(gaugeRow, 3, 6)
	for i, g := range c.gauges {
		if i == 0 {
			g.draw(dst, theme, parGauge)
		} else {
			g.draw(dst, theme, column())
		}
	}

	theme.Well(dst, adviceLine)
	advice := c.advice
	if c.preview != nil && advice == "" {
		after, row := c.previewed()
		name, does := describe(&c.machine, *c.preview)
		advice = fmt.Sprintf("%v %s: row %d becomes %0*b.", name, does, row+1, c.rows.Bits, valueOf(after, row))
	}
	pen, words := theme.Heading().Aligned(gfx.Middle), ui.Padded(adviceLine, 8)
	if pen.Width(advice) <= words.Dx() {
		pen.Label(dst, advice, words)
	} else {
		pen.Paragraph(dst, advice, words.Add(image.Pt(0, 2)))
	}
	if c.ctx.Watched() {
		c.panel.DrawResting(dst)
	} else {
		c.panel.Draw(dst)
	}
}

var posterSheet = gfx.Worktop()

// drawPoster is the lamps alone on a circuit board, for a preview, whose gadgets nobody could press.
func (c *console) drawPoster(dst *ebiten.Image) {
	gfx.Sprite(dst, "binologic/board", 0, image.Point{})
	sheet := gfx.Clip(posterSheet(), image.Rectangle{Max: lampPanel.Max})
	sheet.Clear()
	c.draw(sheet, c.ctx.Fraction(), false)
	var lowered ebiten.DrawImageOptions
	lowered.GeoM.Translate(0, 112)
	dst.DrawImage(sheet, &lowered)
	if op := cmp.Or(c.preview, &c.op); c.dealt {
		name, _ := describe(&c.machine, *op)
		gfx.Pose{Centred: true}.Draw(dst, "binologic/gate", int(signOf(&c.machine, *op)), image.Pt(400, 44))
		gfx.Pen{Colour: gfx.White, Shadow: gfx.Black}.Bold().Times(3).Write(dst, name, 432, 27)
	}
}

// DrawCurtain rolls a shutter down over the lamps.
func (c *console) DrawCurtain(dst *ebiten.Image) {
	shut := *c
	shut.preview, shut.advice = nil, ""
	shut.Draw(dst)
	const slat = 13
	for y := lampPanel.Min.Y; y < lampPanel.Max.Y; y += slat {
		r := gfx.Box(lampPanel.Min.X, y, lampPanel.Dx(), slat).Intersect(lampPanel)
		gfx.Fill(dst, r, gfx.RGB(0x767d99))
		gfx.Fill(dst, image.Rect(r.Min.X, r.Min.Y+slat*2/3, r.Max.X, r.Max.Y), gfx.RGB(0x5c6180))
		gfx.Bevel(dst, r, gfx.RGB(0xaab2c4), gfx.RGB(0x232438))
	}
}

func (g gauge) draw(dst *ebiten.Image, theme *ui.Theme, r image.Rectangle) {
	theme.Well(dst, r)
	pen := theme.Pen().Bold().Aligned(gfx.Right).Times(2)
	if bar := r.Inset(2); g.level > 0 {
		bar.Max.X = bar.Min.X + gfx.Round(float64(bar.Dx())*g.level)
		gfx.Fill(dst, bar, map[bool]gfx.Colour{false: theme.Accent, true: differing}[g.urgent])
	}
	r = ui.Padded(r, 6)
	lines := strings.Split(g.label, "\n")
	theme.Pen().Paragraph(dst, g.label, gfx.Centred(r, r.Dx(), len(lines)*gfx.Leading))
	if pen.Width(g.value) > r.Dx()-theme.Pen().Width(lines[0])-4 {
		pen.Scale = 1
	}
	if g.ink.A > 0 {
		pen.Colour, pen.Outline = g.ink, theme.Ink
	}
	pen.Label(dst, g.value, r)
}

const movesLabel = "Moves\n/ par"

var heartRed = gfx.RGB(0xe83838)

func movesGauge(made, par int) gauge {
	return gauge{label: movesLabel, value: fmt.Sprintf("%d/%d", made, par)}
}
