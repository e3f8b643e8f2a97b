package garbage

import (
	"image"

	"coverdisk/engine/font"
	. "coverdisk/sprites/paint"
)

// router lays copper tracks on a coarse grid, so that none crosses another.
type router struct {
	mask, parts *Picture
	used        map[image.Point]bool
}

const pitch = 6

var compass = [8]image.Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

// backdrop is the board around a level: grey for the game to tint, and the
// parts on it in their own colours.
func backdrop() (mask, parts *Picture) {
	r := router{New(640, 360), New(640, 360), map[image.Point]bool{}}
	r.mask.Each(func(x, y int) Colour { return grey(62) })
	for n := range 70 {
		r.mount(image.Pt(int(Grain(n, 0, 1)*640/pitch), int(Grain(n, 1, 1)*360/pitch)), n)
	}
	for n := range 900 {
		// Tracks run in buses of a few, side by side, with the same bends.
		at, heading := image.Pt(int(Grain(n, 0, 2)*640/pitch), int(Grain(n, 1, 2)*360/pitch)), 2*int(Grain(n, 2, 2)*4)
		for lane := range 1 + int(Grain(n, 3, 2)*5)*max(1-n/200, 0) {
			r.track(at.Add(compass[(heading+2)%8].Mul(lane)), heading, n)
		}
	}
	// The light falls off towards the edges.
	dusk := Ramp{{}, {A: 20}, {A: 40}, {A: 60}, {A: 80}, {A: 100}}
	r.mask.Each(func(x, y int) Colour {
		dx, dy := float64(x-236)/330, float64(y-170)/250
		return dusk.Dither(dx*dx+dy*dy-0.25, x, y)
	})
	return r.mask, r.parts
}

// mount solders on a small part, with its name in silk screen.
func (r *router) mount(at image.Point, n int) {
	const w, h = 5, 5
	for i := range w * h {
		if r.used[at.Add(image.Pt(i%w, i/w))] {
			return
		}
	}
	for i := range w * (h - 1) {
		r.used[at.Add(image.Pt(i%w, i/w))] = true
	}
	x, y := at.X*pitch+2, at.Y*pitch
	r.mask.Text(font.Regular, string("RCDL"[n%4])+string(rune('1'+n/9%9))+string(rune('0'+n%10)), x+1, y-2, grey(112))
	r.parts.Block(x+2, y+11, 19, 8, shade)
	r.parts.Bevel(x, y+9, 19, 8, Steel[1], Steel[2], Steel[0])
	body := []Ramp{epoxy, Wood, epoxy, Night}[n%4]
	r.parts.Bevel(x+4, y+9, 11, 8, body[1], body[2], body[0])
}

func (r *router) track(at image.Point, heading, seed int) {
	path, bend := []image.Point{}, 1+6*int(Grain(seed, 4, 2)*2)
	for step := 0; step < 34 && !r.used[at]; step++ {
		path = append(path, at)
		way := compass[heading]
		if leg := step / (3 + seed%5); leg%3 == 1 {
			way = compass[(heading+bend)%8]
		}
		if r.used[at.Add(image.Pt(way.X, 0))] && r.used[at.Add(image.Pt(0, way.Y))] {
			break
		}
		at = at.Add(way)
	}
	if len(path) < 5 {
		return
	}
	for i, p := range path {
		r.used[p] = true
		if a, b := p.Mul(pitch), path[max(i-1, 0)].Mul(pitch); min(a.X, a.Y, b.X, b.Y) >= 0 {
			r.mask.Line(a.X, a.Y+1, b.X, b.Y+1, grey(50))
			r.mask.Line(a.X, a.Y, b.X, b.Y, grey(92))
		}
	}
	for _, end := range []image.Point{path[0].Mul(pitch), path[len(path)-1].Mul(pitch)} {
		via := Circle(float64(end.X)+0.5, float64(end.Y)+0.5, 2.4)
		r.mask.Fill(via, grey(100))
		if seed%4 == 0 {
			r.parts.Fill(via, Fade(Gold[1], 0.7))
		}
		r.parts.Dot(end.X, end.Y, epoxy[0])
	}
}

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

// calculator is the whole machine, for the Classic view.
func calculator() *Picture {
	p := New(640, 360)
	p.Block(0, 0, p.W, p.H, RGB(0x0c0a18))
	moulded(p, Box(1, 1, 638, 400, 14))
	recess(p, 56, 24, 528, 272)
	for i, stripe := range []Colour{RGB(0xa98be0), RGB(0x3fc8b4)} {
		p.Block(8, 325+2*i, 624, 1, Fade(stripe, 0.8))
	}
	p.Bevel(12, 6, 38, 12, plastic[0], Gold[2], Gold[1])
	p.Text(font.Bold, "48GC", 16, 7, Gold[3])
	return p
}
