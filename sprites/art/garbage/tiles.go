package garbage

import . "coverdisk/sprites/paint"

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
	for i, c := range []Colour{grey(168), grey(226)} {
		drop := 1 - i
		for k := 0; k+3 < len(line); k += 2 {
			p.Line(g.at(line[k]), g.at(line[k+1])+drop, g.at(line[k+2]), g.at(line[k+3])+drop, c)
		}
	}
	for _, k := range []int{0, len(line) - 2} {
		x, y := g.at(line[k]), g.at(line[k+1])
		if g.fine() {
			p.Fill(Circle(float64(x)+0.5, float64(y)+0.5, 2.3), grey(232))
		}
		p.Dot(x, y, grey(110))
	}
	return p
}

// location is a gold pad with a lamp that swells. It is round, so that it is
// never taken for an object.
func (g grid) location(n int) *Picture {
	p := g.tile()
	if g.fine() {
		p.Fill(Union(g.box(1, 14.5, 30, 3, 0), g.box(14.5, 1, 3, 30, 0)), Gold[2])
	}
	ring := g.circle(16, 16, 12.5)
	p.Fill(ring.Grown(1), Fade(Gold[0], 0.8))
	p.Solid(ring, Gold, max(g.of(3), 1.5))
	p.Fill(ring.Grown(-max(g.of(3.2), 1.2)), Night[1])
	swell := []float64{0, 0.6, 1.2, 0.6}[n]
	p.Fill(g.circle(16, 16, 5+swell), Fade(Blue[3], 0.3))
	p.Fill(g.circle(16, 16, 3+swell/2), RGB(0x86e4fa))
	p.Fill(g.circle(15.5, 15.5, 1.4), White)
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
