package yaboing

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/yaboing/hunt"
)

var (
	benchBlue, benchBlack, benchOrange = ui.Workbench13.Paper, ui.Workbench13.OnAccent, ui.Workbench13.Accent

	playfield = gfx.Box(0, 16, hunt.Field.Max.X, 326)
	clockBar  = gfx.Box(196, 3, 372, 10)
	guruAlert = gfx.Box(0, 16, hunt.Field.Max.X, 44)
)

const (
	flightTicks = 16
	guruTicks   = 80
	wakeTicks   = 7
	previewNear = 76 // pixels from the pointer
)

// bench is the Workbench on which every mode is shown.
type bench struct {
	ctx    *engine.Context
	tick   int
	sparks gfx.Particles
	guruAt int
	flying bool // the balls moved in the last tick
}

func newBench(ctx *engine.Context) *bench { return &bench{ctx: ctx, guruAt: -guruTicks} }

// pass lets a tick go by.
func (b *bench) pass() {
	b.tick, b.flying = b.tick+1, false
	b.sparks.Update()
}

// tickTock sounds the last seconds of a clock.
func (b *bench) tickTock(left int) {
	if left <= hunt.Warning && left%(engine.TicksPerSecond/2) == 0 {
		b.ctx.Sound.PlayWith(cueTick, audio.Tone{Pitch: float64(hunt.Warning-left) / 50})
	}
}

// drawWorkbench is the empty screen, with one of the backdrops.
func drawWorkbench(dst *ebiten.Image, backdrop int, jolt image.Point) {
	dst.Fill(benchBlack)
	gfx.Fill(dst, gfx.Box(0, 0, gfx.Width, playfield.Min.Y), gfx.White)
	gfx.Fill(dst, image.Rect(playfield.Max.X+2, playfield.Min.Y, gfx.Width, playfield.Max.Y), benchBlue)
	gfx.Sprite(gfx.Clip(dst, playfield), "yaboing/backdrop", backdrop, jolt)
}

// drawGuru is the Amiga's famous alert. It lies beneath the balls, so that play goes on.
func (b *bench) drawGuru(dst *ebiten.Image) {
	if age := b.tick - b.guruAt; age < guruTicks {
		b.drawAlert(dst, "Software Failure.  You divided by zero.\nGuru Meditation #00000005.EMPTY STACK", age)
	}
}

func (b *bench) drawAlert(dst *ebiten.Image, text string, age int) {
	red := gfx.Pen{Colour: gfx.RGB(0xff2200), Align: gfx.Middle}.Bold()
	gfx.Fill(dst, guruAlert, gfx.Black)
	if age/20%2 == 0 || !b.ctx.Settings().Flashing {
		for inset := 1; inset < 4; inset++ {
			gfx.Frame(dst, guruAlert.Inset(inset), red.Colour)
		}
	}
	red.Paragraph(dst, text, guruAlert.Inset(10))
}

// shout is the pen for words that stand on the field.
var shout = gfx.Pen{Colour: gfx.White, Outline: benchBlack, Align: gfx.Middle}.Bold()

// drawBubble puts a few words above a place, or below it at the top of the field.
func drawBubble(dst *ebiten.Image, text string, ground gfx.Colour, at image.Point, clear int) {
	pen := gfx.Pen{Colour: benchBlack, Align: gfx.Middle}.Bold()
	width := pen.Width(text) + 8
	bubble := gfx.Box(min(max(at.X-width/2, 1), playfield.Max.X-width-1), at.Y-clear-17, width, 13)
	if bubble.Min.Y < playfield.Min.Y {
		bubble = bubble.Add(image.Pt(0, 2*clear+21))
	}
	gfx.Rounded(dst, bubble.Inset(-1), benchBlack)
	gfx.Rounded(dst, bubble, ground)
	pen.Label(dst, text, bubble)
}
