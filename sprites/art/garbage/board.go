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
