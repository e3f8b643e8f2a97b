package yaboing

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/yaboing/hunt"
	"coverdisk/sprites"
)

var gaitNames = [...]string{hunt.Bouncing: "bouncing", hunt.Gliding: "gliding", hunt.Darting: "darting", hunt.Lurking: "lurking"}

// drawBalls draws every shadow and trim first, so that none hides a symbol.
func (d *desktop) drawBalls(dst *ebiten.Image) {
	centred, shadows := gfx.Pose{Centred: true}, len(sprites.Frames("yaboing/floor-shadow"))
	for _, ball := range d.round.Balls {
		at := d.place(ball)
		centred.Draw(dst, "yaboing/floor-shadow", shadows*at.Y/hunt.Field.Max.Y, image.Pt(at.X, hunt.Field.Max.Y))
		centred.Draw(dst, "yaboing/shadow", 0, at.Add(image.Pt(4, 4)))
	}
	for _, ball := range d.round.Balls {
		if gait := hunt.GaitOf(ball.Token); gait != hunt.Bouncing {
			centred.Draw(dst, "yaboing/trim-"+gaitNames[gait], ball.Age/6, d.place(ball))
		}
	}
	for _, ball := range d.round.Balls {
		d.drawBall(dst, ball)
	}
}

// place is where a ball is drawn: a lesson's bobs on the spot.
func (d *desktop) place(ball hunt.Ball) image.Point {
	if ball.Gait == hunt.Hovering {
		return ball.At().Add(image.Pt(0, gfx.Round(2*gfx.Wave(d.tick, 60))))
	}
	if !d.flying {
		return ball.At()
	}
	dx, dy := ball.Speed()
	back := 1 - d.ctx.Fraction()
	return ball.At().Sub(image.Pt(gfx.Round(back*dx), gfx.Round(back*dy)))
}

func (d *desktop) drawBall(dst *ebiten.Image, ball hunt.Ball) {
	at, gait := d.place(ball), hunt.GaitOf(ball.Token)
	sprite, spin := "yaboing/ball-"+gaitNames[gait], -at.X/5-ball.Age/8
	if dx, dy := ball.Speed(); ball.Gait == hunt.Darting {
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
