package raycast

import "coverdisk/engine/steer"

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

// strip is a column of texels, lit once however many pixels each one covers,
// across as well as down.
type strip struct {
	pixels [tallest]uint32
	// What it holds.
	first *texel
	cell  *slot
	side  steer.Heading
}

// stale reports whether the strip must be lit anew to hold some texels of a wall or a sprite.
func (s *strip) stale(texels []texel, cell *slot, side steer.Heading) bool {
	stale := s.first != &texels[0] || s.cell != cell || s.side != side
	s.first, s.cell, s.side = &texels[0], cell, side
	return stale
}

func (s *strip) light(texels []texel, light upright, air *air) {
	from := 0
	for i := range int(meshUp) {
		to := (i + 1) * len(texels) / meshUp
		r, pixels := rampOver(light[i], light[i+1], to-from), s.pixels[from:to]
		for j, t := range texels[from:to] {
			if t.shine == 0 {
				pixels[j] = t.lit(r.now, 0)
			} else {
				pixels[j] = t.lit(r.now, uint32(t.shine)*air.glow>>8)
			}
			r.now += r.step
		}
		from = to
	}
}

func (s *strip) haze(cover []uint8, haze shade) {
	for i, c := range cover {
		h := haze * shade(c) >> 8 & wholes
		s.pixels[i] = uint32(min(h&1023, 255) | min(h>>21&1023, 255)<<8 | min(h>>42, 255)<<16)
	}
}

func (s *strip) copyTo(place stretch, texels int) {
	at, step := place.steps(texels)
	pixels := place.pixels
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		pixels[0], pixels[1] = s.pixels[uint8(at>>16)], s.pixels[uint8((at+step)>>16)]
		pixels[2], pixels[3] = s.pixels[uint8((at+2*step)>>16)], s.pixels[uint8((at+3*step)>>16)]
		at += 4 * step
	}
	for i := range pixels {
		pixels[i] = s.pixels[uint8(at>>16)]
		at += step
	}
}

func (s *strip) blendTo(place stretch, cover []uint8) {
	at, step := place.steps(len(cover))
	for i, under := range place.pixels {
		if row := int(at >> 16); row < len(cover) && cover[row] > 0 {
			place.pixels[i] = blend(under, s.pixels[uint8(row)], uint32(cover[row])+1)
		}
		at += step
	}
}

func (s *strip) addTo(place stretch, texels int) {
	at, step := place.steps(texels)
	for i, under := range place.pixels {
		if glow := s.pixels[uint8(at>>16)]; glow != 0 {
			place.pixels[i] = add(under, glow)
		}
		at += step
	}
}
