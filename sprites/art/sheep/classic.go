package sheep

import . "coverdisk/sprites/paint"

// Workbench 2.0 has these four colours, with White.
var benchGrey, benchBlack, benchBlue = RGB(0xaaaaaa), RGB(0x000000), RGB(0x6688bb)

func workbench() *Picture {
	p := New(640, 360)
	p.Each(func(x, y int) Colour {
		switch {
		case y < 17:
			return White
		case y == 17:
			return benchBlack
		case y < 342 && (x+2*y)%4 == 0:
			return benchBlue
		}
		return benchGrey
	})
	return p
}

// classicFleece is one square of a sheep, as rows of curls.
func classicFleece() *Picture {
	p := New(24, 14)
	p.Block(0, 0, p.W, p.H, benchGrey)
	for n := range 8 {
		x, y := float64(n%4*8+n/4*4), float64(3+n/4*7)
		p.Fill(Circle(x, y+1, 3).Minus(Circle(x, y, 2.8)), benchBlack)
		p.Fill(Circle(x, y, 3).Minus(Circle(x, y+1, 2.8)), White)
	}
	return p
}
