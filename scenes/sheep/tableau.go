package sheep

import (
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/sheep/battle"
)

// resultPage leaves the winners in view.
var resultPage = gfx.Box(342, 34, 284, 226)

// drawPyramid stands a herd on each other's backs, the longest at the bottom.
func drawPyramid(dst *ebiten.Image, herd herd, absent [battle.Animals]bool, foot image.Point, tick int) {
	const scale, tier = 2, 38
	for i, length := range battle.Lengths {
		if absent[i] {
			continue
		}
		at := foot.Add(image.Pt(-length*cell, -scale*cell)).Add(hop((tick + 60 - 4*i) % 44).Mul(min(i, 2)))
		pose := gfx.Pose{Scale: scale}
		pose.Draw(dst, "sheep/"+herd.kind+"-across-"+strconv.Itoa(i), (tick/11+i)%2, at)
		pose.Draw(dst, headSprite(herd.kind, i), (tick/22+i)%2*munching, at.Add(image.Pt(scale*cell*(length-1), 0)))
		foot = foot.Sub(image.Pt(8, tier))
	}
}

// drawTableau is the winners on their hill, and the last word of the boss, if there is one.
func drawTableau(dst *ebiten.Image, s *stage, who *boss) {
	winner, _ := s.game.Winner()
	gfx.Sprite(dst, "sheep/hilltop", int(winner), image.Point{})
	drawPyramid(dst, herds[winner], s.game.View(winner.Other()).Absent, image.Pt(176, 266), s.tick)
	if who == nil {
		return
	}
	mood, words := dazed, who.loses
	if winner == battle.Computer {
		mood, words = munching, who.wins
	}
	gfx.Sprite(dst, who.portrait(), mood, image.Pt(20, 270))
	drawPlank(dst, gfx.Box(14, 324, 68, 15))
	carved.Bold().Label(dst, s.foe(), gfx.Box(14, 324, 68, 15))
	drawSpeech(dst, gfx.Box(88, 286, 236, 26), words)
}

// finale is the end of the Drive.
type finale struct {
	ctx    *engine.Context
	tick   int
	petals gfx.Particles
}

var (
	finaleHints = []ui.Hint{ui.Says("Back to the map", input.Confirm)}
	petalBurst  = &gfx.Burst{Count: 26, Speed: 2.4, Lift: 1, Gravity: 0.03, Drag: 0.04, Life: 110, Colours: []gfx.Colour{gold, gfx.White, gfx.RGB(0xfa94bc)}}
)

func (f *finale) Update() {
	if f.tick == 0 {
		f.ctx.Sound.Play(cueWin)
	}
	f.tick++
	f.petals.Update()
	if f.tick%20 == 0 {
		f.petals.Emit(petalBurst, image.Pt(gfx.Scatter(f.tick, 1)%gfx.Width, 20+gfx.Scatter(f.tick, 2)%100))
	}
	if in := f.ctx.In; f.tick > cheerTicks && (in.Pressed(input.Confirm) || in.Pressed(input.Back) || in.Pressed(input.Click)) {
		f.ctx.Pop()
	}
}

func (f *finale) Draw(dst *ebiten.Image) {
	gfx.Sprite(dst, "sheep/hilltop", 0, image.Point{})
	drawPyramid(dst, herds[battle.Player], [battle.Animals]bool{}, image.Pt(176, 300), f.tick)
	outlined.Bold().In(gold).Times(3).Aligned(gfx.Middle).Write(dst, "The high pasture!", 190, 14)
	outlined.Bold().Aligned(gfx.Middle).Write(dst, "Twelve fields, five wolves, and grass all summer.", 176, 314)
	for n := range bosses {
		who := &bosses[len(bosses)-1-n]
		at := image.Pt(gfx.Width-gfx.Round(float64(240-18*(n%2))*gfx.EaseOut(gfx.Progress(f.tick-50*n, 30))), 44+58*n)
		drawPortrait(dst, who.portrait(), dazed, at)
		drawSpeech(dst, gfx.Box(at.X+68, at.Y+16, 124, 22), who.farewell)
	}
	f.petals.Draw(dst, f.ctx.Fraction())
	hintBar.Draw(dst, &f.ctx.Env, finaleHints...)
}

// drawPortrait frames a face.
func drawPortrait(dst *ebiten.Image, face string, mood int, at image.Point) {
	r := gfx.Box(at.X, at.Y, 56, 56)
	gfx.Rounded(dst, r.Inset(-1), gfx.Ink)
	gfx.Fill(dst, r, gfx.RGB(0x5c4c9c))
	gfx.Oval(dst, r.Inset(3), gfx.RGB(0x8470c0))
	gfx.Pose{Centred: true}.Draw(dst, face, mood, gfx.Centre(r))
}
