package yaboing

import (
	"cmp"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/font"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/duel"
	"coverdisk/scenes/yaboing/hunt"
)

// corners tell the seats apart.
var corners = [duel.Seats]struct {
	colour  gfx.Colour
	pointer string
	card    image.Rectangle
}{
	{benchOrange, "yaboing/pointer", gfx.Box(481, 19, 155, 159)},
	{mint, "yaboing/pointer-2", gfx.Box(481, 181, 155, 159)},
}

const stackHeight = ui.TitleHeight + calc.Places*placeHeight

// duellist is a seat as it is shown.
type duellist struct {
	*hunter
	actor actor
	name  string
	rival *rival // nil for a person
}

// court is a duel as it is shown. By itself it is the replay and the preview.
type court struct {
	*bench
	match  *duelMatch
	duel   *duel.Duel
	sides  [duel.Seats]*duellist
	ended  int
	podium bool // the two have made room for the result
}

func newCourt(ctx *engine.Context, m *duelMatch) *court {
	c := &court{bench: newBench(ctx), match: m, duel: m.State}
	for seat, corner := range corners {
		window := corner.card
		window.Min.Y = window.Max.Y - stackHeight
		side := &duellist{hunter: newHunter(c.bench, window, m.State.Sides[seat].Pointer), actor: actor{face: rivalOn(m.Setup, seat).face}}
		side.accent, c.sides[seat] = corner.colour, side
		if person := m.Setup.Seats[seat]; person != nil {
			side.name = person.Name
			continue
		}
		side.rival = rivalOn(m.Setup, seat)
		side.name = side.rival.name
		side.actor.feel(0, calm, side.rival.hello)
	}
	return c
}

func (c *court) animate() {
	c.pass()
	for _, side := range c.sides {
		side.trail()
	}
	if c.match.Over() {
		c.ended++
	}
}

func (c *court) Update() {
	c.animate()
	if !c.match.Over() {
		c.follow(c.match.Step())
	}
}

func (c *court) Over() bool { return c.ended > duel.Interval }

func (c *court) follow(events duel.Events) {
	d, sound := c.duel, c.ctx.Sound
	c.flying = true
	for seat, side := range c.sides {
		side.pointer = d.Sides[seat].Pointer
		if events.Swung[seat] {
			sound.Play(cueSwing)
		}
		if events.Begun {
			side.caught = nil
		}
		for _, catch := range events.Catches[seat] {
			side.celebrate(catch)
			if catch.Ball.Gait == hunt.Batted && catch.After.Top().Value < catch.Before.Top().Value {
				side.actor.feel(c.tick, hurt, "Ouch!")
				c.sides[1-seat].actor.feel(c.tick, gleeful, "Bullseye!")
			}
		}
	}
	for _, hit := range events.Hits {
		sound.PlayWith(cueBat, audio.Tone{Pitch: 2 * float64(min(hit.Rally, 7)-1)})
		c.sparks.Emit(catchBursts["darting"], hit.At)
	}
	switch {
	case events.Called:
		c.call()
	case events.Offered:
		sound.Play(cueWake)
	case events.Begun:
		sound.Play(ui.CueGo)
	case d.Break == 0:
		c.tickTock(d.Left)
	}
}

// call has both react to the end of a bout.
func (c *court) call() {
	if c.duel.Left == 0 {
		c.ctx.Sound.Play(cueTime)
	}
	if c.duel.Last == duel.Nobody {
		return
	}
	winner, loser, nobody := c.sides[c.duel.Last], c.sides[1-c.duel.Last], &rival{}
	winner.actor.feel(c.tick+duel.Interval-speechTicks+1, gleeful, cmp.Or(winner.rival, nobody).won)
	loser.actor.feel(c.tick+duel.Interval-speechTicks+1, hurt, cmp.Or(loser.rival, nobody).lost)
	c.sparks.Emit(jackpot, showdownPlace(c.duel.Last))
}

func showdownPlace(seat int) image.Point { return image.Pt(128+220*seat, 160) }

func (c *court) Draw(dst *ebiten.Image) {
	c.draw(dst)
	c.drawPointers(dst)
}

func (c *court) draw(dst *ebiten.Image) {
	d, field := c.duel, gfx.Clip(dst, playfield)
	bout := d.Bout
	if d.Break > 0 {
		bout--
	}
	drawWorkbench(dst, bout, image.Point{})
	gfx.Pen{Colour: benchBlue}.Bold().Write(dst, fmt.Sprintf("Bout %d.  First to %d", bout+1, duel.ToWin), 6, 2)
	drawClock(dst, d.Left, duel.BoutTicks)
	c.drawGuru(dst)
	for _, ball := range d.Balls {
		if shot, batted := d.Shots[ball.ID]; batted {
			gfx.Pose{Centred: true, Tint: corners[shot.By].colour}.Draw(field, "yaboing/ring", 1, c.place(ball))
		}
	}
	c.drawBalls(field, d.Balls)
	if d.Break > 0 {
		c.drawShowdown(field)
	}
	for seat := range c.sides {
		c.drawCorner(dst, seat)
	}
	for _, side := range c.sides {
		side.drawFlights(dst)
	}
	c.sparks.Draw(dst, c.ctx.Fraction())
}

// drawShowdown brings both on, with their tops.
func (c *court) drawShowdown(dst *ebiten.Image) {
	d := c.duel
	t := gfx.EaseOut(gfx.Progress(duel.Interval-d.Break+c.ended, 16))
	gfx.Fill(dst, playfield, gfx.Fade(benchBlack, 0.55*t))
	var raised image.Point
	if c.podium {
		raised.Y = 50
	}
	for seat, side := range c.sides {
		at := showdownPlace(seat).Add(image.Pt(gfx.Round(200*(1-t))*(2*seat-1), 0)).Sub(raised)
		side.actor.draw(dst, at, c.tick, 2)
		if words := side.actor.saying(c.tick); words != "" {
			drawBubble(dst, words, gfx.White, at, 56)
		}
		shout.In(side.accent).Times(2).Write(dst, ui.Number(d.Sides[seat].Stack.Top().Value), at.X, at.Y+58)
	}
	shout.Times(3).Write(dst, fmt.Sprintf("%d:%d", d.Sides[0].Bouts, d.Sides[1].Bouts), gfx.Centre(playfield).X, showdownPlace(0).Y-raised.Y-16)
}

func (c *court) drawCorner(dst *ebiten.Image, seat int) {
	side, state, card := c.sides[seat], c.duel.Sides[seat], corners[seat].card
	head := image.Rect(card.Min.X, card.Min.Y, card.Max.X, side.window.Min.Y)
	gfx.Fill(dst, head, side.accent)
	gfx.Fill(dst, head.Inset(1), benchBlack)
	face, tick := side.actor, c.tick
	if side.rival != nil && side.rival.habits == duel.Dozy && duel.Dozy.Dozing(c.duel) {
		face.feel(tick, blinking, "Zzz")
	}
	face.draw(gfx.Clip(dst, head.Inset(1)), head.Min.Add(image.Pt(28, 26)), tick, 1)
	for won := range duel.ToWin {
		lamp := gfx.Box(head.Min.X+62+22*won, head.Min.Y+6, 16, 16)
		gfx.Oval(dst, lamp, side.accent)
		gfx.Oval(dst, lamp.Inset(1), benchBlack)
		if won < state.Bouts {
			gfx.Oval(dst, lamp.Inset(3), side.accent)
		}
	}
	if c.duel.Leader() == seat && c.duel.Break == 0 {
		gfx.Pen{Colour: side.accent}.Bold().Write(dst, "▲ In the lead", head.Min.X+62, head.Min.Y+28)
	}
	if words := face.saying(tick); words != "" && c.duel.Break == 0 {
		drawBubble(dst, words, side.accent, image.Pt(playfield.Max.X, head.Min.Y+34), 0)
	}
	side.drawStack(dst, font.Bold.Clip(side.name, 96), state.Stack)
}

func (c *court) drawPointers(dst *ebiten.Image) {
	field := gfx.Clip(dst, playfield)
	for seat, side := range c.sides {
		state := c.duel.Sides[seat]
		switch {
		case c.duel.Over():
		case state.Swinging():
			gfx.Pose{Centred: true, Tint: side.accent}.Draw(field, "yaboing/swing", (duel.RestTicks-state.Rest)/2, side.pointer)
		case state.Rest > 0:
			gfx.Fill(field, gfx.Box(side.pointer.X-2, side.pointer.Y+19, state.Rest/2, 2), side.accent)
		}
		side.drawArrow(dst, corners[seat].pointer, 0)
	}
}
