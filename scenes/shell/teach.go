package shell

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
)

type teaching struct {
	*Page
	lesson *input.Lesson
	tick   int
}

// TeachPad is the page on which a gamepad's controls are learnt, one by one. It
// needs nothing of the pad to work, and no other device.
func TeachPad(ctx *engine.Context) engine.Scene {
	t := &teaching{Page: NewPage(ctx, "Teach a gamepad", 420, 250), lesson: input.NewLesson()}
	t.Buttons(
		&ui.Button{Label: "Skip", Tip: "Pass over a control that the pad lacks", Do: t.lesson.Skip},
		&ui.Button{Label: "Finish", Tip: "Keep what has been learnt so far", Do: t.finish},
		&ui.Button{Label: "Forget", Tip: "Return the pad to how it was before any teaching", Do: t.forget},
		t.Closer("Cancel"))
	t.Paint, t.Hints = t.paint, nil
	return t
}

func (t *teaching) Manner() engine.Manner { return engine.Manner{Overlay: true, AllKeys: true} }

func (t *teaching) Update() {
	t.tick++
	before, _ := t.lesson.Asking()
	t.lesson.Advance(t.ctx.In)
	if t.lesson.Over() {
		t.finish()
		return
	}
	if now, _ := t.lesson.Asking(); now != before {
		t.ctx.Sound.Play(ui.CueToggle)
	}
	t.ctx.In.SpendControls(input.Gamepad.Controls()...)
	t.Page.Update()
}

func (t *teaching) finish() {
	t.ctx.Pop()
	if !t.lesson.Usable() {
		t.ctx.Sound.Play(ui.CueBack)
		t.ctx.Notify("Nothing was changed: a pad needs a bottom button and four directions.")
		return
	}
	t.ctx.Host.SetWiring(t.lesson.Model, t.lesson.Wiring)
	t.ctx.Sound.Play(ui.CueConfirm)
	t.ctx.Notify("The gamepad is learnt.")
}

func (t *teaching) forget() {
	if t.lesson.Model == "" {
		t.ctx.Notify("First press a button on the pad.")
		return
	}
	t.ctx.Host.SetWiring(t.lesson.Model, nil)
	t.ctx.Notify("What was taught to that gamepad is forgotten.")
	t.ctx.Pop()
}

// padParts place each control on the picture, and say what to do with it where
// its label does not.
var padParts = map[input.Control]struct {
	area  image.Rectangle
	round bool
	ask   string
}{
	input.PadL2: {area: gfx.Box(36, 0, 30, 8)}, input.PadR2: {area: gfx.Box(154, 0, 30, 8)},
	input.PadL1: {area: gfx.Box(28, 10, 46, 8)}, input.PadR1: {area: gfx.Box(146, 10, 46, 8)},
	input.PadSelect: {area: gfx.Box(88, 42, 18, 8)}, input.PadStart: {area: gfx.Box(114, 42, 18, 8)},

	input.DpadUp:    {gfx.Box(42, 31, 12, 14), false, "Press up on the d-pad"},
	input.DpadDown:  {gfx.Box(42, 55, 12, 14), false, "Press down on the d-pad"},
	input.DpadLeft:  {gfx.Box(29, 44, 14, 12), false, "Press left on the d-pad"},
	input.DpadRight: {gfx.Box(53, 44, 14, 12), false, "Press right on the d-pad"},
	input.PadTop:    {gfx.Box(165, 29, 15, 15), true, "Press the top button"},
	input.PadBottom: {gfx.Box(165, 57, 15, 15), true, "Press the bottom button"},
	input.PadLeft:   {gfx.Box(151, 43, 15, 15), true, "Press the left button"},
	input.PadRight:  {gfx.Box(179, 43, 15, 15), true, "Press the right button"},

	input.PadL3:           {gfx.Box(77, 75, 14, 14), true, "Press the left stick in"},
	input.StickLeft:       {gfx.Box(69, 78, 8, 8), true, "Push the left stick left"},
	input.StickRight:      {gfx.Box(91, 78, 8, 8), true, "Push the left stick right"},
	input.StickUp:         {gfx.Box(80, 67, 8, 8), true, "Push the left stick up"},
	input.StickDown:       {gfx.Box(80, 89, 8, 8), true, "Push the left stick down"},
	input.PadR3:           {gfx.Box(129, 75, 14, 14), true, "Press the right stick in"},
	input.RightStickLeft:  {gfx.Box(121, 78, 8, 8), true, "Push the right stick left"},
	input.RightStickRight: {gfx.Box(143, 78, 8, 8), true, "Push the right stick right"},
	input.RightStickUp:    {gfx.Box(132, 67, 8, 8), true, "Push the right stick up"},
	input.RightStickDown:  {gfx.Box(132, 89, 8, 8), true, "Push the right stick down"},
}

// padShell is the ovals of the two grips and the two sticks' wells, behind the body.
var (
	padBody  = gfx.Box(40, 19, 140, 66)
	padShell = []image.Rectangle{
		gfx.Box(10, 19, 72, 66), gfx.Box(138, 19, 72, 66), gfx.Box(4, 38, 50, 78), gfx.Box(166, 38, 50, 78),
		gfx.Box(62, 60, 44, 44), gfx.Box(114, 60, 44, 44),
	}
)

func (t *teaching) paint(dst *ebiten.Image) {
	theme, body := t.ctx.Theme, t.Body()
	asked, asking := t.lesson.Asking()
	t.paintPad(dst, image.Pt(gfx.Centre(body).X-110, body.Min.Y+20), asked)

	seconds := (t.lesson.Left() + engine.TicksPerSecond - 1) / engine.TicksPerSecond
	question, advice := "Press any button on the pad", fmt.Sprintf("Or wait %d to leave it as it is.", seconds)
	if asking {
		question = cmp.Or(padParts[asked].ask, "Press "+asked.Label())
	}
	if len(t.lesson.Wiring) > 0 {
		advice = fmt.Sprintf("If the pad lacks it, press the bottom button or wait %d.", seconds)
	}
	line := func(y int) image.Rectangle { return gfx.Box(body.Min.X, y, body.Dx(), 13) }
	theme.Pen().In(theme.Dim).Aligned(gfx.Middle).Label(dst, strings.TrimSpace(t.lesson.Name), line(body.Min.Y))
	theme.Heading().Aligned(gfx.Middle).Label(dst, question, line(body.Max.Y-34))
	theme.Pen().Aligned(gfx.Middle).Label(dst, advice, line(body.Max.Y-17))
}

func (t *teaching) paintPad(dst *ebiten.Image, at image.Point, asked input.Control) {
	for _, coat := range []struct {
		grow, drop int
		colour     gfx.Colour
	}{{1, 3, gfx.Ink}, {1, 0, gfx.Ink}, {0, 3, gfx.RGB(0x363761)}, {0, 0, gfx.RGB(0x5c6180)}} {
		corner := at.Add(image.Pt(0, coat.drop))
		gfx.Fill(dst, padBody.Inset(-coat.grow).Add(corner), coat.colour)
		for _, oval := range padShell {
			gfx.Oval(dst, oval.Inset(-coat.grow).Add(corner), coat.colour)
		}
	}
	for _, control := range input.Syllabus {
		part, colour, shape := padParts[control], gfx.RGB(0x363761), gfx.Rounded
		if part.round {
			shape = gfx.Oval
		}
		area := part.area.Add(at)
		if _, learnt := t.lesson.Wiring[control]; learnt {
			colour = gfx.RGB(0x6cc070)
		} else if control == asked {
			colour = gfx.RGB(0xffd34e)
			shape(dst, area.Inset(-3), gfx.Fade(colour, 0.5+0.25*gfx.Wave(t.tick, 60)))
		}
		shape(dst, area, gfx.Ink)
		shape(dst, area.Inset(1), colour)
	}
}
