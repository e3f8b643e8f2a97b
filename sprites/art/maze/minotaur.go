package maze

import (
	"fmt"
	"math"

	. "coverdisk/sprites/paint"
)

var (
	hide    = &stuff{ramp: Shades(0x24101a, 0x47202a, 0x6e3430, 0x964c38, 0xbe6e48, 0xe09c68), shaggy: 0.1}
	pelt    = &stuff{ramp: Shades(0x140c18, 0x281a28, 0x402a34, 0x5c3c3e, 0x7e5448), shaggy: 0.55}
	muzzle  = &stuff{ramp: Shades(0x2a1820, 0x6c4448, 0x9c6c60, 0xc4947c, 0xe0b898)}
	ivory   = &stuff{ramp: Beige}
	bronze  = &stuff{ramp: Gold}
	kilt    = &stuff{ramp: Shades(0x0e1c34, 0x16345c, 0x205c84, 0x3888a4), shaggy: 0.2}
	hoof    = &stuff{ramp: Night}
	gullet  = &stuff{ramp: Red[:3]}
	burning = &stuff{ramp: Shades(0xb00800, 0xf01800, 0xff7010), glows: true}
	spark   = &stuff{ramp: Gold[3:], glows: true}
)

// pose is how the Minotaur holds himself. Angles are in radians.
type pose struct {
	gait, swing     float64 // how far through a pair of steps, and how large they are
	lean, nod, roll float64
	arms            float64 // from 0, hanging, to 1, raised
	jaw             float64
	sitting, asleep bool
	stars           float64 // if dazed, how far they have gone round
}

// PaintMinotaur adds each pose from five sides, as pose-side-frame. The other three sides are mirrored.
func PaintMinotaur(sheet Sheet) {
	for side := range 5 {
		add := func(name string, frames int, at func(t float64) pose) {
			for n := range frames {
				sheet.Add(fmt.Sprint(name, "-", side, "-", n), at(float64(n)/float64(frames)).seenFrom(side)...)
			}
		}
		add("walk", 6, func(t float64) pose { return pose{gait: 2 * math.Pi * t, swing: 1, lean: 0.22} })
		add("roar", 2, func(t float64) pose { return pose{lean: 0.05, nod: -0.04 - 0.14*t, arms: 0.9 + 0.2*t, jaw: 7 + 4*t} })
		add("charge", 2, func(t float64) pose {
			return pose{gait: math.Pi * (0.5 + 2*t), swing: 1.4, lean: 0.7, nod: 0.45, arms: 0.15}
		})
		add("sleep", 2, func(t float64) pose {
			return pose{sitting: true, asleep: true, lean: 0.42 - 0.12*t, nod: 0.5, roll: 0.2}
		})
		add("daze", 2, func(t float64) pose {
			return pose{sitting: true, asleep: true, roll: 0.8*t - 0.2, jaw: 4, stars: 1 + t}
		})
	}
}

func (p pose) seenFrom(side int) []*Picture {
	s := sculpt(120, 128, float64(side)*math.Pi/4)
	hips := vec{0, 46 + 2*p.swing*math.Cos(2*p.gait), -18 * p.lean}
	if p.sitting {
		hips.y = 14
	}
	trunk := func(x, y, z float64) vec {
		return hips.plus(vec{x + y*0.05*p.swing*math.Sin(p.gait), y, z}.pitched(p.lean))
	}
	s.limb(hide, trunk(0, 6, 0), trunk(0, 32, -1), 12, 14, 19)
	s.limb(pelt, trunk(0, 44, -6), trunk(0, 16, -11), 15, 11, 3)
	s.limb(kilt, trunk(-5, -3, 0), trunk(5, -3, 0), 12.5, 12.5)
	for i := range 24 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 12)
		s.ball(bronze, trunk(15*sin, 4, 12*cos), 2.6)
		if !p.sitting {
			s.limb([]*stuff{kilt, kilt, bronze}[i%3], trunk(14*sin, 1, 11*cos), hips.plus(vec{19 * sin, -14, 14 * cos}), 2.4, 2.6)
		}
	}
	s.ball(bronze, trunk(0, 4, 13), 4.6)
	flick := vec{9 * math.Sin(p.gait+1), max(hips.y-24, 5), hips.z - 27}
	s.limb(hide, trunk(0, 0, -14), flick, 2.4, 1.6)
	s.limb(pelt, flick, flick.plus(vec{2, -7, -2}), 2.5, 4, 1)
	for _, side := range []float64{-1, 1} {
		s.limb(hide, trunk(side*7, 32, 9), trunk(side*13, 34, 6), 10.5, 10.5)
		for row := range 3 {
			s.ball(hide, trunk(side*4.2, 10+5.5*float64(row), 8.5+1.3*float64(row)), 5.4)
		}
		s.ball(hide, trunk(side*12, 31, -8), 11)
		p.leg(s, hips, side)
		p.arm(s, trunk(side*24, 39, 0), side)
	}
	p.head(s, trunk(0, 52, 11))
	return s.finish(38)
}

func (p pose) leg(s *sculpture, hips vec, side float64) {
	reach, lift := side*p.swing*math.Sin(p.gait), max(side*p.swing*math.Cos(p.gait), 0)
	knee, hock, foot := vec{side * 15, 27 + 7*lift, 5 + 10*reach + 5*lift}, vec{side * 15, 14 + 9*lift, -7 + 15*reach}, vec{side * 16, 4 + 9*lift, -2 + 18*reach}
	if p.sitting {
		knee, hock, foot = vec{side * 22, 24, 16}, vec{side * 25, 9, 24}, vec{side * 27, 5, 33}
	}
	s.limb(pelt, hips.plus(vec{side * 9, -4, 0}), knee, 9, 10.5, 7.5)
	s.limb(pelt, knee, hock, 7.5, 5)
	s.limb(pelt, hock, foot.plus(vec{0, 4, 0}), 5, 6)
	for _, toe := range []float64{-2.8, 2.8} {
		s.limb(hoof, foot.plus(vec{toe, 0, 0}), foot.plus(vec{toe, -1, 5}), 4.4, 3.2)
	}
}

func (p pose) arm(s *sculpture, shoulder vec, side float64) {
	reach := -side * p.swing * math.Sin(p.gait)
	elbow := shoulder.plus(vec{side * (10 + 8*p.arms), -20 + 16*p.arms, -4 + 8*reach + 6*p.arms})
	fist := elbow.plus(vec{side * (-2 + 7*p.arms), -20 + 40*p.arms + 4*reach, 9 + 8*reach})
	s.ball(hide, shoulder, 11)
	s.limb(hide, shoulder, elbow, 7, 9, 6)
	s.limb(hide, elbow, fist, 6, 7.4, 4.8, 4.6)
	s.limb(bronze, elbow.times(0.4).plus(fist.times(0.6)), elbow.times(0.3).plus(fist.times(0.7)), 6.8, 6.4)
	s.ball(hide, fist, 6.4)
	for finger := range 4 {
		s.ball(hide, fist.plus(vec{float64(finger)*3 - 4.5, -3 + 7*p.arms, 4}), 2.7)
	}
}

func (p pose) head(s *sculpture, middle vec) {
	at := func(x, y, z float64) vec { return middle.plus(vec{x + y*p.roll, y - x*p.roll, z}.pitched(p.nod)) }
	s.ball(pelt, at(0, -1, -5), 15)
	s.ball(hide, at(0, 1, 3), 11.5)
	s.limb(pelt, at(0, 10, 4), at(0, 7, 12), 6, 2.5)
	s.limb(hide, at(0, 0, 8), at(0, -6, 18), 7, 6)
	s.limb(muzzle, at(-2.5, -7, 21), at(2.5, -7, 21), 5.8, 5.8)
	s.limb(muzzle, at(0, -9, 8), at(0, -12-p.jaw, 18), 5, 4.4)
	s.limb(pelt, at(0, -12-p.jaw, 10), at(0, -22-p.jaw, 13), 5.5, 1.5)
	if p.jaw > 0 {
		s.ball(gullet, at(0, -10-p.jaw/2, 16), 6)
	}
	for i := range 10 {
		sin, cos := math.Sincos(float64(i)*0.5 + 0.9)
		s.ball(bronze, at(3.4*sin, -11.5+3.4*cos, 27), 1.2)
	}
	for _, side := range []float64{-1, 1} {
		s.ball(hoof, at(side*3.8, -6, 25.4), 1.9)
		s.limb(pelt, at(side*3, 4, 14), at(side*9.5, 7.5, 9), 2.2, 2.4)
		if p.asleep {
			s.limb(hoof, at(side*5, 1.5, 13.4), at(side*8.5, 2, 10.6), 1, 1)
		} else {
			s.limb(burning, at(side*5.6, 1.6, 12.8), at(side*8, 2.8, 10.8), 2, 2.2)
		}
		if p.jaw > 0 {
			s.limb(ivory, at(side*4, -11-p.jaw, 21), at(side*4.6, -7-p.jaw, 23), 1.5, 0.7)
		}
		s.limb(hide, at(side*11, 2, 1), at(side*21, -1, 0), 2, 3.8, 1)
		s.limb(ivory, at(side*9, 8, 2), at(side*21, 10, 4), 4.6, 4)
		s.limb(ivory, at(side*21, 10, 4), at(side*27, 17, 10), 4, 2.8)
		s.limb(ivory, at(side*27, 17, 10), at(side*24, 26, 17), 2.8, 0.8)
		s.ball(bronze, at(side*12, 8.5, 2.5), 5)
	}
	for i := 0.0; i < 3 && p.stars > 0; i++ {
		sin, cos := math.Sincos((i + p.stars) * 2.1)
		star := middle.plus(vec{20 * sin, 34 + 3*cos, 20 * cos})
		s.limb(spark, star.plus(vec{0, -4, 0}), star.plus(vec{0, 4, 0}), 0.6, 2.2, 0.6)
		s.limb(spark, star.plus(vec{-3, 0, -3}), star.plus(vec{3, 0, 3}), 0.6, 2.2, 0.6)
	}
}
