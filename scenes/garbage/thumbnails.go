package garbage

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/garbage/collection"
)

// thumbnails are small pictures of levels, each made when it is first seen.
type thumbnails struct{ made map[int]*ebiten.Image }

// keptThumbnails is a few screens' worth.
const keptThumbnails = 200

func (t *thumbnails) drop() {
	for _, picture := range t.made {
		picture.Deallocate()
	}
	t.made = map[int]*ebiten.Image{}
}

func (t *thumbnails) draw(dst *ebiten.Image, level *collection.Level, r image.Rectangle) {
	if t.made[level.Number] == nil {
		if len(t.made) == keptThumbnails {
			t.drop()
		}
		t.made[level.Number] = ebiten.NewImageFromImage(thumbnail(level, r.Size()))
	}
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(r.Min.X), float64(r.Min.Y))
	dst.DrawImage(t.made[level.Number], &op)
}

// thumbnail gives each cell the same whole number of pixels if it can, and
// otherwise samples the board.
func thumbnail(level *collection.Level, size image.Point) *image.RGBA {
	p, picture := level.Board.Start(), image.NewRGBA(image.Rectangle{Max: size})
	scale := min(float64(size.X)/float64(p.Width), float64(size.Y)/float64(p.Height), 6)
	if scale > 1 {
		scale = float64(int(scale))
	}
	area := gfx.Centred(picture.Rect, int(float64(p.Width)*scale), int(float64(p.Height)*scale))
	floor := gfx.Mix(maskOf(level.Number), socket, 0.5)
	for y := range area.Dy() {
		for x := range area.Dx() {
			cell, _ := p.Cell(image.Pt(int(float64(x)/scale), int(float64(y)/scale)))
			colour := floor
			switch n := int(scale); {
			case p.Wall(cell):
				colour = gfx.RGB(0x767d99)
			case !p.Floor(cell):
				continue
			case n > 2 && (x%n == n-1 || y%n == n-1):
			case cell == p.Collector:
				colour = gfx.RGB(0xf04a5a)
			case p.Box(cell) && p.Goal(cell):
				colour = gfx.RGB(0x2fb0e8)
			case p.Box(cell):
				colour = gfx.RGB(0xff9630)
			case p.Goal(cell):
				colour = gfx.RGB(0xb6f7de)
			}
			picture.SetRGBA(area.Min.X+x, area.Min.Y+y, colour)
		}
	}
	return picture
}
