package cycle

import (
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/scenes/cycle/race"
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
	gfx.Sprite(dst, "cycle/emblem", seat, r.Min.Add(image.Pt(9, 9)))
	gfx.Pen{Colour: colour, Shadow: gfx.Fade(colour, 0.3)}.Bold().Times(2).Write(dst, riders[seat].name, r.Min.X+28, r.Min.Y+4)
	drawShowroom(gfx.Clip(dst, gfx.Box(r.Min.X+1, r.Min.Y+29, r.Dx()-2, 80)), seat, riding, age)
}

// drawShowroom shows a cycle from the side: parked, or riding for so many ticks.
func drawShowroom(dst *ebiten.Image, seat int, riding bool, age int) {
	r, colour := dst.Bounds(), riders[seat].colour
	horizon, travel := r.Min.Y+46, 0
	if riding {
		travel = 3 * age
	}
	var b gfx.Batch
	for band := range 8 {
		b.Fill(gfx.Box(r.Min.X, horizon-5*(band+1), r.Dx(), 5), gfx.Fade(colour, 0.3/float64(band+1)))
	}
	lines := gfx.Mix(nightBlue, colour, 0.4)
	for _, y := range []int{0, 3, 8, 16, 28} {
		b.Fill(gfx.Box(r.Min.X, horizon+y, r.Dx(), 1), lines)
	}
	for x := -120 - travel%36; x < 160; x += 36 {
		b.Line(image.Pt(gfx.Centre(r).X+x*3/4, horizon), image.Pt(gfx.Centre(r).X+2*x, r.Max.Y), lines)
	}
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
	pose.Draw(dst, "cycle/portrait-"+strconv.Itoa(seat), travel/9, at)
}

// drawMap shows the chosen arena from above.
func drawMap(ctx *engine.Context, dst *ebiten.Image, r image.Rectangle, tick int) {
	gfx.Fill(dst, r, nightBlue)
	var b gfx.Batch
	for x := r.Min.X + 8; x < r.Max.X; x += 12 {
		b.Fill(gfx.Box(x, r.Min.Y, 1, r.Dy()), gfx.RGB(0x141a48))
	}
	for y := r.Min.Y; y < r.Max.Y; y += 12 {
		b.Fill(gfx.Box(r.Min.X, y, r.Dx(), 1), gfx.RGB(0x141a48))
	}
	arena := race.ArenaFor(ctx.Chosen(arenaOption), tick/50)
	for _, block := range arena.Obstacles() {
		b.Fill(image.Rectangle{Min: block.Min.Mul(2), Max: block.Max.Mul(2)}.Add(r.Min), wallBlue)
	}
	b.Draw(dst, nil)
	gfx.Frame(dst, r, gfx.RGB(0x60c0ff))
	if len(arena.Obstacles()) == 0 {
		ctx.Theme.Pen().In(ctx.Theme.Dim).Aligned(gfx.Middle).Label(dst, "An open floor", r)
	}
}
