package engine

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
)

// Draw implements ebiten.Game. A screen that has not changed is not touched,
// which lets Ebitengine skip the frame and keeps a paused game cool.
func (a *app) Draw(screen *ebiten.Image) {
	fraction, draw := a.pacer.Frame(a.pace)
	defer a.meter.endFrame()
	defer a.meter.time()()
	if !draw || len(a.stack.layers) == 0 {
		return
	}
	gfx.Reserve()
	crash := attempt(func() { a.draw(screen, fraction) })
	if crash != nil {
		a.recoverFrom(crash)
	}
}

func (a *app) draw(screen *ebiten.Image, fraction float64) {
	canvas := a.window.Canvas()
	screen.Fill(gfx.Black)
	visible := a.stack.visible()
	for i, l := range visible {
		manner := MannerOf(l.scene)
		if manner.Secret && i < len(visible)-1 {
			drawCurtain(canvas, l)
			continue
		}
		// Each scene's hints show its own bindings, also beneath a menu.
		a.in.Use(a.keymapFor(l.ctx, manner))
		a.fraction = 1 // a scene beneath another stands still
		if i == len(visible)-1 {
			a.fraction = fraction
		}
		if drawer, ok := l.scene.(WindowDrawer); ok {
			drawer.DrawWindow(gfx.Clip(screen, a.window.Area), a.window.Area)
		}
		l.scene.Draw(canvas)
		if manner.Playing && i == len(visible)-1 {
			a.drawPauseGadget(canvas, l.ctx.Theme, manner)
			a.drawWaitingMedal(canvas)
		}
	}
	a.fraction = 1
	a.drawBlinds(canvas)
	a.notices.draw(canvas)
	a.window.Present(screen, a.settings.Monitor)
}

// drawCurtain stands in for a game that must not be studied while it is paused.
func drawCurtain(canvas *ebiten.Image, l layer) {
	if curtained, ok := l.scene.(Curtained); ok {
		curtained.DrawCurtain(canvas)
		return
	}
	canvas.Fill(gfx.Mix(l.ctx.Theme.Paper, gfx.Black, 0.3))
	var stripes gfx.Batch
	for y := 0; y < gfx.Height; y += 8 {
		stripes.Fill(gfx.Box(0, y, gfx.Width, 2), gfx.Fade(gfx.Black, 0.15))
	}
	stripes.Draw(canvas, nil)
}

func (a *app) drawPauseGadget(canvas *ebiten.Image, theme *ui.Theme, manner Manner) {
	if manner.Pointer == PointerCaptured {
		return
	}
	over := a.in.Device() == input.Mouse && a.in.Pointer().At.In(PauseGadget)
	ink := theme.Button(canvas, PauseGadget, ui.Look{Focused: over}).Colour
	for _, x := range []int{5, 10} {
		gfx.Fill(canvas, gfx.Box(PauseGadget.Min.X+x, PauseGadget.Min.Y+4, 2, 7), ink)
	}
}

// drawWaitingMedal hangs the latest on the pause gadget, the one place that every game keeps free.
func (a *app) drawWaitingMedal(canvas *ebiten.Image) {
	if len(a.medals) == 0 {
		return
	}
	const flight = 50 // ticks
	medal, at := a.medals[len(a.medals)-1], gfx.Centre(PauseGadget)
	if medal.age < flight {
		away := 1 - gfx.Smooth(gfx.Progress(medal.age-flight/2, flight/2))
		gfx.Pose{Centred: true}.Draw(canvas, "ui/large-medal", medal.frame, at.Add(image.Pt(gfx.Round(-24*away), gfx.Round(36*away))))
		return
	}
	gfx.Pose{Centred: true}.Draw(canvas, medal.icon, medal.frame, at.Add(image.Pt(0, 3)))
}

// drawBlinds opens black slats over a new scene, from the top down. The scene
// is already running and taking input behind them.
func (a *app) drawBlinds(canvas *ebiten.Image) {
	const slat, ticks = 12, 12
	age := a.tick - a.stageTick
	if age >= ticks {
		return
	}
	var slats gfx.Batch
	for y := 0; y < gfx.Height; y += slat {
		open := gfx.Clamp(1.5*gfx.Progress(age+1, ticks) - 0.5*float64(y)/gfx.Height)
		slats.Fill(gfx.Box(0, y, gfx.Width, gfx.Round(slat*(1-open))), gfx.Black)
	}
	slats.Draw(canvas, nil)
}
