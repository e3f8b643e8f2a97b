package paint

import "coverdisk/engine/font"

// Logo letters a title in the bold face, scale times as large, with smoothed
// corners, a lit face, a thick side and an outline.
func Logo(text string, scale int, ramp Ramp) *Picture {
	const margin = 2
	side := max(scale-1, 1)
	small := New(font.Bold.Width(text), font.Height)
	small.Text(font.Bold, text, 0, 0, White)
	letters := smoothed(small, scale)
	top, tall := 2*scale, 7*scale

	logo := New(letters.W+2*margin+1, letters.H-top+2*margin+side)
	at := func(x, y int) bool { return letters.Has(x-margin, y-margin+top) }
	logo.Each(func(x, y int) Colour {
		switch {
		case at(x, y) && !at(x, y-1):
			return ramp[len(ramp)-1]
		case at(x, y):
			return ramp[2:].Dither(1-float64(y-margin)/float64(tall), x, y)
		}
		for drop := 1; drop <= side; drop++ {
			if at(x, y-drop) {
				return ramp[1]
			}
		}
		return Colour{}
	})
	return logo.Outline(ramp[0]).Outline(Ink)
}

// smoothed enlarges a mask, filling the steps of its diagonals with slopes.
func smoothed(small *Picture, scale int) *Picture {
	big := small.Scaled(scale)
	big.Each(func(x, y int) Colour {
		cx, cy := x/scale, y/scale
		for _, corner := range [][2]int{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			dx, dy := corner[0], corner[1]
			u, v := x%scale, y%scale
			if dx > 0 {
				u = scale - 1 - u
			}
			if dy > 0 {
				v = scale - 1 - v
			}
			if small.Has(cx+dx, cy) && small.Has(cx, cy+dy) && u+v < scale-1 &&
				!(small.Has(cx+dx, cy-dy) && small.Has(cx-dx, cy+dy)) {
				return White
			}
		}
		return Colour{}
	})
	return big
}
