package paint

// Pencilled is a copy of a mode's picture with its right part still squared paper, and a pencil at work.
func Pencilled(picture *Picture) *Picture {
	p := picture.Crop(0, 0, picture.W, picture.H)
	for y := range p.H {
		for x := 30 - y/8*4; x < p.W; x++ {
			paper := Beige[4]
			if x%4 == 2 || y%4 == 0 {
				paper = Beige[3]
			}
			p.Block(x, y, 1, 1, paper)
		}
	}
	pencil := New(p.W, p.H)
	pencil.Solid(Polygon(30, 19, 45, 4, 50, 9, 35, 24), Gold, 2)
	pencil.Solid(Polygon(45, 4, 48, 1, 53, 6, 50, 9), Red, 2)
	pencil.Fill(Polygon(30, 19, 35, 24, 26, 28), Wood[4])
	pencil.Fill(Polygon(27.6, 24.4, 29.6, 26.4, 26, 28), Ink)
	p.Stamp(pencil.Outline(Ink), 0, 0)
	return p
}
