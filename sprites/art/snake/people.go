package snake

import . "coverdisk/sprites/paint"

// A crowd's sprite has eight poses for each of its members in turn.
const (
	poses   = 8
	members = 6
)

var (
	hairs  = [members]Colour{Wood[1], Gold[3], Night[2], Orange[2], Wool[3], Wood[2]}
	skins  = [members]Colour{Skin[3], Skin[4], Wood[3], Skin[3], Skin[2], Wood[4]}
	shirts = [members]Ramp{Red, Blue, Gold, Teal, Pink, Wool}
)

// costume is what a member of a crowd wears, and adds anything that goes on top.
type costume func(member int) (shirt Ramp, trousers Colour, finish func(p *Picture, top int))

var costumes = map[string]costume{
	"villagers": func(m int) (Ramp, Colour, func(*Picture, int)) { return shirts[m], Blue[1], func(*Picture, int) {} },
	"bathers": func(m int) (Ramp, Colour, func(*Picture, int)) {
		return shirts[m], shirts[m][2], func(p *Picture, top int) { p.Block(4, 8, 5, 1, White) }
	},
	"skiers": func(m int) (Ramp, Colour, func(*Picture, int)) {
		return shirts[m%5], Night[3], func(p *Picture, top int) {
			p.Block(4, top, 5, 1, shirts[m%5][2])
			p.Block(3, top+1, 7, 1, shirts[m%5][1])
			p.Dot(6, top, White)
		}
	},
	"explorers": func(m int) (Ramp, Colour, func(*Picture, int)) {
		return shirts[m], Wood[1], func(p *Picture, top int) {
			p.Block(4, top, 5, 1, Beige[4])
			p.Block(2, top+1, 9, 1, Beige[3])
		}
	},
	"athletes": func(m int) (Ramp, Colour, func(*Picture, int)) {
		return Shades(0x9a93ad, 0xc9c4d2, 0xece8e6, 0xffffff), White, func(p *Picture, top int) { p.Block(3, top+1, 7, 1, Red[2]) }
	},
	"guards": func(m int) (Ramp, Colour, func(*Picture, int)) {
		return Red, Night[1], func(p *Picture, top int) {
			p.Solid(Box(3, 0.6, 7, float64(top)+2, 1.5), Night, 2)
			p.Block(4, 10, 5, 1, Gold[3])
		}
	},
	"astronauts": func(m int) (Ramp, Colour, func(*Picture, int)) {
		return Orange, Wool[3], func(p *Picture, top int) {
			p.Solid(Circle(6.5, float64(top)+3, 4.4).Minus(Box(3, float64(top)+2, 7, 4, 1)), Wool, 2)
		}
	},
}

func paintCrowds(sheet Sheet) {
	figure := sheet.Take("figure")
	for name, wear := range costumes {
		sheet.Animate(name, members*poses, func(n int) *Picture { return dressed(figure[n%poses], n/poses, wear) })
	}
	sheet.Add("lantern", lantern())
	sheet.Animate("sheep", members*poses, func(n int) *Picture { return sheep(n % poses) })
	sheet.Animate("apples", members*poses, func(n int) *Picture { return apple(n%poses, []Ramp{Red, Gold, Red}[n/poses%3]) })
}

func dressed(figure *Picture, member int, wear costume) *Picture {
	shirt, trousers, finish := wear(member)
	cloth := []Colour{1: hairs[member], skins[member], shirt[3], shirt[2], trousers}
	p, top := New(13, 16), 16
	p.Each(func(x, y int) Colour {
		c := figure.NRGBAAt(x-1, y-1)
		if c.A == 0 || c.R > 0 {
			return c
		}
		if c.B == 1 {
			top = min(top, y)
		}
		return cloth[c.B]
	})
	finish(p, top)
	return grounded(p.Outline(Ink))
}

// grounded stands a picture on its shadow.
func grounded(p *Picture) *Picture {
	out := New(p.W, p.H)
	out.Fill(Oval(float64(p.W)/2+0.5, float64(p.H)-2.5, float64(p.W)/2-1, 2.5), Fade(Ink, 0.3))
	out.Stamp(p, 0, 0)
	return out
}

func scared(pose int) bool { return pose/2 == 2 }

func sheep(pose int) *Picture {
	p, nod := New(15, 16), pose%2
	p.Block(3+nod, 10, 2, 3, Night[2])
	p.Block(10-nod, 10, 2, 3, Night[2])
	p.Solid(Oval(7.5, 7, 6, 4.6).Rough(0.8, 1.5, pose%2), Wool, 3)
	p.Fill(Oval(7.5, 7.5+float64(nod), 2.7, 3), Night[3])
	p.Block(3, 5+nod, 9, 1, Night[3])
	littleEyes(p, 6, 7+nod, pose, White)
	return grounded(p.Outline(Ink))
}

func apple(pose int, skin Ramp) *Picture {
	p, sag := New(15, 16), float64(pose%2)
	p.Solid(Union(Oval(5.8, 8+sag/2, 4.2, 5-sag/2), Oval(9.2, 8+sag/2, 4.2, 5-sag/2)), skin, 4)
	p.Block(7, 1, 1, 4, Wood[2])
	p.Block(8, 1+pose%2, 3, 2, Grass[3])
	littleEyes(p, 6, 8, pose, Ink)
	return grounded(p.Outline(Ink))
}

func littleEyes(p *Picture, x, y, pose int, c Colour) {
	if scared(pose) {
		p.Block(x-1, y-1, 2, 2, White)
		p.Block(x+2, y-1, 2, 2, White)
		p.Block(x+1, y+2, 1, 2, Red[0])
		c = Ink
	}
	p.Dot(x, y, c)
	p.Dot(x+2, y, c)
}

// lantern is the pool of light in which someone stands in a dark place.
func lantern() *Picture {
	p := New(32, 28)
	for _, r := range []float64{15, 11, 7} {
		p.Fill(Oval(16, 14, r, r*0.85), Fade(Gold[3], 0.09))
	}
	return p
}
