// Package yaboing paints YaBoing II: chequered balls on a Workbench 1.3 desktop.
package yaboing

import (
	"math"

	"coverdisk/engine/font"
	. "coverdisk/sprites/paint"
)

var blue, black, orange = RGB(0x0055aa), RGB(0x000022), RGB(0xff8800)

// Paint adds the game's sprites. The frames of "plate" are in the order of calc.Token.
func Paint(sheet Sheet) {
	for kind := range chequers {
		sheet.Animate("ball-"+kind, spins, func(n int) *Picture { return ball(kind, ballSize, n) })
	}
	for _, token := range tokens {
		sheet.Add("plate", plate(token.symbol, token.kind))
	}
	shadow := New(ballSize, ballSize)
	shadow.Fill(Circle(17, 17, 16), Fade(black, 0.38))
	sheet.Add("shadow", shadow)
	sheet.Animate("ring", 5, func(n int) *Picture {
		p, reach := New(64, 64), 17+3.2*float64(n)
		p.Fill(Circle(32, 32, reach).Minus(Circle(32, 32, reach-4+0.7*float64(n))), White)
		return p
	})
	pointer := sheet["pointer"][0]
	sheet.Add("desktop", desktop(sheet.Take("disk")[0]))
	sheet.Animate("logo", spins, logo)
	sheet.Add("label", label())
	paintHelp(sheet, pointer)
}

// desktop has the wall and floor of the Boing demo, drawn in Workbench's blue.
func desktop(disk *Picture) *Picture {
	const right, floor = 476, 306
	p, wall := New(640, 360), Shades(0x003c84, 0x004898, 0x0055aa, 0x0c62b8)
	p.Each(func(x, y int) Colour {
		switch {
		case x >= right:
			return blue
		case y >= floor:
			return wall.Dither(0.1+float64(y-floor)/90, x, y)
		}
		return wall.Dither(1.05-math.Hypot(float64(x-200)/420, float64(y-110)/260), x, y)
	})
	line := RGB(0x3c80cc)
	for x := 7; x < right; x += 33 {
		p.Block(x, 16, 1, floor-16, Fade(line, 0.6))
		p.Line(x, floor, min(238+(x-238)*5/4, right), 342, line)
	}
	for y := floor; y > 16; y -= 33 {
		p.Block(0, y, right, 1, Fade(line, 0.6))
	}
	for _, y := range []int{floor, 312, 321, 334} {
		p.Block(0, y, right, 1, line)
	}
	for i, name := range []string{"Workbench", "RAM DISK"} {
		p.Stamp(disk.Scaled(2), 26, 30+56*i)
		p.Text(font.Regular, name, 42-font.Regular.Width(name)/2, 59+56*i, White)
	}
	p.Block(right, 16, 2, 344, black)
	p.Block(0, 342, 640, 18, black)
	p.Block(0, 0, 640, 16, White)
	return p
}

func logo(frame int) *Picture {
	p, title := New(236, 90), Logo("YaBoing", 3, Shades(0x000022, 0x4c88cc, 0xd8e8f8, 0xffffff, 0xffffff))
	p.Stamp(ball("bouncing", 76, frame).Crop(0, 0, 84, 84).Shadowed(6, 4, Fade(black, 0.6)), 2, 6)
	p.Stamp(title, 86, 12)
	p.Stamp(Logo("II", 4, Orange), 138, 46)
	return p
}

func label() *Picture {
	p := New(56, 34)
	p.Each(func(x, y int) Colour {
		if x%7 == 3 || y%7 == 3 {
			return RGB(0xaa44aa)
		}
		return RGB(0xaaaaaa)
	})
	p.Stamp(ball("bouncing", 30, 0).Crop(0, 0, 38, 34).Shadowed(6, 2, Fade(black, 0.35)), 11, 2)
	return p
}

func paintHelp(sheet Sheet, pointer *Picture) {
	card := func(name string, symbols ...string) *Picture {
		p := New(168, 66)
		p.Block(0, 0, p.W, p.H, blue)
		for i, symbol := range symbols {
			stampBall(p, symbol, 8+39*i, 6+20*(i%2))
		}
		sheet.Add(name, p)
		return p
	}
	touch := card("help-touch", "6", "7")
	touch.Stamp(pointer, 70, 44)
	touch.Bevel(100, 10, 60, 46, black, White, White)
	touch.Block(100, 10, 60, 8, White)
	touch.Text(font.Bold, "6", 146, 22, White)
	touch.Text(font.Bold, "7", 146, 36, orange)
	card("help-chase", "×", "?", "9").Text(font.Bold, "= 495", 127, 28, White)
	card("help-dodge", "0", "÷", "POP").Stamp(pointer, 138, 30)
}
