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

var skinsOfSnake = map[string]Ramp{"violet": Violet, "gold": Gold, "ginger": Orange, "red": Red, "tuxedo": Steel}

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

// slither paints a whole snake along a wave, with its head to the right.
func slither(p *Picture, tongue *Picture, left, right, y, swing, phase float64, face int) {
	at := func(x float64) (float64, float64) {
		return y + swing*min((right-x)/30, 1)*math.Sin((right-x)/11-phase), min(1.5+(x-left)/9, 5.5)
	}
	var parts []Shape
	for x := left; x < right; x += 2 {
		y0, r0 := at(x)
		y1, r1 := at(x + 2)
		parts = append(parts, Limb(x, y0, r0, x+2, y1, r1))
	}
	body := Union(parts...)
	p.Fill(body.Grown(1), Ink)
	p.Solid(body, Violet, 4)
	for x := right - 12; x > left+8; x -= 8 {
		y, r := at(x)
		p.Fill(Circle(x, y, r/3), Gold[3])
	}
	if face == calm {
		p.Stamp(tongue, int(right)+9, int(y)-3)
	}
	p.Stamp(head(Violet, 1, face), int(right)-12, int(y)-12)
}

func paintCovers(sheet Sheet) {
	tongue, folk := sheet["tongue"], sheet["villagers"]
	word := Logo("SNAKE", 6, Gold)
	sheet.Animate("logo", 6, func(n int) *Picture {
		p := New(232, 86)
		p.Stamp(word, (p.W-word.W)/2, 0)
		slither(p, tongue[n%3], 14, 176, 70, 7, float64(n)*math.Pi/3, calm)
		p.Stamp(folk[4+n%2], 204, 61-n%2)
		return p
	})

	label := meadowOf(sheet, 56, 34)
	slither(label, tongue[1], -22, 28, 21, 8, 0.6, gaping)
	label.Stamp(folk[4], 41, 14)
	label.Stamp(folk[poses+5], 30, -1)
	sheet.Add("label", label)

	eat := meadowOf(sheet, 150, 64)
	slither(eat, tongue[2], 8, 78, 34, 6, 0, gaping)
	eat.Stamp(folk[4], 94, 24)
	eat.Stamp(folk[poses+2], 122, 8)
	eat.Stamp(folk[2*poses+3], 128, 40)
	sheet.Add("help-eat", eat)

	grow := meadowOf(sheet, 150, 64)
	slither(grow, tongue[2], 8, 52, 14, 3, 0, calm)
	slither(grow, tongue[2], 8, 128, 43, 8, 0, calm)
	sheet.Add("help-grow", grow)

	crash := meadowOf(sheet, 150, 64)
	for y := 0; y < 64; y += cell {
		crash.Stamp(sheet["green-wall"][0b1010], 104, y)
		crash.Stamp(sheet["green-wall"][0b0101], 120, y)
	}
	slither(crash, tongue[0], 14, 103, 34, 6, 1, dazed)
	for _, at := range [][2]int{{92, 17}, {101, 13}, {107, 20}} {
		crash.Stamp(sheet["star"][0], at[0], at[1])
	}
	sheet.Add("help-crash", crash)
}

func meadowOf(sheet Sheet, w, h int) *Picture {
	p := New(w, h)
	for y := 0; y*cell < h; y++ {
		for x := 0; x*cell < w; x++ {
			p.Stamp(sheet["green-ground"][(x+y)%2*grounds+int(Grain(x, y, 2)*(grounds-2))], x*cell, y*cell)
		}
	}
	return p
}
