package raycast

import "math"

// nearest keeps a wall that touches the eye from being endlessly tall.
const nearest = 0.01

// stretch is how a picture's column lies on the screen's.
type stretch struct {
	pixels       []uint32
	first, scale float64 // in parts of the picture: where the first pixel lies, and its height
}

// stretchOver places a picture whose top and height are in rows.
func stretchOver(column []uint32, from, to int, top, height float64) stretch {
	from = min(max(from, 0), len(column))
	return stretch{column[from:max(min(to, len(column)), from)], max(float64(from)+0.5-top, 0) / height, 1 / height}
}

// steps is the same in 65536ths of a texel, for a picture so many texels tall.
func (s stretch) steps(texels int) (at, step uint32) {
	whole := float64(texels<<16 - 1)
	return uint32(min(s.first, 1) * whole), uint32(s.scale * whole)
}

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

	in, air := r.passed[r.count-1], airAt(depth*r.length)
	var light upright
	mesh, at := &in.light.walls[r.side], int(r.along*meshAcross*256)
	for i := range light {
		light[i] = air.dim(mesh[at>>8][i].mix(mesh[at>>8+1][i], shade(at&255)))
	}
	// A pixel spans more of a wall the more it is seen edge on.
	span := depth / v.focal / math.Abs([2]float64{r.dy, r.dx}[r.side&1])
	surface := in.Walls[r.side]
	if r.hit.Outdoors {
		v.drawSky(place.pixels, min(rows, v.horizon), r, air)
	} else {
		texels, _ := surface.Texture.column(r.along, span, place.scale)
		v.lightStrip(texels, &light, air)
		v.copyStrip(place, len(texels))
	}
	if surface.Decal != nil {
		texels, cover := surface.Decal.column(r.along, span, place.scale)
		v.lightStrip(texels, &light, air)
		v.blendStrip(place, cover)
	}
}

// lightStrip lights a column of texels once, however many pixels each covers.
func (v *View) lightStrip(texels []texel, light *upright, air *air) {
	from := 0
	for i := range int(meshUp) {
		to := (i + 1) * len(texels) / meshUp
		r, strip := rampOver(light[i], light[i+1], to-from), v.strip[from:to]
		for j, t := range texels[from:to] {
			strip[j] = t.lit(r.now, uint32(t.shine)*air.glow>>8)
			r.now += r.step
		}
		from = to
	}
}

func (v *View) copyStrip(place stretch, texels int) {
	at, step := place.steps(texels)
	strip := &v.strip
	for i := range place.pixels {
		place.pixels[i] = strip[uint8(at>>16)]
		at += step
	}
}

func (v *View) blendStrip(place stretch, cover []uint8) {
	at, step := place.steps(len(cover))
	for i, under := range place.pixels {
		if row := int(at >> 16); row < len(cover) && cover[row] > 0 {
			place.pixels[i] = blend(under, v.strip[uint8(row)], uint32(cover[row])+1)
		}
		at += step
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
		pixels[i] = texels[min(max(int(at), 0), len(texels)-1)].lit(0, air.glow*13/16)
		at += step
	}
}
