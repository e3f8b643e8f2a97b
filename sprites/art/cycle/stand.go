package cycle

import . "coverdisk/sprites/paint"

// A stand's first two frames are the crowd watching, and the other two the crowd on its feet.
const standFrames = 4

// stand is the seats to the arena's left: a block of fans for each rider.
func stand(height, frame int) *Picture {
	const width, rowHeight, aisle = 29, 13, 8
	p := New(width, height)
	p.Bevel(0, 0, width, height, grid[3], RGB(0x3440a8), grid[0])
	block := (height - aisle) / len(neons)
	for seat, neon := range neons {
		top := aisle + seat*block
		p.Fill(Box(2, float64(top-5), width-4, 13, 2), neon[1])
		p.Fill(Box(3, float64(top-4), width-6, 11, 1), neon[0])
		p.Fill(badge(seat, width/2.0, float64(top)+1.5, 3.6), neon[2+frame%2])
		for y := top + 12; y+rowHeight < top+block-3; y += rowHeight {
			p.Block(1, y+rowHeight-2, width-2, 2, grid[5])
			for x := 2 + y%2; x < width-7; x += 8 {
				if Grain(x, y, 1) > 0.1 {
					paintFan(p, x, y, neon, frame)
				}
			}
		}
	}
	return p
}

func paintFan(p *Picture, x, y int, neon Ramp, frame int) {
	pick := func(seed, of int) int { return int(Grain(x, y, seed)*float64(of)) % of }
	skin := Skin[1+pick(3, 3)]
	hair := []Colour{Wood[1], Wood[2], Gold[2], Steel[1], neon[3]}[pick(4, 5)]
	inTime, cheering := pick(5, 2) == frame%2, frame >= standFrames/2
	fan := New(11, 15)
	fan.Solid(Box(2, 10, 7, 6, 2), neon[:4], 2)
	fan.Fill(Box(3, 4, 5, 6, 1), skin)
	fan.Block(3, 4, 5, 2, hair)
	fan.Block(3, 6, 1, 1, hair)
	fan.Dot(5, 7, Ink)
	fan.Dot(7, 7, Ink)
	if cheering || inTime && pick(6, 4) == 0 {
		fan.Block(9, 7, 1, 4, skin)
		fan.Block(9, 3, 1, 4, neon[4]) // a glow stick
	}
	if inTime && cheering {
		y -= 2
	}
	p.Stamp(fan.Outline(grid[0]), x-2, y-4)
}
