package screen

import (
	"fmt"
	"image"

	"coverdisk/engine/gfx"
	"coverdisk/engine/raycast"
	"coverdisk/engine/steer"
	"coverdisk/scenes/maze/expedition"
	"coverdisk/scenes/maze/plan"
)

func light(r, g, b float32) raycast.Light { return raycast.Light{R: r, G: g, B: b} }

// act is the look and the sound of four floors.
type act struct {
	id, name         string
	lampSprite, tune string
	ambient, lamp    raycast.Light
	wash, loud       gfx.Colour // on the map
}

var acts = [expedition.Acts]act{
	{"palace", "The Palace", "maze/crypt-lamp", "music-maze-expedition", light(0.008, 0.007, 0.024), light(0.8, 0.46, 0.18), gfx.RGB(0xfff4d0), gfx.RGB(0xe06818)},
	{"cistern", "The Cisterns", "maze/baths-lamp", "music-maze-cistern", light(0.002, 0.022, 0.075), light(0.16, 0.6, 0.7), gfx.RGB(0xd8f4d8), gfx.RGB(0x1070d8)},
	{"forge", "The Forge", "maze/boiler-lamp", "music-maze-forge", light(0.02, 0.008, 0.06), light(0.7, 0.3, 0.75), gfx.RGB(0xffd8c0), gfx.RGB(0x706880)},
}

var (
	firelight = light(1, 0.36, 0.06)
	moonlight = light(0.7, 1.2, 2)
)

// world is what stands still on a floor.
type world struct {
	*expedition.Floor
	act      *act
	textures *textures
	threaded bool
	built    map[image.Point]*raycast.Cell
}

func (w *world) Sky() *raycast.Texture { return w.textures.get("labyrinth/dawn") }

func (w *world) surface(name string) *raycast.Texture {
	return w.textures.get("labyrinth/" + w.act.id + "-" + name)
}

func (w *world) Cell(at image.Point) raycast.Cell {
	if !w.Maze.Open(at) {
		return raycast.Cell{Solid: true}
	}
	if w.built[at] == nil {
		w.built[at] = w.build(at)
	}
	cell := *w.built[at]
	if ways := w.Trodden.At(at); w.threaded && ways != 0 && cell.Floor.Decal == nil {
		cell.Floor.Decal = w.textures.thread(ways)
	}
	return cell
}

// seaward reports whether a cell is the last floor's way out.
func (w *world) seaward(at image.Point) bool {
	return w.Depth == expedition.Depth-1 && w.Maze.Distance(at) == 0
}

func (w *world) build(at image.Point) *raycast.Cell {
	c := &raycast.Cell{Ambient: w.act.ambient, Floor: raycast.Surface{Texture: w.surface("floor")}, Ceiling: raycast.Surface{Texture: w.surface("ceiling")}}
	roll := func(purpose, sides int) int { return gfx.Scatter(at.X+128*purpose, at.Y+128*w.Depth) % sides }
	for _, h := range steer.Headings {
		// A landmark goes where a passage runs up to it.
		kind := roll(int(h), 5) / 4
		if w.Maze.Open(at.Sub(h.Step())) && roll(4+int(h), 3) > 0 {
			kind = 2 + roll(8+int(h), 3)
		}
		c.Walls[h].Texture = w.surface(fmt.Sprint("wall-", kind))
		if w.seaward(at.Add(h.Step())) {
			c.Walls[h].Decal = w.surface("arch")
		}
	}
	halo := func(name string, z, width, height float32, colour raycast.Light) raycast.Sprite {
		return raycast.Sprite{Spot: raycast.Spot{Z: z}, Texture: w.textures.get(name), Width: width, Height: height, Haze: colour}
	}
	shine := func(z float32, colour raycast.Light) { c.Lamp = raycast.Lamp{Spot: raycast.Spot{Z: z}, Light: colour} }
	switch t := w.Maze.Thing(at); {
	case w.seaward(at):
		c.Outdoors = true
		shine(0.5, light(2.4, 1.4, 0.8))
	case w.Maze.Distance(at) == 0:
		c.Floor.Texture, c.Sprites[0] = w.surface("stairs"), halo("maze/beam", 0, 0.98, raycast.Height, moonlight.Times(0.2))
		shine(0.6, moonlight)
	case t == plan.LoudFloor:
		c.Floor.Texture = w.surface("loud")
	case t == plan.Vent:
		c.Floor.Decal = w.textures.get("labyrinth/vent")
		shine(0.2, firelight.Times(0.15))
	case t == plan.Crawlway:
		shine(0.4, light(0.04, 0.3, 0.22))
	case at == w.Maze.Start.Add(w.Maze.Facing.Step()) && t == 0, t == 0 && at.X&at.Y&1 == 1 && roll(12, 5) == 0:
		c.Sprites[0] = raycast.Sprite{Spot: raycast.Spot{Z: raycast.Height - 0.17}, Texture: w.textures.get(w.act.lampSprite), Width: 0.23, Height: 0.17}
		c.Sprites[1] = halo("maze/halo", 0.41, 0.44, 0.44, w.act.lamp.Times(0.42))
		shine(0.55, w.act.lamp.Times(0.45))
	}
	return c
}
