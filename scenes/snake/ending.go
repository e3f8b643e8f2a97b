package snake

import (
	"cmp"
	"image"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/snake/level"
)

// The ending's acts begin at these ticks.
const (
	rumble = 170
	burp   = 290
	party  = 560
	encore = 800
)

const (
	everyone = 200
	flight   = 50 // ticks, from the snake's mouth to the grass
)

var ring = circuit{gfx.Centre(field).Add(image.Pt(0, 26)), image.Pt(262, 100)}

// fairground is the lawn with a wood all round the ring.
var fairground = sync.OnceValue(func() *level.Screen {
	s := *lawn()
	for y := range s.Tiles {
		for x := range s.Tiles[y] {
			at := field.Min.Add(image.Pt(x*cell+cell/2, y*cell+cell/2)).Sub(ring.centre)
			beyond := math.Hypot(float64(max(max(at.X, -at.X)-ring.radius.X+ring.radius.Y, 0)), float64(at.Y)) - float64(ring.radius.Y)
			if beyond > 26 && gfx.Scatter(x, y)%5 > 0 {
				s.Tiles[y][x] = level.Obstacle
			} else if math.Abs(beyond) < 15 {
				s.Tiles[y][x] = level.Path
			}
		}
	}
	return &s
})

// ending is what comes after the tenth screen: the snake gives everybody back.
type ending struct {
	ctx       *engine.Context
	charm     charm
	score     int
	tick      int
	fireworks gfx.Particles
	batch     gfx.Batch
}

func newEnding(ctx *engine.Context, charm charm, score int) *ending {
	return &ending{ctx: ctx, charm: charm, score: score}
}

func (e *ending) Update() {
	e.tick++
	e.fireworks.Update()
	switch tick := e.tick; {
	case tick == rumble:
		e.ctx.Sound.PlayWith(cueBurp, audio.Tone{Pitch: -7, Gain: -6})
	case tick == burp:
		e.ctx.Sound.Play(cueBurp)
	case tick > burp && tick < burp+everyone && tick%12 == 0:
		e.ctx.Sound.PlayWith(cuePanic, audio.Tone{Pitch: float64(tick%7 - 3)})
	case tick == party:
		e.ctx.Sound.Play(cueEnding)
	case tick > party && tick%14 == 0:
		launchRocket(&e.fireworks, tick)
	}
	if in := e.ctx.In; e.tick > settle && (in.Pressed(input.Confirm) || in.Pressed(input.Click) || in.Pressed(input.Back)) {
		e.skip()
	}
}

// skip goes to the next act, or back to the game after the last.
func (e *ending) skip() {
	for _, act := range []int{rumble, burp, party, encore} {
		if e.tick < act-1 {
			e.tick = act - 1
			return
		}
	}
	e.ctx.Sound.Play(ui.CueConfirm)
	e.ctx.Pop()
}

func (e *ending) story() (headline, line string) {
	switch {
	case e.tick < rumble:
		return "Two hundred people", "The snake came home to the green, and could hardly move."
	case e.tick < burp:
		return "Oh dear", "Something that it ate was disagreeing with it. Loudly."
	case e.tick < party:
		return "BURP!", "Out they all came: a little damp, but none the worse."
	case e.tick < encore:
		return "The best ride of their lives", "They agreed on that, and threw the snake a party."
	}
	return "The End", "Except that now they all want another go. Faster, this time."
}

func (e *ending) Draw(canvas *ebiten.Image) {
	drawBorder(canvas)
	dst := gfx.Clip(canvas, field)
	land{fairground(), field.Min}.draw(dst, &e.batch, e.tick)
	gfx.Fill(dst, field, gfx.Fade(gfx.RGB(0x101040), 0.25+0.3*gfx.Progress(e.tick-burp, party-burp)))
	body := e.serpent()
	e.drawCrowd(dst, false)
	body.draw(dst, &e.batch)
	e.drawCrowd(dst, true)
	e.drawBunting(dst)
	e.fireworks.Draw(dst, e.ctx.Fraction())

	headline, line := e.story()
	pen := gfx.Pen{Colour: ui.CPC.Ink, Outline: gfx.Ink, Shadow: gfx.Ink, Align: gfx.Middle}
	pen.Bold().Times(3).Write(dst, headline, gfx.Centre(field).X, field.Min.Y+8)
	pen.In(gfx.White).Bold().Write(dst, line, gfx.Centre(field).X, field.Min.Y+44)
	ui.CPC.Heading().Aligned(gfx.Middle).Label(canvas, "ALL TEN SCREENS CLEARED  ·  "+ui.Number(e.score)+" POINTS", panel)
	label := "Go on"
	if e.tick >= encore {
		label = "Go round again"
	}
	ui.HintBar{Rect: footing, Align: gfx.Right}.Draw(canvas, &e.ctx.Env, ui.Says(label, input.Confirm))
	if e.charm.greenScreen {
		greenScreen(canvas)
	}
}

// drawBunting lets down a string of flags for the party.
func (e *ending) drawBunting(dst *ebiten.Image) {
	drop := gfx.Round(110 * gfx.EaseOut(gfx.Progress(e.tick-party, 40)))
	for x := range field.Dx() {
		y := field.Min.Y - 50 + drop + gfx.Round(18*gfx.Arc(float64(x%148)/148))
		e.batch.Fill(gfx.Box(field.Min.X+x, y, 1, 1), gfx.White)
		if tip := 4 - max(x%12-4, 4-x%12); tip >= 0 {
			e.batch.Fill(gfx.Box(field.Min.X+x, y+1, 1, 2*tip+1), rainbow[x/12%len(rainbow)][1])
		}
	}
	e.batch.Draw(dst, nil)
}

// halt is how far round the ring the snake has come when it stops.
const halt = 190

func (e *ending) serpent() serpent {
	travelled := halt - 130*(1-gfx.EaseOut(gfx.Progress(e.tick, rumble))) + 2*float64(max(e.tick-party, 0))
	const length = 30
	body := ring.serpent(e.charm, length, travelled, e.tick)
	out := gfx.Progress(e.tick-burp, everyone)
	for bulge := 1.4; bulge < length-2; bulge += 1.3 {
		at := bulge - out*length
		if e.tick >= rumble && e.tick < burp {
			at += 0.3 * gfx.Wave(e.tick+int(9*bulge), 16)
		}
		body.bulges = append(body.bulges, at)
	}
	if e.tick >= rumble && e.tick < burp {
		body.face = dazed
	} else if out > 0 && out < 1 {
		body.face = gaping
	}
	return body
}

// drawCrowd draws those who have landed, or those still in the air. They come
// out last eaten first, and stand in rows within the ring.
func (e *ending) drawCrowd(dst *ebiten.Image, flying bool) {
	const across = 25
	x, y := ring.at(halt)
	for place := range everyone {
		turn := place * 77 % everyone
		age := e.tick - burp - turn
		if age < 0 || age < flight != flying {
			continue
		}
		row, column := place/across, place%across
		spacing := 18.5 - 0.35*math.Pow(float64(row)-3.5, 2)
		spot := ring.centre.Add(image.Pt(gfx.Round(spacing*float64(column-across/2))+gfx.Scatter(place, 3)%5-2, 19*row-68+gfx.Scatter(place, 4)%5))
		t, pose := gfx.Progress(age, flight), panicking
		at := gfx.Between(image.Pt(int(x)+8, int(y)), spot, t).Sub(image.Pt(0, gfx.Round(70*gfx.Arc(t))))
		if e.tick >= party {
			pose, at.Y = waving, at.Y-gfx.Round(5*gfx.Arc(float64((e.tick+3*(across-column))%60)/20))
		} else if !flying {
			pose = winded
		}
		home := level.Ten()[(everyone-1-turn)/20]
		figure(dst, cmp.Or(e.charm.crowd, sceneries[home.Look].crowd), place, pose, (e.tick+place)/8, at)
	}
}

func launchRocket(fireworks *gfx.Particles, tick int) {
	rocket := &gfx.Burst{Count: 110, Speed: 3.4, Gravity: 0.02, Drag: 0.04, Life: 70, Colours: rainbow[tick/14%len(rainbow)][1:3]}
	fireworks.Emit(rocket, field.Min.Add(image.Pt(40+gfx.Scatter(tick, 0)%(field.Dx()-80), 70+gfx.Scatter(tick, 1)%130)))
}
