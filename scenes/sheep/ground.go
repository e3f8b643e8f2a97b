package sheep

import (
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/drive"
	"coverdisk/sprites"
)

// region is the valley, the moor or the heights.
func region(field *drive.Field) int { return 3 * drive.Number(field.ID) / len(drive.Fields) }

func daylight(field *drive.Field) gfx.Colour {
	if field.Night {
		return gfx.RGB(0x7484d8)
	}
	return gfx.White
}

// drawGround is a side's field without its animals.
func drawGround(dst *ebiten.Image, g grid, field *drive.Field, owner battle.Side, tick int) {
	turf, tree, rail, lit := "sheep/turf-"+strconv.Itoa(region(field)), "sheep/hedge", gfx.RGB(0xcf9a58), gfx.Pose{Tint: daylight(field)}
	if owner == battle.Computer {
		turf, rail, lit.Tint = "sheep/loam", gfx.RGB(0x505486), gfx.RGB(0xa8acd8)
	}
	if owner == battle.Computer || region(field) > 0 {
		tree = "sheep/tree"
	}
	fenced := func(s battle.Square) bool { return field.At(s) != drive.Beyond }
	var land, fence gfx.Batch
	for s := range battle.Squares() {
		if luck := gfx.Scatter(s.X, s.Y); fenced(s) {
			land.Put(sprites.Frame(turf, (s.X+s.Y)%2+luck%4*2), g.square(s).Min, lit.Tint)
		} else if luck%3 == 0 {
			land.Put(sprites.Frame(tree, luck/3), g.square(s).Min.Sub(image.Pt(0, 6)), lit.Tint)
		}
	}
	land.Draw(dst, sprites.Atlas(turf))
	for edge := range g.border(fenced, 4) {
		fence.Fill(edge, bark)
	}
	for edge := range g.border(fenced, 3) {
		fence.Fill(edge, gfx.Mix(rail, bark, 0.25))
	}
	for edge := range g.border(fenced, 1) {
		fence.Fill(edge, bark)
		post := gfx.Centred(edge, 4, 6)
		fence.Fill(post, rail)
		fence.Bevel(post, rail, bark)
	}
	fence.Draw(dst, nil)
	for s := range battle.Squares() {
		switch field.At(s) {
		case drive.Rock:
			lit.Draw(dst, "sheep/rock", s.X+s.Y, g.square(s).Min)
		case drive.Pond:
			joins := 0
			for bit, way := range neighbours {
				if field.At(s.Add(way.X, way.Y)) == drive.Pond {
					joins |= 1 << bit
				}
			}
			lit.Draw(dst, "sheep/pond", 2*joins+(tick/30+s.X)%2, g.square(s).Min)
		}
	}
}
