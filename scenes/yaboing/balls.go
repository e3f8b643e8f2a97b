package yaboing

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
	"coverdisk/sprites"
)

var gaitNames = [...]string{hunt.Bouncing: "bouncing", hunt.Gliding: "gliding", hunt.Darting: "darting", hunt.Lurking: "lurking"}

// kindOf names the chequers and the trim of a token's ball.
func kindOf(token calc.Token) string {
	switch {
	case token == calc.Equals:
		return "cashing"
	case token >= calc.Dup:
		return "tool"
	}
	return gaitNames[hunt.GaitOf(token)]
}

// drawBalls draws every shadow and trim first, so that none hides a symbol.
func (b *bench) drawBalls(dst *ebiten.Image, balls []hunt.Ball) {
	centred, shadows := gfx.Pose{Centred: true}, len(sprites.Frames("yaboing/floor-shadow"))
	for _, ball := range balls {
		at := b.place(ball)
		centred.Draw(dst, "yaboing/floor-shadow", shadows*at.Y/hunt.Field.Max.Y, image.Pt(at.X, hunt.Field.Max.Y))
		centred.Draw(dst, "yaboing/shadow", 0, at.Add(image.Pt(4, 4)))
	}
	for _, ball := range balls {
		if kind := kindOf(ball.Token); kind != "bouncing" {
			centred.Draw(dst, "yaboing/trim-"+kind, (b.tick+7*ball.ID)/6, b.place(ball))
		}
	}
	for _, ball := range balls {
		b.drawBall(dst, ball)
	}
}

// place is where a ball is drawn: one that hovers bobs on the spot.
func (b *bench) place(ball hunt.Ball) image.Point {
	if ball.Gait == hunt.Hovering {
		return ball.At().Add(image.Pt(0, gfx.Round(2*gfx.Wave(b.tick+11*ball.ID, 60))))
	}
	if !b.flying {
		return ball.At()
	}
	dx, dy := ball.Speed()
	back := 1 - b.ctx.Fraction()
	return ball.At().Sub(image.Pt(gfx.Round(back*dx), gfx.Round(back*dy)))
}

func (b *bench) drawBall(dst *ebiten.Image, ball hunt.Ball) {
	at := b.place(ball)
	sprite, spin := "yaboing/ball-"+kindOf(ball.Token), -at.X/5-b.tick/8
	if dx, dy := ball.Speed(); b.flying && (ball.Gait == hunt.Darting || ball.Gait == hunt.Batted) {
		for back, alpha := range []float64{0.14, 0.28} {
			lag := 3 * float64(2-back)
			gfx.Pose{Centred: true, Tint: gfx.Ghost(alpha)}.Draw(dst, sprite, spin, at.Sub(image.Pt(gfx.Round(dx*lag), gfx.Round(dy*lag))))
		}
	}
	gfx.Pose{Centred: true}.Draw(dst, sprite, spin, at)
	gfx.Pose{Centred: true}.Draw(dst, "yaboing/plate", int(ball.Token), at)
	if ball.Fleeing {
		gfx.Pen{Colour: gfx.White, Outline: benchBlack}.Bold().Write(dst, "!", at.X+15, at.Y-24)
	}
}
