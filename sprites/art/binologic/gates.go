package binologic

import (
	"math"

	"coverdisk/engine/font"
	. "coverdisk/sprites/paint"
)

// gateBodies are the gates as circuit diagrams draw them, facing right in a square of a
// size, and then a buffer for None and a box for Add. Each has a colour of its own.
func gateBodies(size float64) []Shape {
	at := func(n float64) float64 { return n * size / 24 }
	shield := Circle(at(4), at(24), at(22)).Inside(Circle(at(4), at(0), at(22))).Inside(Box(at(2), 0, size, size, 0))
	return []Shape{
		Union(shield.Minus(Circle(at(-5), at(12), at(14.5))), Circle(at(-9), at(12), at(15)).Minus(Circle(at(-11), at(12), at(15))).Inside(Box(at(1), at(2), size, at(20), 0))),
		shield.Minus(Circle(at(-8), at(12), at(14.5))),
		Union(Box(at(3), at(3), at(10), at(18), 0), Circle(at(12.5), at(12), at(9))),
		Polygon(at(4), at(3), at(21), at(12), at(4), at(21)),
		Box(at(3), at(3), at(18), at(18), 2),
	}
}

var gateMetals = []Ramp{Pink, Teal, Blue, Wool, Gold}

// paintGates adds the signs of the gadgets, in the order of logic.Op and then Add, Shl and
// Shr; and the small gates that stand on the wires, unlit and lit.
func paintGates(sheet Sheet) {
	var fills []*Picture
	for i, body := range gateBodies(30) {
		p, gate := New(40, 32), New(32, 32)
		for _, y := range [][]int{{9, 20}, {14}}[i/3%2-i/4] {
			p.Block(1, y, 14, 2, Steel[3])
		}
		p.Block(26, 14, 13, 2, Steel[3])
		gate.Part(body, gateMetals[i], 3)
		gate.Text(font.Bold, []string{"", "", "&", "", "+"}[i], 12, 9, gateMetals[i][0])
		p.Stamp(gate, 5, 0)
		fills = append(fills, p)
	}
	not := New(40, 32)
	not.Block(1, 15, 38, 2, Steel[3])
	not.Part(Polygon(7, 4, 27, 16, 7, 28), Orange, 3)
	not.Part(Circle(30, 16, 3.4), Orange, 2)
	rol, shl := New(40, 32), New(40, 32)
	rol.Part(Union(Circle(21, 17, 13).Minus(Circle(21, 17, 8)).Minus(Polygon(21, 17, -2, 2, -2, 19)), Polygon(17, 1, 5, 14, 20, 16)), Orange, 3)
	shl.Part(Polygon(3, 16, 17, 3, 17, 11, 31, 11, 31, 21, 17, 21, 17, 29), Orange, 3)
	shl.Part(Box(34, 11, 3, 10, 0), Orange, 1)
	sheet.Add("gate", not, rol, rol.Mirrored())
	sheet.Add("gate", fills...)
	sheet.Add("gate", shl, shl.Mirrored())

	for i, body := range gateBodies(22) {
		for _, metal := range []Ramp{{Ink, gateMetals[i][0], gateMetals[i][1], gateMetals[i][1], gateMetals[i][2]}, gateMetals[i]} {
			p := New(22, 22)
			p.Part(body, metal, 2)
			sheet.Add("small-gate", p.Turned())
		}
	}
}

// paintFaults adds what marks a faulty lamp or gadget.
func paintFaults(sheet Sheet) {
	sheet.Animate("fault", 6, func(n int) *Picture {
		p := New(48, 48)
		switch n / 2 {
		case 0: // a live wire is soldered on
			p.Part(Union(Limb(44, 2, 1.4, 38, 5, 1.4), Limb(38, 5, 1.4, 37, 11, 1.4)), Red, 1)
			p.Part(Circle(37, 12, 4.4).Rough(0.8, 2, 1), Steel, 3)
			p.Fill(Polygon(14, 30, 4, 39, 9, 39, 5, 47, 16, 36, 11, 36).Grown(1), Ink)
			p.Fill(Polygon(14, 30, 4, 39, 9, 39, 5, 47, 16, 36, 11, 36), Gold[3+n%2])
		case 1: // cracked
			p.Fill(Circle(24, 24, 16), Fade(Ink, 0.6))
			for _, to := range [][2]int{{11, 15}, {34, 11}, {39, 29}, {21, 40}, {10, 31}} {
				p.Line(26, 21, (26+to[0])/2+2, (21+to[1])/2-1, Steel[3])
				p.Line((26+to[0])/2+2, (21+to[1])/2-1, to[0], to[1], Steel[2])
			}
		default: // clamped
			for _, x := range []float64{2, 38} {
				p.Part(Box(x, 12, 8, 24, 2), Wood[1:], 2)
				p.Part(Circle(x+4, 17, 2), Steel, 1)
				p.Part(Circle(x+4, 31, 2), Steel, 1)
			}
		}
		return p
	})
	sheet.Animate("scorch", 4, func(n int) *Picture {
		p := New(40, 44)
		p.Fill(Circle(20, 24, 9).Rough(2.5, 3, 2), Fade(RGB(0), 0.85))
		p.Fill(Circle(20, 25, 2.4).Rough(1, 2, n), []Colour{Red[2], Orange[2]}[n%2])
		for i := range 3 {
			rise := float64((n + 4*i) % 12)
			p.Fill(Circle(20+3*math.Sin(rise), 20-1.5*rise, 2+rise/5), Fade(Steel[3], 0.6-rise/24))
		}
		return p
	})
	fuse := New(18, 9)
	fuse.Part(Box(1, 1, 16, 7, 2), Steel, 2)
	fuse.Block(5, 2, 8, 5, Blue[4])
	fuse.Block(5, 4, 8, 1, Red[2])
	sheet.Add("fuse", fuse)
	for name, glass := range map[string]Ramp{"pip-3": Grass, "pip-sent": Red} {
		sheet.Animate(name, 2, func(state int) *Picture {
			p, bulb := New(17, 17), Circle(8.5, 8.5, 7)
			if name == "pip-sent" {
				bulb = Box(2, 2, 13, 13, 2)
			}
			p.Part(bulb, []Ramp{{glass[1], Night[0], Night[1], glass[0]}, glass[1:]}[state], 5)
			p.Text(font.Bold, []string{"O", "1"}[state], 6, 3, glass[1-state])
			return p
		})
	}
}
