package garbage

import (
	"coverdisk/engine/font"
	. "coverdisk/sprites/paint"
)

func grey(level uint8) Colour { return Colour{R: level, G: level, B: level, A: 255} }

// tracks are the copper under each floor tile, as the corners of one line.
var tracks = [][]float64{
	1: {5, 25, 13, 25, 25, 13, 25, 7}, 3: {7, 8, 15, 8, 21, 14, 26, 14}, 5: {8, 6, 8, 17, 15, 24, 25, 24},
	6: {6, 21, 25, 21}, 8: {23, 6, 23, 16, 14, 25}, 10: {10, 11, 10, 11},
}

// floor is grey, for the game to tint with a solder mask's colour.
func (g grid) floor(n int) *Picture {
	p := g.tile()
	p.Bevel(0, 0, p.W, p.H, grey(196), grey(212), grey(164))
	if g < 16 || n >= len(tracks) || tracks[n] == nil {
		return p
	}
	line := tracks[n]
	for i, c := range []Colour{grey(180), grey(214)} {
		drop := 1 - i
		for k := 0; k+3 < len(line); k += 2 {
			p.Line(g.at(line[k]), g.at(line[k+1])+drop, g.at(line[k+2]), g.at(line[k+3])+drop, c)
		}
	}
	for _, k := range []int{0, len(line) - 2} {
		x, y := g.at(line[k]), g.at(line[k+1])
		if g.fine() {
			p.Fill(Circle(float64(x)+0.5, float64(y)+0.5, 2.3), grey(218))
		}
		p.Dot(x, y, grey(140))
	}
	return p
}

// location is an empty gold socket with a lamp that swells.
func (g grid) location(n int) *Picture {
	p := g.tile()
	frame := g.box(3, 3, 26, 26, 3)
	p.Fill(frame.Grown(1), Fade(Gold[0], 0.85))
	p.Solid(frame, Gold, g.of(2.5))
	well := g.box(6, 6, 20, 20, 1.5)
	p.Fill(well, Night[0])
	p.Fill(g.box(7, 8, 19, 18, 1.5).Inside(well), Night[1])
	if g.fine() {
		for _, at := range []float64{10, 15, 20} {
			for _, edge := range []float64{6, 24} {
				p.Fill(g.box(at, edge, 2, 2, 0), Gold[1])
				p.Fill(g.box(edge, at, 2, 2, 0), Gold[1])
			}
		}
	}
	swell := []float64{0, 0.6, 1.2, 0.6}[n]
	p.Fill(g.circle(16, 16, 5+swell), Fade(Gold[2], 0.25))
	p.Fill(g.circle(16, 16, 3+swell/2), Gold[3])
	p.Fill(g.circle(15.5, 15.5, 1.4), Gold[4])
	return p
}

// state is what has become of an object. Each has a colour and a sign of its own.
type state int

const (
	loose state = iota
	stored
	lost
)

// object is a block of data, with a lid that shows its state.
func (g grid) object(s state, n int) *Picture {
	ramp := [...]Ramp{loose: Orange, stored: Shades(0x0f2a52, 0x1c6ab0, 0x2fb0e8, 0x86e4fa, 0xe4fdff), lost: Red}[s]
	p := g.tile()
	p.Fill(g.box(4, 6, 28, 26, 4), shade)
	body, lid := g.box(3, 2, 26, 27, 3), g.box(3, 2, 26, 21, 3)
	p.Fill(body.Grown(1), ramp[0])
	p.Fill(body, ramp[1])
	p.Shade(lid, func(x, y int) Colour { return ramp[1:].At(lid.Light(x, y, max(g.of(3), 1.5))) })
	if g < 16 {
		p.Fill(g.box(12, 8, 8, 8, 0), [...]Colour{loose: ramp[0], stored: White, lost: Ink}[s])
		return p
	}
	for i := range 4 {
		lamp := ramp[0]
		if (i+n)%2 == 0 || s == stored {
			lamp = ramp[3+n]
		}
		p.Fill(g.box(7+5*float64(i), 25, 3, 2, 0), lamp)
	}
	p.Fill(g.box(7, 6, 18, 14, 1.5), ramp[4])
	p.Fill(g.box(7, 5, 18, 14, 1.5), ramp[0])
	sign := ramp[3+n]
	switch s {
	case stored:
		p.Fill(Union(g.limb(11.5, 12, 14.5, 15, 1.3), g.limb(14.5, 15, 20.5, 9, 1.3)), ramp[4])
	case lost:
		p.Fill(Union(g.limb(12.5, 8.5, 19.5, 15.5, 1.2), g.limb(19.5, 8.5, 12.5, 15.5, 1.2)), sign)
	case loose:
		// Two bits, which change places.
		one, zero := 11.0, 16.0
		if n == 1 {
			one, zero = 20, 10
		}
		p.Fill(g.box(one, 8, 2, 8, 0), ramp[3])
		p.Fill(g.box(zero, 8, 6, 8, 1.5).Minus(g.box(zero+2, 10, 2, 4, 0)), ramp[3])
	}
	return p
}

// arrow points right.
func (g grid) arrow() *Picture {
	p := g.tile()
	var corners []float64
	for _, v := range []float64{6, 12, 16, 12, 16, 6, 27, 16, 16, 26, 16, 20, 6, 20} {
		corners = append(corners, g.of(v))
	}
	p.Solid(Polygon(corners...), Wool, 1.5)
	return p.Outline(Ink)
}

// markings are printed on chips, by their length in cells.
var markings = map[int][]string{2: {"RAM", "ROM", "LCD"}, 3: {"SRAM 32K", "74HC00", "HEAP 91"}, 4: {"SATURN 2MHZ", "PORT 0 RAM", "SWEEP-48"}}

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
	if g < 16 {
		return p
	}
	p.Fill(g.circle(left+6, top+6.5, 2), epoxy[4])
	p.Fill(g.circle(left+5.5, top+6, 2), epoxy[1])
	if !g.fine() {
		return p
	}
	text := markings[max(w, h)][n]
	if w == h {
		text = []string{"CPU", "GC", "MMU"}[n]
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
	if g < 16 {
		p.Bevel(0, 0, p.W, p.H, epoxy[3], epoxy[4], epoxy[1])
		return p
	}
	if n%2 == 1 {
		// A capacitor, standing on its base.
		sleeve := []Ramp{Blue, Violet}[n/2]
		p.Part(g.box(2, 3, 28, 27, 2), epoxy, 1.6)
		can := Union(g.oval(16, 19, 11, 9), g.box(5, 12, 22, 7, 0))
		p.Part(can, Ramp{epoxy[0], sleeve[0], sleeve[0], sleeve[1], sleeve[1]}, g.of(8))
		p.Fill(g.oval(16, 12, 11, 9), sleeve[1])
		p.Solid(g.oval(16, 12, 8.5, 6.8), Steel[:4], g.of(2))
		p.Fill(Union(g.limb(12, 9, 20, 15, 0.5), g.limb(20, 9, 12, 15, 0.5)), Steel[1])
		return p
	}
	for _, at := range []float64{8, 14.5, 21} {
		g.pin(p, at, 1, 3, 30)
		g.pin(p, 1, at-1, 30, 3)
	}
	p.Fill(g.box(4, 4, 24, 24, 2).Grown(1), epoxy[0])
	p.Fill(g.box(4, 4, 24, 24, 2), epoxy[1])
	p.Solid(g.box(4, 4, 24, 21, 2), epoxy, 1.6)
	p.Fill(g.circle(9.5, 9.5, 1.8), epoxy[1])
	for i := range 2 + n/2 {
		p.Fill(g.box(10, 14+3*float64(i), 12-4*float64(i%2), 1, 0), epoxy[4])
	}
	return p
}
