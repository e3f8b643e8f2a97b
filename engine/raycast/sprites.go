package raycast

import (
	"cmp"
	"image"
	"math"
	"slices"
)

const (
	mostSprites = 512
	tooNear     = 0.12
)

// placed is a sprite as the camera sees it.
type placed struct {
	*Sprite
	depth, aside float64
	light        shade
	mirror       bool
	along        image.Point
}

// listSprites notes the sprites of a cell that a ray has entered.
func (v *View) listSprites(in *slot) {
	in.listed = v.frame
	for i := range in.Sprites {
		if s := &in.Sprites[i]; s.Texture != nil && len(v.sprites) < mostSprites {
			if seen := v.place(s, in); seen.depth > tooNear {
				v.sprites = append(v.sprites, seen)
			}
		}
	}
}

func (v *View) place(s *Sprite, in *slot) placed {
	x, y := float64(in.at.X)+0.5+float64(s.X)-v.camera.X, float64(in.at.Y)+0.5+float64(s.Y)-v.camera.Y
	inside := func(off float32) int32 { return int32(min(max(off+0.5, 0), 1) * 0xffff) }
	return placed{Sprite: s, depth: x*v.sin - y*v.cos, aside: x*v.cos + y*v.sin, light: in.light.floor.at(inside(s.X), inside(s.Y))}
}

func evenly(s shade) (light upright) {
	for i := range light {
		light[i] = s
	}
	return light
}

func (v *View) drawSprites() {
	slices.SortStableFunc(v.sprites, func(a, b placed) int { return cmp.Compare(b.depth, a.depth) })
	for _, s := range v.sprites {
		if s.along == (image.Point{}) {
			v.drawSprite(s)
		} else {
			v.drawPanel(s)
		}
	}
}

func (v *View) drawSprite(s placed) {
	scale, air := v.focal/s.depth, v.airAt(math.Hypot(s.depth, s.aside))
	width, height := float64(s.Width)*scale, float64(s.Height)*scale
	left, top := v.ahead+s.aside*scale-width/2, float64(v.horizon)+(Height/2-float64(s.Z))*scale-height
	light := evenly(air.dim(s.light))
	// Haze thins out as one walks into it.
	hazy, haze := s.Haze != Light{}, shadeOf(s.Haze)*air.clear>>8&wholes*shade(256*min(max(s.depth-0.7, 0), 1))>>8&wholes
	if hazy && haze == 0 {
		return
	}
	texture, strip := s.Texture.at(v.camera.Beat), &v.decal
	strip.first = nil
	for x := max(int(math.Round(left)), 0); x < min(int(math.Round(left+width)), v.size.X); x++ {
		if s.depth >= v.depths[x] {
			continue
		}
		place := stretchOver(v.column(x), int(math.Round(top)), int(math.Round(top+height)), top, height)
		u := (float64(x) + 0.5 - left) / width
		if s.mirror {
			u = 1 - u
		}
		texels, cover := texture.column(u, 1/width, 1/height)
		if stale := strip.stale(texels, nil, 0); hazy {
			if stale {
				strip.haze(cover, haze)
			}
			strip.addTo(place, len(cover))
		} else {
			if stale {
				strip.light(texels, light, air)
			}
			strip.blendTo(place, cover)
		}
	}
}

// Locate is where a point of the world lies in the last frame, and how many pixels
// a cell covers there. It is not seen if it is behind the camera or a wall.
func (v *View) Locate(x, y, z float64) (at image.Point, scale float64, seen bool) {
	x, y = x-v.camera.X, y-v.camera.Y
	depth := x*v.sin - y*v.cos
	if depth < tooNear {
		return at, 0, false
	}
	scale = v.focal / depth
	at = image.Pt(int(math.Floor(v.ahead+(x*v.cos+y*v.sin)*scale)), v.horizon+int(math.Floor((Height/2-z)*scale)))
	return at, scale, at.In(image.Rectangle{Max: v.size}) && depth < v.depths[at.X]
}
