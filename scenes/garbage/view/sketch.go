package view

import (
	"fmt"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/sprites"
)

// DrawSketch draws rows of symbols from the origin, though they may make no board yet.
func DrawSketch(dst *ebiten.Image, rows []string, size int) {
	each := func(symbols string, draw func(at image.Point, scatter int)) {
		for y, row := range rows {
			for x := range len(row) {
				if strings.IndexByte(symbols, row[x]) >= 0 {
					draw(image.Pt(x, y).Mul(size), gfx.Scatter(x, y))
				}
			}
		}
	}
	tile := func(name string) string { return fmt.Sprint("garbage/", name, "-", size) }
	dst.Fill(socket)
	each(" .$*@+", func(at image.Point, scatter int) { gfx.Pose{Tint: masks[0]}.Draw(dst, tile("floor"), scatter, at) })
	each(".*+", func(at image.Point, _ int) { gfx.Sprite(dst, tile("location"), 0, at) })
	each("#", func(at image.Point, scatter int) {
		gfx.Fill(dst, gfx.Box(at.X, at.Y, size, size), gfx.RGB(0x4c566c))
		gfx.Sprite(dst, tile("chip1x1"), scatter, at)
	})
	each("$", func(at image.Point, _ int) { gfx.Sprite(dst, tile("object"), 0, at) })
	each("*", func(at image.Point, _ int) { gfx.Sprite(dst, tile("stored"), 0, at) })
	each("@+", func(at image.Point, _ int) {
		poses := len(sprites.Frames(tile("stand"))) / int(sokoban.Dirs)
		gfx.Sprite(dst, tile("stand"), int(sokoban.Down)*poses, at.Sub(image.Pt(size/4, size/2)))
	})
}
