// Package sheep paints Fuzzy Battle Sheep: ten animals, a pasture and a forest.
package sheep

import (
	"fmt"
	"math"

	. "coverdisk/sprites/paint"
)

const cell = 26

var lengths = [5]int{6, 5, 4, 3, 2}

// The frames of every head.
const (
	awake = iota
	blinking
	munching // a wolf licks its chops
	startled
	dazed
	moods
)

// Paint adds the game's sprites.
func Paint(sheet Sheet) {
	for i, length := range lengths {
		sheet.Animate(fmt.Sprint("sheep-head-", i), moods, func(mood int) *Picture { return sheepHead(i, mood) })
		sheet.Animate(fmt.Sprint("wolf-head-", i), moods, func(mood int) *Picture { return wolfHead(i, mood) })
		for way, down := range map[string]bool{"across": false, "down": true} {
			for frame := range 3 {
				for kind, paint := range map[string]func(body) *Picture{"sheep": sheepBody(i, frame), "wolf": wolfBody(i, frame)} {
					sheet.Add(fmt.Sprint(kind, "-", way, "-", i), paint(newBody(length, down)))
					if length > 2 {
						sheet.Add(fmt.Sprint(kind, "-bent-", way, "-", i), bent(length, down, paint))
					}
				}
			}
		}
	}
	sheet.Add("land", land())
	paintDrive(sheet)
	sheet.Animate("cloud", 2, cloud)
	sheet.Animate("bush", 6, func(n int) *Picture { return bush(n/2, n%2) })
	sheet.Animate("dug", 2, dug)
	sheet.Animate("fur", 2, fur)
	sheet.Add("bald", bald())
	sheet.Add("plaster", plaster())
	sheet.Add("workbench", workbench())
	sheet.Add("fleece", classicFleece())
	sheet.Animate("wool", 3, func(n int) *Picture {
		p := New(9, 9)
		p.Part(Circle(4.5, 4.5, 3.2-float64(n)).Rough(0.7, 2, n), Wool, 2)
		return p
	})
	staring, chewing := logo(awake), logo(munching)
	sheet.Add("logo", staring, staring, staring, chewing, chewing, chewing)
	sheet.Add("label", label())
	paintHelp(sheet)
}

// The third frame of a body is the animal when it has been found.
func sheepBody(who, frame int) func(body) *Picture {
	if frame == 2 {
		return body.shorn
	}
	return func(b body) *Picture { return b.fleeced(fleeces[who], frame) }
}

func wolfBody(who, frame int) func(body) *Picture {
	if frame == 2 {
		return func(b body) *Picture { return b.furred(soot, 0) }
	}
	return func(b body) *Picture { return b.furred(coats[who], frame) }
}

func logo(mood int) *Picture {
	p := New(236, 90)
	fuzzy, battle := Logo("FUZZY", 3, Pink), Logo("BATTLE SHEEP", 3, Gold)
	puff := New(p.W, p.H)
	for i := range 11 {
		angle := float64(i) * 2 * math.Pi / 11
		puff.Solid(Circle(118+54*math.Cos(angle), 29+12*math.Sin(angle), 13), Wool, 9)
	}
	puff.Fill(Oval(118, 28, 56, 15), Wool[4])
	p.Stamp(puff.Outline(Wool[0]).Outline(Ink), 0, 0)
	p.Stamp(fuzzy, (p.W-fuzzy.W)/2, 15)
	p.Stamp(sheepHead(0, mood).Scaled(2), 0, 6)
	p.Stamp(wolfHead(0, mood).Scaled(2), p.W-2*cell, 6)
	p.Stamp(battle, (p.W-battle.W)/2, 56)
	return p
}

func label() *Picture {
	p := New(56, 34)
	p.Each(func(x, y int) Colour {
		switch day := x < 33-y/3; {
		case day && y > 22:
			return Grass[3]
		case day:
			return Blue[3:].Dither(float64(y)/24, x, y)
		case y > 22:
			return Pine[2]
		}
		return Violet[:3].Dither(float64(y)/30, x, y)
	})
	p.Stamp(sheepHead(2, startled), 1, 5)
	p.Stamp(wolfHead(2, munching), 30, 5)
	return p
}

func paintHelp(sheet Sheet) {
	ground := func(light, dark Colour) *Picture {
		p := New(6*cell, 2*cell+10)
		p.Each(func(x, y int) Colour { return []Colour{light, dark}[(x/cell+(y+cell-5)/cell)%2] })
		return p
	}
	sheep := func(p *Picture, i, x, y, mood int) {
		p.Stamp(newBody(lengths[i], false).fleeced(fleeces[i], 0), x*cell, 5+y*cell)
		p.Stamp(sheepHead(i, mood), (x+lengths[i]-1)*cell, 5+y*cell)
	}
	hide := ground(meadow[3], meadow[2])
	sheep(hide, 2, 0, 0, awake)
	sheep(hide, 3, 3, 1, munching)
	sheet.Add("help-hide", hide)

	shoot, find := ground(floor[2], floor[1]), ground(floor[2], floor[1])
	for n := range 12 {
		x, y := n%6*cell, 5+n/6*cell
		switch n {
		case 1, 10:
		case 8, 9:
			shoot.Stamp(fur(0), x, y)
		default:
			shoot.Stamp(bush(n%3, 0), x, y)
		}
		if n < 6 && n != 1 || n == 6 || n == 11 {
			find.Stamp(bush(n%3, 0), x, y)
		}
	}
	find.Block(cell, 5+cell, 3*cell, cell, RGB(0x7078ac))
	find.Stamp(newBody(3, false).furred(soot, 0), cell, 5+cell)
	find.Stamp(wolfHead(3, dazed), 3*cell, 5+cell)
	sheet.Add("help-shoot", shoot)
	sheet.Add("help-find", find)
}
