package sheep

import . "coverdisk/sprites/paint"

var (
	fleeces = [5]Ramp{
		Shades(0x4d4048, 0xa8967e, 0xd6c6a4, 0xf0e4c4, 0xfffae4),
		Shades(0x463a62, 0x9c8cbc, 0xc8bce0, 0xe8e0f4, 0xfffaff),
		Wool,
		Shades(0x5e3452, 0xc88cac, 0xecbcd0, 0xfce0e8, 0xfff8f8),
		Shades(0x3c4466, 0x8ca4c8, 0xbcd4ec, 0xe2f0fa, 0xffffff),
	}
	coats = [5]Ramp{
		Shades(0x0c0a18, 0x33344e, 0x4e5270, 0x707896, 0x9ca6be),
		Shades(0x1e1a34, 0x7c7ca4, 0xaaaecc, 0xd4d8ea, 0xf6f8ff),
		Shades(0x12142a, 0x3e4c74, 0x5c729e, 0x849cc2, 0xb4c8e2),
		Shades(0x22121c, 0x5e3a2c, 0x8a5a38, 0xb4824c, 0xdab070),
		Shades(0x28141e, 0x8c4428, 0xc46c30, 0xe89a4c, 0xfcc880),
	}
	// soot is a found wolf: black, with just enough light to show its shape.
	soot = Shades(0x3c3c64, 0x000000, 0x08070e, 0x14121e, 0x26243a)
	hoof = Shades(0x1a1426, 0x3a2e40, 0x584858)
)

// body is the room for an animal, with its head in the last cell.
type body struct {
	length float64
	down   bool
	docked bool // it is the front half of a bent animal, and has no tail
}

func newBody(cells int, down bool) body { return body{length: float64(cells * cell), down: down} }

// bent joins two bodies at the corner that battle.Animal turns.
func bent(cells int, down bool, paint func(body) *Picture) *Picture {
	corner := cells / 2
	front := newBody(cells-corner, !down)
	front.docked = true
	back, fore := paint(newBody(corner+1, down)), paint(front)
	p := New(back.W+fore.W-cell, back.H+fore.H-cell)
	p.Stamp(back, 0, 0)
	p.Stamp(fore, back.W-cell, back.H-cell)
	return p
}

func (b body) picture() *Picture {
	if b.down {
		return New(cell, int(b.length))
	}
	return New(int(b.length), cell)
}

// limb is Limb with places given along and across the body.
func (b body) limb(along0, across0, r0, along1, across1, r1 float64) Shape {
	if b.down {
		return Limb(across0, along0, r0, across1, along1, r1)
	}
	return Limb(along0, across0, r0, along1, across1, r1)
}

func (b body) ball(along, across, r float64) Shape { return b.limb(along, across, r, along, across, r) }

// spine is where the back runs: in the middle from above, and clear of the
// legs from the side.
func (b body) spine() float64 {
	if b.down {
		return 13
	}
	return 11
}

// stand paints a shadow, and a pair of legs for every cell but the head's.
func (b body) stand(p *Picture, leg Ramp, radius float64) {
	if b.down {
		p.Fill(b.limb(16, 15, 11, b.length-12, 15, 11), Fade(Ink, 0.25))
	} else {
		p.Fill(Box(5, 19, b.length-8, 7, 3.5), Fade(Ink, 0.25))
	}
	for along := 13.0; along < b.length-cell; along += cell {
		if b.down {
			p.Part(b.limb(along+4, 8, radius, along+9, 3, radius), leg, 2)
			p.Part(b.limb(along+4, 18, radius, along+9, 23, radius), leg, 2)
			continue
		}
		p.Part(b.limb(along, 14, radius, along-0.5, 22.5, radius), leg, 2)
		p.Part(b.limb(along+9, 14, radius, along+9.5, 22.5, radius), leg, 2)
	}
}

func (b body) fleeced(wool Ramp, breath int) *Picture {
	p, fleece := b.picture(), b.picture()
	b.stand(p, hoof, 1.4)
	if !b.docked {
		fleece.Solid(b.ball(4.5, b.spine()-2+float64(breath), 3.4), wool, 3)
	}
	fleece.Fill(b.limb(14, b.spine(), 7, b.length-18, b.spine(), 7), wool[2])
	// Curls go on from the shaded side to the lit one, each over the last.
	for row, across := range []float64{4.2, -4.2, 0} {
		for n, along := 0, 12-3*float64(row/2); along < b.length-14; n, along = n+1, along+7 {
			radius := 4.4 + 1.1*Grain(n, row, 1) + 0.45*float64((n+breath)%2)
			curl := b.ball(along+2*Grain(n, row, 2), b.spine()+across, radius)
			lift := []float64{-0.12, 0.2, 0.14}[row]
			fleece.Shade(curl, func(x, y int) Colour { return wool[1:].At(curl.Light(x, y, 4) + lift) })
		}
	}
	p.Stamp(fleece.Outline(wool[0]), 0, 0)
	return p
}

// shorn is what is left of a sheep that was wholly found: sooty stubble, and
// a few tufts.
func (b body) shorn() *Picture {
	p, stubble := b.picture(), Shades(0x1a1426, 0x3a3448, 0x524a60, 0x6e6680, 0x8e869c)
	b.stand(p, hoof, 1.4)
	trunk := b.limb(13, b.spine()+1, 6.5, b.length-16, b.spine()+1, 6.5).Rough(1.2, 2.5, 1)
	p.Fill(trunk.Grown(1), stubble[0])
	p.Shade(trunk, func(x, y int) Colour { return stubble[1:].At(trunk.Light(x, y, 5) + 0.5*(Grain(x, y, 4)-0.5)) })
	for n, along := 0, 7.0; along < b.length-cell; n, along = n+1, along+15 {
		p.Part(b.ball(along, b.spine()+8*Grain(n, 0, 3)-4, 2.4).Rough(0.7, 2, n), Wool, 2)
	}
	return p
}

func (b body) furred(coat Ramp, wag int) *Picture {
	p, spine := b.picture(), b.spine()+1
	b.stand(p, coat[:4], 1.9)
	swing := 3 * float64(wag)
	tail := Union(b.limb(15, spine, 2, 7, spine-4+swing, 3.8), b.limb(7, spine-4+swing, 3.8, 2.5, spine-8+2*swing, 1)).Rough(0.7, 2, 3)
	rump := 12.0
	if !b.docked {
		rump = 19
		p.Part(tail, coat, 3)
		p.Fill(tail.Inside(b.ball(1, spine-8+2*swing, 5)), coat[4])
	}
	trunk := Union(b.limb(rump, spine, 6.5, b.length-24, spine, 6.2), b.ball(b.length-22, spine, 8.4)).Rough(1.1, 2.2, 5)
	p.Fill(trunk.Grown(1), coat[0])
	p.Shade(trunk, func(x, y int) Colour {
		along, across := x, y
		if b.down {
			along, across = y, x
		}
		streak := Noise(float64(along)/5, float64(across)/1.2, 7) - 0.5
		return coat[1:].At(trunk.Light(x, y, 7) + 0.5*streak - 0.05)
	})
	return p
}
