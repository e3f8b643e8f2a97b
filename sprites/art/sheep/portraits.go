package sheep

import . "coverdisk/sprites/paint"

const portraitSize = 56

// portrait is a boss, k times the least size, in the moods of a head: munching is a gloat, and dazed is beaten.
func portrait(who, mood int, k float64) *Picture {
	p, coat := New(int(portraitSize*k), int(portraitSize*k)), coats[who]
	oval := func(x, y, rx, ry float64) Shape { return Oval(x*k, y*k, rx*k, ry*k) }
	limb := func(x0, y0, r0, x1, y1, r1 float64) Shape { return Limb(x0*k, y0*k, r0*k, x1*k, y1*k, r1*k) }
	poly := func(xy ...float64) Shape {
		for i := range xy {
			xy[i] *= k
		}
		return Polygon(xy...)
	}
	pair := func(paint func(x func(float64) float64)) {
		paint(func(x float64) float64 { return x })
		paint(func(x float64) float64 { return portraitSize - x })
	}
	pale := Ramp{coat[0], coat[3], coat[4], coat[4]}

	p.Part(oval(28, 58, 23, 14).Rough(k, 2.5*k, 1), []Ramp{Violet[:4], Red[:4], Blue[:4], coat, coat}[who], 6*k)
	p.Part(poly(20, 46, 36, 46, 28, 60).Rough(k, 2*k, 2), pale, 3*k)
	pair(func(x func(float64) float64) {
		tipX, tipY := 10.0, 1.5
		if mood == dazed || who == 3 && x(0) > 0 {
			tipX, tipY = 1.5, 15
		}
		p.Part(poly(x(tipX), tipY, x(24), 13, x(11), 25), coat, 3*k)
		p.Fill(poly(x(tipX+2), tipY+4, x(19), 14, x(13), 19), Pink[1])
	})
	head := poly(16, 13, 28, 10, 40, 13, 46, 22, 54, 31, 48, 33, 52, 39, 44, 41, 38, 47, 18, 47, 12, 41, 4, 39, 8, 33, 2, 31, 10, 22).Rough(0.6*k, 2*k, who)
	p.Fill(head.Grown(1), coat[0])
	p.Shade(head, func(x, y int) Colour {
		return coat[1:].At(head.Light(x, y, 9*k) + 0.3*(Noise(float64(x)/1.3, float64(y)/4, who)-0.5))
	})
	pair(func(x func(float64) float64) {
		p.Fill(poly(x(9), 36, x(20), 31, x(22), 45, x(14), 40).Rough(0.6*k, 2*k, 4), coat[3])
		eye, brow := oval(x(19.5), 25, 4.6, 3.8), [2]float64{19, 23}
		switch {
		case mood == startled:
			eye, brow = oval(x(19.5), 24.5, 4.8, 5.4), [2]float64{18, 16}
		case mood == dazed:
			brow = [2]float64{22, 18.5}
		case who == 4:
			eye, brow = oval(x(19.5), 25, 4.8, 5), [2]float64{19, 18}
		case mood == munching:
			eye, brow = oval(x(19.5), 25.5, 4.8, 2.6), [2]float64{20, 24}
		}
		if mood == blinking || mood == dazed {
			p.Fill(limb(x(15), 26, 0.7, x(23.5), 26.5, 0.7), Ink)
		} else {
			p.Fill(eye.Grown(1), Ink)
			p.Solid(eye, Ramp{Ink, Gold[2], Gold[3], Gold[4]}, 2*k)
			pupil := map[bool]float64{true: 1.1, false: 2}[mood == startled]
			p.Fill(oval(x(20.5), 25, pupil, 1.5*pupil).Inside(eye), Ink)
			p.Fill(oval(x(20.5)-0.8, 24, 0.7, 0.7), White)
		}
		p.Fill(limb(x(14), brow[0], 0.8, x(24.5), brow[1], 1.4), coat[0])
	})
	p.Part(Union(limb(28, 30, 4.5, 28, 39, 8), oval(28, 42, 11, 8)), pale, 4*k)
	switch mood {
	case munching:
		p.Fill(oval(28, 41, 10, 7.5).Minus(oval(28, 36, 13, 5.5)), Red[0])
		p.Part(limb(30, 46, 2.6, 31, 51, 2.6), Red, 2*k)
		for x := 20.5; x < 36; x += 3.75 {
			p.Fill(poly(x-1.8, 41, x+1.8, 41, x, 45), White)
		}
	case startled:
		p.Fill(oval(28, 45, 3.5, 4), Red[0])
	case dazed:
		p.Fill(oval(28, 47, 7, 4).Minus(oval(28, 48.3, 7, 4)), Ink)
		p.Part(limb(15, 30, 0.5, 14.5, 35, 1.6), Blue[1:], k)
	default:
		p.Fill(oval(28, 41, 9, 3.6).Minus(oval(28, 39.7, 10, 3.6)), Ink)
		pair(func(x func(float64) float64) {
			p.Part(poly(x(21), 44, x(24), 44.7, x(22.5), 48.5), Ramp{coat[1], White, White}, k)
		})
	}
	p.Part(Union(oval(28, 35.5, 4.6, 2.6), oval(28, 37, 2.4, 2.4)), Night[:4], 2*k)
	p.Fill(oval(26.5, 34.6, 1.4, 0.6), Steel[3])

	switch who {
	case 0: // a hat, a tie and a gold tooth
		p.Part(poly(17, 14, 19, 2, 28, 3.5, 37, 2, 39, 14), Violet, 4*k)
		p.Fill(poly(17.6, 10, 38.4, 10, 39, 14, 17, 14), Wool[3])
		p.Part(oval(28, 15, 21, 2.6), Violet[:4], 2*k)
		p.Part(poly(26, 51, 30, 51, 31, 57, 25, 57), Red, k)
		p.Fill(poly(32, 44.5, 35, 44, 33.5, 48.5), Gold[3])
	case 1: // a tiara and pearls
		p.Part(poly(19, 14, 17.5, 5, 23, 9, 28, 1.5, 33, 9, 38.5, 5, 37, 14), Gold, 2*k)
		p.Part(oval(28, 10, 1.8, 2.2), Red, k)
		for x := -3.0; x <= 3; x++ {
			p.Part(oval(28+4.4*x, 54-0.6*x*x, 1.7, 1.7), Wool, k)
		}
	case 2: // a patch on the side that he cannot see, and a scar
		p.Fill(limb(8, 29, 0.7, 37, 12, 0.7), Ink)
		p.Part(oval(19.5, 25, 5.6, 5.2), Night[:4], 3*k)
		p.Fill(limb(43, 28, 0.6, 39, 36, 0.6), Pink[3])
	case 3: // sticking plasters
		p.Part(limb(20, 18, 1.6, 29, 13, 1.6), Beige, k)
		p.Part(limb(21, 13, 1.6, 28, 18, 1.6), Beige, k)
	case 4: // a blaze and a collar
		p.Fill(limb(28, 12, 2.2, 28, 26, 1.2), Wool[4])
		pair(func(x func(float64) float64) { p.Part(limb(x(13), 47, 1.8, x(24), 52.5, 1.8), Teal, k) })
		p.Part(oval(28, 53, 2.6, 2.6), Gold, 2*k)
	}
	return p
}
