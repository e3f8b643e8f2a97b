package cycle

import (
	"math"

	. "coverdisk/sprites/paint"
)

// fromTheSide is a cycle and its rider, heading right.
func fromTheSide(l livery, frame int) *Picture {
	p, neon, seat := New(104, 50), l.neon, l.seat
	bob := float64(frame / 2)
	for _, x := range []float64{20, 84} {
		p.Part(Circle(x, 34, 14.5), Night, 4)
		p.Fill(Circle(x, 34, 11).Minus(Circle(x, 34, 7.5)), neon[1])
		p.Shade(Circle(x, 34, 10.3).Minus(Circle(x, 34, 8.2)), func(px, py int) Colour {
			turn := math.Atan2(float64(py)-33.5, float64(px)-x+0.5)/math.Pi + 4 - float64(frame)/4
			return neon[2:].At(math.Mod(turn, 1))
		})
		p.Part(Circle(x, 34, 3), Steel, 2)
	}
	p.Part(Union(Limb(34, 15+bob, 5, 57, 12+bob, 5.2), Limb(34, 16+bob, 4.5, 44, 27, 3)), Steel, 3)
	p.Line(36, 13+int(bob), 56, 10+int(bob), neon[3])
	p.Part(Oval(66, 9+bob, 6.5, 5.5), Steel, 4)
	p.Fill(Oval(70, 9.5+bob, 4.5, 2).Inside(Oval(66, 9+bob, 6.5, 5.5)), neon[3])

	shell := []Shape{
		Polygon(3, 11, 30, 20, 60, 22, 74, 14, 102, 27, 76, 26, 66, 43, 38, 43, 29, 27, 13, 22),
		Union(Oval(52, 32, 22, 11.5), Circle(84, 34, 17.5).Minus(Circle(84, 34, 12)).Inside(Box(60, 0, 44, 30, 0)), Circle(20, 34, 17.5).Minus(Circle(20, 34, 12)).Inside(Box(0, 0, 44, 30, 0))),
		Union(Box(34, 22, 36, 21, 2), Box(4, 17, 34, 9, 1), Box(66, 17, 34, 9, 1), Box(4, 10, 5, 10, 0), Box(2, 9, 16, 3, 0)),
	}[seat]
	p.Part(shell, neon[:4], 4)
	p.Fill(shell.Grown(-3).Inside(Box(36, 26, 32, 18, 0)), Night[1])
	p.Solid(badge(seat, 52, 33, 4.6), neon, 1)
	p.Part(Limb(56, 14+bob, 2.6, 70, 21, 2), Steel, 2)
	p.Block(94, 22, 4, 2, White)
	return p.Outline(Ink)
}

// ribbon paints a trail through corners given as x, y, x, y and so on.
func ribbon(p *Picture, seat int, xy ...float64) {
	var runs []Shape
	for i := 2; i < len(xy); i += 2 {
		runs = append(runs, Box(min(xy[i-2], xy[i]), min(xy[i-1], xy[i+1]), math.Abs(xy[i]-xy[i-2])+1, math.Abs(xy[i+1]-xy[i-1])+1, 0))
	}
	trail, neon := Union(runs...), neons[seat]
	p.Fill(trail.Grown(4), Fade(neon[2], 0.12))
	p.Fill(trail.Grown(2), Fade(neon[2], 0.25))
	p.Fill(trail.Grown(1), neon[2])
	p.Fill(trail, neon[4])
}

// riding is a ribbon with its cycle at the end, which has turned so often from facing right.
func riding(p *Picture, seat, turns int, xy ...float64) {
	ribbon(p, seat, xy...)
	rider := fromAbove(liveries[seat], 0)
	for range turns {
		rider = rider.Turned()
	}
	p.Stamp(rider, int(xy[len(xy)-2])-rider.W/2, int(xy[len(xy)-1])-rider.H/2)
}

func paintCovers(sheet Sheet) {
	sheet.Animate("logo", 4, logo)
	paintModes(sheet)

	label := floor(56, 34)
	ribbon(label, 2, 58, 4, 50, 4, 50, 36)
	riding(label, 1, 0, -2, 20, 6, 20, 6, 8, 25, 8)
	riding(label, 0, 3, 13, 36, 13, 28, 40, 28, 40, 15)
	sheet.Add("label", label)

	turn := floor(150, 64)
	riding(turn, 0, 0, -2, 45, 31, 45, 31, 17, 59, 17, 59, 31, 94, 31)
	for _, dy := range []float64{-1, 1} {
		turn.Fill(Union(Box(108, 31.5+dy*3-0.5, 10, 2, 0), Box(116, 31.5+dy*9-6, 2, 13, 0), Polygon(112, 32+dy*14, 122, 32+dy*14, 117, 32+dy*21)), Gold[3])
	}
	sheet.Add("help-turn", turn)

	crash := floor(150, 64)
	riding(crash, 0, 3, 45, 66, 45, 52, 101, 52, 101, 10)
	ribbon(crash, 1, -2, 17, 38, 17, 38, 31, 96, 31)
	crash.Stamp(blast(1), 56, -9)
	sheet.Add("help-crash", crash)

	trap := floor(150, 64)
	riding(trap, 0, 0, -2, 52, 17, 52, 17, 10, 94, 10, 94, 52, 126, 52)
	riding(trap, 2, 0, 31, 66, 31, 24, 52, 24, 52, 38, 73, 38)
	sheet.Add("help-trap", trap)
}
