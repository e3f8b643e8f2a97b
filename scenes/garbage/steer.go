package garbage

import (
	"image"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/sokoban"
)

var arrows = [sokoban.Dirs]input.Action{input.Left, input.Up, input.Right, input.Down}

// pointer is a square being chosen, by the mouse or by a cursor for keys and pads.
type pointer struct {
	cursor   int           // the cursor's cell, or 0 while the arrows move the collector
	haul     *sokoban.Haul // for the box that has been picked
	dragging bool          // the click that picked it is still held
}

func (p pointer) busy() bool { return p.cursor != 0 || p.haul != nil }

// errand is moves that the collector makes by itself.
type errand struct {
	moves []sokoban.Dir
	pace  float64 // moves a tick
	due   float64
	// show marks a solution that is being shown. Input stops that where it is,
	// but completes any other errand at once.
	show bool
}

// send starts an errand that pushes.
func (p *play) send(moves []sokoban.Dir) {
	p.changed()
	p.walk(moves)
}

// walk starts an errand, which takes a second at most.
func (p *play) walk(moves []sokoban.Dir) {
	p.errand = errand{moves: moves, pace: max(1.0/4, float64(len(moves))/60), due: 1}
	p.runErrand()
}

func (p *play) runErrand() {
	e := &p.errand
	for ; len(e.moves) > 0 && e.due >= 1; e.due, e.moves = e.due-1, e.moves[1:] {
		p.move(e.moves[0], max(gfx.Round(1/e.pace), 1))
		p.unsaved = max(p.unsaved, 1)
	}
	if e.due += e.pace; len(e.moves) == 0 {
		*e = errand{}
	}
}

// settle ends the errand, so that the position is the one the player means.
func (p *play) settle() {
	if !p.errand.show {
		p.errand.due = float64(len(p.errand.moves))
		p.runErrand()
	}
	p.errand = errand{}
	p.finish()
}

// pressedArrows lists the directions that act in this tick. Of several that are
// held, only the latest repeats.
func (p *play) pressedArrows() (dirs []sokoban.Dir) {
	latest, least := sokoban.Dirs, p.listened
	for d, action := range arrows {
		held := p.ctx.In.HeldFor(action)
		if held == 0 {
			dirs = append(dirs, sokoban.Dir(d))
		}
		if held >= 0 && held < least {
			latest, least = sokoban.Dir(d), held
		}
	}
	// A little slower than a menu, so that letting go stops in time.
	const delay = 14
	if latest < sokoban.Dirs && least >= delay && (least-delay)%stepTicks == 0 {
		dirs = append(dirs, latest)
	}
	return dirs
}

// steer turns arrows, picks and clicks into moves.
func (p *play) steer() {
	in, dirs := p.ctx.In, p.pressedArrows()
	under, onBoard := p.pointedAt()
	click := in.Pressed(input.Click) && onBoard
	if len(dirs) > 0 || in.Pressed(actPick) || click {
		showing := p.errand.show
		if p.settle(); showing || p.banner != nil {
			return
		}
	}
	for _, d := range dirs {
		if p.pointer.cursor != 0 {
			p.moveCursor(d)
		} else {
			p.step(d)
		}
	}
	switch {
	case p.at().Solved():
	case in.Pressed(actPick) && p.pointer.cursor == 0:
		p.pointer.cursor, p.cue = p.at().Collector, ui.CueToggle
	case in.Pressed(actPick):
		p.choose(p.pointer.cursor)
	case click:
		p.pointer.cursor = 0
		p.choose(under)
		p.pointer.dragging = p.pointer.haul != nil
	case in.Pressed(input.OtherClick):
		p.pointer = pointer{}
	case p.pointer.dragging && !in.Held(input.Click):
		if p.pointer.dragging = false; onBoard && p.pointer.haul.Reaches(under) {
			p.choose(under)
		}
	}
}

func (p *play) step(d sokoban.Dir) {
	if p.at().Solved() {
		return
	}
	again := p.stride.blocked && p.stride.Dir == d && !p.ctx.In.Pressed(arrows[d])
	if again {
		return // one beep is enough for a held arrow
	}
	if !p.move(d, stepTicks) {
		return
	}
	if p.pointer, p.unsaved = (pointer{}), max(p.unsaved, 1); p.stride.Push {
		p.pushed(sokoban.Push{Box: p.at().Collector, Dir: d})
	} else if p.adviser.hints() == nil {
		p.note = ""
	}
}

func (p *play) moveCursor(d sokoban.Dir) {
	b := p.at().Board
	to := b.Point(p.pointer.cursor).Add(d.Offset())
	if to.In(image.Rect(1, 1, b.Width-1, b.Height-1)) {
		p.pointer.cursor, _ = b.Cell(to)
		p.camera.follow(to)
		p.cue = ui.CueMove
	}
}

// choose picks up a box, sends the picked one to a cell, or walks there.
func (p *play) choose(cell int) {
	at, haul := p.at(), p.pointer.haul
	switch {
	case haul != nil && haul.Reaches(cell):
		p.send(haul.To(cell).Dirs())
	case haul != nil && cell == haul.Box() || haul == nil && cell == at.Collector:
		p.pointer, p.cue = pointer{}, ui.CueBack
	case at.Floor(cell) && at.Box(cell):
		p.pointer.haul, p.cue, p.note = at.Haul(cell), cuePick, ""
		if p.pointer.haul.Stuck() {
			p.pointer.haul, p.cue, p.note = nil, cueBlocked, "The collector cannot move that object now."
		}
	case haul != nil:
		p.cue = cueBlocked
	default:
		moves, ok := at.WalkTo(cell)
		if !ok {
			p.cue = cueBlocked
			return
		}
		// A walk changes nothing that a hint depends on.
		p.pointer = pointer{}
		p.walk(moves)
	}
}

func (p *play) pointedAt() (int, bool) {
	point, ok := p.camera.cellAt(p.ctx.In.Pointer().At)
	cell, _ := p.at().Cell(point)
	return cell, ok
}

// cursor is the cell to mark, or 0.
func (p *play) cursor() int {
	if p.pointer.cursor != 0 || p.ctx.In.Device() != input.Mouse || p.banner != nil {
		return p.pointer.cursor
	}
	if cell, ok := p.pointedAt(); ok && p.at().Floor(cell) {
		return cell
	}
	return 0
}

// look scrolls a large board.
func (p *play) look() {
	const speed, edge = 8, 14
	in := p.ctx.In
	p.camera.pan(image.Pt(gfx.Round(speed*in.Axis(actLookLeft, actLookRight)), gfx.Round(speed*in.Axis(actLookUp, actLookDown))))
	mouse := in.Pointer()
	if in.Held(input.OtherClick) {
		p.camera.pan(image.Pt(gfx.Round(mouse.X-mouse.DX), gfx.Round(mouse.Y-mouse.DY)).Sub(image.Pt(gfx.Round(mouse.X), gfx.Round(mouse.Y))))
	}
	// A picked box can be taken past the edge of the view.
	if inner := p.camera.area.Inset(edge); p.pointer.haul != nil && in.Device() == input.Mouse && mouse.At.In(p.camera.area) {
		nearest := image.Pt(min(max(mouse.At.X, inner.Min.X), inner.Max.X), min(max(mouse.At.Y, inner.Min.Y), inner.Max.Y))
		p.camera.pan(mouse.At.Sub(nearest).Div(2))
	}
}
