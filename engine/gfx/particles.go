package gfx

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/sprites"
)

// Burst describes a puff of particles. Speeds are in pixels a tick.
type Burst struct {
	Count   int
	Speed   float64 // the fastest, in any direction
	Lift    float64 // added upward speed
	Gravity float64
	Drag    float64 // the part of its speed that a particle loses each tick
	Life    int     // the longest, in ticks
	Sprite  string  // played once over a particle's life; without one it is a dot
	Colours []Colour
}

type particle struct {
	burst        *Burst
	x, y, dx, dy float64
	age, life    int
	colour       Colour
}

// Particles are the short-lived specks of a scene. They have a random source
// of their own, so they never disturb play. The zero value is ready.
type Particles struct {
	live []particle
	luck rand.PCG
}

// Emit starts a burst at a point.
func (p *Particles) Emit(b *Burst, at image.Point) {
	luck := rand.New(&p.luck)
	for range b.Count {
		dy, dx := math.Sincos(luck.Float64() * 2 * math.Pi)
		speed := b.Speed * (0.3 + 0.7*luck.Float64())
		speck := particle{burst: b, x: float64(at.X), y: float64(at.Y), dx: dx * speed, dy: dy*speed - b.Lift, colour: White}
		speck.life = b.Life - luck.IntN(b.Life/2+1)
		if len(b.Colours) > 0 {
			speck.colour = b.Colours[luck.IntN(len(b.Colours))]
		}
		p.live = append(p.live, speck)
	}
}

// Update moves the particles on by a tick.
func (p *Particles) Update() {
	for i := range p.live {
		s := &p.live[i]
		s.dx, s.dy = s.dx*(1-s.burst.Drag), s.dy*(1-s.burst.Drag)+s.burst.Gravity
		s.x, s.y = s.x+s.dx, s.y+s.dy
		s.age++
	}
	p.live = slices.DeleteFunc(p.live, func(s particle) bool { return s.age >= s.life })
}

// Idle reports whether all particles have gone.
func (p *Particles) Idle() bool { return len(p.live) == 0 }

// Draw draws the particles, a fraction of the way through their last move. Dots shrink as they age.
func (p *Particles) Draw(dst *ebiten.Image, fraction float64) {
	for _, s := range p.live {
		back := float64(min(s.age, 1)) * (1 - fraction)
		at := image.Pt(Round(s.x-back*s.dx), Round(s.y-back*s.dy))
		if s.burst.Sprite != "" {
			frame := s.age * len(sprites.Frames(s.burst.Sprite)) / s.life
			Pose{Centred: true, Tint: s.colour, Mirror: s.dx < 0}.Draw(dst, s.burst.Sprite, frame, at)
			continue
		}
		size := 2 - 3*s.age/(2*s.life)
		scratch.Fill(Box(at.X, at.Y, size, size), s.colour)
	}
	scratch.Draw(dst, nil)
}
