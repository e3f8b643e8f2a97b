package paint

import (
	"image"
	"math"
)

// Shape is an area, known by how far any point lies outside its edge. Knowing
// that distance is what lets Solid round and light any shape.
type Shape struct {
	distance func(x, y float64) float64
	within   image.Rectangle
}

func around(x0, y0, x1, y1 float64) image.Rectangle {
	return image.Rect(int(x0)-2, int(y0)-2, int(x1)+3, int(y1)+3)
}

// Circle is a disc about x, y. Pixel centres lie at halves.
func Circle(x, y, r float64) Shape { return Oval(x, y, r, r) }

// Oval is an ellipse about x, y.
func Oval(x, y, rx, ry float64) Shape {
	return Shape{func(px, py float64) float64 {
		u, v := (px-x)/rx, (py-y)/ry
		k := math.Sqrt(u*u + v*v)
		if k == 0 {
			return -min(rx, ry)
		}
		return k * (k - 1) / math.Sqrt(u*u/(rx*rx)+v*v/(ry*ry))
	}, around(x-rx, y-ry, x+rx, y+ry)}
}

// Box is a rectangle with corners of the given radius.
func Box(x, y, w, h, radius float64) Shape {
	return Shape{func(px, py float64) float64 {
		dx, dy := math.Abs(px-x-w/2)-w/2+radius, math.Abs(py-y-h/2)-h/2+radius
		return math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
	}, around(x, y, x+w, y+h)}
}

// Limb is a stroke with round ends that tapers from radius r0 to r1.
func Limb(x0, y0, r0, x1, y1, r1 float64) Shape {
	return Shape{func(px, py float64) float64 {
		gap, along := toSegment(px, py, x0, y0, x1, y1)
		return gap - (r0 + (r1-r0)*along)
	}, around(min(x0-r0, x1-r1), min(y0-r0, y1-r1), max(x0+r0, x1+r1), max(y0+r0, y1+r1))}
}

// Polygon joins corners given as x, y, x, y and so on.
func Polygon(xy ...float64) Shape {
	var within image.Rectangle
	for i := 0; i < len(xy); i += 2 {
		within = within.Union(around(xy[i], xy[i+1], xy[i], xy[i+1]))
	}
	return Shape{func(px, py float64) float64 {
		nearest, sign := math.Inf(1), 1.0
		for i := 0; i < len(xy); i += 2 {
			x0, y0, x1, y1 := xy[i], xy[i+1], xy[(i+2)%len(xy)], xy[(i+3)%len(xy)]
			gap, _ := toSegment(px, py, x0, y0, x1, y1)
			nearest = min(nearest, gap)
			if (y0 > py) != (y1 > py) && px < x0+(py-y0)/(y1-y0)*(x1-x0) {
				sign = -sign
			}
		}
		return sign * nearest
	}, within}
}

func toSegment(px, py, x0, y0, x1, y1 float64) (gap, along float64) {
	dx, dy := x1-x0, y1-y0
	along = min(max(((px-x0)*dx+(py-y0)*dy)/max(dx*dx+dy*dy, 1e-9), 0), 1)
	return math.Hypot(px-x0-dx*along, py-y0-dy*along), along
}

// Union joins shapes into one.
func Union(shapes ...Shape) Shape {
	var within image.Rectangle
	for _, s := range shapes {
		within = within.Union(s.within)
	}
	return Shape{func(x, y float64) float64 {
		nearest := math.Inf(1)
		for _, s := range shapes {
			nearest = min(nearest, s.distance(x, y))
		}
		return nearest
	}, within}
}

// Minus cuts another shape out of s.
func (s Shape) Minus(cut Shape) Shape {
	return Shape{func(x, y float64) float64 { return max(s.distance(x, y), -cut.distance(x, y)) }, s.within}
}

// Inside keeps the part of s that lies in another shape.
func (s Shape) Inside(other Shape) Shape {
	return Shape{func(x, y float64) float64 { return max(s.distance(x, y), other.distance(x, y)) }, s.within}
}

// Grown moves the edge outward, or inward for a negative distance.
func (s Shape) Grown(by float64) Shape {
	return Shape{func(x, y float64) float64 { return s.distance(x, y) - by }, s.within.Inset(-int(max(by, 0)) - 1)}
}

// Rough makes the edge ragged by up to depth, in tufts of about size pixels.
func (s Shape) Rough(depth, size float64, seed int) Shape {
	return Shape{func(x, y float64) float64 {
		return s.distance(x, y) + depth*(2*Noise(x/size, y/size, seed)-1)
	}, s.within.Inset(-int(depth) - 1)}
}

// Holds reports whether a pixel lies in the shape.
func (s Shape) Holds(x, y int) bool { return s.distance(float64(x)+0.5, float64(y)+0.5) < 0 }

// Shade paints each pixel of a shape with the colour that shade gives it.
func (p *Picture) Shade(s Shape, shade func(x, y int) Colour) {
	area := s.within.Intersect(p.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if s.Holds(x, y) {
				p.Dot(x, y, shade(x, y))
			}
		}
	}
}

// Fill paints a shape in one colour.
func (p *Picture) Fill(s Shape, c Colour) { p.Shade(s, func(int, int) Colour { return c }) }

// Solid paints a shape as a body lit from the top left, whose edge curves
// away over depth pixels. It leaves the ramp's first shade for an outline.
func (p *Picture) Solid(s Shape, ramp Ramp, depth float64) {
	p.Shade(s, func(x, y int) Colour { return ramp[1:].At(s.Light(x, y, depth)) })
}

// Part is Solid with an outline, which sets it off from what lies behind.
func (p *Picture) Part(s Shape, ramp Ramp, depth float64) {
	p.Fill(s.Grown(1), ramp[0])
	p.Solid(s, ramp, depth)
}

// Light is how brightly Solid lights a pixel, from 0 to 1, for painters that
// add a texture of their own.
func (s Shape) Light(x, y int, depth float64) float64 {
	px, py := float64(x)+0.5, float64(y)+0.5
	nx, ny := s.distance(px+1, py)-s.distance(px-1, py), s.distance(px, py+1)-s.distance(px, py-1)
	tilt := max(1+s.distance(px, py)/depth, 0) / max(math.Hypot(nx, ny), 1)
	return 0.6 - tilt*(0.42*nx+0.62*ny)
}
