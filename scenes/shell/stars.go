package shell

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
)

// Star is one that a stage offers.
type Star struct {
	Label string // what it takes, in up to two short lines
	Won   bool
}

// starTicks is how long each takes to drop into its place.
const starTicks = 16

var starDust = &gfx.Burst{Count: 18, Speed: 2.6, Drag: 0.07, Life: 30, Colours: []gfx.Colour{gfx.White, starGold}}

func (r *result) starPlace(i int) image.Point {
	body := r.Body()
	return image.Pt(body.Min.X+(2*i+1)*body.Dx()/(2*len(r.Stars)), body.Max.Y-2*gfx.Leading-22)
}

func (r *result) popStar() {
	if i := r.age/starTicks - 1; r.age%starTicks == 0 && i < len(r.Stars) && r.Stars[i].Won {
		r.confetti.Emit(starDust, r.starPlace(i))
		r.ctx.Sound.PlayWith(ui.CueGo, audio.Tone{Pitch: float64(4*i - 3), Gain: -4})
	}
}

func (r *result) paintStars(dst *ebiten.Image, area image.Rectangle) {
	for i, star := range r.Stars {
		at, pen := r.starPlace(i), r.ctx.Theme.Pen().Aligned(gfx.Middle)
		gfx.Pose{Centred: true}.Draw(dst, "ui/star", 0, at)
		if fall := gfx.Progress(r.age-i*starTicks, starTicks); star.Won && fall > 0 {
			gfx.Pose{Centred: true, Tint: gfx.Ghost(fall)}.Draw(dst, "ui/star", 1, at.Sub(image.Pt(0, gfx.Round(20*(1-fall*fall)))))
		} else {
			pen.Colour = r.ctx.Theme.Dim
		}
		width := area.Dx() / len(r.Stars)
		pen.Paragraph(dst, star.Label, gfx.Box(at.X-width/2, at.Y+21, width, 0))
	}
}
