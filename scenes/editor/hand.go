package editor

import (
	"image"

	"coverdisk/engine/audio"
	"coverdisk/engine/input"
	"coverdisk/engine/steer"
	"coverdisk/engine/ui"
	"coverdisk/scenes/editor/draft"
	"coverdisk/scenes/shell"
)

type tool int

const (
	pencil tool = iota
	ruler
	boxer
	bucket
	selector
)

var tools = [...]struct{ name, icon, tip string }{
	pencil:   {"Draw", "draw", "Pencil: draws the tile, or rubs it out where it is"},
	ruler:    {"Line", "line", "Line: hold and move"},
	boxer:    {"Box", "box", "Box: hold and move"},
	bucket:   {"Fill", "flood", "Fill all the cells that join up"},
	selector: {"Select", "select", "Select: hold and move to mark an area"},
}

// hand is the cursor, and what it holds.
type hand struct {
	cursor    image.Point
	onCells   bool // false while the mouse is elsewhere
	tool      tool
	tile      int
	symmetry  draft.Symmetry
	stroke    *stroke
	selection image.Rectangle
	// A piece is held by its middle. Beneath is the grid without it, which
	// takes the level's place only when the piece is put down.
	piece, beneath draft.Grid
}

// stroke lasts while the button is held.
type stroke struct {
	from, reached image.Point
	cells         []image.Point
	rubs          bool
}

func (e *editor) brush() byte { return e.Tiles[e.tile].Symbol }

func (e *editor) putAway() {
	e.stroke, e.piece, e.selection = nil, nil, image.Rectangle{}
}

// point moves the cursor, and works the tool.
func (e *editor) point() {
	in := e.ctx.In
	e.follow()
	for by, action := range map[int]input.Action{len(e.Tiles) - 1: actPrevious, 1: actNext} {
		if in.Repeated(action) && e.stroke == nil {
			e.takeTile((e.tile + by) % len(e.Tiles))
			e.ctx.Sound.Play(ui.CueToggle)
		}
	}
	switch {
	case in.Pressed(actPutAway) || in.Pressed(input.OtherClick) && e.piece != nil:
		e.putAway()
	case in.Pressed(actDraw) && e.onCells && e.piece != nil:
		e.ctx.Sound.Play(ui.CueConfirm)
		e.putDown()
	case in.Pressed(actDraw) && e.onCells:
		e.press()
	case e.stroke != nil && e.cursor != e.stroke.reached:
		e.drag()
	}
}

func (e *editor) release() {
	grid := e.shown()
	e.stroke = nil
	e.redraw(grid)
}

func (e *editor) takeTile(tile int) {
	if e.tile = tile; e.tool == selector {
		e.tool = pencil
	}
	e.putAway()
}

func (e *editor) follow() {
	in, bounds := e.ctx.In, e.level.Grid.Bounds()
	if in.Device() != input.Mouse {
		e.cursor, e.onCells = nearest(bounds, e.cursor.Add(shell.Stride(in))), true
		e.reveal(e.cursor)
		return
	}
	mouse := in.Pointer()
	if in.Held(input.OtherClick) {
		e.pan(mouse.At.Sub(e.grip))
	}
	cell := e.cellAt(mouse.At)
	e.grip, e.onCells = mouse.At, mouse.At.In(well) && cell.In(bounds)
	if e.onCells || e.stroke != nil {
		e.cursor = nearest(bounds, cell)
	}
}

func (e *editor) press() {
	under := e.level.Grid.At(e.cursor)
	e.selection = image.Rectangle{}
	e.stroke = &stroke{from: e.cursor, reached: e.cursor, rubs: e.tool == pencil && !e.single(e.brush()) && e.rub(e.brush(), under) != under}
	e.drag()
}

func (e *editor) drag() {
	s := e.stroke
	switch {
	case e.tool == selector:
		e.selection = draft.Span(s.from, e.cursor)
	case e.single(e.brush()):
		s.cells = []image.Point{e.cursor}
	case e.tool == pencil:
		s.cells = append(s.cells, steer.Stroke(s.reached, e.cursor)...)
	case e.tool == ruler:
		s.cells = steer.Stroke(s.from, e.cursor)
	case e.tool == boxer:
		s.cells = draft.Cells(draft.Span(s.from, e.cursor), true)
	case e.tool == bucket:
		s.cells = e.level.Grid.Flood(e.cursor)
	}
	s.reached = e.cursor
	e.ctx.Sound.PlayWith(ui.CueType, audio.Tone{Pitch: float64((e.cursor.X+e.cursor.Y)%4 + e.tile%5)})
}

// shown is the grid as it would be if the stroke or the move ended now.
func (e *editor) shown() draft.Grid {
	grid, s, brush := e.level.Grid, e.stroke, e.brush()
	switch {
	case e.piece != nil:
		return e.beneath.Stamped(e.piece, e.pieceArea().Min)
	case s == nil || e.tool == selector:
		return grid
	case e.single(brush):
		laid := e.lay(brush, grid.At(s.reached))
		grid = grid.Painted(grid.Find(e.Single), func(under byte) byte { _, lower := e.layers(under); return lower })
		return grid.Painted(s.cells, func(byte) byte { return laid })
	}
	paint := e.lay
	if s.rubs {
		paint = e.rub
	}
	return grid.Painted(e.symmetry.Repeat(s.cells, grid.Size()), func(under byte) byte { return paint(brush, under) })
}

// pieceArea keeps the piece on the grid, so that none of it is lost.
func (e *editor) pieceArea() image.Rectangle {
	size := e.piece.Size()
	corner := nearest(image.Rectangle{Max: e.beneath.Size().Sub(size).Add(image.Pt(1, 1))}, e.cursor.Sub(size.Div(2)))
	return e.piece.Bounds().Add(corner)
}

func (e *editor) putDown() {
	area := e.pieceArea()
	e.redraw(e.shown())
	e.piece, e.selection = nil, area
}

// hold takes a piece in hand. The grid grows if the piece needs more room.
func (e *editor) hold(piece, beneath draft.Grid) {
	beneath = beneath.Resized(beneath.Bounds().Union(piece.Bounds()).Max, e.Blank)
	if e.roomFor(beneath) {
		e.putAway()
		e.piece, e.beneath = piece, beneath
	}
}

// roomFor tells the player if a grid is too large.
func (e *editor) roomFor(grid draft.Grid) bool {
	err := e.suits(draft.Level{Grid: grid})
	if err != nil {
		e.refuse("There is no room: " + err.Error() + ".")
	}
	return err == nil
}

// target is what a command acts on: the selection, or else everything.
func (e *editor) target() image.Rectangle {
	if e.selection.Empty() {
		return e.level.Grid.Bounds()
	}
	return e.selection
}

func (e *editor) withoutTarget() draft.Grid {
	return e.level.Grid.Painted(draft.Cells(e.target(), false), func(byte) byte { return e.Blank })
}

func (e *editor) lift() {
	if area := e.target(); e.piece == nil {
		e.cursor = area.Min.Add(area.Size().Div(2))
		e.hold(e.level.Grid.Part(area), e.withoutTarget())
	}
}

// reshape turns or flips the piece in hand, the selection or the whole level.
func (e *editor) reshape(how func(draft.Grid) draft.Grid) {
	if e.piece == nil && e.selection.Empty() {
		e.resize(how(e.level.Grid))
		return
	}
	e.lift()
	e.hold(how(e.piece), e.beneath)
}

func (e *editor) resize(grid draft.Grid) {
	if e.roomFor(grid) {
		e.redraw(grid)
		e.fit()
	}
}

func (e *editor) delete() {
	grid := e.withoutTarget()
	if e.piece != nil {
		grid = e.beneath
	}
	e.putAway()
	e.redraw(grid)
}
