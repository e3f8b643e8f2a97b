package binologic

import (
	"coverdisk/engine/font"
	. "coverdisk/sprites/paint"
)

func paintHelp(sheet Sheet) {
	signs := sheet["gate"]
	card := func(name string, upper, lower Ramp, top, bottom string) *Picture {
		p := New(168, 66)
		p.Block(0, 0, p.W, p.H, Night[1])
		row(p, upper, top, 14, 7)
		row(p, lower, bottom, 14, 37)
		sheet.Add(name, p)
		return p
	}
	card("help-turn", Orange, Orange, "0011", "0110").Stamp(signs[1], 118, 17)
	card("help-fill", Orange, Teal, "0110", "0110").Stamp(signs[4], 118, 17)
	card("help-match", Teal, Grass, "0110", "0110").Stamp(Logo("=", 5, Grass), 122, 16)

	faults := card("help-faults", Orange, Teal, "1010", "0110")
	faults.Stamp(sheet["fault"][0], 1, -6)
	faults.Stamp(signs[0], 118, 17)
	faults.Stamp(sheet["scorch"][1], 118, 11)
	pit := func(name string, sent bool) *Picture {
		p := New(168, 66)
		p.Block(0, 0, p.W, p.H, Night[1])
		for y, bits := range []string{"1011", "0110", "1100"} {
			pips := sheet["pip-3"]
			if sent && y == 0 {
				pips = sheet["pip-sent"]
			}
			for x, bit := range bits {
				p.Stamp(pips[bit-'0'], 24+19*x, 5+19*y)
			}
			p.Text(font.Bold, []string{"4", "2", "3"}[y], 10, 8+19*y, Gold[3])
		}
		sheet.Add(name, p)
		return p
	}
	pit("help-pit", false).Stamp(Logo("←", 4, Teal), 112, 12)
	pit("help-send", true).Stamp(sheet["chip-0"][4], 98, -3)

	mode := func(name string, parts ...func(*Picture)) {
		p := sheet["board"][0].Crop(len(name)*40, 60, 56, 34)
		for _, part := range parts {
			part(p)
		}
		sheet.Add("mode-"+name, p)
	}
	stamp := func(part *Picture, x, y int) func(*Picture) { return func(p *Picture) { p.Stamp(part, x, y) } }
	mode("puzzles", stamp(signs[5], 8, 2), stamp(sheet["scorch"][2], 16, -3))
	mode("wars", stamp(sheet["chip-2"][2], -8, -17))
	mode("untimed", stamp(signs[2], 8, 1))
	mode("lessons", stamp(lamp(Orange, 22, 0), 5, 6), stamp(lamp(Orange, 22, 1), 29, 6))
	sheet.Add("who-fights", Logo("WHO FIGHTS?", 2, Orange))
}

// board is a circuit board, as large as the canvas.
func board() *Picture {
	p, resin := New(640, 360), Shades(0x0a1820, 0x0e2228, 0x122c30)
	p.Each(func(x, y int) Colour { return resin.Dither(0.9*Noise(float64(x)/160, float64(y)/120, 3), x, y) })
	copper := RGB(0x1c5450)
	for n := range 150 {
		x, y := int(Grain(n, 0, 1)*80)*8, int(Grain(n, 1, 1)*45)*8
		dx, dy := 1-n%2, n%2
		for leg := range 3 {
			length := 8 * (2 + int(Grain(n, leg, 2)*7))
			stepX, stepY := max(dx, leg%2), max(dy, leg%2)
			if leg == 1 {
				length = 16
			}
			if leg == 0 {
				p.Fill(Circle(float64(x)+1, float64(y)+1, 3).Minus(Circle(float64(x)+1, float64(y)+1, 1.2)), RGB(0x3c7c68))
			}
			for i := range 2 {
				p.Line(x+i*dy, y+i*dx, x+length*stepX+i*dy, y+length*stepY+i*dx, copper)
			}
			x, y = x+length*stepX, y+length*stepY
		}
		p.Fill(Circle(float64(x)+1, float64(y)+1, 2.6), RGB(0x8c7c3c))
	}
	return p
}
