// Package cycle paints Light Cycle's arena and its riders.
package cycle

import (
	"math"

	. "coverdisk/sprites/paint"
)

const cell = 7

// neons are the riders' colours, by seat.
var neons = [3]Ramp{
	Shades(0x06283c, 0x0a6c9c, 0x14c4f0, 0x7cf0ff, 0xf0ffff),
	Shades(0x40180c, 0xa8480c, 0xff9418, 0xffd060, 0xfffbe0),
	Shades(0x380c3c, 0x94209c, 0xf048e0, 0xffa0f4, 0xfff0ff),
}

var grid = Shades(0x03030e, 0x060618, 0x090a24, 0x0d1032, 0x141a48, 0x1d2866)

// Paint makes the sheet.
func Paint(sheet Sheet) {
	for _, l := range liveries {
		sheet.Animate("rider-"+l.id, 2, func(n int) *Picture { return fromAbove(l, n) })
		sheet.Animate("portrait-"+l.id, 4, func(n int) *Picture { return fromTheSide(l, n) })
		sheet.Animate("face-"+l.id, moods, func(n int) *Picture { return bust(l, mood(n)) })
		sheet.Animate("figure-"+l.id, moods, func(n int) *Picture { return figure(l, mood(n)) })
		sheet.Add("emblem-"+l.id, emblem(l))
		sheet.Add("wreck-"+l.id, wreck(l))
	}
	paintParts(sheet)
	sheet.Add("floor", floor(80*cell, 42*cell))
	sheet.Animate("stand", standFrames, func(n int) *Picture { return stand(42*cell+8, n) })
	sheet.Add("halo", halo())
	sheet.Animate("blast", 9, blast)
	sheet.Animate("shard", 6, shard)
	sheet.Animate("pip", 2, pip)
	sheet.Animate("beacon", 8, beacon)
	sheet.Add("hatch", hatch())
	sheet.Add("chevron", chevron())
	sheet.Add("who-rides", Logo("WHO RIDES?", 3, Gold))
	paintCovers(sheet)
}

// floor is brightest in the middle, and has a stronger line every few cells.
// Its markings are round and dim, so that none can be taken for a trail.
func floor(w, h int) *Picture {
	p := New(w, h)
	p.Each(func(x, y int) Colour {
		level := 0.42 - 0.3*math.Hypot(float64(2*x-w)/float64(w), float64(2*y-h)/float64(h))
		reach := math.Hypot(float64(x-w/2), float64(y-h/2))
		if reach < 26 || reach > 78 && reach < 92 || reach > 96 && reach < 98 {
			level += 0.2
		}
		across, down := (x+cell*2)%(cell*6) == 0, y%(cell*6) == 0
		switch {
		case across && down:
			return neons[0][1]
		case across || down:
			level += 0.55
		case x%cell == 0 || y%cell == 0:
			level += 0.22
		}
		return grid.Dither(level, x, y)
	})
	// The stands throw their colours onto the floor.
	p.Each(func(x, y int) Colour {
		seat := y * len(neons) / h
		across, down := float64(min(x, w-1-x))/110, (float64(y)/float64(h)*3-float64(seat)-0.5)/0.55
		spill := Ramp{{}, Fade(neons[seat][1], 0.07), Fade(neons[seat][1], 0.14), Fade(neons[seat][1], 0.21)}
		return spill.Dither(max(1-math.Hypot(across, down), 0), x, y)
	})
	return p
}

func hatch() *Picture {
	p := New(cell, cell)
	p.Each(func(x, y int) Colour {
		if (x+y)%cell < 2 {
			return RGB(0x3440a8)
		}
		return RGB(0x181c64)
	})
	return p
}

// badge is the shape by which a seat is known without its colour.
func badge(seat int, x, y, r float64) Shape {
	return []Shape{Polygon(x, y-r*1.1, x+r*1.15, y+r*0.9, x-r*1.15, y+r*0.9), Circle(x, y, r), Box(x-r*0.85, y-r*0.85, r*1.7, r*1.7, 0)}[seat]
}

func emblem(l livery) *Picture {
	p := New(13, 13)
	p.Solid(badge(l.seat, 6.5, 6.5, 5), l.neon, 2)
	return p.Outline(Ink)
}

// fromAbove faces right. Each hull follows its seat's badge.
func fromAbove(l livery, frame int) *Picture {
	p, neon := New(19, 13), l.neon
	hull := []Shape{
		Polygon(15.5, 6.5, 3, 1.6, 5, 6.5, 3, 11.4),
		Union(Circle(9.5, 6.5, 4.4), Limb(3, 6.5, 1.6, 8, 6.5, 3)),
		Union(Box(6, 3, 8, 7, 0), Box(2, 2, 4, 9, 0)),
	}[l.seat]
	// A white rim on black sets a cycle off from its own trails.
	p.Fill(hull.Grown(0.6), White)
	p.Solid(hull.Grown(-0.7), neon[:4], 2)
	p.Block(7, 5, 4, 3, Night[1])
	p.Block(9, 6, 2, 1, White)
	p = p.Crop(-1, -1, p.W+2, p.H+2).Outline(Ink).Outline(Fade(Ink, 0.6))
	p.Block(1-frame, 7, 3+frame, 1, White)
	p.Block(2, 7-frame, 1, 1+2*frame, neon[3])
	return p
}

func wreck(l livery) *Picture {
	p, seat := New(17, 17), l.seat
	p.Fill(Circle(8.5, 8.5, 6.5).Rough(2, 2, seat), Fade(RGB(0), 0.75))
	for i := range 9 {
		p.Block(2+int(12*Grain(i, seat, 1)), 2+int(12*Grain(i, seat, 2)), 1+i%2, 1, l.neon[1+i%2])
	}
	p.Line(6, 6, 10, 10, l.neon[3])
	p.Line(10, 6, 6, 10, l.neon[3])
	return p
}

func halo() *Picture {
	p := New(61, 61)
	steps := Ramp{{}, Fade(White, 0.06), Fade(White, 0.13), Fade(White, 0.24), Fade(White, 0.4)}
	p.Each(func(x, y int) Colour {
		near := max(1-math.Hypot(float64(x-30), float64(y-30))/34, 0)
		return steps.Dither(near*near*1.2, x, y)
	})
	return p
}

func blast(n int) *Picture {
	p, t := New(81, 81), float64(n+1)/9
	r := 6 + 33*t*t
	p.Fill(Circle(40.5, 40.5, r).Minus(Circle(40.5, 40.5, r-1-14*math.Pow(1-t, 3))), Fade(White, 1.1-t))
	for i := range 13 {
		dy, dx := math.Sincos(float64(i)*2*math.Pi/13 + 0.4*Grain(i, 0, 1))
		tip := min(r*(1.25+Grain(i, 0, 2)), 30+10*Grain(i, 0, 2))
		p.Fill(Limb(40.5+dx*tip*t, 40.5+dy*tip*t, 2.6*(1-t), 40.5+dx*tip, 40.5+dy*tip, 0.2), White)
	}
	return p
}

func shard(n int) *Picture {
	p, r := New(9, 9), 4.2-0.5*float64(n)
	var corners []float64
	for _, angle := range []float64{0, 2.4, 3.6} {
		dy, dx := math.Sincos(angle + 1.3*float64(n))
		corners = append(corners, 4.5+r*dx, 4.5+r*dy)
	}
	p.Fill(Polygon(corners...), White)
	return p
}

// pip is a win to come, or one that is won.
func pip(won int) *Picture {
	p, gem := New(7, 9), Polygon(3.5, 0, 7, 4.5, 3.5, 9, 0, 4.5)
	if won == 1 {
		p.Solid(gem, Wool, 2)
	} else {
		p.Fill(gem.Minus(gem.Grown(-1.1)), Fade(White, 0.55))
	}
	return p
}

// beacon is a ring that closes in on a person's cycle.
func beacon(n int) *Picture {
	p, r := New(61, 61), 30-2.5*float64(n)
	p.Fill(Circle(30.5, 30.5, r).Minus(Circle(30.5, 30.5, r-1.3)), Fade(White, float64(n+1)/8))
	return p
}

func chevron() *Picture {
	p := New(9, 7)
	p.Fill(Polygon(4.5, 0, 9, 4.5, 9, 7, 4.5, 3, 0, 7, 0, 4.5), White)
	return p
}
