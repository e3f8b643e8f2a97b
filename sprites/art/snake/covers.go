package snake

import (
	"math"

	. "coverdisk/sprites/paint"
)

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

func meadowOf(sheet Sheet, w, h int) *Picture { return groundOf(sheet, "green", w, h) }

func groundOf(sheet Sheet, look string, w, h int) *Picture {
	p := New(w, h)
	for y := 0; y*cell < h; y++ {
		for x := 0; x*cell < w; x++ {
			p.Stamp(sheet[look+"-ground"][(x+y)%2*grounds+int(Grain(x, y, 2)*(grounds-2))], x*cell, y*cell)
		}
	}
	return p
}

func paintTourCovers(sheet Sheet) {
	tongue, folk := sheet["tongue"][1], sheet["villagers"]
	sheet.Add("who-dines", Logo("WHO IS DINING?", 2, Gold))

	lair := groundOf(sheet, "volcano", 56, 34)
	lair.Stamp(wyrmHead(3, gaping), 17, -5)
	slither(lair, tongue, -40, 8, 20, 4, 0, gaping)
	sheet.Add("mode-tour", lair)

	rivals := func(w, h int) *Picture {
		p := meadowOf(sheet, w, h)
		p.Stamp(folk[4], w/2-6, h/2-8)
		slither(p, tongue, float64(w)/2-66, float64(w)/2-18, float64(h)/2+3, 5, 0, gaping)
		x := float64(w)/2 + 19
		p.Part(Limb(x, float64(h)/2-3, 5.5, x+50, float64(h)/2-12, 3), Orange, 4)
		p.Stamp(head(Orange, 3, gaping), int(x)-12, h/2-15)
		return p
	}
	sheet.Add("mode-feast", rivals(56, 34))
	sheet.Add("help-rivals", rivals(150, 64))

	practice := groundOf(sheet, "snow", 56, 34)
	practice.Stamp(sheet["snow-obstacle"][1], 35, 4)
	slither(practice, tongue, -20, 20, 20, 6, 1, calm)
	sheet.Add("mode-practice", practice)
	sheet.Add("mode-edit", Pencilled(sheet["mode-feast"][0]))

	places := New(150, 64)
	for i, place := range []struct{ look, thing string }{{"town", "cart"}, {"tomb", "torch"}, {"moon", "crater"}} {
		part, thing := groundOf(sheet, place.look, 50, 64), sheet[place.thing][1]
		for x := 0; x < 50 && i == 0; x += cell {
			part.Stamp(sheet["rail"][0], x, 26)
		}
		part.Stamp(thing, 25-thing.W/2, 32-thing.H/2)
		places.Stamp(part, 50*i, 0)
	}
	sheet.Add("help-places", places)

	streak := meadowOf(sheet, 150, 64)
	slither(streak, tongue, 4, 58, 42, 5, 0, gaping)
	for i := range 3 {
		streak.Stamp(folk[i*poses+4], 76+24*i, 33)
		star := Logo("★", 2, Gold)
		streak.Stamp(star, 82+24*i-star.W/2, 4)
	}
	sheet.Add("help-stars", streak)
}
