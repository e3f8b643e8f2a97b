// Package nature is the naturalist's tools on the screen: the label of what is pointed
// at, the ghost of the piece in hand, the census and the field guide.
package nature

import (
	"image"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/census"
	"coverdisk/sprites"
)

// The colours of cells.
var (
	Newborn = gfx.RGB(0xfff050)
	kindInk = map[census.Kind]gfx.Colour{
		census.StillLife: gfx.RGB(0x5ab4ff), census.Oscillator: gfx.RGB(0x50f078), census.Spaceship: gfx.RGB(0xff9646),
		census.Gun: gfx.RGB(0xff6ea0), census.Puffer: gfx.RGB(0xff6ea0),
	}
)

// spriteSizes are those of the frames of life/cell.
var spriteSizes = []int{4, 6, 8, 12, 16, 24, 32}

// CellSize is the largest that has a sprite, or else a few pixels, at which cells fit an area.
func CellSize(r cells.Rect, area image.Rectangle, most int) int {
	size := int(min(int64(area.Dx())/max(r.Width(), 1), int64(area.Dy())/max(r.Height(), 1), int64(most)))
	for size > spriteSizes[0] && !slices.Contains(spriteSizes, size) {
		size--
	}
	return max(size, 1)
}

// DrawCell draws a live cell in a square whose side came from CellSize.
func DrawCell(dst *ebiten.Image, corner image.Point, size int, colour gfx.Colour) {
	b := brushOf("life/cell", size)
	b.dab(corner, colour)
	b.Draw(dst, b.sprite)
}

// A brush gathers cells of one size.
type brush struct {
	gfx.Batch
	size   int
	sprite *ebiten.Image // nil if they are too small for one
}

func brushOf(sprite string, size int) brush {
	b := brush{size: size}
	if frame := slices.Index(spriteSizes, size); frame >= 0 {
		b.sprite = sprites.Frame(sprite, frame)
	}
	return b
}

func (b *brush) dab(corner image.Point, colour gfx.Colour) {
	if b.sprite == nil {
		side := b.size - b.size/3
		b.Fill(gfx.Box(corner.X, corner.Y, side, side), colour)
		return
	}
	b.Put(b.sprite, corner, colour)
}

// Specimen is an object to be looked at.
type Specimen struct {
	census.Object
	bounds cells.Rect
	phases []census.Shape
}

// NewSpecimen mounts an object.
func NewSpecimen(o census.Object) *Specimen {
	s := &Specimen{Object: o, bounds: o.Range(), phases: []census.Shape{o.Cells()}}
	for phase := 1; phase <= o.Period && !o.Grows() && o.Period <= census.Gaze; phase++ {
		s.phases = append(s.phases, o.At(int64(phase)))
	}
	return s
}

func (s *Specimen) corner(area image.Rectangle, size int) image.Point {
	return gfx.Centred(area, int(s.bounds.Width())*size-min(size/3, 1), int(s.bounds.Height())*size-min(size/3, 1)).Min
}

func (s *Specimen) place(at cells.Point, size int) image.Point {
	return image.Pt(int(at.X-s.bounds.X0)*size, int(at.Y-s.bounds.Y0)*size)
}

// Draw shows it alive in the middle of an area, with cells of at most a size. A ship
// is followed, so that the grid, if there is one, slides by.
func (s *Specimen) Draw(dst *ebiten.Image, area image.Rectangle, most int, ticks float64, grid gfx.Colour) {
	size, dst := CellSize(s.bounds, area.Inset(area.Dy()/40), most), gfx.Clip(dst, area)
	corner, now, before := s.corner(area, size), s.phases[0], s.phases[0]
	if period := len(s.phases) - 1; period > 0 {
		age := ticks / float64(6+24/period)
		phase := int(age) % period
		now, before = s.phases[phase+1], s.phases[phase]
		gone := (float64(phase) + 1 + age - float64(int(age)) - float64(period)/2) / float64(period) * float64(size)
		corner = corner.Sub(image.Pt(gfx.Round(gone*float64(s.Shift.X)), gfx.Round(gone*float64(s.Shift.Y))))
	}
	if grid != (gfx.Colour{}) && size >= 4 {
		Rule(dst, area, corner, size, grid)
	}
	ghosts, living := brushOf("life/ghost", size), brushOf("life/cell", size)
	for _, at := range before {
		if size >= 8 && !now.Has(at) {
			ghosts.dab(corner.Add(s.place(at, size)), gfx.Fade(gfx.RGB(0xff3c8c), 0.35))
		}
	}
	for _, at := range now {
		colour := kindInk[s.Kind]
		if !before.Has(at) {
			colour = Newborn
		}
		living.dab(corner.Add(s.place(at, size)), colour)
	}
	ghosts.Draw(dst, ghosts.sprite)
	living.Draw(dst, living.sprite)
}

// DrawSilhouette shows only its outline, with the cells run together.
func (s *Specimen) DrawSilhouette(dst *ebiten.Image, area image.Rectangle, most int, colour gfx.Colour) {
	size := CellSize(s.bounds, area.Inset(area.Dy()/40), most)
	corner := s.corner(area, size)
	var blots gfx.Batch
	for _, at := range s.phases[0] {
		square := image.Rectangle{Max: image.Pt(size, size)}.Add(corner.Add(s.place(at, size)))
		if size >= 8 {
			blots.Oval(square.Inset(-size/4), colour)
		} else {
			blots.Fill(square, colour)
		}
	}
	blots.Draw(dst, nil)
}

// Rule draws the lines between squares of a size, of which one has its corner at a point.
func Rule(dst *ebiten.Image, area image.Rectangle, corner image.Point, size int, colour gfx.Colour) {
	var lines gfx.Batch
	first := corner.Sub(image.Pt(1, 1)).Mod(image.Rectangle{area.Min, area.Min.Add(image.Pt(size, size))})
	for x := first.X; x < area.Max.X; x += size {
		lines.Fill(gfx.Box(x, area.Min.Y, 1, area.Dy()), colour)
	}
	for y := first.Y; y < area.Max.Y; y += size {
		lines.Fill(gfx.Box(area.Min.X, y, area.Dx(), 1), colour)
	}
	lines.Draw(dst, nil)
}

// heading is its habit as a sentence starts, which c must not.
func (s *Specimen) heading() string {
	if s.Speed() != "" {
		return capital(s.Kind.String()) + ", " + s.Habit()
	}
	return capital(s.Habit())
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
