package snake

import (
	"cmp"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/colorm"

	"coverdisk/engine/gfx"
	"coverdisk/engine/steer"
	"coverdisk/sprites"
)

// face is a frame of the head's sprite, which has each for every heading.
type face int

const (
	calm face = iota
	blinking
	gaping
	dazed
	faces
)

// hide is a skin's shadow, body, light and spots.
type hide [4]gfx.Colour

func hideOf(shadow, body, light, spots uint32) hide {
	return hide{gfx.RGB(shadow), gfx.RGB(body), gfx.RGB(light), gfx.RGB(spots)}
}

var (
	hides = map[string]hide{
		"violet": hideOf(0x7c4cc0, 0xae7ee6, 0xe0c0ff, 0xfad648),
		"gold":   hideOf(0xe0a526, 0xfad648, 0xfff6b0, 0xd13a3c),
		"ginger": hideOf(0xe87a22, 0xffa93c, 0xffdc8a, 0x54221f),
		"tuxedo": hideOf(0x232438, 0x474b66, 0xaab2c4, 0xffffff),
		"cinder": hideOf(0x5c1024, 0xa02030, 0xe05040, 0xffdc6a),
		"azure":  hideOf(0x356fd1, 0x62a8f0, 0xb4e0ff, 0xffffff),
		"red":    hideOf(0xd13a3c, 0xf56e52, 0xffb08a, 0xffffff),
	}
	rainbow = []hide{hides["red"], hides["ginger"], hides["gold"], hideOf(0x5ba03e, 0x88c64c, 0xc4e672, 0), hides["azure"], hides["violet"]}
)

// serpent is a snake to be drawn along any line.
type serpent struct {
	charm   charm
	length  float64                             // in cells
	spine   func(behind float64) (x, y float64) // the place so many cells behind the head
	bulges  []float64                           // cells behind the head
	heading steer.Heading
	face    face
	stout   int // pixels of extra girth
	tick    int
}

const (
	girth        = 12 // pixels
	beadsPerCell = 8
	taperCells   = 2.5
)

// These are canvases for what must be finished before it is laid on the real one.
// A serpent's shadow uses spare, so whatever may hold a serpent uses veil.
var spare, veil = gfx.Worktop(), gfx.Worktop()

func (s serpent) thickness(behind float64) int {
	size := gfx.Lerp(3, float64(girth+s.stout), math.Sqrt(gfx.Clamp((s.length-behind)/min(taperCells, s.length))))
	swell := 0.0
	for _, bulge := range s.bulges {
		swell = max(swell, gfx.Smooth(1-math.Abs(behind-bulge)/0.9))
	}
	return gfx.Round(size + 6*swell*gfx.Clamp(2*(s.length-behind)))
}

// draw threads discs along the spine, a layer at a time, so that they merge
// into one lit tube.
func (s serpent) draw(dst *ebiten.Image, b *gfx.Batch) {
	type bead struct {
		x, y float64
		size int
		hide hide
	}
	skin := cmp.Or(s.charm.skin, "violet")
	beads := make([]bead, int(s.length*beadsPerCell)+1)
	for i := range beads {
		behind := float64(i) / beadsPerCell
		x, y := s.spine(behind)
		beads[i] = bead{x, y, s.thickness(behind), hides[skin]}
		if s.charm.rainbow {
			beads[i].hide = rainbow[i/(beadsPerCell*3/4)%len(rainbow)]
		}
	}
	discs := sprites.Frames("snake/disc")
	disc := func(at bead, size int, dx, dy float64, c gfx.Colour) {
		if size > 0 {
			b.Add(discs[size].Bounds(), gfx.Box(gfx.Round(at.x+dx-float64(size)/2), gfx.Round(at.y+dy-float64(size)/2), size, size), c)
		}
	}
	for _, at := range beads {
		disc(at, at.size+2, 1, 3, gfx.Ink)
	}
	spare().Clear()
	b.Draw(spare(), discs[0])
	var shadow ebiten.DrawImageOptions
	shadow.ColorScale.ScaleAlpha(0.3)
	dst.DrawImage(spare(), &shadow)

	for _, at := range beads {
		disc(at, at.size+2, 0, 0, gfx.Ink)
	}
	for layer, lift := range []struct {
		shrink int
		dx, dy float64
	}{{0, 0, 0}, {4, -1, -1}, {10, -3, -3}} {
		for i := range beads {
			at := beads[len(beads)-1-i]
			disc(at, at.size-lift.shrink, lift.dx, lift.dy, at.hide[layer])
		}
	}
	for i := beadsPerCell * 3 / 4; i < len(beads) && !s.charm.rainbow; i += beadsPerCell / 2 {
		size := beads[i].size/3 + 1 - i/(beadsPerCell/2)%2*2
		disc(beads[i], size, 0, 1, beads[i].hide[0])
		disc(beads[i], size, 0, 0, beads[i].hide[3])
	}
	b.Draw(dst, discs[0])
	s.drawHead(dst, skin, image.Pt(gfx.Round(beads[0].x), gfx.Round(beads[0].y)))
}

func (s serpent) drawHead(dst *ebiten.Image, skin string, at image.Point) {
	if s.face == calm && s.tick%190 < 8 {
		s.face = blinking
	}
	if flick := s.tick % 70 / 3; s.face <= blinking && flick < 7 {
		gfx.Pose{Centred: true, Turns: int(s.heading) - int(steer.Right)}.Draw(dst, "snake/tongue", []int{0, 1, 2, 1, 2, 1, 0}[flick], at.Add(s.heading.Step().Mul(13)))
	}
	gfx.Pose{Centred: true}.Draw(dst, "snake/head-"+skin, int(s.heading)*int(faces)+int(s.face), at)
	if s.charm.hat != "" {
		gfx.Pose{Centred: true}.Draw(dst, "snake/"+s.charm.hat, 0, at.Sub(s.heading.Step().Mul(3)).Sub(image.Pt(0, 9)))
	}
	if s.face == dazed {
		for i := range 3 {
			dy, dx := math.Sincos(float64(s.tick)/8 + 2.1*float64(i))
			gfx.Pose{Centred: true}.Draw(dst, "snake/star", 0, at.Add(image.Pt(gfx.Round(10*dx), gfx.Round(3*dy)-12)))
		}
	}
}

// greenScreen turns a part of the canvas into what a green monitor showed of it.
func greenScreen(dst *ebiten.Image) {
	var place ebiten.GeoM
	place.Translate(float64(dst.Bounds().Min.X), float64(dst.Bounds().Min.Y))
	spare().Clear()
	spare().DrawImage(dst, &ebiten.DrawImageOptions{GeoM: place})
	var phosphor colorm.ColorM
	for out, glow := range []float64{0.25, 1, 0.35} {
		// Green counts for little, or grass would be as bright as the snake.
		for in, share := range []float64{0.4, 0.15, 0.55} {
			phosphor.SetElement(out, in, glow*share)
		}
	}
	colorm.DrawImage(dst, spare(), phosphor, nil)
}
