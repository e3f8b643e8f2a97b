package gfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/font"
)

// The letter atlas has room for 1024 letters, each added when first written.
const (
	slotSize    = 16
	slotsAcross = 32
)

type letter struct {
	r     rune
	face  font.Face
	thick bool // grown by a pixel all round, for outlines
}

type slot struct {
	from    image.Rectangle
	offset  image.Point
	advance int
}

type letterAtlas struct {
	picture *ebiten.Image
	slots   map[letter]slot
	owners  [slotsAcross * slotsAcross]letter
	next    int
}

var letters letterAtlas

func (a *letterAtlas) slot(l letter) slot {
	if s, ok := a.slots[l]; ok {
		return s
	}
	if a.picture == nil {
		a.picture = ebiten.NewImage(slotSize*slotsAcross, slotSize*slotsAcross)
		a.slots = map[letter]slot{}
	}
	glyph := l.face.Glyph(l.r)
	var covered image.Rectangle
	dots := make([]image.Rectangle, len(glyph.Pixels))
	for i, p := range glyph.Pixels {
		if dots[i] = Box(p.X, p.Y, 1, 1); l.thick {
			dots[i] = dots[i].Inset(-1)
		}
		covered = covered.Union(dots[i])
	}
	mask := image.NewRGBA(Box(covered.Min.X, covered.Min.Y, slotSize, slotSize))
	for _, dot := range dots {
		for i := range dot.Dx() * dot.Dy() {
			mask.SetRGBA(dot.Min.X+i%dot.Dx(), dot.Min.Y+i/dot.Dx(), White)
		}
	}

	// When the atlas is full the oldest letter makes room.
	place := Box(a.next%slotsAcross*slotSize, a.next/slotsAcross*slotSize, slotSize, slotSize)
	delete(a.slots, a.owners[a.next])
	a.owners[a.next] = l
	a.next = (a.next + 1) % len(a.owners)
	Clip(a.picture, place).WritePixels(mask.Pix)
	a.slots[l] = slot{Box(place.Min.X, place.Min.Y, covered.Dx(), covered.Dy()).Intersect(place), covered.Min, glyph.Advance}
	return a.slots[l]
}
