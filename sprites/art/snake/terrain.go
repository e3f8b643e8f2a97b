package snake

import (
	"math"
	"math/bits"

	. "coverdisk/sprites/paint"
)

const (
	cell = 16
	// Ground has this many variants in each of a chessboard's two shades. The
	// last few carry litter.
	grounds  = 12
	littered = 3
	// Paths, water and walls are tiles that sit on the corners between cells.
	// Frame bits 1, 2, 4 and 8 say which cells have the stuff: top left, top
	// right, bottom left, bottom right.
	corners     = 16
	waterFrames = 4
	wallHeight  = 6
)

func paintLook(sheet Sheet, name string, l look) {
	sheet.Animate(name+"-ground", 2*grounds, l.groundTile)
	sheet.Animate(name+"-path", corners, l.pathTile)
	sheet.Animate(name+"-water", corners*waterFrames, l.waterTile)
	sheet.Animate(name+"-wall", corners, l.wallTile)
	sheet.Animate(name+"-obstacle", 2, func(variant int) *Picture {
		p := New(20, 22)
		l.obstacle(p, variant)
		return grounded(p)
	})
}

// patch is the part of a corner tile that its cells cover.
func patch(mask int, radius float64) Shape {
	const far, mid = 40, cell / 2
	quarters := func(mask int) Shape {
		var boxes []Shape
		for i := range 4 {
			if mask>>i&1 == 1 {
				boxes = append(boxes, Box(mid-far*float64(1-i%2), mid-far*float64(1-i/2), far, far, radius))
			}
		}
		return Union(boxes...)
	}
	halves := map[int][2]float64{0b0011: {-far, mid - 3*far}, 0b1100: {-far, mid}, 0b0101: {mid - 3*far, -far}, 0b1010: {mid, -far}}
	if at, ok := halves[mask]; ok {
		return Box(at[0], at[1], 3*far, 3*far, 0)
	}
	if bits.OnesCount(uint(mask)) > 2 {
		return Box(-far, -far, 3*far, 3*far, 0).Minus(quarters(^mask))
	}
	return quarters(mask)
}

// inCell turns a corner tile's coordinate into its cell's.
func inCell(v int) int { return (v + cell/2) % cell }

func (l look) groundTile(n int) *Picture {
	p, variant := New(cell, cell), n%grounds
	p.Each(func(x, y int) Colour {
		if shade := l.soil(x, y, n); math.Abs(shade) > 0.2 {
			return l.ground.At(0.55 + 0.85*shade)
		}
		return l.ground[2+n/grounds]
	})
	if variant >= grounds-littered {
		l.litter(p, n)
	}
	return p
}

func (l look) pathTile(mask int) *Picture {
	p, shape := New(cell, cell), patch(mask, 5).Grown(-1)
	p.Fill(shape, Fade(l.path[0], 0.55))
	p.Shade(shape.Grown(-1), func(x, y int) Colour { return l.path.At(0.55 + 0.8*l.paving(inCell(x), inCell(y), mask)) })
	return p
}

func (l look) waterTile(n int) *Picture {
	p, shape, frame := New(cell, cell), patch(n%corners, 6), n/corners
	phase := float64(frame) * 2 * math.Pi / waterFrames
	inner, foam, shallows := shape.Grown(-1), shape.Grown(-2.2-0.7*math.Sin(phase)), shape.Grown(-4.5)
	p.Shade(shape, func(x, y int) Colour {
		swell := math.Sin(float64(y)*math.Pi/4 + 1.3*math.Sin(float64(x)*math.Pi/8+phase))
		switch {
		case !inner.Holds(x, y) || !inner.Holds(x, y-2):
			return l.water[0]
		case !foam.Holds(x, y):
			return l.water[4]
		case !shallows.Holds(x, y):
			return l.water[3]
		case swell > 0.93 && (x+y/8*8+frame*4)%cell < 5:
			return l.water[3]
		case swell < -0.55:
			return l.water[1]
		}
		return l.water[2]
	})
	return p
}

func (l look) wallTile(mask int) *Picture {
	p, shape := New(cell, cell), patch(mask, 3)
	inner := shape.Grown(-1)
	p.Each(func(x, y int) Colour {
		shade := l.top(inCell(x), inCell(y), 0)
		switch {
		case !shape.Holds(x, y) && (shape.Holds(x-2, y-3) || shape.Holds(x-1, y-1)):
			return Fade(Ink, 0.28)
		case !shape.Holds(x, y):
			return Colour{}
		case !inner.Holds(x, y):
			return l.wall[0]
		case !shape.Holds(x, y+wallHeight):
			return l.front(x, y, shade, inner)
		case !inner.Holds(x, y-1) || !inner.Holds(x-1, y):
			return l.wall[4]
		}
		return l.wall[1:].At(0.52 + shade)
	})
	return p
}

// front is a pixel of the side that a wall turns to the viewer. Under a tiled
// roof that is a house, with windows.
func (l look) front(x, y int, shade float64, inner Shape) Colour {
	switch house := l.wall[0] == tiling[0]; {
	case inner.Holds(x, y+wallHeight-2):
		return l.wall[0]
	case house && x%8 >= 3 && x%8 <= 5 && inner.Holds(x, y+1):
		return Blue[1+x%2]
	case house:
		return l.face[3]
	}
	return l.face[1:3].At(0.35 + shade)
}
