package sheep

import (
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/font"
	"coverdisk/engine/gfx"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/fuzzy"
)

// drawWants puts a mark on each square that grows with the computer's wish
// for it, and a paw on the one that it will take.
func drawWants(dst *ebiten.Image, g grid, mind *fuzzy.Thought) {
	var marks gfx.Batch
	for square := range battle.Squares() {
		if want := float64(mind.Want[square.Y][square.X]) / 255; want > 0 {
			size := 2 * gfx.Round(1+want*want*float64(g.cell.Y-8)/2)
			mark := gfx.Centred(g.square(square), size, size)
			marks.Fill(mark, gfx.Fade(gfx.Black, 0.35+0.4*want))
		}
	}
	marks.Draw(dst, nil)
	drawNextPounce(dst, g.square(mind.Shot))
}

func drawNextPounce(dst *ebiten.Image, next image.Rectangle) {
	gfx.Oval(dst, next.Inset(1), gfx.Fade(gfx.White, 0.8))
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

var musk = gfx.RGB(0xa030d8)

// drawScent lays a haze on the squares that a wolf wants most, with wisps where it is thickest.
func drawScent(dst *ebiten.Image, g grid, want *[battle.Size][battle.Size]uint8, tick int) {
	// Half of a square's thickness is its rank, so that a fresh bite does not drown the rest.
	var wants []uint8
	for square := range battle.Squares() {
		if w := want[square.Y][square.X]; w > 0 {
			wants = append(wants, w)
		}
	}
	if len(wants) == 0 {
		return
	}
	slices.Sort(wants)
	least, most := float64(wants[0]), float64(wants[len(wants)-1])
	thickness := func(square battle.Square) float64 {
		w := want[square.Y][square.X]
		rank, _ := slices.BinarySearch(wants, w)
		return gfx.Clamp(0.5*float64(rank)/float64(len(wants)) + 0.6*(float64(w)-least)/max(most-least, 1))
	}
	for square := range battle.Squares() {
		if t := thickness(square); t > 0.3 {
			gfx.Pose{Centred: true, Tint: gfx.Fade(musk, 0.85*t*t)}.Draw(dst, "sheep/haze", 0, gfx.Centre(g.square(square)))
		}
	}
	for square := range battle.Squares() {
		for n := range int(2.2 * thickness(square)) {
			const life = 110
			luck := gfx.Scatter(square.X+battle.Size*square.Y, n)
			rise := gfx.Progress((tick+luck%life)%life, life)
			at := g.square(square).Min.Add(image.Pt(1+12*n+luck%5, 12-gfx.Round(16*rise)))
			gfx.Pose{Tint: gfx.Fade(gfx.RGB(0xf0d8ff), 0.8*gfx.Arc(rise))}.Draw(dst, "sheep/scent", tick/9+luck%4, at)
		}
	}
}

// drawCurve plots a membership function, with its word beneath.
func drawCurve(dst *ebiten.Image, r image.Rectangle, curve fuzzy.Curve, marked bool) {
	gfx.Rounded(dst, r, gfx.RGB(0xae7ee6))
	gfx.Fill(dst, r.Inset(1), gfx.Ink)
	plot := gfx.Box(gfx.Centre(r).X-fuzzy.CurvePoints/2, r.Min.Y+5, fuzzy.CurvePoints, r.Dy()-19)
	point := func(x int) image.Point { return image.Pt(plot.Min.X+x, plot.Max.Y-curve.Truth[x]*plot.Dy()/100) }
	var lines gfx.Batch
	for x := range curve.Truth {
		lines.Line(point(x), image.Pt(point(x).X, plot.Max.Y), musk)
		lines.Line(point(max(x-1, 0)), point(x), gfx.RGB(0xf0d8ff))
	}
	if at := point(curve.Reading); marked {
		lines.Line(at, image.Pt(at.X, plot.Max.Y), gold)
		lines.Fill(gfx.Box(at.X-1, at.Y-1, 3, 3), gold)
	}
	lines.Draw(dst, nil)
	gfx.Pen{Colour: gfx.White, Align: gfx.Middle}.Write(dst, curve.Word, gfx.Centre(r).X, r.Max.Y-13)
}

// drawThought puts the strongest reason in the sky, and the curves of the rules that fired down the brook.
func drawThought(dst *ebiten.Image, s *stage) {
	drawPlank(dst, thoughtBoard)
	carved.Bold().Label(dst, s.news[len(s.news)-1], gfx.Box(thoughtBoard.Min.X, thoughtBoard.Min.Y+1, thoughtBoard.Dx(), 12))
	thought := fmt.Sprintf("%s wants %s", s.against, s.mind.Shot)
	if len(s.mind.Reasons) > 0 {
		thought += ": " + s.mind.Reasons[0].Text
	}
	carved.In(gold).Label(dst, thought, gfx.Box(thoughtBoard.Min.X, thoughtBoard.Min.Y+12, thoughtBoard.Dx(), 12))
	for i, curve := range s.mind.Curves[:min(len(s.mind.Curves), 7)] {
		drawCurve(dst, gfx.Box(298, 36+38*i, 41, 36), curve, true)
	}
}
