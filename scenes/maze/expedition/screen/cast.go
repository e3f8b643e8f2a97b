package screen

import (
	"fmt"
	"image"
	"math"

	"coverdisk/engine/gfx"
	"coverdisk/engine/raycast"
	"coverdisk/scenes/maze/expedition"
	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/walk"
)

// texel is the size of one in a figure, in cells.
const texel = 1.0 / 140

var (
	keys       = []plan.Thing{plan.RedKey, plan.GreenKey, plan.BlueKey}
	keyColours = map[plan.Thing]string{plan.RedKey: "red", plan.GreenKey: "green", plan.BlueKey: "blue"}
	keyLights  = map[plan.Thing]raycast.Light{plan.RedKey: light(1, 0.15, 0.1), plan.GreenKey: light(0.2, 1, 0.1), plan.BlueKey: light(0.1, 0.35, 1)}
)

// castFrom gathers all that moves or can be taken, as a camera would see it.
func (s *stage) castFrom(camera raycast.Camera) raycast.Cast {
	f := s.floor
	s.cast.Figures, s.cast.Glows = s.cast.Figures[:0], s.cast.Glows[:0]
	const reach = raycast.Reach - 2
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if at := f.Cell().Add(image.Pt(x, y)); f.Things.At(at) != 0 {
				s.castThing(at, camera)
			} else if f.Maze.Distance(at) == 0 && !s.world.seaward(at) {
				s.stand("down", at, 0.7).Z = 0.27 + s.hover()
			}
		}
	}
	if f.Lure.Decoy && f.Lure.Ticks > 0 {
		s.stand(s.flickering("decoy", 8), f.Lure.Cell, 1)
	}
	for i, m := range f.Minotaurs {
		s.castMinotaur(m, s.minotaursWere[i], camera)
	}
	return s.cast
}

func (s *stage) hover() float32 { return float32(0.02 * gfx.Wave(s.Age, 90)) }

func (s *stage) flickering(name string, ticks int) string {
	if s.Age/ticks%2 == 1 {
		return name + "-flicker"
	}
	return name
}

// stand adds a figure, which the caller may change until the next is added.
func (s *stage) stand(name string, cell image.Point, scale float32) *raycast.Figure {
	return s.add(s.textures.get("labyrinth/"+name), cell, scale)
}

func (s *stage) add(texture *raycast.Texture, cell image.Point, scale float32) *raycast.Figure {
	size := texture.Size()
	s.cast.Figures = append(s.cast.Figures, raycast.Figure{Cell: cell,
		Sprite: raycast.Sprite{Texture: texture, Width: float32(size.X) * texel * scale, Height: float32(size.Y) * texel * scale}})
	return &s.cast.Figures[len(s.cast.Figures)-1]
}

func (s *stage) halo(cell image.Point, z float32, colour raycast.Light) {
	halo := s.add(s.textures.get("maze/halo"), cell, 1.3)
	halo.Z, halo.Haze = z-halo.Height/2, colour
}

func (s *stage) castThing(at image.Point, camera raycast.Camera) {
	f := s.floor
	frame := func(second bool) string {
		if second {
			return "-1"
		}
		return "-0"
	}
	switch t := f.Things.At(at); t {
	case plan.Treasure:
		s.halo(at, 0.16, light(0.3, 0.2, 0.02))
		s.stand(s.flickering(fmt.Sprint("treasure-", (at.X+at.Y/2)%3), 30), at, 1.1)
	case plan.Flask:
		s.halo(at, 0.14, light(0.3, 0.12, 0.02))
		s.stand("flask", at, 1.1)
	case plan.RedKey, plan.GreenKey, plan.BlueKey:
		s.halo(at, 0.36, keyLights[t].Times(0.9))
		s.stand("key-"+keyColours[t], at, 1.4).Z = 0.18 + s.hover()
	case plan.Statue:
		s.stand(s.world.act.id+"-statue", at, 1)
	case plan.Lever:
		s.stand("lever"+frame(f.Held[t]), at, 1)
	case plan.Winch:
		s.stand("winch"+frame(f.Clockwork/8%2 == 1), at, 1)
	case plan.Gong:
		s.stand("gong"+frame(!f.Lure.Decoy && f.Lure.Ticks/4%2 == 1), at, 1)
	case plan.Vent:
		s.castFire(at)
	case plan.Crawlway:
		for _, off := range []float32{-0.45, 0.45} {
			s.panel(s.world.act.id+"-arch", at, off)
		}
	case plan.LoudFloor:
	default:
		s.castDoor(f.DoorAt(at), camera)
	}
}

// castFire shows a vent's flames, and before them the small ones that give warning.
func (s *stage) castFire(at image.Point) {
	const warning = 40
	breath, size := s.floor.Breath(at), float32(0.22)
	switch {
	case breath < expedition.FireTicks:
		size = float32(min(0.4+float64(breath)/6, 1.08, float64(expedition.FireTicks-breath)/6))
		s.glow(at, 0, 0, 3, firelight.Times(0.7*size))
	case breath < expedition.VentTicks-warning:
		return
	}
	fire := s.stand(fmt.Sprint("fire-", s.Age/5%4), at, size)
	fire.Width = max(fire.Width, 0.5)
}

// panel hangs a picture across a passage, so far from the cell's middle.
func (s *stage) panel(name string, at image.Point, off float32) *raycast.Figure {
	p := s.stand(name, at, 1)
	p.Width, p.Height, p.Along, p.Y = 1, raycast.Height, image.Pt(1, 0), off
	if open := s.floor.Maze.Open; open(at.Add(image.Pt(1, 0))) && open(at.Sub(image.Pt(1, 0))) || !open(at.Add(image.Pt(0, 1))) && !open(at.Sub(image.Pt(0, 1))) {
		p.Along, p.X, p.Y = image.Pt(0, 1), off, 0
	}
	return p
}

func (s *stage) castDoor(d *expedition.Door, camera raycast.Camera) {
	gap := float64(d.Gap)
	if d.Opened && d.Gap > 0 && d.Gap < expedition.DoorTicks {
		gap += s.ctx.Fraction() - 1
	}
	open := float32(gfx.Smooth(gap / expedition.DoorTicks))
	switch d.Kind {
	case plan.Gate:
		s.panel("gate", d.Cell, 0).Z = 0.66 * open
	case plan.TimedGate:
		s.panel("timed-gate", d.Cell, 0).Z = 0.66 * open
	case plan.SecretWall:
		// It is flush with the wall on whichever side it is seen from.
		p := s.panel(s.world.act.id+"-secret", d.Cell, 0.49)
		p.X *= float32(math.Copysign(1, camera.X-float64(d.Cell.X)-0.5))
		p.Y *= float32(math.Copysign(1, camera.Y-float64(d.Cell.Y)-0.5))
		p.Z = raycast.Height * open
	default:
		name := "door"
		if key := plan.Opener(d.Kind); key != 0 {
			name += "-" + keyColours[key]
		}
		p := s.panel(name, d.Cell, 0)
		p.X, p.Y = 0.92*open*float32(p.Along.X), 0.92*open*float32(p.Along.Y)
	}
}

// glow spreads a light along the passages, from so far off a cell's middle, fading over so many steps.
func (s *stage) glow(from image.Point, x, y float32, steps int, colour raycast.Light) {
	s.ways.Spread(from, steps, s.floor.Maze.Open)
	for _, cell := range s.ways.Cells {
		first := s.ways.Towards(cell, 1).Sub(from)
		near := max(1-(float32(s.ways.Steps(cell))-x*float32(first.X)-y*float32(first.Y))/float32(steps), 0)
		s.cast.Glows = append(s.cast.Glows, raycast.Glow{Cell: cell, Light: colour.Times(near * near * near)})
	}
}

// pose names what a Minotaur is doing, and its frame.
func (s *stage) pose(m *expedition.Minotaur) (name string, frame int) {
	switch {
	case m.Mood == expedition.Roaring || m == s.floor.Captor:
		return "roar", s.Age / 7 % 2
	case m.Mood == expedition.Asleep:
		return "sleep", s.Age / 75 % 2
	case m.Mood == expedition.Dazed:
		return "daze", s.Age / 14 % 2
	case m.Mood == expedition.Charging:
		return "charge", m.Walked / expedition.Stride % 2
	}
	return "walk", m.Walked * 3 / expedition.Stride % 6
}

func (s *stage) castMinotaur(m *expedition.Minotaur, was image.Point, camera raycast.Camera) {
	along := func(from, to int) float64 { return gfx.Lerp(float64(from), float64(to), s.ctx.Fraction()) / walk.Cell }
	x, y, cell := along(was.X, m.At.X), along(was.Y, m.At.Y), m.Cell()
	// Eighths of a turn, from facing the camera towards the right of the picture.
	side := gfx.Round((math.Atan2(camera.X-x, y-camera.Y)-float64(m.Facing)*math.Pi/2)*4/math.Pi) & 7
	if m == s.floor.Captor {
		side = 0
	}
	name, frame := s.pose(m)
	figure := s.add(s.textures.get(fmt.Sprint("minotaur/", name, "-", min(side, 8-side), "-", frame)), cell, 0.84)
	figure.X, figure.Y, figure.Mirror = float32(x)-float32(cell.X)-0.5, float32(y)-float32(cell.Y)-0.5, side > 4
	strength := float32(1.1)
	figure.Width *= 1.1
	if m == s.floor.Captor {
		strength = 0.04
	} else if m.Mood < expedition.Lured {
		strength, figure.Width, figure.Height = 0.14, 1.15*figure.Width, 1.25*figure.Height
	}
	s.glow(cell, figure.X, figure.Y, 7, light(1, 0.02, 0.006).Times(strength))
}
