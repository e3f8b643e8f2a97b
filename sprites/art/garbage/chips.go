package garbage

import (
	"coverdisk/engine/font"
	. "coverdisk/sprites/paint"
)

// markings are printed on chips, by their length in cells.
var markings = map[int][]string{
	2: {"RAM", "ROM", "LCD", "IR", "CLK"},
	3: {"SRAM 32K", "74HC00", "HEAP 91", "STACK", "TEMPOB"},
	4: {"SATURN 2MHZ", "PORT 0 RAM", "SWEEP-48", "RPL ROM 256K", "MARK-1991"},
}

// chip is an integrated circuit that covers w×h cells of wall.
func (g grid) chip(w, h, n int) *Picture {
	p := New(w*int(g), h*int(g))
	wide, high := 32*float64(w), 32*float64(h)
	left, top := 1.5, 1.0
	if h > 1 {
		left = 5
	}
	if w > 1 {
		top = 3
	}
	bottom := high - 2*top - 1
	if g >= 16 {
		for at := 6.5; at < wide-6 && w > 1; at += 8 {
			g.pin(p, at, 0.5, 3, 4)
			g.pin(p, at, bottom, 3, high-bottom-1)
		}
		for at := 6.0; at < high-8 && h > 1; at += 8 {
			g.pin(p, 1, at, 5, 3)
			g.pin(p, wide-6, at, 5, 3)
		}
	}
	body, lid := g.box(left, top, wide-2*left, bottom-top+2, 2), g.box(left, top, wide-2*left, bottom-top-2, 2)
	p.Fill(body.Grown(1), epoxy[0])
	p.Fill(body, epoxy[1])
	p.Shade(lid, func(x, y int) Colour {
		light := lid.Light(x, y, 1.6)
		if light > 0.55 && light < 0.65 && Grain(x, y, n) < 0.06 {
			return RGB(0x2e2f42)
		}
		return epoxy[1:].At(light)
	})
	if !g.fine() {
		return p
	}
	text := markings[max(w, h)][n]
	if w == h {
		text = []string{"CPU", "GC", "MMU", "ALU", "I/O"}[n]
		die := g.box(17, 16, 30, 26, 2)
		p.Part(die, Steel[:4], 1.5)
	}
	stencil := New(font.Regular.Width(text), font.Height)
	stencil.Text(font.Regular, text, 0, 0, RGB(0x8388a3))
	if w == h {
		stencil.Text(font.Regular, text, 0, 0, epoxy[1])
	}
	if h > w {
		stencil = stencil.Turned()
	}
	p.Stamp(stencil, (p.W-stencil.W+1)/2, (g.at(top+bottom-2)-stencil.H+1)/2)
	return p
}

func (g grid) pin(p *Picture, x, y, w, h float64) {
	p.Bevel(g.at(x), g.at(y), g.px(w), g.px(h), Steel[3], Steel[4], Steel[2])
}

// part is a component that covers one cell of wall.
func (g grid) part(n int) *Picture {
	p := g.tile()
	if g < 12 {
		p.Bevel(0, 0, p.W, p.H, epoxy[3], epoxy[4], epoxy[1])
		return p
	}
	for _, at := range []float64{8, 14.5, 21} {
		g.pin(p, at, 1, 3, 30)
		g.pin(p, 1, at-1, 30, 3)
	}
	p.Fill(g.box(4, 4, 24, 24, 2).Grown(1), epoxy[0])
	p.Fill(g.box(4, 4, 24, 24, 2), epoxy[1])
	p.Solid(g.box(4, 4, 24, 21, 2), epoxy, 1.6)
	for i := range 2 + n {
		p.Fill(g.box(10, 14+3*float64(i), 12-4*float64(i%2), 1, 0), epoxy[4])
	}
	return p
}

// capacitor stands on corners of the wall, where it cannot be taken for an object.
func (g grid) capacitor(n int) *Picture {
	if g < 12 {
		return g.part(n)
	}
	p, sleeve := g.tile(), []Ramp{Blue, Wood}[n]
	p.Part(g.box(2, 3, 28, 27, 2), epoxy, 1.6)
	can := Union(g.oval(16, 19, 11, 9), g.box(5, 12, 22, 7, 0))
	p.Part(can, Ramp{epoxy[0], sleeve[0], sleeve[0], sleeve[1], sleeve[1]}, g.of(8))
	p.Fill(g.oval(16, 12, 11, 9), sleeve[1])
	top := g.oval(16, 12, 8.5, 6.8)
	p.Solid(top, Steel[:4], g.of(2))
	p.Fill(g.box(0, 15, 32, 8, 0).Inside(top), epoxy[2])
	return p
}
