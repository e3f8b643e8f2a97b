package garbage

import (
	"image"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/view"
)

var arrows = [sokoban.Dirs]input.Action{input.Left, input.Up, input.Right, input.Down}

// pointer is a square being chosen, by the mouse or by a cursor for keys and pads.
type pointer struct {
	cursor   int           // the cursor's cell, or 0 while the arrows move the collector
	haul     *sokoban.Haul // for the box that has been picked
	dragging bool          // the click that picked it is still held
}

func (p pointer) busy() bool { return p.cursor != 0 || p.haul != nil }

// pressedArrows lists the directions that act in this tick. Of several that are
// held, only the latest repeats.
func pressedArrows(in *input.State, listened int) (dirs []sokoban.Dir) {
	latest, least := sokoban.Dirs, listened
	for d, action := range arrows {
		held := in.HeldFor(action)
		if held == 0 {
			dirs = append(dirs, sokoban.Dir(d))
		}
		if held >= 0 && held < least {
			latest, least = sokoban.Dir(d), held
		}
	}
	// A little slower than a menu, so that letting go stops in time.
	const delay = 14
	if latest < sokoban.Dirs && least >= delay && (least-delay)%view.StepTicks == 0 {
		dirs = append(dirs, latest)
	}
	return dirs
}

// steer turns arrows, picks and clicks into moves.
func (p *pointer) steer(s *sitting, dirs []sokoban.Dir) {
	in := s.ctx.In
	under, onBoard := pointedAt(s.ctx, s.Table)
	click := in.Pressed(input.Click) && onBoard
	if len(dirs) > 0 || in.Pressed(actPick) || click {
		showing := s.errand.show
		s.settle()
		if showing || s.banner != nil {
			return
		}
	}
	for _, d := range dirs {
		if p.cursor != 0 {
			p.moveCursor(s, d)
		} else {
			step(s, d)
		}
	}
	switch {
	case s.At().Solved():
	case in.Pressed(actPick) && p.cursor == 0:
		p.cursor, s.Cue = s.At().Collector, ui.CueToggle
	case in.Pressed(actPick):
		p.choose(s, p.cursor)
	case click:
		p.cursor = 0
		p.choose(s, under)
		p.dragging = p.haul != nil
	case in.Pressed(input.OtherClick):
		*p = pointer{}
	case p.dragging && !in.Held(input.Click):
		p.dragging = false
		if onBoard && p.haul.Reaches(under) {
			p.choose(s, under)
		}
	}
}

func step(s *sitting, d sokoban.Dir) {
	// One beep is enough for a held arrow.
	if s.At().Solved() || s.Blocked(d) && !s.ctx.In.Pressed(arrows[d]) {
		return
	}
	made, ok := s.move(d, view.StepTicks)
	if !ok {
		return
	}
	s.pointer = pointer{}
	if made.Push {
		s.adviser.pushed(s, sokoban.Push{Box: s.At().Collector, Dir: d})
	} else if s.adviser.hints() == nil {
		s.note = ""
	}
}

func (p *pointer) moveCursor(s *sitting, d sokoban.Dir) {
	b := s.At().Board
	to := b.Point(p.cursor).Add(d.Offset())
	if to.In(image.Rect(1, 1, b.Width-1, b.Height-1)) {
		p.cursor, _ = b.Cell(to)
		s.Camera.Follow(to)
		s.Cue = ui.CueMove
	}
}

// choose picks up a box, sends the picked one to a cell, or walks there.
func (p *pointer) choose(s *sitting, cell int) {
	at, haul := s.At(), p.haul
	switch {
	case haul != nil && haul.Reaches(cell):
		s.send(errand{moves: haul.To(cell).Dirs(), whole: true})
	case haul != nil && cell == haul.Box() || haul == nil && cell == at.Collector:
		*p, s.Cue = pointer{}, ui.CueBack
	case at.Floor(cell) && at.Box(cell):
		p.haul, s.Cue, s.note = at.Haul(cell), view.CuePick, ""
		if p.haul.Stuck() {
			p.haul, s.Cue, s.note = nil, view.CueBlocked, "The collector cannot move that object now."
		}
	case haul != nil:
		s.Cue = view.CueBlocked
	default:
		moves, ok := at.WalkTo(cell)
		if !ok {
			s.Cue = view.CueBlocked
			return
		}
		// A walk changes nothing that a hint depends on.
		*p = pointer{}
		s.walk(errand{moves: moves, whole: true})
	}
}

func pointedAt(ctx *engine.Context, t *view.Table) (int, bool) {
	point, ok := t.Camera.CellAt(ctx.In.Pointer().At)
	cell, _ := t.At().Cell(point)
	return cell, ok
}

// marked is the cell to mark, or 0.
func (p *pointer) marked(s *sitting) int {
	if p.cursor != 0 || s.ctx.In.Device() != input.Mouse || s.banner != nil {
		return p.cursor
	}
	if cell, ok := pointedAt(s.ctx, s.Table); ok && s.At().Floor(cell) {
		return cell
	}
	return 0
}

// look scrolls a large board.
func look(ctx *engine.Context, t *view.Table, hauling bool) {
	const speed, edge = 8, 14
	in := ctx.In
	t.Camera.Pan(image.Pt(gfx.Round(speed*in.Axis(actLookLeft, actLookRight)), gfx.Round(speed*in.Axis(actLookUp, actLookDown))))
	mouse := in.Pointer()
	if in.Held(input.OtherClick) {
		t.Camera.Pan(image.Pt(gfx.Round(mouse.X-mouse.DX), gfx.Round(mouse.Y-mouse.DY)).Sub(image.Pt(gfx.Round(mouse.X), gfx.Round(mouse.Y))))
	}
	// A picked box can be taken past the edge of the view.
	if inner := t.Camera.Area.Inset(edge); hauling && in.Device() == input.Mouse && mouse.At.In(t.Camera.Area) {
		nearest := image.Pt(min(max(mouse.At.X, inner.Min.X), inner.Max.X), min(max(mouse.At.Y, inner.Min.Y), inner.Max.Y))
		t.Camera.Pan(mouse.At.Sub(nearest).Div(2))
	}
}
