package yaboing

import (
	"math"

	"coverdisk/engine/font"
	. "coverdisk/sprites/paint"
)

const (
	fieldRight, fieldBottom = 476, 342
	horizon                 = 268
	sunX, sunY, sunRadius   = 306, 238, 86
)

// copper is the sky from the top down. The Amiga's copper could change the
// Workbench's blue on every line, and its owners did.
var copper = Shades(0x002468, 0x002e7a, 0x003a8c, 0x00479c, 0x0055aa, 0x1658b2, 0x305ab8, 0x4c5cbc, 0x6a5ebc,
	0x8a60b8, 0xaa64b0, 0xc86aa2, 0xe27690, 0xf48a7c, 0xffa468, 0xffc070)

// diskIcons stand in the Workbench's top left corner.
func diskIcons(disk *Picture) *Picture {
	p := New(80, 130)
	for i, name := range []string{"Workbench", "RAM DISK"} {
		icon := disk.Scaled(2)
		p.Stamp(icon.Crop(0, 0, icon.W+3, icon.H+3).Shadowed(3, 3, Fade(black, 0.4)), 26, 30+56*i)
		x := 42 - font.Regular.Width(name)/2
		p.Text(font.Regular, name, x+1, 61+56*i, black)
		p.Text(font.Regular, name, x, 60+56*i, White)
	}
	return p
}

// backdrop is a ray-tracer's first picture: a chequered plain, with the Boing ball setting behind it.
func backdrop() *Picture {
	p := New(fieldRight, fieldBottom)
	p.Each(sky)
	paintStars(p)
	paintSun(p)
	paintClouds(p)
	paintRidge(p, 58, 46, 3, Shades(0x6a4ca0, 0x8456aa, 0xb86ca6, 0xf09a90))
	paintRidge(p, 30, 30, 8, Shades(0x2c2c78, 0x3e3488, 0x62449c, 0xc070a0))
	p.Shade(Box(0, horizon, fieldRight, fieldBottom-horizon, 0), plain)
	return p
}

func sky(x, y int) Colour {
	glow := 0.16 * max(1-math.Hypot(float64(x-sunX)/260, float64(y-sunY)/170), 0)
	return copper.Dither(0.92*math.Pow(float64(y)/horizon, 1.45)+glow, x, y)
}

func paintStars(p *Picture) {
	for n := range 130 {
		x, y := int(Grain(n, 0, 1)*fieldRight), 18+int(math.Pow(Grain(n, 1, 1), 1.6)*150)
		light := (0.3 + 0.6*Grain(n, 2, 1)) * (1 - float64(y)/200)
		p.Dot(x, y, Fade(White, light))
		if n%13 == 0 {
			p.Block(x-2, y, 5, 1, Fade(White, light/2))
			p.Block(x, y-2, 1, 5, Fade(White, light/2))
		}
	}
}

// paintSun keeps its chequers close in tone, so that no one takes it for a ball to catch.
func paintSun(p *Picture) {
	squares := [2]Ramp{Shades(0x8a58b4, 0xb05cac, 0xd4649c, 0xee7488, 0xff8c70), Shades(0xa07cc8, 0xcc8cc0, 0xeea0b0, 0xffbca0, 0xffdc9c)}
	p.Fill(Circle(sunX, sunY, sunRadius+5), Fade(RGB(0xffc0c0), 0.1))
	p.Shade(Circle(sunX, sunY, sunRadius), func(x, y int) Colour {
		u, v := (float64(x)+0.5-sunX)/sunRadius, (float64(y)+0.5-sunY)/sunRadius
		square, depth := chequer(u, v, 8, 0.4)
		return squares[square].Dither(0.5+0.6*v+0.25*depth-0.1*u, x, y)
	})
}

func paintClouds(p *Picture) {
	vapour := Shades(0x4c5cbc, 0x7468c4, 0xa874c0, 0xe08cb0, 0xffb89c)
	for n, c := range [][3]float64{{96, 168, 74}, {30, 196, 56}, {420, 146, 62}, {388, 198, 78}, {206, 206, 58}, {236, 118, 40}} {
		x, y, reach := c[0], c[1], c[2]
		cloud := Union(Oval(x, y, reach, 3), Oval(x-reach/5, y-4, reach/2, 5), Oval(x+reach/3, y-2, reach/3, 4), Oval(x+reach/2, y+5, reach/2, 1.6)).Rough(1.2, 7, n)
		p.Shade(cloud, func(px, py int) Colour {
			level := (y - 110) / 150
			if !cloud.Holds(px, py+2) {
				level += 0.4 // the sun is below them
			}
			return vapour.At(level)
		})
	}
}

// paintRidge draws mountains that part in front of the sun, lit on the side that faces it.
func paintRidge(p *Picture, tallest, breadth float64, seed int, rock Ramp) {
	height := func(x float64) float64 {
		peaks := 1 - math.Abs(2*Noise(x/breadth, 0, seed)-1)
		return tallest * (0.15 + 0.7*peaks + 0.15*Noise(x/7, 1, seed)) * min(0.12+math.Abs(x-sunX)/170, 1)
	}
	for x := range fieldRight {
		top := horizon - int(height(float64(x)))
		for y := top; y < horizon; y++ {
			gully := float64(x) + 9*(Noise(float64(x)/9, float64(y)/5, seed)-0.5)
			shade := 0
			if slope := height(gully+3) - height(gully-3); (slope > 0) == (x > sunX) {
				shade = 1
			}
			if y < top+1+2*shade {
				shade += 1 + shade*(top+1-min(y, top+1))
			}
			p.Dot(x, y, rock[shade])
		}
	}
}

// plain is the polished floor, whose squares melt into haze at the horizon.
func plain(x, y int) Colour {
	tiles := [2]Ramp{
		Shades(0x001c58, 0x0c2870, 0x303488, 0x64449c, 0xa85ca4, 0xe88490, 0xffc080),
		Shades(0x0055aa, 0x2460b8, 0x5468c4, 0x8c70c0, 0xcc80ac, 0xf8a08c, 0xffd898),
	}
	below := float64(y-horizon) + 5
	square := int(math.Floor((float64(x)+0.5-fieldRight/2)/below*1.15)+math.Floor(250/below)) & 1
	if below < 11 {
		square = y & 1
	}
	haze := 0.72 * math.Exp(-(below-5)/15)
	gleam := 0.42 * max(1-math.Abs(float64(x-sunX))/(sunRadius+10), 0) * (1 - below/130)
	return tiles[square].Dither(haze+gleam, x, y)
}
