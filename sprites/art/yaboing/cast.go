package yaboing

import (
	"math"

	"coverdisk/engine/font"
	. "coverdisk/sprites/paint"
)

// A face has a frame for each mood.
const (
	calm = iota
	blinking
	gleeful
	hurt
	moods
)

const faceSize = 52

var faces = map[string]func(mood int) *Picture{
	"guru": guru, "flip": flip, "dusty": dusty, "boing": boing,
}

// features gives a face its eyes, about a point, and a mouth so far below them.
func features(p *Picture, mood, x, y, drop int) {
	for _, side := range []int{-1, 1} {
		ex := x + 6*side
		fx, fy := float64(ex), float64(y)
		p.Fill(Oval(fx, fy, 5, 5.5), black)
		p.Fill(Oval(fx, fy, 4, 4.5), White)
		switch mood {
		case calm:
			p.Block(ex-2, y-1, 3, 4, black)
			p.Dot(ex-2, y-1, Steel[3])
		case blinking:
			p.Fill(Oval(fx, fy, 4, 4.5), Steel[3])
			p.Block(ex-4, y+1, 8, 1, black)
		case gleeful:
			p.Fill(Circle(fx, fy+1.5, 3.4).Minus(Circle(fx, fy+3.2, 3)), black)
		case hurt:
			p.Line(ex-3, y-3, ex+2, y+2, black)
			p.Line(ex-3, y+2, ex+2, y-3, black)
		}
	}
	mx, my := float64(x), float64(y+drop)
	switch mood {
	case gleeful:
		mouth := Oval(mx, my-1, 6, 6).Inside(Box(mx-8, my-1, 16, 8, 0))
		p.Fill(mouth, black)
		p.Fill(Circle(mx, my+5, 3.5).Inside(mouth.Grown(-1)), Red[3])
		p.Block(x-4, y+drop, 8, 1, White)
	case hurt:
		p.Fill(Oval(mx, my+2, 3.5, 3), black)
		p.Block(x-1, y+drop+3, 3, 1, Red[3])
	default:
		p.Fill(Oval(mx, my, 5, 3.5).Minus(Oval(mx, my-2, 6, 3.5)), black)
	}
}

func guru(mood int) *Picture {
	p := New(faceSize, faceSize)
	p.Part(Union(Oval(26, 46, 19, 4.5), Oval(26, 39, 13, 8)), Orange, 4)
	for _, side := range []float64{-1, 1} {
		lift := []float64{calm: 38, blinking: 38, gleeful: 27, hurt: 43}[mood]
		p.Part(Limb(26+11*side, 37, 3, 26+20*side, lift+2, 2.2), Orange, 2)
		p.Part(Circle(26+21*side, lift, 3), Skin, 2)
	}
	p.Part(Oval(26, 24, 13, 11), Skin, 4)
	p.Part(Union(Oval(26, 33, 11, 6), Limb(26, 35, 7, 27, 46, 1.5)).Rough(0.8, 3, 1), Wool, 3)
	// His hood is the red-bordered alert.
	p.Part(Box(10, 3, 32, 14, 3), Red, 2)
	p.Block(13, 6, 26, 9, black)
	p.Text(font.Regular, "GURU", 26-font.Regular.Width("GURU")/2, 5, Red[3])
	features(p, mood, 26, 23, 9)
	for _, side := range []int{-1, 1} {
		p.Fill(Limb(26+2*float64(side), 20, 1.1, 26+13*float64(side), 17.5, 1.7), White)
	}
	return p.Outline(black)
}

func flip(mood int) *Picture {
	p := New(faceSize, faceSize)
	for _, x := range []float64{16, 36} {
		p.Part(Oval(x, 47, 7, 3.5), Red, 2)
	}
	p.Part(Polygon(6, 4, 41, 4, 46, 9, 46, 45, 6, 45), Blue, 3)
	p.Bevel(15, 4, 21, 12, Steel[3], Steel[4], Steel[2])
	p.Block(28, 6, 5, 8, Blue[0])
	p.Part(Box(10, 19, 32, 25, 2), Wool, 1)
	p.Block(11, 20, 30, 2, orange)
	features(p, mood, 26, 28, 9)
	return p.Outline(black)
}

func dusty(mood int) *Picture {
	p, tilt := New(faceSize, faceSize), []float64{calm: 2, blinking: 2, gleeful: 6, hurt: -4}[mood]
	p.Part(Oval(24, 15, 13, 5).Rough(1.5, 3, 2), Grass, 2)
	p.Part(Polygon(8, 17, 44, 17, 40, 50, 12, 50), Steel, 6)
	for x := 15; x < 40; x += 7 {
		p.Block(x, 36, 1, 11, Steel[1])
	}
	p.Part(Circle(26, 6, 3.5), Steel, 2)
	p.Part(Limb(6, 11+tilt, 2.6, 46, 11-tilt, 2.6), Steel, 2)
	p.Part(Limb(43, 17, 2, 47, 28, 1.2), Gold, 1)
	features(p, mood, 26, 27, 10)
	p.Fill(Limb(14, 19, 1.2, 24, 23, 1.2), black)
	p.Fill(Limb(38, 19, 1.2, 28, 23, 1.2), black)
	return p.Outline(black)
}

func boing(mood int) *Picture {
	p := New(faceSize, faceSize)
	p.Stamp(ball("bouncing", 46, 1), 3, 4)
	features(p, mood, 26, 23, 10)
	return p
}

func virus(frame int) *Picture {
	p := New(44, 44)
	for i := range 9 {
		sin, cos := math.Sincos((float64(i) + float64(frame)/trimFrames) * 2 * math.Pi / 9)
		p.Solid(Limb(22, 22, 4, 22+17*cos, 22+17*sin, 1), Grass, 1)
		p.Solid(Circle(22+17*cos, 22+17*sin, 2.6), Pink, 2)
	}
	p.Part(Circle(22, 22, 12.5), Grass, 5)
	p.Fill(Oval(22, 19, 6, 5), black)
	p.Fill(Oval(22, 19, 5, 4), Gold[4])
	p.Block(20+frame%2*2, 16, 2, 6, black)
	p.Fill(Box(15, 26, 14, 4, 1), black)
	for x := 16; x < 28; x += 3 {
		p.Block(x, 26+x%2*2, 2, 2, White)
	}
	return p.Outline(black).Outline(Fade(White, 0.5))
}
