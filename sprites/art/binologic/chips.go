package binologic

import (
	"fmt"

	. "coverdisk/sprites/paint"
)

// The moods of a chip, which has two frames of each.
const (
	calm = iota
	pleased
	worried
	dead
	moods
)

// paintChips adds the faces of the wars: Dozy, Clocker, Blitz and a person's.
func paintChips(sheet Sheet) {
	for who, shell := range []Ramp{Violet, Steel, Red, Teal} {
		sheet.Animate(fmt.Sprint("chip-", who), 2*moods, func(n int) *Picture { return chip(shell, who, n/2, float64(n%2)) })
	}
}

func chip(shell Ramp, who, mood int, bob float64) *Picture {
	p, top := New(72, 72), 14+bob
	for leg := range 4 {
		y, kick := top+9+10*float64(leg), 0.0
		if mood == pleased {
			kick = 2 + 3*bob
		}
		p.Part(Union(Limb(12, y, 2, 4, y+2-kick, 1.4), Limb(60, y, 2, 68, y+2-kick, 1.4)), Gold, 1)
	}
	p.Part(Box(11, top, 50, 50, 6), shell, 5)
	for _, x := range []float64{26, 46} {
		eye := Oval(x, top+20, 7, 8)
		if mood == dead {
			p.Fill(Union(Limb(x-5, top+15, 1.5, x+5, top+25, 1.5), Limb(x+5, top+15, 1.5, x-5, top+25, 1.5)), Ink)
			continue
		}
		p.Fill(eye.Grown(1), Ink)
		p.Fill(eye, White)
		p.Fill(Circle(x+bob, top+22, map[bool]float64{false: 3.2, true: 1.8}[mood == worried]), Ink)
		inward := (36 - x) / 10
		switch who {
		case 0: // heavy lids
			p.Fill(eye.Inside(Box(0, 0, 72, top+20-4*float64(mood), 0)), shell[1])
		case 1: // spectacles
			p.Fill(Circle(x, top+20, 10).Minus(Circle(x, top+20, 8.4)), Gold[3])
		case 2: // a scowl
			p.Fill(Limb(x-7*inward, top+10, 2, x+6*inward, top+16, 2), Ink)
		}
	}
	switch mouth := top + 37; mood {
	case calm:
		p.Fill(Oval(36, mouth-2, 9, 5).Minus(Oval(36, mouth-4.5, 10, 5)), Ink)
	case pleased:
		p.Fill(Oval(36, mouth-3, 12, 10).Inside(Box(0, mouth-3, 72, 20, 0)), Ink)
		p.Fill(Oval(36, mouth+4, 6, 3), Pink[2])
		p.Block(27, int(mouth)-3, 18, 2, White)
	case worried:
		p.Fill(Oval(36, mouth+1, 4+bob, 5), Ink)
		p.Part(Limb(58, top+6+3*bob, 0.6, 58, top+12+3*bob, 3), Blue[1:], 2)
	default:
		p.Fill(Limb(28, mouth+2, 1.4, 44, mouth, 1.4), Ink)
		p.Fill(Circle(50, 9-3*bob, 5+bob).Rough(1, 3, 1), Fade(Steel[3], 0.7))
	}
	switch who {
	case 0: // a nightcap
		p.Part(Polygon(13, top+5, 50, top+3, 34, 3, 12, 4, 4, 14), Blue, 3)
		p.Part(Circle(5, 15, 3.6), Wool, 2)
	case 1: // an alarm clock's bells
		for _, x := range []float64{20, 52} {
			p.Part(Circle(x, top+1, 9).Inside(Box(0, 0, 72, top+1, 0)), Gold, 3)
		}
	case 2:
		p.Part(Polygon(44, 1, 26, 12, 35, 12, 29, top+8, 47, 8, 38, 8), Gold[1:], 2)
	}
	return p
}
