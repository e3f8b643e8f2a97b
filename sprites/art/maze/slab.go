package maze

import (
	"math"

	. "coverdisk/sprites/paint"
)

// speck is one pixel of a slab.
type speck struct {
	colour Colour
	tone   float64 // multiplies the colour
	height float64 // in pixels, towards the viewer
	shine  float64
}

// slab is a surface in relief that repeats without a seam. It is modelled
// first and lit afterwards, so that all that stands out casts a shadow.
type slab struct {
	w, h   int
	seed   int
	beat   int // of any flames
	specks []speck
}

// pour makes bare concrete: cloudy, speckled and pitted.
func pour(w, h int, colour Colour, seed int) *slab {
	s := &slab{w: w, h: h, seed: seed, specks: make([]speck, w*h)}
	s.each(func(x, y int, p *speck) {
		p.colour, p.tone = colour, 0.86+0.2*s.cloud(x, y, 32, 0)+0.06*Grain(x, y, seed)
		switch grit := Grain(x, y, seed+1); {
		case grit < 0.012:
			p.height = -0.9
		case grit > 0.985:
			p.tone += 0.1
		}
	})
	return s
}

func (s *slab) at(x, y int) *speck { return &s.specks[(y+s.h)%s.h*s.w+(x+s.w)%s.w] }

func (s *slab) each(do func(x, y int, p *speck)) { s.box(0, 0, s.w, s.h, do) }

func (s *slab) box(left, top, w, h int, do func(x, y int, p *speck)) {
	for y := top; y < top+h; y++ {
		for x := left; x < left+w; x++ {
			do(x, y, s.at(x, y))
		}
	}
}

// shape works on the pixels of a shape.
func (s *slab) shape(shape Shape, do func(x, y int, p *speck)) {
	New(s.w, s.h).Shade(shape, func(x, y int) Colour {
		do(x, y, s.at(x, y))
		return Colour{}
	})
}

// noise is smooth chance in patches of a size that divides the slab's.
func (s *slab) noise(x, y, wide, tall, salt int) float64 {
	ease := func(t float64) float64 { return t * t * (3 - 2*t) }
	x, y = x+s.w, y+s.h
	u, v := ease(float64(x%wide)/float64(wide)), ease(float64(y%tall)/float64(tall))
	corner := func(i, j int) float64 { return Grain((x/wide+i)%(s.w/wide), (y/tall+j)%(s.h/tall), s.seed*31+salt) }
	return (corner(0, 0)*(1-u)+corner(1, 0)*u)*(1-v) + (corner(0, 1)*(1-u)+corner(1, 1)*u)*v
}

// cloud is noise with ragged edges.
func (s *slab) cloud(x, y, size, salt int) float64 {
	return 0.55*s.noise(x, y, size, size, salt) + 0.3*s.noise(x, y, size/2, size/2, salt+50) + 0.15*s.noise(x, y, size/8, size/8, salt+90)
}

func raise(by float64) func(int, int, *speck) { return func(_, _ int, p *speck) { p.height += by } }

// fit sets a part of another material into the slab.
func fit(colour Colour, height float64) func(int, int, *speck) {
	return func(_, _ int, p *speck) { p.colour, p.height, p.tone = colour, height, 0.6+0.4*p.tone }
}

// coat paints the slab, except where the paint has flaked off.
func (s *slab) coat(colour Colour) func(int, int, *speck) {
	return func(x, y int, p *speck) {
		if s.cloud(x, y, 16, 7)+0.2*Grain(x, y, 8) < 0.8 {
			p.colour = colour
		}
	}
}

func between(a, b Colour, t float64) Colour {
	t = min(max(t, 0), 1)
	mix := func(p, q uint8) uint8 { return uint8(float64(p)*(1-t) + float64(q)*t) }
	return Colour{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 255}
}

// lay cuts an area into pieces, and tells each pixel its piece's own chance
// and whether it lies in a joint. Every other row is shifted by so much.
func (s *slab) lay(top, h, wide, tall, shift int, do func(p *speck, chance float64, joint bool)) {
	s.box(0, top, s.w, h, func(x, y int, p *speck) {
		row := (y - top) / tall
		x = (x + row%2*shift) % s.w
		do(p, Grain(x/wide, row, s.seed+3), x%wide == 0 || (y-top)%tall == 0)
	})
}

// blocks makes it of blocks with sunken joints.
func (s *slab) blocks(top, h, wide, tall, shift int) {
	s.lay(top, h, wide, tall, shift, func(p *speck, chance float64, joint bool) {
		if p.tone *= 0.9 + 0.18*chance; joint {
			p.height, p.tone = p.height-1.6, p.tone*0.8
		}
	})
}

// crack wanders down from a point.
func (s *slab) crack(x, y, length int) {
	for i := range length {
		p := s.at(x, y)
		p.height, p.tone = p.height-1.2, p.tone*0.68
		switch chance := Grain(i, length, s.seed); {
		case chance < 0.3:
			x--
		case chance < 0.5:
			x, y = x+1, y+1
		case chance < 0.55 && length-i > 12:
			s.crack(x+1, y, (length-i)/3)
		default:
			y++
		}
	}
}

// drip is a stain that runs down from a point.
func (s *slab) drip(x, y int, colour Colour, length int) {
	s.box(x-1, y, 3, min(length, s.h-y), func(px, py int, p *speck) {
		p.colour = between(p.colour, colour, (0.65-0.35*math.Abs(float64(px-x)))*(1-float64(py-y)/float64(length)))
	})
}

// weather streaks a wall from above, and soils its foot.
func (s *slab) weather() {
	s.each(func(x, y int, p *speck) {
		down := float64(y) / float64(s.h)
		streak := 0.6*s.noise(x, 0, 2, s.h, 11) + 0.6*s.noise(x, 0, 16, s.h, 12) - 0.3 - down
		p.tone *= 1 - 0.36*max(streak, 0) - 0.9*max(down-0.95+0.22*s.cloud(x, y, 16, 13), 0)
	})
}

// pipe runs across the slab, with a flange now and then.
func (s *slab) pipe(top, thick int, ramp Ramp, flanges ...int) {
	round := func(top, thick int) func(int, int, *speck) {
		return func(x, y int, p *speck) {
			across := (float64(y-top) + 0.5) / float64(thick)
			*p = speck{ramp[1:].Dither(1.05-1.5*math.Abs(across-0.28), x, y), 0.6 + 0.4*p.tone, 5, 0}
		}
	}
	s.box(0, top, s.w, thick, round(top, thick))
	for _, x := range flanges {
		s.box(x, top-1, 4, thick+2, round(top-1, thick+2))
		s.box(x, top-1, 4, thick+2, raise(1.5))
	}
}

// stamp sets a picture into the slab.
func (s *slab) stamp(picture *Picture, height, shine float64) {
	s.each(func(x, y int, p *speck) {
		if picture.Has(x, y) {
			*p = speck{picture.NRGBAAt(x, y), 1, height, shine}
		}
	})
}

// polish makes a floor mirror a little, in patches, except in its joints.
func (s *slab) polish(amount float64) {
	s.each(func(x, y int, p *speck) {
		if p.height > -0.5 {
			p.shine = amount * (0.45 + s.cloud(x, y, 32, 22))
		}
	})
}

// finish lights the relief from above, in a few steps of tone, and returns the
// texture's frames.
func (s *slab) finish() []*Picture {
	picture, shine := New(s.w, s.h), New(s.w, s.h)
	s.each(func(x, y int, p *speck) {
		step := func(dx, dy int) float64 { return min(max(p.height-s.at(x+dx, y+dy).height, -1.5), 1.5) }
		light := 1 + 0.13*step(0, -1) - 0.06*max(step(0, 1), 0) + 0.06*step(-1, 0) - 0.05*max(step(1, 0), 0)
		for above := 2; above <= 5; above++ {
			if s.at(x-above/3, y-above).height-p.height >= float64(above) {
				light *= 0.72
				break
			}
		}
		tone := math.Round(p.tone*light*22) / 22
		// Shadows keep more of their blue.
		channel := func(c uint8, lean float64) uint8 { return uint8(min(float64(c)*(tone+lean*(1-tone)), 255)) &^ 3 }
		picture.Dot(x, y, Colour{R: channel(p.colour.R, 0), G: channel(p.colour.G, 0), B: channel(p.colour.B, 0.14), A: 255})
		shine.Dot(x, y, Fade(White, math.Round(p.shine*24)/24))
	})
	return withShine(picture, shine)
}
