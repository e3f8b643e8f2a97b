package maze

import . "coverdisk/sprites/paint"

var daySky = Shades(0x3c84e0, 0x62a8f0, 0x8cc8fc, 0xb4e0ff, 0xe4f4fc, 0xfffdf0)

// sky is what waits outside: half the compass of a summer's day.
func sky() *Picture {
	const w, h, horizon = 640, 192, 96
	p, chance := New(w, h), &slab{w: w, h: h, seed: 5}
	p.Each(func(x, y int) Colour {
		cloud := 0.62*chance.noise(x, y, 64, 16, 1) + 0.26*chance.noise(x, y, 16, 8, 2) + 0.12*chance.noise(x, y, 8, 4, 3)
		if cloud > 0.6 && y < horizon-18 {
			return daySky[3:].At(0.3 + 9*(cloud-0.6))
		}
		return daySky.Dither(float64(y)/horizon*0.95, x, y)
	})
	for i, ramp := range []Ramp{Shades(0x88b4d8, 0xa4cce0), Shades(0x60a880, 0x84c088), Grass[2:4], Grass[2:]} {
		ridge := func(x int) float64 {
			return horizon - 4 + 8*float64(i) - float64(20-4*i)*(chance.noise(x, 0, 64, h, 10+i)+0.15*chance.noise(x, 0, 16, h, 20+i))
		}
		p.Each(func(x, y int) Colour {
			if below := float64(y) - ridge(x); below >= 0 {
				return ramp.Dither(0.95-min(below/22, 0.55)+0.4*(chance.noise(x, y, 16, 2, 30)-0.5), x, y)
			}
			return Colour{}
		})
		for tree := range []int{0, 22, 9, 0}[i] {
			x, size := 16+float64(w-32)*Grain(tree, i, 1), float64(i*i)*1.6+1.5+Grain(tree, i, 2)
			foot := ridge(int(x)) + 3
			p.Fill(Limb(x, foot, size/7, x, foot-size, size/9), Wood[1])
			p.Solid(Circle(x, foot-1.6*size, size).Rough(size/5, 2, tree), Grass[:4], size)
		}
	}
	for i := range 500 {
		p.Block(int(w*Grain(i, 0, 7)), horizon+26+int(70*Grain(i, 1, 7)), 1+i%2, 1, []Colour{White, Gold[3], Pink[3], Grass[1]}[i%4])
	}
	for i := range 9 {
		x, y := 30+70*float64(i)+20*Grain(i, 0, 8), horizon+20+12*Grain(i, 1, 8)
		p.Fill(Union(Box(x-3, y, 1, 5, 0), Box(x+2, y, 1, 5, 0)), Ink)
		p.Solid(Oval(x, y, 5, 3.4), Wool, 2)
		p.Fill(Circle(x+float64(i%2*10-5), y-1, 1.8), Ink)
	}
	return p
}
