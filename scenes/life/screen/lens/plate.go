package lens

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/sprites"
)

// An Ink is how one kind of square looks: a colour from afar, and a sprite in
// that colour from close by.
type Ink struct {
	Colour gfx.Colour
	Sprite string // has a frame for each of spriteSizes, or one for all
}

// Palette gives the ink of each sample. Sample 0 is never drawn.
type Palette [256]Ink

var spriteSizes = cellSizes[3:]

// Plate is a grid of samples, ready to be drawn at any size.
type Plate struct {
	Samples []uint8
	size    image.Point
	pixels  []byte
	texture *ebiten.Image
	inked   *Palette // the one that the texture holds
	batch   gfx.Batch
}

// Reset empties the plate and gives it a size.
func (p *Plate) Reset(width, height int) {
	p.size, p.inked = image.Pt(width, height), nil
	p.Samples = slices.Grow(p.Samples[:0], width*height)[:width*height]
	clear(p.Samples)
}

func (p *Plate) develop(palette *Palette) *ebiten.Image {
	area := image.Rectangle{Max: p.size}
	if p.texture == nil || !area.In(p.texture.Bounds()) {
		if p.texture != nil {
			area = area.Union(p.texture.Bounds())
			p.texture.Deallocate()
		}
		p.texture = ebiten.NewImageWithOptions(area, &ebiten.NewImageOptions{Unmanaged: true})
	}
	part := gfx.Clip(p.texture, image.Rectangle{Max: p.size})
	if p.inked != palette {
		p.inked = palette
		p.pixels = slices.Grow(p.pixels[:0], 4*len(p.Samples))[:4*len(p.Samples)]
		for i, sample := range p.Samples {
			c := palette[sample].Colour
			*(*[4]byte)(p.pixels[4*i:]) = [4]byte{c.R, c.G, c.B, c.A}
		}
		part.WritePixels(p.pixels)
	}
	return part
}

// Draw draws the plate with its top left at (x, y) and each sample size pixels
// across, on a screen with density pixels to one of the canvas.
func (p *Plate) Draw(dst *ebiten.Image, palette *Palette, x, y, size, density float64) {
	if len(p.Samples) == 0 {
		return
	}
	x, y = math.Round(x), math.Round(y)
	options := &ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated}
	options.GeoM.Scale(size, size)
	options.GeoM.Translate(x, y)
	frame, _ := slices.BinarySearch(spriteSizes, size/density+0.5)
	if frame == 0 {
		if size == math.Floor(size) {
			options.Filter = ebiten.FilterNearest
		}
		dst.DrawImage(p.develop(palette), options)
		return
	}
	// Blurred and faint beneath the sprites, the same picture is their glow.
	options.Filter = ebiten.FilterLinear
	options.ColorScale.ScaleAlpha(0.4)
	dst.DrawImage(p.develop(palette), options)
	p.drawSprites(dst, palette, x, y, size, frame-1)
}

func (p *Plate) drawSprites(dst *ebiten.Image, palette *Palette, x, y, size float64, frame int) {
	var sources [len(palette)]image.Rectangle
	edge := func(from float64, n int) int { return gfx.Round(from + float64(n)*size) }
	for i, sample := range p.Samples {
		if sample == 0 {
			continue
		}
		column, row := i%p.size.X, i/p.size.X
		square := image.Rect(edge(x, column), edge(y, row), edge(x, column+1), edge(y, row+1))
		if !square.Overlaps(dst.Bounds()) {
			continue
		}
		if sources[sample].Empty() {
			sources[sample] = sprites.Frame(palette[sample].Sprite, frame).Bounds()
		}
		p.batch.Add(sources[sample], square, palette[sample].Colour)
	}
	p.batch.Draw(dst, sprites.Frame(cellSprite, 0))
}
