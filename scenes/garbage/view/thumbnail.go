package view

import (
	"image"
	"image/draw"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/sokoban"
)

// Thumbnail paints a level over all of dst: as it is played if there is room for
// that, and otherwise as a plan.
func Thumbnail(dst *ebiten.Image, ctx *engine.Context, set *saves.Set, index int) {
	const leastRoom = 70
	level, room := &set.Levels[index], dst.Bounds().Inset(4)
	fitting := slices.IndexFunc(tileSizes, func(size int) bool {
		return level.Board != nil && level.Board.Width*size <= room.Dx() && level.Board.Height*size <= room.Dy()
	})
	if fitting < 0 || room.Dy() < leastRoom {
		paintPlan(dst, level)
		return
	}
	t := NewTable(ctx, set, index, sokoban.NewGame(level.Board))
	t.Camera.zoom = tileSizes[fitting]
	t.Camera.update(viewport{Area: room}, level.Board, image.Point{})
	gfx.Fill(dst, dst.Bounds(), groundOf(level))
	t.drawGround(dst, Marks{})
	t.drawPieces(dst)
}

func groundOf(level *collection.Level) gfx.Colour { return gfx.Mix(socket, maskOf(level.Number), 0.16) }

func paintPlan(dst *ebiten.Image, level *collection.Level) {
	picture := image.NewRGBA(image.Rectangle{Max: dst.Bounds().Size()})
	draw.Draw(picture, picture.Rect, image.NewUniform(groundOf(level)), image.Point{}, draw.Src)
	if level.Board != nil {
		// The level's number goes over the foot.
		paintBoard(picture, image.Rect(1, 2, picture.Rect.Max.X-1, picture.Rect.Max.Y-5), level)
	}
	dst.WritePixels(picture.Pix)
}

// paintBoard gives each cell the same whole number of pixels if it can, and
// otherwise samples the board.
func paintBoard(picture *image.RGBA, room image.Rectangle, level *collection.Level) {
	p := level.Board.Start()
	scale := min(float64(room.Dx())/float64(p.Width), float64(room.Dy())/float64(p.Height), 6)
	if scale > 1 {
		scale = float64(int(scale))
	}
	area := gfx.Centred(room, int(float64(p.Width)*scale), int(float64(p.Height)*scale))
	for y := range area.Dy() {
		for x := range area.Dx() {
			cell, _ := p.Cell(image.Pt(int(float64(x)/scale), int(float64(y)/scale)))
			colour := planFloor(maskOf(level.Number))
			piece, there := planColour(p, cell)
			switch n := int(scale); {
			case p.Wall(cell):
				colour = planWall
			case !p.Floor(cell):
				continue
			case n > 2 && (x%n == n-1 || y%n == n-1):
			case cell == p.Collector:
				colour = planCollector
			case there:
				colour = piece
			}
			picture.SetRGBA(area.Min.X+x, area.Min.Y+y, colour)
		}
	}
}
