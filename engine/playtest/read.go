package playtest

import (
	"encoding/binary"
	"image"
	"iter"
	"math"
	"math/bits"
	"slices"

	"coverdisk/engine/font"
)

// Find reads the screen for text in the pixel font, in one colour and at up to
// three times its size. Of several places it gives the one most like a gadget's
// label: standing alone, not dimmed beneath a page, and not in the hints at
// the foot of the screen.
func (p *Player) Find(text string) (place image.Rectangle, found bool) {
	p.t.Helper()
	frame, best := p.Frame(), 0
	edges := edgesOf(frame)
	for _, face := range []font.Face{font.Regular, font.Bold} {
		lit := face.Pixels(text)
		unlit := surroundings(lit)
		for scale := 1; scale <= 3; scale++ {
			size := image.Pt(face.Width(text), font.Height).Mul(scale)
			on, off := offsets(lit, scale, frame.Stride), offsets(unlit, scale, frame.Stride)
			corners := image.Rectangle{image.Pt(scale, scale), frame.Rect.Max.Sub(size)}
			for corner := range edges.fitting(lit, scale, corners) {
				at := frame.PixOffset(corner.X, corner.Y)
				if c := contrast(frame, at, on, off); c > 0 {
					r := image.Rectangle{corner, corner.Add(size)}
					if rank := labelRank(frame, r, colourAt(frame, at+on[0]), c); rank > best {
						place, best = r, rank
					}
				}
			}
		}
	}
	return place, best > 0
}

// An edgeMap has a bit for each pixel that differs from the next. Tests read the
// screen thousands of times, and with it they rule out 64 places at once.
type edgeMap struct {
	bits  []uint64
	width int
}

func edgesOf(frame *image.RGBA) edgeMap {
	count := len(frame.Pix) / 4
	edges := edgeMap{make([]uint64, count/64+2), frame.Rect.Dx()}
	for i := range count - 1 {
		two := binary.LittleEndian.Uint64(frame.Pix[4*i:])
		edges.bits[i/64] |= min((two^two>>32)&math.MaxUint32, 1) << (i % 64)
	}
	return edges
}

// fitting gives the corners at which a text's strokes end on edges and cross none.
func (e edgeMap) fitting(lit []image.Point, scale int, corners image.Rectangle) iter.Seq[image.Point] {
	ends, unwanted := make([]int, len(lit)), make([]uint64, len(lit))
	for i, p := range lit {
		ends[i] = scale*(p.Y*e.width+p.X+1) - 1
		if slices.Contains(lit, p.Add(image.Pt(1, 0))) {
			unwanted[i] = math.MaxUint64
		}
	}
	return func(yield func(image.Point) bool) {
		for first := 0; first < corners.Max.Y*e.width; first += 64 {
			fits := uint64(math.MaxUint64)
			for i := 0; i < len(ends) && fits != 0; i++ {
				at := uint(first + ends[i])
				fits &= (e.bits[at/64]>>(at%64) | e.bits[at/64+1]<<(64-at%64)) ^ unwanted[i]
			}
			for ; fits != 0; fits &= fits - 1 {
				at := first + bits.TrailingZeros64(fits)
				if corner := image.Pt(at%e.width, at/e.width); corner.In(corners) && !yield(corner) {
					return
				}
			}
		}
	}
}

func labelRank(frame *image.RGBA, r image.Rectangle, ink [4]byte, contrast int) int {
	const space, dimmed, foot = 6, 100, 341
	alone := true
	for y := r.Min.Y + 3; y < r.Max.Y-3; y++ {
		for gap := 1; gap <= space; gap++ {
			for _, x := range []int{r.Min.X - gap, r.Max.X + gap - 1} {
				alone = alone && (x < 0 || x >= frame.Rect.Dx() || colourAt(frame, frame.PixOffset(x, y)) != ink)
			}
		}
	}
	rank := 0
	for _, merit := range []bool{contrast > dimmed, r.Min.Y < foot, alone} {
		if rank *= 2; merit {
			rank++
		}
	}
	return rank<<8 + contrast
}

func surroundings(lit []image.Point) []image.Point {
	seen := map[image.Point]bool{}
	for _, p := range lit {
		seen[p] = true
	}
	var unlit []image.Point
	for _, p := range lit {
		for _, next := range []image.Point{{p.X + 1, p.Y}, {p.X - 1, p.Y}, {p.X, p.Y + 1}, {p.X, p.Y - 1}} {
			if !seen[next] {
				seen[next], unlit = true, append(unlit, next)
			}
		}
	}
	return unlit
}

func offsets(pixels []image.Point, scale, stride int) []int {
	list := make([]int, len(pixels))
	for i, p := range pixels {
		list[i] = scale * (p.Y*stride + 4*p.X)
	}
	return list
}

func colourAt(frame *image.RGBA, offset int) [4]byte { return [4]byte(frame.Pix[offset:]) }

// contrast is 0 unless all lit pixels share a colour that no unlit one has.
func contrast(frame *image.RGBA, at int, lit, unlit []int) int {
	ink, ground := colourAt(frame, at+lit[0]), colourAt(frame, at+unlit[0])
	for _, offset := range lit {
		if colourAt(frame, at+offset) != ink {
			return 0
		}
	}
	for _, offset := range unlit {
		if colourAt(frame, at+offset) == ink {
			return 0
		}
	}
	most := 0
	for i := range ink {
		most = max(most, int(max(ink[i], ground[i])-min(ink[i], ground[i])))
	}
	return most
}
