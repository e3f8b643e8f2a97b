package cycle

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/cycle/surge"
)

// drawPoster fills a card with a rider's name and, in its top 110 pixels, their cycle.
func drawPoster(dst *ebiten.Image, r image.Rectangle, seat int, riding bool, age int) {
	colour := riders[seat].colour
	if riding {
		gfx.Rounded(dst, r.Inset(-1), colour)
	} else {
		gfx.Rounded(dst, r, gfx.Mix(nightBlue, colour, 0.5))
	}
	gfx.Fill(dst, r.Inset(1), nightBlue)
	gfx.Sprite(dst, riders[seat].sprite("emblem"), 0, r.Min.Add(image.Pt(9, 9)))
	gfx.Pen{Colour: colour, Shadow: gfx.Fade(colour, 0.3)}.Bold().Times(2).Write(dst, riders[seat].name, r.Min.X+28, r.Min.Y+4)
	drawShowroom(gfx.Clip(dst, gfx.Box(r.Min.X+1, r.Min.Y+29, r.Dx()-2, 80)), riders[seat], riding, age)
}

// drawShowroom shows a cycle from the side: parked, or riding for so many ticks.
func drawShowroom(dst *ebiten.Image, l livery, riding bool, age int) {
	r, colour := dst.Bounds(), l.colour
	horizon, travel := r.Min.Y+46, 0
	if riding {
		travel = 3 * age
	}
	var b gfx.Batch
	for band := range 8 {
		b.Fill(gfx.Box(r.Min.X, horizon-5*(band+1), r.Dx(), 5), gfx.Fade(colour, 0.3/float64(band+1)))
	}
	addGrid(&b, image.Rect(r.Min.X, horizon, r.Max.X, r.Max.Y), travel, gfx.Mix(nightBlue, colour, 0.4))
	at, pose := image.Pt(gfx.Centre(r).X-52, r.Min.Y+20), gfx.Pose{Tint: gfx.RGB(0x9090b8)}
	if riding {
		at.X += 24 - gfx.Round(24*(1-gfx.EaseOut(gfx.Progress(age, 20)))+3*gfx.Wave(age, 90))
		wall := image.Rect(r.Min.X, at.Y+22, at.X+20, at.Y+48)
		b.Fill(wall, gfx.Fade(colour, 0.55))
		b.Fill(gfx.Box(wall.Min.X, wall.Min.Y, wall.Dx(), 2), gfx.Mix(colour, gfx.White, 0.7))
		b.Fill(gfx.Box(wall.Min.X, wall.Max.Y-1, wall.Dx(), 1), colour)
		pose = gfx.Pose{}
	}
	b.Oval(gfx.Box(at.X+2, at.Y+45, 100, 8), light(colour, 0.25))
	b.Draw(dst, nil)
	pose.Draw(dst, l.sprite("portrait"), travel/9, at)
}

// addGrid lays a floor that runs to the horizon at the top of r, and has gone by so far.
func addGrid(b *gfx.Batch, r image.Rectangle, travel int, colour gfx.Colour) {
	for y := 0; y < r.Dy(); y += 3 + 2*y/3 {
		b.Fill(gfx.Box(r.Min.X, r.Min.Y+y, r.Dx(), 1), colour)
	}
	for x := -r.Dx()/48*36 - travel%36; x < r.Dx()*3/4; x += 36 {
		b.Line(image.Pt(gfx.Centre(r).X+x*3/4, r.Min.Y), image.Pt(gfx.Centre(r).X+2*x, r.Max.Y), colour)
	}
}

// drawMap shows an arena from above, with two pixels to a cell.
func drawMap(dst *ebiten.Image, r image.Rectangle, parts []surge.Part, tick int) {
	gfx.Fill(dst, r, nightBlue)
	var b gfx.Batch
	for x := r.Min.X + 8; x < r.Max.X; x += 12 {
		b.Fill(gfx.Box(x, r.Min.Y, 1, r.Dy()), gfx.RGB(0x141a48))
	}
	for y := r.Min.Y; y < r.Max.Y; y += 12 {
		b.Fill(gfx.Box(r.Min.X, y, r.Dx(), 1), gfx.RGB(0x141a48))
	}
	for _, part := range parts {
		place, solid := part.At(tick)
		colour := partColours[part.Kind]
		if part.Kind == surge.Gate && !solid {
			colour = gfx.Fade(colour, 0.25)
		}
		b.Fill(image.Rectangle{Min: place.Min.Mul(2), Max: place.Max.Mul(2)}.Add(r.Min), colour)
	}
	b.Draw(dst, nil)
	gfx.Frame(dst, r, gfx.RGB(0x60c0ff))
	if len(parts) == 0 {
		ui.CPC.Pen().In(ui.CPC.Dim).Aligned(gfx.Middle).Label(dst, "An open floor", r)
	}
}
