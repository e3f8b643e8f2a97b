package raycast

import (
	"cmp"
	"math"
	"slices"
)

const mostSprites = 512

// placed is a sprite as the camera sees it.
type placed struct {
	*Sprite
	depth, aside float64
	light        shade
}

// listSprites notes the sprites of a cell that a ray has entered.
func (v *View) listSprites(in *slot) {
	const tooNear = 0.12
	in.listed = v.frame
	for i := range in.Sprites {
		s := &in.Sprites[i]
		x, y := float64(in.at.X)+0.5+float64(s.X)-v.camera.X, float64(in.at.Y)+0.5+float64(s.Y)-v.camera.Y
		if depth := x*v.sin - y*v.cos; s.Texture != nil && depth > tooNear && len(v.sprites) < mostSprites {
			v.sprites = append(v.sprites, placed{s, depth, x*v.cos + y*v.sin, in.light.floor.at(int32((s.X+0.5)*0xffff), int32((s.Y+0.5)*0xffff))})
		}
	}
}

func (v *View) drawSprites() {
	slices.SortStableFunc(v.sprites, func(a, b placed) int { return cmp.Compare(b.depth, a.depth) })
	for _, s := range v.sprites {
		v.drawSprite(s)
	}
}

func (v *View) drawSprite(s placed) {
	scale, air := v.focal/s.depth, airAt(math.Hypot(s.depth, s.aside))
	width, height := float64(s.Width)*scale, float64(s.Height)*scale
	left, top := v.ahead+s.aside*scale-width/2, float64(v.horizon)+(Height/2-float64(s.Z))*scale-height
	var light upright
	for i := range light {
		light[i] = air.dim(s.light)
	}
	// Haze thins out as one walks into it.
	hazy, haze := s.Haze != Light{}, shadeOf(s.Haze)*air.clear>>8&wholes*shade(256*min(max(s.depth-0.7, 0), 1))>>8&wholes
	if hazy && haze == 0 {
		return
	}
	var ready *texel // the column that is in the strip
	for x := max(int(math.Round(left)), 0); x < min(int(math.Round(left+width)), v.size.X); x++ {
		if s.depth >= v.depths[x] {
			continue
		}
		place := stretchOver(v.column(x), int(math.Round(top)), int(math.Round(top+height)), top, height)
		texels, cover := s.Texture.column((float64(x)+0.5-left)/width, 1/width, 1/height)
		fresh := ready != &texels[0]
		if ready = &texels[0]; hazy {
			if fresh {
				v.hazeStrip(cover, haze)
			}
			v.addStrip(place, len(cover))
			continue
		}
		if fresh {
			v.lightStrip(texels, &light, air)
		}
		v.blendStrip(place, cover)
	}
}

func (v *View) hazeStrip(cover []uint8, haze shade) {
	for i, c := range cover {
		s := haze * shade(c) >> 8 & wholes
		v.strip[i] = uint32(min(s&1023, 255) | min(s>>21&1023, 255)<<8 | min(s>>42, 255)<<16)
	}
}

func (v *View) addStrip(place stretch, texels int) {
	at, step := place.steps(texels)
	for i, under := range place.pixels {
		place.pixels[i] = add(under, v.strip[uint8(at>>16)])
		at += step
	}
}
