// Package gfx draws on the canvas: shapes, sprites, text and small effects,
// always on whole pixels.
package gfx

import (
	"image"
	"image/color"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// The size of the canvas that every scene draws on.
const (
	Width  = 640
	Height = 360
)

// Canvas is the whole of it.
var Canvas = image.Rect(0, 0, Width, Height)

// Colour has premultiplied alpha, as Ebitengine wants it. Make translucent
// ones with Fade.
type Colour = color.RGBA

// Colours that every game uses.
var (
	Black = RGB(0x000000)
	White = RGB(0xffffff)
	Ink   = RGB(0x1a1426) // the outline of the house palette
)

// RGB makes an opaque colour from 0xRRGGBB.
func RGB(hex uint32) Colour {
	return Colour{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// Fade makes c translucent; alpha runs from 0 to 1.
func Fade(c Colour, alpha float64) Colour { return Mix(Colour{}, c, alpha) }

// Mix is the colour t of the way from a to b.
func Mix(a, b Colour, t float64) Colour {
	if t <= 0 {
		return a
	} else if t >= 1 {
		return b
	}
	mix := func(x, y uint8) uint8 { return uint8(Lerp(float64(x), float64(y), t) + 0.5) }
	return Colour{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Box makes a rectangle from its corner and size.
func Box(x, y, w, h int) image.Rectangle { return image.Rect(x, y, x+w, y+h) }

// Centre is the middle of a rectangle.
func Centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Centred is a rectangle of the given size in the middle of another.
func Centred(in image.Rectangle, w, h int) image.Rectangle {
	return Box(in.Min.X+(in.Dx()-w)/2, in.Min.Y+(in.Dy()-h)/2, w, h)
}

// Clip is the part of dst inside r, with the same coordinates.
func Clip(dst *ebiten.Image, r image.Rectangle) *ebiten.Image { return dst.SubImage(r).(*ebiten.Image) }

var pixel = sync.OnceValue(func() *ebiten.Image {
	white := ebiten.NewImage(3, 3)
	white.Fill(White)
	return Clip(white, Box(1, 1, 1, 1))
})

func scale(c Colour) (s ebiten.ColorScale) {
	s.Scale(float32(c.R)/255, float32(c.G)/255, float32(c.B)/255, float32(c.A)/255)
	return s
}

// Fill paints a rectangle, blending if c is translucent.
func Fill(dst *ebiten.Image, r image.Rectangle, c Colour) {
	if r.Empty() {
		return
	}
	op := ebiten.DrawImageOptions{ColorScale: scale(c)}
	op.GeoM.Scale(float64(r.Dx()), float64(r.Dy()))
	op.GeoM.Translate(float64(r.Min.X), float64(r.Min.Y))
	dst.DrawImage(pixel(), &op)
}

// Rounded is Fill without the four corner pixels.
func Rounded(dst *ebiten.Image, r image.Rectangle, c Colour) {
	scratch.Fill(image.Rect(r.Min.X+1, r.Min.Y, r.Max.X-1, r.Max.Y), c)
	scratch.Fill(Box(r.Min.X, r.Min.Y+1, 1, r.Dy()-2), c)
	scratch.Fill(Box(r.Max.X-1, r.Min.Y+1, 1, r.Dy()-2), c)
	scratch.Draw(dst, nil)
}

// Frame paints the outermost pixels of a rectangle.
func Frame(dst *ebiten.Image, r image.Rectangle, c Colour) { Bevel(dst, r, c, c) }

// Bevel is Frame with one colour for the top and left and another for the rest.
func Bevel(dst *ebiten.Image, r image.Rectangle, light, dark Colour) {
	scratch.Bevel(r, light, dark)
	scratch.Draw(dst, nil)
}

// Surface is a picture to draw on and then from. It has a texture of its own, which goes
// when it does, where Ebitengine's shared ones only grow.
func Surface(width, height int) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
}

// Blank is a cleared Surface of a size, in place of an old one or nil. It is that one, if that fits.
func Blank(old *ebiten.Image, size image.Point) *ebiten.Image {
	if old != nil && old.Bounds().Size() == size {
		old.Clear()
		return old
	}
	if old != nil {
		old.Deallocate()
	}
	return Surface(size.X, size.Y)
}

var worktops []*ebiten.Image

// Worktop declares a Surface of the canvas's size, as a package's variable, for a picture that
// lasts no longer than a frame. It takes memory from its first use until ClearWorktops.
func Worktop() func() *ebiten.Image {
	return sync.OnceValue(func() *ebiten.Image {
		worktops = append(worktops, Surface(Width, Height))
		return worktops[len(worktops)-1]
	})
}

// ClearWorktops lets their memory go.
func ClearWorktops() {
	for _, worktop := range worktops {
		worktop.Deallocate()
	}
}
