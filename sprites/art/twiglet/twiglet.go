// Package twiglet paints the scenery round Twiglet's trees. Most of it is grey,
// and takes the colour of the season and the hour when it is drawn.
package twiglet

import (
	"math"

	. "coverdisk/sprites/paint"
)

var grey = Shades(0x707070, 0x9a9aa4, 0xbcbcc0, 0xe0e0dc, 0xffffff)

// Paint adds the demo's sprites.
func Paint(sheet Sheet) {
	sheet.Animate("leaves", 9, func(n int) *Picture { return clump(1.8+1.7*float64(n/3), n) })
	sheet.Animate("needles", 9, func(n int) *Picture { return needles(2.5+2.2*float64(n/3), n) })
	sheet.Animate("strands", 9, func(n int) *Picture { return strands(6+11*(n/3), n) })
	sheet.Animate("cloud", 4, cloud)
	sheet.Add("mountains", ridge(92, 70, 60, 1, true))
	sheet.Add("hills", ridge(60, 130, 26, 5, false))
	sheet.Add("meadow", meadow())
	sheet.Animate("dither", 3, func(n int) *Picture {
		p := New(640, 2)
		p.Each(func(x, y int) Colour {
			if []bool{x%2 == 0 && y == 0, (x+y)%2 == 0, x%2 == 0 || y == 1}[n] {
				return White
			}
			return Colour{}
		})
		return p
	})
	sun, moon := New(64, 64), New(64, 64)
	for step := range 4 {
		sun.Fill(Circle(32, 32, 31-5*float64(step)), Fade(Gold[4], 0.1))
		moon.Fill(Circle(32, 32, 24-4*float64(step)), Fade(Blue[4], 0.04))
	}
	sun.Fill(Circle(32, 32, 11), Gold[4])
	moon.Solid(Circle(32, 32, 9), Wool, 9)
	for _, crater := range [][3]float64{{29, 30, 2.2}, {35, 35, 1.7}, {34, 27, 1.1}} {
		moon.Fill(Circle(crater[0], crater[1], crater[2]), Wool[2])
	}
	sheet.Add("sun", sun)
	sheet.Add("moon", moon)
	sheet.Add("logo", logo())
	sheet.Add("label", vignette(56, 34, Pink))
	sheet.Add("help-grow", vignette(168, 66, nil))
	sheet.Add("help-blossom", vignette(168, 66, Pink))
	sheet.Add("help-fall", vignette(168, 66, Orange))
}

func clump(radius float64, seed int) *Picture {
	p, shape := New(15, 15), Circle(7.5, 7.5, radius).Rough(1.3, 1.6, seed)
	p.Shade(shape, func(x, y int) Colour { return grey[1:].At(shape.Light(x, y, radius) + 0.5*(Grain(x, y, seed)-0.5)) })
	return p
}

func needles(half float64, seed int) *Picture {
	p, shape := New(15, 11), Polygon(7.5-half, 5+half/2, 7.5, 5-half/2, 7.5+half, 5+half/2).Rough(1.2, 1.2, seed)
	p.Shade(shape, func(x, y int) Colour { return grey[1:].At(shape.Light(x, y, 3) + 0.4*(Grain(x, 0, seed)-0.5)) })
	return p
}

// strands hang from the middle of their picture, where the twig ends.
func strands(length, seed int) *Picture {
	p := New(7, 69)
	for x := 1; x < 6; x += 2 {
		for y := range length + int(5*Grain(x, 0, seed)) {
			p.Dot(x+y/3%2*int(2*Grain(x, y/3, seed)), 33+y, grey[1:].At(1-float64(y)/40-0.5*Grain(x, y, seed)))
		}
	}
	return p
}

func cloud(seed int) *Picture {
	p := New(150, 44)
	count := 6 + 2*seed
	for n := range count {
		along := (float64(n) + 0.5) / float64(count)
		radius := 5 + (7+9*Grain(n, seed, 1))*math.Sin(along*math.Pi)
		puff := Circle(75+(along-0.5)*10*float64(count), 38-radius*0.7, radius).Rough(1, 3, n).Inside(Box(0, 0, 150, 39, 0))
		p.Shade(puff, func(x, y int) Colour { return grey[2:].Dither(puff.Light(x, y, radius)+0.5-float64(y)/62, x, y) })
	}
	return p
}

func ridge(height int, wavelength, relief float64, seed int, rocky bool) *Picture {
	p := New(640, height)
	crest := func(x float64) float64 {
		level := Noise(x/wavelength, 0, seed)
		if rocky {
			level = 0.9*math.Abs(2*level-1) + 0.22*Noise(x/17, 1, seed) + 0.06*Noise(x/4, 2, seed)
		} else {
			level += 0.3 * Noise(x/2.5, 2, seed) * max(4*Noise(x/40, 3, seed)-2, 0)
		}
		return 2 + relief*min(level, 1.2)
	}
	p.Each(func(x, y int) Colour {
		fx, below := float64(x), float64(y)-crest(float64(x))
		if below < 0 {
			return Colour{}
		}
		if !rocky {
			return grey[1:].Dither(0.9-below/50+0.4*(Noise(fx/30, float64(y)/4, seed)-0.5), x, y)
		}
		slant := fx + 9*(Noise(fx/30, float64(y)/7, seed)-0.5)
		facing := min(max(crest(slant-5)-crest(slant+5), -3), 3) / 10
		snow := max(1-float64(y)/(20+14*Noise(fx/5, 0, 9)), 0)
		return grey[1:].Dither(0.42+facing*max(1-below/46, 0)+math.Ceil(snow)*0.4, x, y)
	})
	return p
}

func meadow() *Picture {
	p := New(640, 52)
	p.Each(func(x, y int) Colour {
		fx, fy := float64(x), float64(y)
		top, shore := 5+4*math.Sin(fx/70)-3*Grain(x, 0, 2), 45+6*Noise(fx/34, 0, 3)
		switch {
		case fy < top || fy > shore:
			return Colour{}
		case fy > shore-3:
			return RGB(0x605050)
		}
		return grey[1:].Dither(0.85-fy/80+0.45*(Noise(fx/26, fy/4, 4)-0.5)+0.3*(Grain(x, y/2, 5)-0.5), x, y)
	})
	return p
}

func sprig(p *Picture, x, y, angle, length float64, depth int, leaves Ramp) {
	sin, cos := math.Sincos(angle)
	tipX, tipY := x+length*sin, y-length*cos
	p.Fill(Limb(x, y, 0.4+0.28*float64(depth), tipX, tipY, 0.3+0.2*float64(depth)), Wood[1])
	if depth > 0 {
		sprig(p, tipX, tipY, angle-0.5, length*0.74, depth-1, leaves)
		sprig(p, tipX, tipY, angle+0.42, length*0.7, depth-1, leaves)
	} else if leaves != nil {
		p.Solid(Circle(tipX, tipY, 1.6+length/2).Rough(0.8, 1.5, int(tipX)), leaves, 3)
	}
}

func vignette(w, h int, leaves Ramp) *Picture {
	p, sky := New(w, h), Shades(0x356fd1, 0x62a8f0, 0xb4e0ff, 0xffdc8a)
	p.Each(func(x, y int) Colour {
		if float64(y) > float64(h)*0.86+math.Sin(float64(x)/9) {
			return Grass[2]
		}
		return sky.Dither(float64(y)/float64(h), x, y)
	})
	sprig(p, float64(w)/2, float64(h)*0.94, 0, float64(h)*0.27, 4+h/60, leaves)
	return p
}

func logo() *Picture {
	p, title := New(236, 84), Logo("Twiglet", 3, Grass)
	sprig(p, 44, 82, 0, 23, 5, Pink)
	p.Stamp(title, 90, 34)
	return p
}
