package sheep

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/font"
	"coverdisk/engine/gfx"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/fuzzy"
)

// drawWants puts a mark on each square that grows with the computer's wish
// for it, and a paw on the one that it will take.
func drawWants(dst *ebiten.Image, g grid, mind *fuzzy.Thought, colour gfx.Colour) {
	var marks gfx.Batch
	for square := range battle.Squares() {
		if want := float64(mind.Want[square.Y][square.X]) / 255; want > 0 {
			size := 2 * gfx.Round(1+want*want*float64(g.cell.Y-8)/2)
			mark := gfx.Centred(g.square(square), size, size)
			marks.Fill(mark, gfx.Fade(colour, 0.35+0.4*want))
		}
	}
	marks.Draw(dst, nil)
	next := g.square(mind.Shot)
	gfx.Fill(dst, next, gfx.Fade(gfx.White, 0.8))
	gfx.Pose{Centred: true}.Draw(dst, "sheep/paw", 0, gfx.Centre(next))
}

// drawReasons lists the rules that fired for the next shot, each with a bar
// for its strength, as far as there is room.
func drawReasons(dst *ebiten.Image, area image.Rectangle, s *stage, pen gfx.Pen, bar gfx.Colour) {
	const headingWidth, barWidth = 40, 20
	heading := pen.Bold().Aligned(gfx.Middle)
	heading.Paragraph(dst, fmt.Sprintf("%s\nwants\n%s", s.against, s.mind.Shot), gfx.Box(area.Min.X, area.Min.Y, headingWidth, area.Dy()))
	area.Min.X += headingWidth + 3
	for _, reason := range s.mind.Reasons {
		text := image.Rect(area.Min.X+barWidth+4, area.Min.Y, area.Max.X, area.Max.Y)
		if len(pen.Face.Wrap(reason.Text, text.Dx()))*gfx.Leading > area.Dy()+gfx.Leading-font.Height {
			return
		}
		gauge := gfx.Box(area.Min.X, area.Min.Y+3, barWidth, 5)
		gfx.Fill(dst, gauge, gfx.Fade(pen.Colour, 0.25))
		gauge.Max.X = gauge.Min.X + max(reason.Strength*barWidth/100, 1)
		gfx.Fill(dst, gauge, bar)
		area.Min.Y = pen.Paragraph(dst, reason.Text, text)
	}
}
