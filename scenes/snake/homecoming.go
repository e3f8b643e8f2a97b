package snake

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/steer"
	"coverdisk/engine/ui"
	"coverdisk/scenes/snake/level"
	"coverdisk/scenes/snake/tour"
)

// homecoming is the Tour's ending: the snake goes home through every place, crowned,
// and gives each crowd back.
type homecoming struct {
	ctx       *engine.Context
	plots     []*level.Screen
	stars     int
	tick      int
	fireworks gfx.Particles
	batch     gfx.Batch
}

const (
	plotTicks = 100
	homeTicks = len(places) * plotTicks
)

func newHomecoming(ctx *engine.Context) engine.Scene {
	h := &homecoming{ctx: ctx}
	h.stars = ctx.Ledger().Bests(tourID).AllStars()
	for place := range slices.Backward(places[:]) {
		s := &level.Screen{Look: level.Looks[place], Size: image.Pt(14, level.MaxHeight)}
		for y := range s.Size.Y {
			for x := range s.Size.X {
				tile := level.Ground
				switch {
				case y == 0 || y == s.Size.Y-1:
					tile = level.Wall
				case y >= 10 && y <= 12:
					tile = level.Path
				case y >= 15 && y <= 16 && x >= 4 && x <= 9:
					tile = level.Water
				case (y == 7 || y == 15) && x%11 == 1:
					tile = level.Obstacle
				}
				s.Tiles.Set(image.Pt(x, y), tile)
			}
		}
		h.plots = append(h.plots, s)
	}
	ctx.Sound.Play(cueEnding)
	return h
}

func (h *homecoming) Update() {
	h.tick++
	h.fireworks.Update()
	switch {
	case h.tick < homeTicks && h.tick%plotTicks == plotTicks/4:
		h.ctx.Sound.PlayWith(cueBurp, audio.Tone{Pitch: float64(h.tick / plotTicks), Gain: -5})
	case h.tick == homeTicks:
		h.ctx.Sound.Play(cueEnding)
	case h.tick > homeTicks && h.tick%16 == 0:
		launchRocket(&h.fireworks, h.tick)
	}
	if in := h.ctx.In; h.tick > settle && (in.Pressed(input.Confirm) || in.Pressed(input.Click) || in.Pressed(input.Back)) {
		if h.tick >= homeTicks {
			h.ctx.Leave()
		}
		h.tick = max(h.tick, homeTicks-1)
	}
}

func (h *homecoming) Draw(canvas *ebiten.Image) {
	drawBorder(canvas)
	dst, width := gfx.Clip(canvas, field), h.plots[0].Size.X*cell
	travelled := (float64(h.tick) - 1 + h.ctx.Fraction()) * float64(width) / plotTicks
	journey := float64(len(h.plots) * width)
	camera := gfx.Round(min(max(travelled-float64(field.Dx())/2, 0), journey-float64(field.Dx())))
	head := float64(field.Min.X-camera) + min(travelled, journey-float64(width)/2)
	for i, s := range h.plots {
		l := land{s, field.Min.Add(image.Pt(i*width-camera, 0))}
		if !l.bounds().Overlaps(field) {
			continue
		}
		l.draw(dst, &h.batch, h.tick)
		for n := range 12 {
			home := l.middle(image.Pt(2+n/2*2, 8+n%2*6))
			if t := gfx.Progress(h.tick-i*plotTicks-plotTicks/4-3*n, 30); t > 0 {
				at := gfx.Between(l.middle(image.Pt(4, 11)), home, t).Sub(image.Pt(0, gfx.Round(50*gfx.Arc(t))))
				bystander{crowd: sceneries[s.Look].crowd, id: n, mood: cheering}.draw(dst, at, h.tick)
			}
		}
	}
	slim := gfx.Progress(h.tick, homeTicks)
	body := serpent{charm: charm{hat: "crown"}, length: 14 - 6*slim, stout: gfx.Round(9 * (1 - slim)), heading: steer.Right, tick: h.tick,
		spine: func(behind float64) (x, y float64) {
			return head - behind*cell, float64(field.Min.Y+11*cell+cell/2) + 7*min(behind, 1)*math.Sin(behind*1.3-float64(h.tick)/7)
		}}
	if h.tick < homeTicks && (h.tick+3*plotTicks/4)%plotTicks < 36 {
		body.face = gaping
	}
	body.draw(dst, &h.batch)
	h.fireworks.Draw(dst, h.ctx.Fraction())

	label := "Skip"
	if h.tick < homeTicks {
		drawBanner(canvas, "Homeward", "With Old Cinder put out, everyone can come out again.", h.tick)
	} else {
		label = "Map"
		drawBanner(canvas, "Home", "Not a scratch on any of them.", h.tick-homeTicks)
		drawPlacard(canvas, field.Max, "The End", fmt.Sprintf("You have %d of the %d stars.", h.stars, 3*len(tour.Stages())), h.tick-homeTicks)
	}
	ui.HintBar{Rect: footing, Align: gfx.Right}.Draw(canvas, &h.ctx.Env, ui.Says(label, input.Confirm))
}
