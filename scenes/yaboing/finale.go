package yaboing

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
)

// finale is the end of Targets: the mended machine runs the Boing demo, and the Guru rides the ball.
type finale struct {
	*bench
	words []string
}

const bounceTicks = 70

var (
	demoWall  = gfx.Box(96, 20, 448, 256)
	lastWords = []string{"Kickstart is mended, and the ball bounces again.", "The Guru had only wanted something to do.", "He has given up meditation for exercise."}
)

func newFinale(ctx *engine.Context) engine.Scene {
	return &finale{newBench(ctx), append(slices.Clip(lastWords), starTally(ctx.Ledger().Bests(targetsID)))}
}

func (f *finale) Manner() engine.Manner { return engine.Manner{} }

func (f *finale) ball(tick float64) image.Point {
	across := math.Abs(math.Mod(tick/(4*bounceTicks), 2) - 1)
	return image.Pt(gfx.Round(gfx.Lerp(490, 150, across)), 240-gfx.Round(86*gfx.Arc(math.Mod(tick/bounceTicks, 1))))
}

func (f *finale) Update() {
	f.pass()
	if f.tick%bounceTicks == 0 {
		f.ctx.Sound.PlayWith(cueDigit, audio.Tone{Pitch: -12})
		f.sparks.Emit(jackpot, f.ball(float64(f.tick)).Add(image.Pt(0, 55)))
	}
	if in := f.ctx.In; f.tick > bounceTicks && (in.Pressed(input.Confirm) || in.Pressed(input.Click) || in.Pressed(input.Back)) {
		f.ctx.Replace(func() engine.Scene { return pickStage(f.ctx) })
	}
}

func (f *finale) Draw(dst *ebiten.Image) {
	const square = 32
	purple, middle := gfx.RGB(0xaa22aa), gfx.Centre(demoWall).X
	dst.Fill(gfx.RGB(0xaaaaaa))
	var grid gfx.Batch
	for x := demoWall.Min.X; x <= demoWall.Max.X; x += square {
		grid.Fill(gfx.Box(x, demoWall.Min.Y, 1, demoWall.Dy()), purple)
		grid.Line(image.Pt(x, demoWall.Max.Y), image.Pt(x+(x-middle)/4, demoWall.Max.Y+square), purple)
	}
	for y := demoWall.Min.Y; y <= demoWall.Max.Y; y += square {
		grid.Fill(gfx.Box(demoWall.Min.X, y, demoWall.Dx(), 1), purple)
	}
	for _, below := range []int{7, 18, square} {
		wider := demoWall.Dx() / 8 * below / square
		grid.Fill(gfx.Box(demoWall.Min.X-wider, demoWall.Max.Y+below, demoWall.Dx()+2*wider, 1), purple)
	}
	grid.Draw(dst, nil)
	for i, face := range []string{"flip", "dusty"} {
		fan := actor{face: face, mood: gleeful, until: math.MaxInt}
		fan.draw(dst, image.Pt(56+528*i, 252), f.tick+8*i, 2)
	}
	at := f.ball(float64(f.tick) + f.ctx.Fraction())
	gfx.Oval(dst, gfx.Box(at.X-30, at.Y-48, 110, 104), gfx.Fade(benchBlack, 0.3))
	gfx.Pose{Centred: true}.Draw(dst, "yaboing/big-ball", at.X/4, at)
	gfx.Pose{Centred: true, Scale: 2}.Draw(dst, "yaboing/face-guru", int(gleeful), at.Sub(image.Pt(0, 94)))
	f.sparks.Draw(dst, f.ctx.Fraction())
	gfx.Fill(dst, gfx.Box(0, 316, gfx.Width, gfx.Height-316), benchBlack)
	shout.Times(2).Write(dst, f.words[f.tick/(3*bounceTicks)%len(f.words)], middle, 319)
	hintBar.Draw(dst, &f.ctx.Env, ui.Says("Back to the stages", input.Confirm))
}
