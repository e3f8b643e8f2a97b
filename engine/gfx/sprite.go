package gfx

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/sprites"
)

// Sprite draws a frame of a sprite with its top left at a point.
func Sprite(dst *ebiten.Image, name string, frame int, at image.Point) {
	Pose{}.Draw(dst, name, frame, at)
}

// Pose is a way to draw a sprite. The zero value draws it as it is.
type Pose struct {
	Centred bool    // the point is the sprite's middle, not its top left
	Mirror  bool    // left and right are exchanged, before any turn
	Turns   int     // quarter turns clockwise, about the middle
	Scale   int     // whole multiples only, to keep pixels even
	Tint    Colour  // multiplies the sprite; Fade(White, a) makes it translucent
	Glow    bool    // adds light instead of covering
	Squash  float64 // 0 to 1 of the height is lost, for flips and bounces
}

// Draw draws a frame of a sprite.
func (p Pose) Draw(dst *ebiten.Image, name string, frame int, at image.Point) {
	picture := sprites.Frame(name, frame)
	size := picture.Bounds().Size()
	n := max(p.Scale, 1)
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(-float64(size.X)/2, -float64(size.Y)/2)
	if p.Mirror {
		op.GeoM.Scale(-1, 1)
	}
	if p.Turns != 0 {
		op.GeoM.Rotate(float64(p.Turns) * math.Pi / 2)
		if p.Turns%2 != 0 {
			size = image.Pt(size.Y, size.X)
		}
	}
	op.GeoM.Scale(float64(n), float64(n)*(1-p.Squash))
	if size = size.Mul(n); p.Centred {
		at = at.Sub(size.Div(2))
	}
	op.GeoM.Translate(float64(at.X)+float64(size.X)/2, float64(at.Y)+float64(size.Y)/2)
	if p.Tint != (Colour{}) {
		op.ColorScale = scale(p.Tint)
	}
	if p.Glow {
		op.Blend = ebiten.BlendLighter
	}
	dst.DrawImage(picture, &op)
}

// Ghost is the tint that draws a sprite with the given opacity. Unlike
// Fade(White, 0) it is never the zero Colour, which a Pose takes for no tint.
func Ghost(alpha float64) Colour { return Fade(White, max(alpha, 1.0/255)) }
