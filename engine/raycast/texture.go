package raycast

import (
	"image"
	"image/color"
	"math/bits"

	"golang.org/x/image/draw"
)

// A texel's shine is how much it mirrors in a floor, and how much it glows in
// a wall, a decal or a sprite.
type texel struct{ r, g, b, shine uint8 }

// level is a texture at one size, column by column.
type level struct {
	w, h   int
	texels []texel
	cover  []uint8
}

const levels = 6

// Texture is a picture at many sizes. Width and height are halved apart from
// each other, so that a wall seen edge on neither shimmers nor blurs.
type Texture struct {
	sizes [levels][levels]level
	// Flicker, if there is one, takes its place in a wall or a sprite on the camera's Beat.
	Flicker *Texture
}

func (t *Texture) at(beat bool) *Texture {
	if beat && t.Flicker != nil {
		return t.Flicker
	}
	return t
}

// tallest is the most texels in a column.
const tallest = 256

// NewTexture prepares a picture of at most 256 rows. Its alpha counts in a
// decal or a sprite. The alpha of shine, which may be nil and is stretched to
// fit, says where a floor mirrors and where a wall, a decal or a sprite glows.
func NewTexture(picture, shine image.Image) *Texture {
	size := picture.Bounds().Size()
	if size.Y > tallest {
		panic("raycast: a texture is too tall")
	}
	plain := func(from image.Image) *image.NRGBA {
		to := image.NewNRGBA(image.Rectangle{Max: size})
		if from != nil {
			draw.NearestNeighbor.Scale(to, to.Rect, from, from.Bounds(), draw.Src, nil)
		}
		return to
	}
	colours, shines, full := plain(picture), plain(shine), newLevel(size.X, size.Y)
	for i := range full.texels {
		c := colours.NRGBAAt(i/size.Y, i%size.Y)
		full.texels[i], full.cover[i] = texel{c.R, c.G, c.B, shines.NRGBAAt(i/size.Y, i%size.Y).A}, c.A
	}
	t := &Texture{}
	for across := range levels {
		if t.sizes[across][0] = full; across > 0 {
			t.sizes[across][0] = t.sizes[across-1][0].halved(1, 0)
		}
		for down := 1; down < levels; down++ {
			t.sizes[across][down] = t.sizes[across][down-1].halved(0, 1)
		}
	}
	return t
}

func newLevel(w, h int) level { return level{w, h, make([]texel, w*h), make([]uint8, w*h)} }

// halved averages each texel with its neighbour dx, dy away. What is clear
// lends no colour.
func (l level) halved(dx, dy int) level {
	half := newLevel((l.w+dx)>>dx, (l.h+dy)>>dy)
	for x := range half.w {
		first, second := x<<dx*l.h, min(x<<dx+dx, l.w-1)*l.h
		for y := range half.h {
			i, j := first+y<<dy, second+min(y<<dy+dy, l.h-1)
			a, b, sum := l.texels[i], l.texels[j], uint32(l.cover[i])+uint32(l.cover[j])
			if sum == 0 {
				continue
			}
			share := uint32(l.cover[i]) << 8 / sum
			mean := func(p, q uint8) uint8 { return uint8((uint32(p)*share + uint32(q)*(256-share) + 127) >> 8) }
			half.texels[x*half.h+y] = texel{mean(a.r, b.r), mean(a.g, b.g), mean(a.b, b.b), mean(a.shine, b.shine)}
			half.cover[x*half.h+y] = uint8(sum / 2)
		}
	}
	return half
}

// halvings is the size to use where a pixel spans so many texels.
func halvings(texels float64) int { return min(bits.Len(uint(min(texels, 1<<levels)*0.8)), levels-1) }

// column is the texels at u, from 0 to 1, for pixels that span the given parts
// of the texture's width and height.
func (t *Texture) column(u, spanAcross, spanDown float64) ([]texel, []uint8) {
	full := &t.sizes[0][0]
	l := &t.sizes[halvings(spanAcross*float64(full.w))][halvings(spanDown*float64(full.h))]
	first := min(max(int(u*float64(l.w)), 0), l.w-1) * l.h
	return l.texels[first : first+l.h], l.cover[first : first+l.h]
}

// At is the colour at u across and v down, each from 0 to 1, for a pixel that
// spans the given part of the texture.
func (t *Texture) At(u, v, span float64) color.NRGBA {
	texels, cover := t.column(u, span, span)
	row := min(int(v*float64(len(texels))), len(texels)-1)
	return color.NRGBA{texels[row].r, texels[row].g, texels[row].b, cover[row]}
}

// Size is that of the picture.
func (t *Texture) Size() image.Point { return image.Pt(t.sizes[0][0].w, t.sizes[0][0].h) }
