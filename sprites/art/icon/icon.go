// Package icon paints the program's icon: a floppy disk with a rainbow label.
package icon

import . "coverdisk/sprites/paint"

// Paint adds the icon in the sizes that systems ask for.
func Paint(sheet Sheet) {
	large := disk(2)
	sheet.Add("icon", disk(1), large, disk(3), large.Scaled(2), large.Scaled(4))
}

// disk draws on a grid of 16 units of n pixels.
func disk(n int) *Picture {
	p, u := New(16*n, 16*n), float64(n)
	p.Part(Polygon(u, u, 13*u, u, 15*u, 3*u, 15*u, 15*u, u, 15*u), Blue, u)
	p.Bevel(4*n, n, 8*n, 5*n, Steel[3], Steel[4], Steel[2])
	p.Block(9*n, 2*n, 2*n, 3*n, Blue[0])
	p.Block(3*n, 8*n, 10*n, 7*n, Wool[4])
	for i, stripe := range []Colour{Red[2], Orange[3], Gold[3], Grass[2]} {
		p.Block(3*n, (9+i)*n, 10*n, n, stripe)
	}
	return p
}
