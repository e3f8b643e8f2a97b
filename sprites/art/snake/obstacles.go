package snake

import . "coverdisk/sprites/paint"

// Obstacles are 20×22, and stand on the cell whose top left is at 2, 5.

func tree(crown Ramp, fruit Colour) func(*Picture, int) {
	return func(p *Picture, variant int) {
		p.Part(Limb(10, 12, 1.6, 10, 18, 2.2), Wood, 2)
		top := Oval(10, 8.6, 8, 6.8).Rough(0.9, 2.5, variant)
		p.Fill(top.Grown(1), crown[0])
		p.Shade(top, func(x, y int) Colour { return crown[1:].At(top.Light(x, y, 6) + 0.6*leaves(x%cell, y%cell, 0)) })
		for _, at := range [][2]int{{5, 6}, {11, 4}, {14, 9}, {8, 11}} {
			p.Block(at[0]+variant, at[1], 2, 2, fruit)
		}
	}
}

func parasol(p *Picture, variant int) {
	p.Part(Box(9, 8, 2, 11, 0), Wool, 1)
	shade, stripe := Oval(10, 11, 8.6, 9).Inside(Box(0, 0, 20, 12, 0)), []Ramp{Red, Blue}[variant]
	p.Part(shade, stripe, 5)
	p.Solid(Oval(10, 11, 5.4, 9).Minus(Oval(10, 11, 2, 9)).Inside(shade), Wool, 1)
}

func barrel(p *Picture, variant int) {
	p.Part(Box(3.5, 5, 13, 14, 4), Wood, 5)
	p.Block(4, 11, 12, 1, Steel[1])
	p.Block(4, 15, 12, 1, Steel[1])
	p.Fill(Oval(10, 7, 5.5, 2.6), Wood[0])
	for _, at := range [][2]float64{{10, 4.6}, {7, 6}, {13, 6}, {10, 7.2}} {
		p.Part(Circle(at[0], at[1], 1.7), []Ramp{Orange, Grass}[variant], 2)
	}
}

func statue(p *Picture, variant int) {
	p.Part(Box(3, 14, 14, 6, 1), Steel, 2)
	p.Part(Union(Oval(10, 12, 5.5, 3), Limb(10, 8, 2, 10, 11, 2)), Wool, 3)
	p.Part(Circle(10, 5.5, 3.5), Wool, 3)
	p.Block(7, 2, 6, 1+variant, Gold[3])
	p.Dot(8, 5, Wool[0])
	p.Dot(11, 5, Wool[0])
}

func fir(p *Picture, variant int) {
	if variant == 1 {
		p.Part(Circle(10, 14, 6), Wool, 5)
		p.Part(Circle(10, 6.5, 4), Wool, 3)
		p.Block(6, 10, 8, 2, Red[2])
		p.Block(6, 2, 8, 1, Ink)
		p.Block(8, 0, 4, 2, Ink)
		p.Dot(8, 5, Ink)
		p.Dot(11, 5, Ink)
		p.Block(10, 7, 3, 1, Orange[2])
		return
	}
	p.Part(Box(9, 15, 2, 5, 0), Wood, 1)
	for i, half := range []float64{8.5, 7, 5} {
		y := 17 - 4.5*float64(i)
		bough := Polygon(10, y-8, 10+half, y, 10-half, y)
		p.Part(bough, Pine, 3)
		p.Fill(bough.Inside(Oval(7, y-5, 4, 3.5)), snow[4])
	}
}

func column(p *Picture, variant int) {
	p.Part(Box(3, 16, 14, 4, 1), sandstone, 2)
	p.Part(Box(5, 5, 10, 12, 0), sandstone, 4)
	p.Part(Polygon(2.5, 2, 17.5, 2, 15, 7, 5, 7), sandstone, 2)
	p.Block(5, 9, 10, 2, []Ramp{Teal, Blue}[variant][2])
	p.Block(5, 13, 10, 1, Red[2])
}

func headstone(p *Picture, variant int) {
	p.Part(Oval(10, 18, 7, 2), Wood, 2)
	if variant == 1 {
		p.Part(Union(Box(8, 3, 4, 15, 0), Box(4, 7, 12, 4, 0)), Steel, 2)
		return
	}
	p.Part(Union(Circle(10, 9, 6), Box(4, 9, 12, 9, 0)), Steel, 3)
	for i, width := range []int{4, 6, 6} {
		p.Block(10-width/2, 8+3*i, width, 1, Steel[1])
	}
	p.Block(4, 16, 4, 2, Pine[4])
}

func canister(p *Picture, variant int) {
	p.Part(Box(4, 4, 12, 15, 3), Steel, 4)
	p.Part(Box(7, 8, 6, 7, 1), []Ramp{Teal, Grass}[variant], 3)
	p.Part(Box(7, 2, 6, 2, 0), Gold, 1)
	p.Block(8, 9, 1, 4, White)
}

func crystal(p *Picture, variant int) {
	lean := float64(2*variant - 1)
	p.Part(Polygon(10+lean, 1, 14, 8, 13, 18, 7, 18, 6, 8), Red, 3)
	p.Part(Polygon(3, 9+lean, 8, 13, 9, 19, 4, 19), Orange, 2)
	p.Part(Polygon(17, 10-lean, 16, 19, 11, 19, 12, 14), Orange, 2)
}
