package snake

import (
	"math"

	. "coverdisk/sprites/paint"
)

// The faces of a head, which has each for every heading in turn.
const (
	calm = iota
	blinking
	gaping
	dazed
	faces
)

var skinsOfSnake = map[string]Ramp{"violet": Violet, "gold": Gold, "ginger": Orange, "red": Red, "azure": Blue, "tuxedo": Steel}

func paintSerpent(sheet Sheet) {
	for name, skin := range skinsOfSnake {
		sheet.Animate("head-"+name, 4*faces, func(n int) *Picture { return head(skin, n/faces, n%faces) })
	}
	// The body is a string of these, tinted; the frame is the diameter.
	sheet.Animate("disc", 25, func(n int) *Picture {
		p, r := New(max(n, 1), max(n, 1)), float64(n)/2
		p.Fill(Circle(r, r, r-0.1), White)
		return p
	})
	sheet.Add("life", head(Violet, 2, calm).Crop(3, 2, 18, 20))
}

// head is painted anew for each heading, so that its light stays top left.
func head(skin Ramp, heading, face int) *Picture {
	p := New(24, 24)
	sin, cos := math.Sincos(float64(heading-1) * math.Pi / 2)
	at := func(ahead, aside float64) (x, y float64) {
		return math.Round(12 + ahead*cos - aside*sin), math.Round(12 + ahead*sin + aside*cos)
	}
	disc := func(ahead, aside, r float64) Shape { x, y := at(ahead, aside); return Circle(x, y, r) }
	x0, y0 := at(-1, 0)
	x1, y1 := at(4, 0)
	skull := Limb(x0, y0, 7, x1, y1, 4.8)
	p.Fill(skull.Grown(1).Minus(disc(-9, 0, 5)), Ink)
	p.Solid(skull, skin, 5)
	if face == gaping {
		p.Fill(disc(6, 0, 5.6), Ink)
		p.Fill(disc(6, 0, 4.6), Red[1])
		p.Fill(disc(5, 0, 2.4), Red[0])
	}
	for _, side := range []float64{-1, 1} {
		x, y := at(-1, 4*side)
		p.Fill(Circle(x, y, 3.9), skin[0])
		p.Fill(Circle(x, y, 2.9), White)
		switch face {
		case blinking:
			p.Solid(Circle(x, y, 2.9), skin, 2)
		case dazed:
			p.Line(int(x)-2, int(y)-2, int(x)+1, int(y)+1, Ink)
			p.Line(int(x)+1, int(y)-2, int(x)-2, int(y)+1, Ink)
		default:
			p.Fill(disc(0, 4*side, 1.5), Ink)
		}
		if nx, ny := at(6, 2*side); face == gaping {
			p.Fill(disc(7, 3*side, 1), White)
		} else {
			p.Dot(int(nx)-int(max(side*-sin, 0)+0.5), int(ny)-int(max(side*cos, 0)+0.5), skin[0])
		}
	}
	return p
}
