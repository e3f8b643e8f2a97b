// Package yaboing paints YaBoing II: chequered balls on a Workbench 1.3 desktop.
package yaboing

import (
	"coverdisk/engine/font"
	. "coverdisk/sprites/paint"
)

var black, orange = RGB(0x000022), RGB(0xff8800)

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
	sheet.Animate("floor-shadow", 6, func(n int) *Picture {
		p, near := New(40, 10), float64(n)/5
		p.Fill(Oval(20, 5, 8+10*near, 2+2.5*near), Fade(black, 0.2+0.4*near))
		return p
	})
	for kind, trim := range trims {
		sheet.Animate("trim-"+kind, trimFrames, trim)
	}
	sheet.Animate("ring", 5, func(n int) *Picture {
		p, reach := New(64, 64), 17+3.2*float64(n)
		p.Fill(Circle(32, 32, reach).Minus(Circle(32, 32, reach-4+0.7*float64(n))), White)
		return p
	})
	// Each medal is hollow, then won.
	for _, metal := range []Ramp{Orange, Steel, Gold} {
		hollow, won := New(9, 9), New(9, 9)
		hollow.Fill(Circle(4.5, 4.5, 4.4), metal[3])
		hollow.Fill(Circle(4.5, 4.5, 3.2), black)
		won.Fill(Circle(4.5, 4.5, 4.4), White)
		won.Solid(Circle(4.5, 4.5, 3.6), metal[1:], 3)
		sheet.Add("medal", hollow)
		sheet.Add("medal", won)
	}
	// A white rim shows the pointer against any part of the backdrop.
	for _, frame := range sheet.Take("pointer") {
		sheet.Add("pointer", frame.Crop(-1, -1, frame.W+2, frame.H+2).Outline(White))
	}
	pointer := sheet["pointer"][0]
	sheet.Add("disks", diskIcons(sheet.Take("disk")[0]))
	sheet.Animate("logo", spins, logo)
	sheet.Add("label", label())
	paintHelp(sheet, pointer)

	// The second pointer differs in shape as well: it has a dot at its tail.
	second := New(pointer.W+2, pointer.H+2)
	second.Each(func(x, y int) Colour {
		if c := pointer.NRGBAAt(x, y); c != RGB(0xdd2222) {
			return c
		}
		return Teal[3]
	})
	second.Part(Circle(14, 14, 4), Teal, 2)
	sheet.Add("pointer-2", second)
	for name, face := range faces {
		sheet.Animate("face-"+name, moods, face)
	}
	sheet.Animate("virus", trimFrames, virus)
	sheet.Animate("swing", 5, swing)
	sheet.Animate("big-ball", spins, func(n int) *Picture { return ball("bouncing", 110, n) })
	sheet.Add("torch", torch())
	sheet.Add("who-duels", Logo("Who duels?", 2, Orange))
	sky := backdrop()
	paintDisks(sheet, sky)
	paintModes(sheet, sky)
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
		p := backdrop().Crop(150, 60, 168, 66)
		for i, symbol := range symbols {
			stampBall(p, symbol, 8+39*i, 8+18*(i%2))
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
