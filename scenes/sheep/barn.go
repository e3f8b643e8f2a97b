package sheep

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/font"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
)

var (
	blood, gold, cream = gfx.RGB(0xd13a3c), gfx.RGB(0xfad648), gfx.RGB(0xfff6d8)
	bark, timber       = gfx.RGB(0x2e1a22), gfx.RGB(0x7d4a2c)
	paper              = gfx.RGB(0xf5e6bc)
	carved             = gfx.Pen{Colour: cream, Shadow: bark, Align: gfx.Middle}
)

// barn is the theme out of doors: notices nailed to planks.
var barn = ui.Theme{
	Paper: paper, Ink: bark, Dim: gfx.RGB(0x94785c), Strong: gfx.RGB(0x8c1f36), Accent: gfx.RGB(0x377538), OnAccent: gfx.White, Face: font.Bold,
}.Painted(drawNotice, drawTag)

func drawPlank(dst *ebiten.Image, r image.Rectangle) {
	gfx.Rounded(dst, r, bark)
	gfx.Fill(dst, r.Inset(1), timber)
	for y := r.Min.Y + 3; y < r.Max.Y-2; y += 3 {
		x := r.Min.X + gfx.Scatter(y, r.Dx())%r.Dx()
		gfx.Fill(dst, gfx.Box(x-20, y, 50, 1).Intersect(r.Inset(1)), gfx.RGB(0x6c3e28))
	}
	gfx.Bevel(dst, r.Inset(1), gfx.RGB(0xcf9a58), gfx.RGB(0x553024))
}

func drawNotice(dst *ebiten.Image, r image.Rectangle, title string) {
	drawPlank(dst, r)
	carved.Bold().Label(dst, title, gfx.Box(r.Min.X, r.Min.Y+1, r.Dx(), ui.TitleHeight))
	sheet := image.Rect(r.Min.X+5, r.Min.Y+ui.TitleHeight+1, r.Max.X-5, r.Max.Y-5)
	gfx.Rounded(dst, sheet.Add(image.Pt(1, 1)), bark)
	gfx.Rounded(dst, sheet, gfx.RGB(0xe0c890))
	gfx.Rounded(dst, sheet.Inset(2), paper)
	for _, x := range []int{r.Min.X + 7, r.Max.X - 11} {
		gfx.Rounded(dst, gfx.Box(x, r.Min.Y+7, 4, 4), bark)
		gfx.Fill(dst, gfx.Box(x+1, r.Min.Y+7, 2, 2), gfx.RGB(0xe2e8ee))
	}
}

func drawTag(dst *ebiten.Image, r image.Rectangle, lit bool) {
	face := gfx.RGB(0xdcb070)
	if lit {
		face = gfx.RGB(0x43883a)
	}
	gfx.Rounded(dst, r, bark)
	gfx.Fill(dst, r.Inset(1), face)
	gfx.Bevel(dst, r.Inset(1), gfx.Mix(face, cream, 0.6), gfx.Mix(face, bark, 0.4))
}

// drawSpeech is a bubble from someone on its left.
func drawSpeech(dst *ebiten.Image, r image.Rectangle, words string) {
	middle := gfx.Centre(r).Y
	gfx.Rounded(dst, r, gfx.Ink)
	gfx.Rounded(dst, r.Inset(1), gfx.White)
	for n := range 6 {
		gfx.Fill(dst, gfx.Box(r.Min.X-n, middle-3+n, 1, 8-n), gfx.Ink)
		gfx.Fill(dst, gfx.Box(r.Min.X-n, middle-2+n, 1, 6-n), gfx.White)
	}
	writeWithin(dst, gfx.Pen{Colour: gfx.Ink, Align: gfx.Middle}, words, r.Inset(3))
}

// writeWithin wraps words about the middle of an area.
func writeWithin(dst *ebiten.Image, pen gfx.Pen, words string, r image.Rectangle) {
	r.Min.Y += (r.Dy() - len(pen.Face.Wrap(words, r.Dx()))*gfx.Leading + 1) / 2
	pen.Paragraph(dst, words, r)
}
