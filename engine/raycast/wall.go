package raycast

import "math"

// nearest keeps a wall that touches the eye from being endlessly tall.
const nearest = 0.01

func (v *View) drawWall(column []uint32, r *ray) {
	depth, rows := max(r.depth, nearest), v.wallRows(r.depth)
	height := v.focal * Height / depth
	place := stretchOver(column, v.horizon-rows, v.horizon+rows, float64(v.horizon)-height/2, height)
	if r.hit == nil {
		for i := range place.pixels {
			place.pixels[i] = texel{}.lit(0, 0)
		}
		return
	}

	in, air := r.passed[r.count-1], v.airAt(depth*r.length)
	light := func() (light upright) {
		mesh, at := &in.light.walls[r.side], int(r.along*meshAcross*256)
		for i := range light {
			light[i] = air.dim(mesh[at>>8][i].mix(mesh[at>>8+1][i], shade(at&255)))
		}
		return light
	}
	// A pixel spans more of a wall the more it is seen edge on.
	span := depth / v.focal / math.Abs([2]float64{r.dy, r.dx}[r.side&1])
	surface := in.Walls[r.side]
	if r.hit.Outdoors {
		v.drawSky(place.pixels, min(rows, v.horizon), r, air)
	} else {
		texels, _ := surface.Texture.at(v.camera.Beat).column(r.along, span, place.scale)
		if v.wall.stale(texels, in.slot, r.side) {
			v.wall.light(texels, light(), air)
		}
		v.wall.copyTo(place, len(texels))
	}
	for _, decal := range [2]*Texture{surface.Decal, surface.Mark} {
		if decal == nil {
			continue
		}
		texels, cover := decal.at(v.camera.Beat).column(r.along, span, place.scale)
		if v.decal.stale(texels, in.slot, r.side) {
			v.decal.light(texels, light(), air)
		}
		v.decal.blendTo(place, cover)
	}
}

// drawSky fills pixels that start so many rows above the horizon. The sky is
// endlessly far, so it depends on the ray's direction alone.
func (v *View) drawSky(pixels []uint32, above int, r *ray, air *air) {
	sky := v.cells.world.Sky()
	full := &sky.sizes[0][0]
	_, u := math.Modf(math.Atan2(r.dx, -r.dy)/math.Pi + 2)
	texels, _ := sky.column(u, 0, 0)
	step := float64(full.w) / math.Pi / v.focal / r.length
	at := float64(full.h)/2 - (float64(above)-0.5)*step
	for i := range pixels {
		pixels[i] = texels[min(max(int(at), 0), len(texels)-1)].lit(0, air.glow*7/8)
		at += step
	}
}
