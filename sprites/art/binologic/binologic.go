// Package binologic paints BinoLogic's panel of lamps.
package binologic

import (
	"fmt"

	"coverdisk/engine/font"
	. "coverdisk/sprites/paint"
)

// Each row has lamps of its own colour.
var glasses = [3]Ramp{Orange, Teal, Grass}

// Paint adds the game's sprites. A lamp's frames are off, on and blank.
func Paint(sheet Sheet) {
	for row, glass := range glasses {
		for _, size := range []int{22, 30, 42} {
			sheet.Animate(fmt.Sprintf("lamp-%d-%d", row+1, size), 3, func(state int) *Picture { return lamp(glass, size, state) })
		}
	}
	for _, size := range []int{22, 30, 42} {
		halo, middle := New(2*size, 2*size), float64(size)
		for step := range 5 {
			halo.Fill(Circle(middle, middle, middle*(0.92-0.09*float64(step))), Fade(White, 0.05))
		}
		sheet.Add(fmt.Sprint("halo-", size), halo)
	}
	sheet.Add("panel", panel())
	sheet.Animate("logo", 16, logo)
	sheet.Add("label", label())
	paintGates(sheet)
	paintFaults(sheet)
	paintChips(sheet)
	sheet.Add("board", board())
	sheet.Add("stamp", Logo("SOLVED", 5, Teal), Logo("PAR!", 7, Gold))
	paintHelp(sheet)
}

func lamp(glass Ramp, size, state int) *Picture {
	p, middle := New(size, size), float64(size)/2
	p.Part(Circle(middle, middle, middle-1), Steel, middle/4)
	dome := Circle(middle, middle, middle*0.76)
	p.Fill(dome.Grown(1), Night[0])
	digit, ink := "O", glass[2] // a zero's slash would clog at this size
	switch state {
	case 0:
		p.Solid(dome, Ramp{Ink, Night[0], Night[1], glass[0], glass[0]}, middle)
	case 1:
		p.Shade(dome, func(x, y int) Colour { return glass[2:].At(dome.Light(x, y, middle/2) + 0.08) })
		digit, ink = "1", glass[0]
	default:
		p.Solid(dome, Night, middle)
		digit = ""
	}
	p.Fill(Oval(middle*0.66, middle*0.54, middle*0.17, middle*0.11), Fade(White, 0.3+0.6*float64(state%2)))
	mark := New(6, font.Height)
	mark.Text(font.Bold, digit, 0, 0, ink)
	mark = mark.Scaled(1 + size/30)
	p.Stamp(mark, (size-mark.W)/2, (size-mark.H)/2)
	return p
}

// panel is the dark, brushed plate in which the lamps are set.
func panel() *Picture {
	p, plate := New(526, 208), Shades(0x10101e, 0x191a2e, 0x22243c, 0x2c304c)
	p.Each(func(x, y int) Colour {
		return plate.Dither(0.75-float64(y)/420+0.3*(Noise(float64(x)/50, float64(y), 1)-0.5), x, y)
	})
	for _, y := range []int{8, 88, 150} {
		p.Fill(Box(22, float64(y), 394, 50, 8), Fade(RGB(0), 0.35))
		p.Block(30, y+50, 378, 1, Fade(White, 0.1))
	}
	for _, corner := range [][2]float64{{7.5, 7.5}, {518.5, 7.5}, {7.5, 200.5}, {518.5, 200.5}} {
		p.Part(Circle(corner[0], corner[1], 2.8), Steel, 3)
		p.Line(int(corner[0])-1, int(corner[1])+1, int(corner[0])+1, int(corner[1])-1, Steel[0])
	}
	return p
}

func row(p *Picture, glass Ramp, bits string, x, y int) {
	for i, bit := range bits {
		p.Stamp(lamp(glass, 22, int(bit-'0')), x+23*i, y)
	}
}

func logo(frame int) *Picture {
	p, title := New(236, 76), Logo("BinoLogic", 3, Teal)
	p.Stamp(title, (p.W-title.W)/2, 4)
	turn := frame / 2
	row(p, Orange, "1110001011100010"[turn:turn+8], 26, 48)
	return p
}

func label() *Picture {
	p := New(56, 34)
	p.Block(0, 0, p.W, p.H, Night[1])
	for y, bits := range []string{"10110", "01100", "11010"} {
		for x, bit := range bits {
			glass := glasses[y]
			if bit == '0' {
				glass = Ramp{Night[0], glass[0], glass[0], Night[3]}
			}
			p.Part(Circle(6+11*float64(x), 6+11*float64(y), 4), glass, 4)
		}
	}
	return p
}
