package sheep

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/sheep/battle"
)

// curtain hides the fields of Versus while people change places. It is shut at once, so that nothing shows.
type curtain struct {
	closed  bool
	movedAt int
}

func (c *curtain) close(s *stage) {
	c.closed, c.movedAt = true, s.tick
	s.ctx.Sound.Play(cueCurtain)
}

func (c *curtain) update(s *stage) {
	const deaf = 15 // a double press must not open it
	if in := s.ctx.In; s.tick-c.movedAt > deaf && (in.Pressed(input.Confirm) || in.Pressed(input.Click)) {
		c.closed, c.movedAt = false, s.tick
		s.ctx.Sound.Play(cueCurtain)
	}
}

func (c *curtain) draw(dst *ebiten.Image, o *outing) {
	const half = gfx.Width / 2
	drawn := 0
	if !c.closed {
		drawn = gfx.Round(half * gfx.Smooth(gfx.Gliding(o.tick-c.movedAt, 24, o.ctx.Fraction())))
	}
	if drawn == half {
		return
	}
	gfx.Sprite(dst, "upland/curtain", 0, image.Pt(-drawn, 0))
	gfx.Pose{Mirror: true}.Draw(dst, "upland/curtain", 0, image.Pt(half+drawn, 0))
	if !c.closed {
		return
	}
	side, sign := o.rules.Mover(), gfx.Box(170, 170, 300, 92)
	title, headline, advice := "No peeking", o.names[side]+" hides", o.names[side.Other()]+", look away!"
	if o.game != nil {
		title, headline, advice = "All hidden", "Both may look", o.names[side]+" shoots first."
	}
	for i := range battle.Animals {
		owner := side
		if o.game != nil {
			owner = battle.Side(i % 2)
		}
		gfx.Pose{Scale: 2}.Draw(dst, headSprite(herds[owner].kind, i), idleMood(o.tick, i), sign.Min.Add(image.Pt(12+56*i, -48)))
	}
	barn.Window(dst, sign, title)
	area := ui.Inside(sign)
	barn.Heading().Times(2).Aligned(gfx.Middle).Label(dst, headline, gfx.Box(area.Min.X, area.Min.Y+2, area.Dx(), 26))
	barn.Pen().Bold().Aligned(gfx.Middle).Write(dst, advice, half, area.Min.Y+36)
}
