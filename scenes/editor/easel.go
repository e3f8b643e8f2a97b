package editor

import (
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/editor/draft"
)

// The parts of the screen.
var (
	menuBar   = image.Rect(5, 2, 503, 17)
	well      = image.Rect(5, 20, 503, 322)
	judgement = image.Rect(5, 324, 635, 341)
	side      = image.Rect(508, 20, 635, 322)
	nameplate = image.Rect(508, 2, 619, 17)
)

var (
	felt      = gfx.RGB(0x14132a)
	faultInk  = gfx.RGB(0xff4a3c)
	routeInk  = gfx.RGB(0xb8282c)
	mirrorInk = gfx.RGB(0x58f0ff)
	lampInks  = [...]gfx.Colour{Judging: gfx.RGB(0x9a9cc4), Faulty: faultInk, Doubtful: gfx.RGB(0xffc857), Sound: gfx.RGB(0x70e060)}
	lampSigns = [...]string{Judging: "…", Faulty: "×", Doubtful: "?", Sound: "★"}
)

// easel is the part of the level that is in view.
type easel struct {
	zoom   int         // pixels to a cell
	origin image.Point // of the grid, on the canvas
	grip   image.Point // where the mouse was

	// The level is painted only when it changes.
	picture    *ebiten.Image
	pictured   draft.Level
	native     int
	swatches   []*ebiten.Image
	swatchLook string
}

func (a *easel) clear() {
	for _, picture := range append(a.swatches, a.picture) {
		if picture != nil {
			picture.Deallocate()
		}
	}
}

func (a *easel) place(area image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: area.Min.Mul(a.zoom), Max: area.Max.Mul(a.zoom)}.Add(a.origin)
}

func (a *easel) square(cell image.Point) image.Rectangle { return a.place(draft.Span(cell, cell)) }

func (a *easel) cellAt(at image.Point) image.Point {
	const far = 1000 // so that division rounds down, left of the grid too
	return at.Sub(a.origin).Add(image.Pt(far, far).Mul(a.zoom)).Div(a.zoom).Sub(image.Pt(far, far))
}

// zooms are the art's own sizes, a few smaller and one larger.
func (k *Kit) zooms() []int {
	least := k.Sizes[0]
	return slices.Concat([]int{least / 4, least / 2, least * 3 / 4}, k.Sizes, []int{2 * k.Sizes[len(k.Sizes)-1]})
}

// fitting is the largest zoom at which a grid fits a room, or else the smallest.
func (k *Kit) fitting(grid draft.Grid, room image.Point) int {
	zooms := k.zooms()
	tooLarge := slices.IndexFunc(zooms, func(zoom int) bool { return grid.Size().X*zoom > room.X || grid.Size().Y*zoom > room.Y })
	if tooLarge < 0 {
		tooLarge = len(zooms)
	}
	return zooms[max(tooLarge-1, 0)]
}

// art is the size of the art that best suits a zoom.
func (k *Kit) art(zoom int) int { return min(max(zoom, k.Sizes[0]), k.Sizes[len(k.Sizes)-1]) }

func (k *Kit) painted(level draft.Level, zoom int) *ebiten.Image {
	native := k.art(zoom)
	picture := gfx.Surface(level.Grid.Size().X*native, level.Grid.Size().Y*native)
	k.Draw(picture, level, native)
	return picture
}

// DrawScaled draws a picture as wide as an area.
func DrawScaled(dst, picture *ebiten.Image, area image.Rectangle) {
	var options ebiten.DrawImageOptions
	scale := float64(area.Dx()) / float64(picture.Bounds().Dx())
	if scale < 1 {
		options.Filter = ebiten.FilterLinear
	}
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	dst.DrawImage(picture, &options)
}

func (e *editor) thumbnail(dst *ebiten.Image, level draft.Level) {
	room, size := dst.Bounds().Inset(2), level.Grid.Size()
	picture := e.painted(level, e.fitting(level.Grid, room.Size()))
	defer picture.Deallocate()
	width := max(min(room.Dx(), room.Dy()*size.X/size.Y, picture.Bounds().Dx()), 1)
	gfx.Fill(dst, dst.Bounds(), felt)
	DrawScaled(dst, picture, gfx.Centred(room, width, width*size.Y/size.X))
}

func (e *editor) fit() {
	e.zoom = e.fitting(e.level.Grid, well.Size())
	e.pan(image.Point{})
}

// magnify steps the zoom, about the cursor.
func (e *editor) magnify(by int) {
	zooms, before := e.zooms(), gfx.Centre(e.square(e.cursor))
	e.zoom = zooms[min(max(slices.Index(zooms, e.zoom)+by, 0), len(zooms)-1)]
	e.pan(before.Sub(gfx.Centre(e.square(e.cursor))))
}

// pan moves the view. Along a side that fits, the grid stays in the middle.
func (e *editor) pan(by image.Point) {
	const margin = 12
	along := func(origin, length, from, to int) int {
		if length <= to-from {
			return (from + to - length) / 2
		}
		return min(max(origin, to-length-margin), from+margin)
	}
	size, wanted := e.level.Grid.Size().Mul(e.zoom), e.origin.Add(by)
	e.origin = image.Pt(along(wanted.X, size.X, well.Min.X, well.Max.X), along(wanted.Y, size.Y, well.Min.Y, well.Max.Y))
}

func (e *editor) reveal(cell image.Point) {
	middle := gfx.Centre(e.square(cell))
	e.pan(nearest(well.Inset(e.zoom+12), middle).Sub(middle))
}

func (e *editor) Draw(dst *ebiten.Image) {
	theme, size := e.ctx.Theme, e.level.Grid.Size()
	dst.Fill(theme.Paper)
	gfx.Fill(dst, image.Rect(0, judgement.Max.Y+1, gfx.Width, gfx.Height), felt)
	theme.Well(dst, well.Inset(-1))
	e.drawLevel(gfx.Clip(dst, well))
	theme.Heading().Label(dst, e.name(e.level), nameplate)

	gfx.Rounded(dst, judgement, felt)
	lamp, words := gfx.Box(judgement.Min.X+2, judgement.Min.Y+2, 13, 13), e.verdict.Words
	if e.verdict.Standing == Judging {
		words = "Looking it over…"
	}
	gfx.Rounded(dst, lamp, lampInks[e.verdict.Standing])
	gfx.Pen{Colour: felt, Align: gfx.Middle}.Bold().Label(dst, lampSigns[e.verdict.Standing], lamp)
	gfx.Pen{Colour: lampInks[e.verdict.Standing]}.Label(dst, words, image.Rect(lamp.Max.X+5, judgement.Min.Y, judgement.Max.X-104, judgement.Max.Y))
	gfx.Pen{Colour: lampInks[Judging], Align: gfx.Right}.Label(dst, fmt.Sprintf("%d, %d of %d×%d", e.cursor.X, e.cursor.Y, size.X, size.Y), ui.Padded(judgement, 4))

	if e.Peephole {
		theme.Well(dst, window.Inset(-1))
		if e.verdict.View != nil {
			e.verdict.View(gfx.Clip(dst, window), window, e.cursor)
		}
	}
	e.toolbar.Draw(dst, e.hints()...)
}

func (e *editor) drawLevel(dst *ebiten.Image) {
	level := e.level
	level.Grid = e.shown()
	native := e.art(e.zoom)
	if !slices.Equal(level.Grid, e.pictured.Grid) || level.Look != e.pictured.Look || native != e.native {
		e.pictured, e.native = level, native
		e.picture = gfx.Blank(e.picture, level.Grid.Size().Mul(native))
		e.Kit.Draw(e.picture, level, native)
	}
	area := e.place(level.Grid.Bounds())
	gfx.Fill(dst, well, felt)
	gfx.Fill(dst, area.Add(image.Pt(3, 3)), gfx.Black)
	DrawScaled(dst, e.picture, area)

	var marks gfx.Batch
	for x := area.Min.X + e.zoom; x < area.Max.X && e.zoom >= 8; x += e.zoom {
		marks.Fill(gfx.Box(x, area.Min.Y, 1, area.Dy()), gfx.Fade(gfx.Black, 0.13))
	}
	for y := area.Min.Y + e.zoom; y < area.Max.Y && e.zoom >= 8; y += e.zoom {
		marks.Fill(gfx.Box(area.Min.X, y, area.Dx(), 1), gfx.Fade(gfx.Black, 0.13))
	}
	if e.symmetry&draft.Across != 0 {
		marks.Fill(gfx.Centred(area, 1, area.Dy()+12), mirrorInk)
	}
	if e.symmetry&draft.Down != 0 {
		marks.Fill(gfx.Centred(area, area.Dx()+12, 1), mirrorInk)
	}
	if e.stroke == nil && e.piece == nil {
		e.markVerdict(&marks)
	}
	marks.Draw(dst, nil)

	outline := func(r image.Rectangle, c gfx.Colour) {
		gfx.Frame(dst, r.Inset(-1), gfx.Black)
		gfx.Frame(dst, r, c)
	}
	if !e.selection.Empty() {
		gfx.Fill(dst, e.place(e.selection), gfx.Fade(mirrorInk, 0.2))
		outline(e.place(e.selection), mirrorInk)
	}
	if e.piece != nil {
		outline(e.place(e.pieceArea()), gfx.White)
	} else if square := e.square(e.cursor); e.onCells && !e.toolbar.Entered() {
		outline(square.Inset(-1), gfx.White)
		gfx.Sprite(dst, "ui/icon-"+tools[e.tool].icon, 0, image.Pt(square.Max.X+2, square.Min.Y-12))
	}
}

func (e *editor) markVerdict(marks *gfx.Batch) {
	cross := func(r image.Rectangle, c gfx.Colour) {
		marks.Line(r.Min, r.Max, c)
		marks.Line(image.Pt(r.Min.X, r.Max.Y), image.Pt(r.Max.X, r.Min.Y), c)
	}
	for _, cell := range e.verdict.Dead {
		marks.Fill(e.square(cell), gfx.Fade(gfx.Black, 0.3))
		cross(e.square(cell).Inset(e.zoom*2/5), gfx.Fade(gfx.White, 0.5))
	}
	for _, cell := range e.verdict.Route {
		dot := max(e.zoom/5, 2)
		marks.Fill(gfx.Centred(e.square(cell), dot, dot), routeInk)
	}
	for _, cell := range e.verdict.Faults {
		r := e.square(cell)
		marks.Oval(r.Inset(-4-gfx.Round(2*gfx.Wave(e.rest, 50))), gfx.Fade(faultInk, 0.5))
		cross(r.Inset(1), gfx.White)
	}
}

// swatch shows a tile in the middle of some blank ground.
func (e *editor) swatch(dst *ebiten.Image, tile int, at image.Point) {
	if e.swatches == nil || e.swatchLook != e.level.Look {
		e.swatches, e.swatchLook = nil, e.level.Look
		for _, t := range e.Tiles {
			blank := string(e.Blank)
			picture := e.painted(draft.Level{Look: e.level.Look, Grid: draft.Grid{blank + blank + blank, blank + string(t.Symbol) + blank, blank + blank + blank}}, swatchSize)
			e.swatches = append(e.swatches, picture)
		}
	}
	middle := gfx.Box(swatchSize, swatchSize, swatchSize, swatchSize).Inset(-1)
	DrawScaled(dst, gfx.Clip(e.swatches[tile], middle), middle.Sub(middle.Min).Add(at))
}
