package snake

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/snake/level"
	"coverdisk/sprites"
)

const cell = 16 // pixels

// The layout of a look's sprites, which sprites/art/snake paints.
const (
	grounds      = 12
	plainGrounds = 9
	cornerTiles  = 16
)

// scenery is what a look has besides its tiles.
type scenery struct {
	crowd        string
	afloat, atop string // ornaments for open water and thick walls
	dark         bool   // people carry lanterns
	splash       gfx.Colour
	weather      weather
}

// weather is motes that drift across the screen, in pixels a second.
type weather struct {
	motes  int
	colour gfx.Colour
	drift  image.Point
}

var pondBlue = gfx.RGB(0x62a8f0)

var sceneries = map[string]scenery{
	"green":     {"villagers", "duck", "", false, pondBlue, weather{10, gfx.RGB(0xfff6b0), image.Pt(14, -3)}},
	"orchard":   {"villagers", "duck", "", false, pondBlue, weather{22, gfx.RGB(0xe87a22), image.Pt(22, 16)}},
	"beach":     {"bathers", "boat", "gull", false, gfx.RGB(0x58ccdc), weather{}},
	"town":      {"villagers", "duck", "chimney", false, pondBlue, weather{}},
	"palace":    {"villagers", "duck", "", false, pondBlue, weather{18, gfx.RGB(0xfa94bc), image.Pt(-16, 12)}},
	"snow":      {"skiers", "", "", false, pondBlue, weather{110, gfx.White, image.Pt(-12, 26)}},
	"tomb":      {"explorers", "eyes", "", true, gfx.RGB(0x54382c), weather{24, gfx.RGB(0xe6bf6c), image.Pt(4, 5)}},
	"graveyard": {"villagers", "frog", "", true, pondBlue, weather{26, gfx.RGB(0xc8f070), image.Pt(5, -4)}},
	"moon":      {"astronauts", "star", "lamp", true, gfx.RGB(0x8c9ce0), weather{}},
	"volcano":   {"explorers", "bubble", "", true, gfx.RGB(0xf8862c), weather{50, gfx.RGB(0xffdc6a), image.Pt(6, -24)}},
}

// land draws a screen's tiles with its top left at origin.
type land struct {
	*level.Screen
	origin image.Point
}

// centred puts a screen in the middle of the field.
func centred(s *level.Screen) land {
	return land{s, gfx.Centred(field, s.Size.X*cell, s.Size.Y*cell).Min}
}

func (l land) bounds() image.Rectangle { return image.Rectangle{Max: l.Size.Mul(cell)}.Add(l.origin) }

func (l land) middle(c image.Point) image.Point {
	return l.origin.Add(c.Mul(cell)).Add(image.Pt(cell/2, cell/2))
}

func (l land) draw(dst *ebiten.Image, b *gfx.Batch, tick int) {
	frames := func(part string) []*ebiten.Image { return sprites.Frames("snake/" + l.Look + "-" + part) }
	add := func(frame *ebiten.Image, x, y int, offset image.Point) {
		b.Put(frame, l.origin.Add(image.Pt(x, y).Mul(cell)).Add(offset), gfx.White)
	}
	ground := frames("ground")
	for y := range l.Size.Y {
		for x := range l.Size.X {
			variant := gfx.Scatter(x, y) % (3 * grounds)
			if variant >= grounds {
				variant %= plainGrounds
			}
			add(ground[(x+y)%2*grounds+variant], x, y, image.Point{})
		}
	}
	for _, layer := range []struct {
		tile     level.Tile
		frames   []*ebiten.Image
		ornament string
	}{{level.Path, frames("path"), ""}, {level.Water, frames("water"), sceneries[l.Look].afloat}, {level.Wall, frames("wall"), sceneries[l.Look].atop}} {
		first := tick / 14 * cornerTiles % len(layer.frames)
		for y := range l.Size.Y + 1 {
			for x := range l.Size.X + 1 {
				corner := l.corner(x, y, layer.tile)
				if corner != 0 {
					add(layer.frames[first+corner], x, y, image.Pt(-cell/2, -cell/2))
				}
				inland := x > 0 && y > 0 && x < l.Size.X && y < l.Size.Y
				if corner == cornerTiles-1 && inland && layer.ornament != "" && (3*x+y)%5 == 1 && gfx.Scatter(x, y)%4 > 0 {
					ornament := sprites.Frame("snake/"+layer.ornament, (tick+gfx.Scatter(x, y))/32)
					add(ornament, x, y, ornament.Bounds().Size().Div(-2))
				}
			}
		}
	}
	obstacles := frames("obstacle")
	for y := range l.Size.Y {
		for x := range l.Size.X {
			if l.Tiles[y][x] == level.Obstacle {
				add(obstacles[gfx.Scatter(x, y)%len(obstacles)], x, y, image.Pt(-2, -5))
			}
		}
	}
	b.Draw(gfx.Clip(dst, l.bounds()), ground[0])
}

// corner has a bit for each of the four cells about a corner that is of a
// tile. Whatever is at the screen's edge goes on beyond it.
func (l land) corner(x, y int, tile level.Tile) (bits int) {
	for i := range 4 {
		if l.Tiles[min(max(y-1+i/2, 0), l.Size.Y-1)][min(max(x-1+i%2, 0), l.Size.X-1)] == tile {
			bits |= 1 << i
		}
	}
	return bits
}

func (l land) drawWeather(dst *ebiten.Image, b *gfx.Batch, tick int) {
	weather, area := sceneries[l.Look].weather, l.bounds()
	for i := range weather.motes * l.Size.X * l.Size.Y / (level.MaxWidth * level.MaxHeight) {
		at := image.Pt(gfx.Scatter(i, 1), gfx.Scatter(i, 2)).Add(weather.drift.Mul(tick * (2 + i%3)).Div(180))
		at.X += gfx.Round(4 * gfx.Wave(tick+37*i, 170))
		at = at.Mod(area)
		b.Fill(gfx.Box(at.X, at.Y, 1+i%2, 1+i%2), gfx.Fade(weather.colour, 0.7+0.3*gfx.Wave(tick+23*i, 110)))
	}
	b.Draw(dst, nil)
}

// drawSurround fills what a small screen leaves of the field with its own wall.
func (l land) drawSurround(dst *ebiten.Image, b *gfx.Batch) {
	wall := sprites.Frame("snake/"+l.Look+"-wall", cornerTiles-1)
	for y := field.Min.Y; y < field.Max.Y && l.bounds() != field; y += cell {
		for x := field.Min.X; x < field.Max.X; x += cell {
			b.Add(wall.Bounds(), gfx.Box(x, y, cell, cell), gfx.RGB(0x707090))
		}
	}
	b.Draw(dst, wall)
	gfx.Frame(dst, l.bounds().Inset(-1), gfx.Black)
}
