package snake

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/steer"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
	"coverdisk/scenes/snake/level"
	"coverdisk/scenes/snake/tour"
)

// Each place is a plot on the map, through which the road winds.
var plot = []string{
	"#######",
	"o.....o",
	".~~....",
	".~~:::.",
	"...:.:.",
	"::::.::",
	".......",
	"o......",
	".......",
}

const plotsAcross = 5

var plotSize = image.Pt(len(plot[0]), len(plot))

// places are the plots' names.
var places = [...]string{"The Green", "The Orchard", "The Beach", "The Market", "The Palace", "The Slopes", "The Tomb", "The Graveyard", "The Moon", "The Volcano"}

// roadway leads through a plot from its left, and stops has where along it each stage lies.
var (
	roadway = []image.Point{{0, 5}, {1, 5}, {2, 5}, {3, 5}, {3, 4}, {3, 3}, {4, 3}, {5, 3}, {5, 4}, {5, 5}, {6, 5}}
	stops   = [...]int{1, 6, 10}
	signs   = [...]image.Point{{1, 6}, {4, 2}, {5, 6}}
)

func plotOf(place int) *level.Screen {
	s := &level.Screen{Look: level.Looks[place], Size: plotSize}
	for y := range plotSize.Y {
		for x := range plotSize.X {
			tile, drawn := map[byte]level.Tile{'#': level.Wall, 'o': level.Obstacle, '~': level.Water, ':': level.Path}[plot[y][x]]
			if !drawn {
				tile = level.Ground
			}
			s.Tiles.Set(image.Pt(x, y), tile)
		}
	}
	return s
}

// atlas is the Tour's map.
type atlas struct {
	ctx    *engine.Context
	plots  []land
	road   []tour.Link // from its end, as a snake's cells run
	stops  []int       // how far from that end each stage lies
	signs  []*ui.Button
	bests  referee.Bests
	panel  *ui.Panel
	chosen int
	at     float64 // where the snake is, in cells from the road's end
	tick   int
	batch  gfx.Batch
}

func newAtlas(ctx *engine.Context) engine.Scene {
	a := &atlas{ctx: ctx, panel: ui.NewPanel(&ctx.Env)}
	origin := gfx.Centred(field, plotsAcross*plotSize.X*cell, 2*plotSize.Y*cell).Min
	a.road = []tour.Link{{At: image.Pt(-3, 5)}, {At: image.Pt(-2, 5)}, {At: image.Pt(-1, 5)}}
	for place := range places {
		a.lay(place, origin)
	}
	slices.Reverse(a.road)
	for i, stop := range a.stops {
		a.stops[i] = len(a.road) - 1 - stop
	}
	a.panel.Add(&ui.Button{Rect: gfx.Box(footing.Min.X, footing.Min.Y, 80, ui.RowHeight), Label: "Title page", Key: input.Back, Cue: ui.CueBack, Do: ctx.Pop})
	a.Return()
	a.at = float64(a.stops[a.chosen])
	return a
}

// lay puts a plot on the map. The road runs out along the top, down the side and back along the bottom.
func (a *atlas) lay(place int, origin image.Point) {
	back, screen := place >= plotsAcross, plotOf(place)
	corner, mirror := image.Pt(place*plotSize.X, 0), func(p image.Point) image.Point { return p }
	if back {
		corner, screen = image.Pt((2*plotsAcross-1-place)*plotSize.X, plotSize.Y), screen.Mirrored(true, false)
		mirror = func(p image.Point) image.Point { return image.Pt(plotSize.X-1-p.X, p.Y) }
	}
	a.plots = append(a.plots, land{screen, origin.Add(corner.Mul(cell))})
	for y := roadway[0].Y + 1; place == plotsAcross && y < plotSize.Y+roadway[0].Y; y++ {
		a.road = append(a.road, tour.Link{At: image.Pt(corner.X+plotSize.X-1, y)})
		a.plots[place-1+y/plotSize.Y].Tiles.Set(image.Pt(plotSize.X-1, y%plotSize.Y), level.Path)
	}
	for n, sign := range signs {
		i, at := len(a.stops), a.plots[place].middle(mirror(sign))
		a.stops = append(a.stops, len(a.road)+stops[n])
		button := &ui.Button{Rect: gfx.Box(at.X-15, at.Y-10+[]int{4, -6, 4}[n], 30, 24), Off: func() bool { return !a.open(i) }, Do: func() { a.play(i) }}
		button.Paint = func(dst *ebiten.Image, r image.Rectangle, look ui.Look) { a.paintSign(dst, r, look, i) }
		a.signs = append(a.signs, button)
		a.panel.Add(button)
	}
	for _, at := range roadway {
		a.road = append(a.road, tour.Link{At: mirror(at).Add(corner)})
	}
}

func (a *atlas) stars(stage int) int { return a.bests.Stars(tour.Stages()[stage].ID) }

// open lets a player pass by one stage, so that none is a wall.
func (a *atlas) open(stage int) bool {
	return stage == 0 || a.stars(stage) > 0 || a.stars(stage-1) > 0 || stage > 1 && a.stars(stage-2) > 0
}

func (a *atlas) play(stage int) { shell.Choose(a.ctx, referee.Setup{Level: tour.Stages()[stage].ID}) }

func (a *atlas) Manner() engine.Manner { return engine.Manner{Lobby: true} }

// Return stands at the stage after the furthest that is cleared.
func (a *atlas) Return() {
	a.bests, a.chosen = a.ctx.Ledger().Bests(tourID), 0
	for i := range a.signs {
		if a.stars(i) > 0 {
			a.chosen = min(i+1, len(a.signs)-1)
		}
	}
	a.panel.Focus(a.signs[a.chosen])
}

func (a *atlas) Update() {
	a.tick++
	step := a.ctx.In.Direction().X
	if a.chosen >= len(a.signs)/2 {
		step = -step
	}
	// Left and right follow the road.
	if to := a.chosen + step; step != 0 && a.panel.Focused() == a.signs[a.chosen] && to >= 0 && to < len(a.signs) {
		a.panel.Focus(a.signs[to])
		a.ctx.Sound.Play(ui.CueMove)
	} else {
		a.panel.Update()
	}
	if i := slices.IndexFunc(a.signs, func(b *ui.Button) bool { return a.panel.Focused() == b }); i >= 0 {
		a.chosen = i
	}
	if a.open(a.chosen) {
		a.at = gfx.Lerp(a.at, float64(a.stops[a.chosen]), 0.12)
	}
}

func (a *atlas) paintSign(dst *ebiten.Image, r image.Rectangle, look ui.Look, stage int) {
	pose, pen := gfx.Pose{Centred: true}, gfx.Pen{Colour: gfx.White, Outline: gfx.Ink, Align: gfx.Middle}
	if look.Off {
		pose.Tint, pen.Colour = gfx.RGB(0x606080), gfx.RGB(0x8080a0)
	}
	pose.Draw(dst, "snake/sign", 0, gfx.Centre(r))
	pen.Bold().Write(dst, strconv.Itoa(stage+1), gfx.Centre(r).X, r.Min.Y+2)
	pen.In(gfx.RGB(0xfad648)).Write(dst, strings.Repeat("★", a.stars(stage)), gfx.Centre(r).X, r.Min.Y+13)
}

func (a *atlas) Draw(dst *ebiten.Image) {
	drawBorder(dst)
	gfx.Fill(dst, field, gfx.RGB(0x000030))
	for place, l := range a.plots {
		view := gfx.Clip(dst, l.bounds())
		l.draw(view, &a.batch, a.tick)
		l.drawWeather(view, &a.batch, a.tick)
		pen := gfx.Pen{Colour: gfx.White, Outline: gfx.Ink, Align: gfx.Middle}.Bold()
		if place == len(places)-1 {
			gfx.Pose{Centred: true}.Draw(view, "snake/head-cinder", int(steer.Down)*int(faces)+a.tick/50%2*int(gaping), l.middle(image.Pt(5, 2)).Add(image.Pt(-cell/2, 4+gfx.Round(2*gfx.Wave(a.tick, 90)))))
		}
		if a.open(3 * place) {
			bystander{crowd: sceneries[l.Look].crowd, id: place}.draw(dst, l.middle(image.Pt(3, 8)), a.tick)
		} else {
			gfx.Fill(view, l.bounds(), gfx.Fade(gfx.RGB(0x000030), 0.62))
			pen.Colour = ui.CPC.Dim
		}
		pen.Write(dst, places[place], gfx.Centre(l.bounds()).X, l.origin.Y+1)
		gfx.Frame(dst, l.bounds(), gfx.Fade(gfx.Ink, 0.5))
	}
	road := land{origin: a.plots[0].origin}
	x0, y0 := road.along(a.road, a.at+0.3, 0)
	x1, y1 := road.along(a.road, a.at, 0)
	serpent{length: 2.6, tick: a.tick, heading: headingOf(x1-x0, y1-y0),
		spine: func(behind float64) (x, y float64) { return road.along(a.road, a.at+behind, gfx.Clamp(behind)) }}.draw(gfx.Clip(dst, field), &a.batch)
	a.panel.Draw(dst)

	stage, won := tour.Stages()[a.chosen], 0
	for i := range a.signs {
		won += a.stars(i)
	}
	note := "Clear one of the two stages before it."
	if best := a.bests[stage.ID].Score; best.Value > 0 {
		note = fmt.Sprintf("Your best: %d steps. Par is %d, and the streak %d.", -best.Tie, stage.Par, stage.Streak)
	} else if a.open(a.chosen) {
		note = stage.Note
	}
	drawBanner(dst, stage.Name, note, a.tick)
	ui.CPC.Pen().Bold().Aligned(gfx.Middle).Label(dst, fmt.Sprintf("★ %d of %d", won, 3*len(a.signs)), footing)
	ui.HintBar{Rect: footing, Align: gfx.Right}.Draw(dst, &a.ctx.Env, ui.Says("Move", ui.Arrows...), ui.Says("Play", input.Confirm))
}
