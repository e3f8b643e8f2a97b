package snake

import (
	"cmp"
	"image"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/snake/level"
)

// lawn is a screen of nothing but grass.
var lawn = sync.OnceValue(func() *level.Screen {
	s := &level.Screen{Look: level.Looks[0], Size: image.Pt(level.MaxWidth, level.MaxHeight)}
	for y := range s.Tiles {
		for x := range s.Tiles[y] {
			s.Tiles[y][x] = level.Ground
		}
	}
	return s
})

// circuit is a wavy oval, measured so that a snake keeps its length on it.
type circuit struct {
	centre image.Point
	radius image.Point
}

// at is the place so many pixels round from the start.
func (c circuit) at(travelled float64) (x, y float64) {
	// A stadium: two straights and two half circles, wobbling along the straights.
	r, straight := float64(c.radius.Y), 2*float64(c.radius.X-c.radius.Y)
	half := straight + math.Pi*r
	laps := math.Floor(travelled / half)
	d, side := travelled-laps*half, 1-2*math.Abs(math.Mod(laps, 2))
	if d < straight {
		x, y = d-straight/2, r+7*math.Sin(d/straight*2*math.Pi*math.Round(straight/90))*gfx.Smooth(min(d, straight-d)/20)
	} else {
		sin, cos := math.Sincos((d - straight) / r)
		x, y = straight/2+r*sin, r*cos
	}
	return float64(c.centre.X) + side*x, float64(c.centre.Y) + side*y
}

// serpent is a snake that has come so far round the circuit.
func (c circuit) serpent(charm charm, length, travelled float64, tick int) serpent {
	x0, y0 := c.at(travelled - 4)
	x1, y1 := c.at(travelled + 4)
	return serpent{charm: charm, length: length, tick: tick, heading: headingOf(x1-x0, y1-y0),
		spine: func(behind float64) (x, y float64) { return c.at(travelled - behind*cell) }}
}

// parade shows a charm at work: a snake going round a few people.
type parade struct {
	charm charm
	tick  int
	batch gfx.Batch
}

func (p *parade) draw(dst *ebiten.Image) {
	r := dst.Bounds()
	land{lawn(), r.Min}.draw(dst, &p.batch, p.tick)
	for i := range 7 {
		figure(dst, cmp.Or(p.charm.crowd, "villagers"), i, waving+pose(i%2*2), p.tick/7+i, gfx.Centre(r).Add(image.Pt(26*(i-3), i%2*10-5)))
	}
	body := circuit{gfx.Centre(r), image.Pt(r.Dx()/2-26, r.Dy()/2-26)}.serpent(p.charm, 14, 200+1.5*float64(p.tick), p.tick)
	body.draw(dst, &p.batch)
	for i := 0; p.charm.glitter && i < 8; i++ {
		x, y := body.spine(float64(gfx.Scatter(i, (p.tick+4*i)/18) % 14))
		gfx.Sprite(dst, "snake/star", (p.tick+4*i)/6, image.Pt(int(x)+i%3*5-8, int(y)-12))
	}
	if p.charm.greenScreen {
		greenScreen(dst)
	}
}
