package garbage

import (
	"coverdisk/engine/font"
	. "coverdisk/sprites/paint"
)

var plastic = Shades(0x0d0f14, 0x1b1f27, 0x2a303b, 0x39414e, 0x566072)

func moulded(p *Picture, body Shape) {
	p.Fill(body.Grown(1), plastic[0])
	p.Shade(body, func(x, y int) Colour {
		light := body.Light(x, y, 3) - 0.2
		if Grain(x, y, 3) < 0.07 && light > 0.35 && light < 0.45 {
			return RGB(0x2e3541)
		}
		return plastic[1:].At(light)
	})
}

func recess(p *Picture, x, y, w, h int) {
	p.Bevel(x-3, y-3, w+6, h+6, plastic[1], plastic[0], plastic[4])
	p.Bevel(x-1, y-1, w+2, h+2, RGB(0x88936d), plastic[0], plastic[0])
	p.Block(x, y, w, 2, RGB(0x6f7a5a))
	p.Block(x, y, 1, h, RGB(0x6f7a5a))
}

// module is the display and keypad beside the board.
func module() *Picture {
	p := New(176, 360)
	p.Fill(Box(0, -20, 200, 400, 0), shade)
	moulded(p, Box(4, -20, 200, 400, 0))
	recess(p, 14, 34, 154, 152)
	for i, stripe := range []Colour{RGB(0xa98be0), RGB(0x3fc8b4)} {
		p.Block(12, 336+3*i, 158, 1, stripe)
	}
	return p
}

// PaintCalculator adds the whole machine, for the Classic view. It has a sheet
// of its own, which keeps the game's texture at half the size.
func PaintCalculator(sheet Sheet) {
	p := New(640, 360)
	p.Block(0, 0, p.W, p.H, RGB(0x0c0a18))
	moulded(p, Box(1, 1, 638, 400, 14))
	recess(p, 56, 24, 528, 272)
	for i, stripe := range []Colour{RGB(0xa98be0), RGB(0x3fc8b4)} {
		p.Block(8, 325+2*i, 624, 1, Fade(stripe, 0.8))
	}
	p.Bevel(12, 6, 38, 12, plastic[0], Gold[2], Gold[1])
	p.Text(font.Bold, "48GC", 16, 7, Gold[3])
	sheet.Add("case", p)
}
