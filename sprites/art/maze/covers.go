package maze

import (
	"image"
	"math"

	"coverdisk/engine/font"
	"coverdisk/engine/raycast"
	. "coverdisk/sprites/paint"
)

// corridor is the set for the covers: a passage that runs north to a door.
type corridor struct {
	sheet    Sheet
	district string
	length   int
	chalked  bool
	textures map[string]*raycast.Texture
}

func (c *corridor) texture(name string) *raycast.Texture {
	if frames := c.sheet[name]; c.textures[name] == nil {
		var shine image.Image
		if len(frames) > 1 {
			shine = frames[1].NRGBA
		}
		c.textures[name] = raycast.NewTexture(frames[0].NRGBA, shine)
	}
	return c.textures[name]
}

func (c *corridor) Sky() *raycast.Texture { return c.texture("sky") }

func (c *corridor) Cell(at image.Point) raycast.Cell {
	if at.X != 0 || at.Y > 0 || at.Y < -c.length {
		return raycast.Cell{Solid: true}
	}
	wall := raycast.Surface{Texture: c.texture(c.district + "-wall-0")}
	cell := raycast.Cell{
		Outdoors: at.Y == -c.length, Walls: [4]raycast.Surface{{Decal: c.texture("doorway")}, wall, wall, wall},
		Floor: raycast.Surface{Texture: c.texture(c.district + "-floor")}, Ceiling: raycast.Surface{Texture: c.texture(c.district + "-ceiling")},
		Ambient: raycast.Light{R: 0.2, G: 0.2, B: 0.26},
	}
	if at.Y == -1 || cell.Outdoors {
		cell.Lamp = raycast.Lamp{Spot: raycast.Spot{Z: 0.6}, Light: raycast.Light{R: 1.2, G: 0.9, B: 0.5}}
	}
	if at.Y == -1 && c.chalked {
		cell.Floor.Decal, cell.Walls[1].Decal = c.texture("chalk-arrow"), c.texture("mural-sun")
	}
	return cell
}

// photograph takes a picture from the corridor's end.
func (c corridor) photograph(w, h int, field float64, nod int) *Picture {
	c.textures = map[string]*raycast.Texture{}
	view, turned := raycast.New(w, h), New(h, w)
	view.Draw(&c, raycast.Camera{X: 0.5, Y: 0.9, Field: field * math.Pi / 180, Shift: image.Pt(0, nod)})
	copy(turned.Pix, view.Columns())
	return turned.Turned().Mirrored()
}

func paintCovers(sheet Sheet) {
	sheet.Add("logo", logo())
	label := corridor{sheet: sheet, district: "bunker", length: 2}.photograph(56, 34, 62, 0)
	sheet.Add("label", label)

	sheet.Add("help-exit", corridor{sheet: sheet, district: "bunker", length: 2}.photograph(150, 64, 76, 0))
	sheet.Add("help-chalk", corridor{sheet: sheet, district: "garden", length: 9, chalked: true}.photograph(150, 64, 92, -10))
	arrow := New(150, 64)
	arrow.Stamp(sheet["dial"][0], 2, 1)
	arrow.Stamp(sheet["needle"][bearings/8], 12, 11)
	for i, words := range []string{"The exit is", "ahead, and to", "your right"} {
		arrow.Text(font.Regular, words, 74, 14+12*i, cyan)
	}
	sheet.Add("help-arrow", arrow)
}

// logo is four letters cast in concrete, with a thread that finds its way between them.
func logo() *Picture {
	const unit = 8
	rows := []string{
		"XX...XX..XXXX..XXXXXX.XXXXX",
		"XXX.XXX.XX..XX....XXX.XX...",
		"XXXXXXX.XX..XX...XXX..XXXX.",
		"XX.X.XX.XXXXXX..XXX...XX...",
		"XX...XX.XX..XX.XXX....XX...",
		"XX...XX.XX..XX.XXXXXX.XXXXX",
	}
	block := func(x, y int) bool {
		x, y = x-8, y-10
		return x >= 0 && y >= 0 && y/unit < len(rows) && x/unit < len(rows[0]) && rows[y/unit][x/unit] == 'X'
	}
	p := New(234, 80)
	p.Each(func(x, y int) Colour {
		switch level := 0.95 - float64(y-10)/75 + 0.25*(Noise(float64(x)/3, float64(y)/9, 1)-0.5); {
		case block(x, y) && (!block(x, y-1) || !block(x-1, y)):
			return Gold[4]
		case block(x, y) && ((y-10)%(2*unit) == 0 || Grain(x, y, 2) < 0.03):
			return Beige[1]
		case block(x, y):
			return Shades(0x767d99, 0x9c98a0, 0xc4b8a4, 0xf0d8a0, 0xfff0c0).Dither(level, x, y)
		}
		for drop := 1; drop <= 7; drop++ {
			if block(x-drop/2, y-drop) {
				return Night.At(1 - float64(drop)/14)
			}
		}
		return Colour{}
	})
	p.Outline(Ink)
	thread := []int{2, 72, 68, 72, 68, 4, 125, 4, 125, 72, 181, 72, 226, 72}
	for i := 0; i+3 < len(thread); i += 2 {
		p.Fill(Limb(float64(thread[i]), float64(thread[i+1]), 1.1, float64(thread[i+2]), float64(thread[i+3]), 1.1), Orange[3])
	}
	p.Fill(Union(Circle(4, 72, 3.5), Polygon(223, 66, 233, 72, 223, 78)), Gold[3])
	return p
}
