package snake

import (
	"math"

	. "coverdisk/sprites/paint"
)

// texture is how much lighter than its material a pixel is, from about -0.5
// to 0.5. It repeats every cell, and variants differ only in their grain.
type texture func(x, y, variant int) float64

func speckle(x, y, variant int) float64 {
	switch grain := Grain(x, y, variant); {
	case grain < 0.07:
		return -0.3
	case grain > 0.95:
		return 0.4
	}
	return 0
}

func blades(x, y, variant int) float64 {
	tuft := func(dx, dy int) bool { return Grain(x+dx, y+dy, variant) < 0.014 }
	switch {
	case tuft(0, 0) || tuft(1, 1) || tuft(-1, 1):
		return -0.4
	case Grain(x, y/2, variant+50) > 0.975:
		return 0.45
	}
	return 0
}

func ripples(x, y, variant int) float64 {
	crest := (y + int(math.Round(1.2*math.Sin(float64(x)*math.Pi/8))) + 16) % 8
	if crest < 2 && Grain(x/4, y/8, variant) < 0.4 {
		return []float64{0.4, -0.3}[crest]
	}
	return 0
}

func bricks(w, h int) texture {
	return func(x, y, _ int) float64 {
		x = (x + y/h%2*w/2) % cell
		switch {
		case x%w == w-1 || y%h == h-1:
			return -0.38
		case y%h == 0 && x%w < w-2:
			return 0.28
		}
		return 0.3 * (Grain(x/w, y/h, 3) - 0.5)
	}
}

func planks(x, y, variant int) float64 {
	if x%4 == 3 {
		return -0.25
	}
	return 0.3 + 0.3*(Grain(x/4, y/8, variant)-0.4)
}

func pantiles(x, y, _ int) float64 {
	return [4][4]float64{{-0.2, -0.1, -0.1, -0.3}, {0.1, 0.2, 0, -0.3}, {0.1, 0.35, 0, -0.3}, {-0.3, 0.1, -0.1, -0.4}}[y%4][(x+y/4%2*2)%4]
}

func plates(x, y, _ int) float64 {
	switch {
	case x == cell-1 || y == cell-1:
		return -0.4
	case x == 0 || y == 0 || (x == 2 || x == 12) && (y == 2 || y == 12):
		return 0.35
	}
	return 0
}

func grating(x, y, _ int) float64 {
	if x%2 == 1 && y%4 != 0 {
		return -0.5
	}
	return 0.3
}

// lumps covers a cell with rounded clumps, count along each side, lit from the top left.
func lumps(count, seed int) texture {
	size := cell / float64(count)
	return func(x, y, _ int) float64 {
		nearest, next, light := math.Inf(1), math.Inf(1), 0.0
		for i := -1; i <= count; i++ {
			for j := -1; j <= count; j++ {
				u, v := (i+count)%count, (j+count)%count
				dx, dy := float64(x)-(float64(i)+Grain(u, v, seed))*size, float64(y)-(float64(j)+Grain(u, v, seed+1))*size
				if d := math.Hypot(dx, dy); d < nearest {
					nearest, next, light = d, nearest, -(0.4*dx+0.7*dy)/size
				} else {
					next = min(next, d)
				}
			}
		}
		if next-nearest < size/10 {
			return -0.35
		}
		return 0.7 * light
	}
}

var leaves, rocks = lumps(4, 1), lumps(2, 8)

func flowers(colours ...Colour) func(*Picture, int) {
	return func(p *Picture, variant int) {
		x, y := 3+int(9*Grain(variant, 0, 5)), 3+int(9*Grain(variant, 1, 5))
		petal := Fade(colours[variant%len(colours)], 0.85)
		p.Dot(x+1, y+2, Fade(Ink, 0.25))
		p.Block(x-1, y, 3, 1, petal)
		p.Block(x, y-1, 1, 3, petal)
		p.Dot(x, y, Gold[2])
	}
}

func pebbles(c Colour) func(*Picture, int) {
	return func(p *Picture, variant int) {
		for i := range 2 {
			x, y := 2+int(11*Grain(variant, i, 6)), 2+int(11*Grain(variant, i, 7))
			p.Block(x, y+1, 2-i, 1, Fade(Ink, 0.25))
			p.Block(x, y, 2-i, 1, Fade(c, 0.8))
		}
	}
}
