package garbage

import (
	"slices"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/view"
)

func (r *reverse) letGo() { r.held, r.haul, r.dragging, r.errand, r.note = 0, nil, false, nil, "" }

// undo goes back to before the last pull, and redo on to after the next.
func (r *reverse) undo() {
	r.letGo()
	for pulls := r.At().Pushes(); r.At().Pushes() == pulls && r.possible(actUndo); {
		r.retreat.Undo()
	}
	r.ShowCut()
	r.Cue = view.CueUndo
}

func (r *reverse) redo() {
	r.letGo()
	for pulls := r.At().Pushes(); r.At().Pushes() == pulls && r.possible(actRedo); {
		step, _ := r.retreat.Undone()
		r.step(step, view.StepTicks)
	}
	r.Cue = view.CueRedo
}

func (r *reverse) reset() {
	for r.possible(actUndo) {
		r.undo()
	}
	r.ShowLeap(view.CueReset)
	if r.possible(actRedo) {
		r.note = "Redo brings back your pulls."
	}
}

// pick lets go, or else goes to the next region in which the collector may begin.
func (r *reverse) pick() {
	switch {
	case r.held != 0 || r.haul != nil:
		r.letGo()
		r.Cue = ui.CueBack
	case r.possible(actPick):
		here := slices.IndexFunc(r.sides, func(cell int) bool {
			_, reached := r.At().WalkTo(cell)
			return reached
		})
		r.place(r.sides[(here+1)%len(r.sides)])
	}
}

func (r *reverse) place(cell int) {
	r.letGo()
	r.Cue = view.CueBlocked
	if r.retreat.Place(cell) {
		r.ShowLeap(view.CueReturn)
	}
}

func (r *reverse) step(step sokoban.Step, ticks int) bool {
	if r.retreat.Solved() || !r.retreat.Step(step) {
		return false
	}
	r.ShowStep(step, ticks)
	return true
}

func (r *reverse) runErrand(steps int) {
	steps = min(steps, len(r.errand))
	for _, step := range r.errand[:steps] {
		r.step(step, errandTicks)
	}
	r.errand = r.errand[steps:]
}

// send starts an errand, which takes a second at most.
func (r *reverse) send(steps sokoban.Line) {
	r.letGo()
	r.errand, r.pace = steps, 1+len(steps)*errandTicks/engine.TicksPerSecond
	r.runErrand(1)
}

// steer takes hold of a box that is walked into, and pulls it on a step straight back.
func (r *reverse) steer() {
	for _, d := range pressedArrows(r.ctx.In, r.age) {
		r.runErrand(len(r.errand))
		at := r.At()
		from, ahead := at.Collector, at.Next(at.Collector, d)
		pull := r.held == at.Next(from, d.Back()) && r.held != 0
		switch {
		case r.step(sokoban.Step{Dir: d, Push: pull}, view.StepTicks):
			r.letGo()
			if pull {
				r.held = from
			}
		case at.Floor(ahead) && at.Box(ahead) && r.held != ahead:
			r.letGo()
			r.ShowBlocked(d)
			r.held, r.Cue = ahead, view.CuePick
		case r.ctx.In.Pressed(arrows[d]):
			r.ShowBlocked(d)
		}
	}
}

// point walks to a square that is clicked, and pulls a box that is dragged.
func (r *reverse) point() {
	in := r.ctx.In
	cell, onBoard := pointedAt(r.ctx, r.Table)
	click, drop := in.Pressed(input.Click) && onBoard, r.dragging && !in.Held(input.Click)
	r.dragging = r.dragging && !drop
	switch at := r.At(); {
	case in.Pressed(input.OtherClick):
		r.held, r.haul, r.dragging = 0, nil, false
	case (click || drop && onBoard) && r.haul != nil && r.haul.Reaches(cell):
		r.send(r.haul.Pulling(cell))
	case click:
		r.runErrand(len(r.errand))
		r.letGo()
		if at.Floor(cell) && at.Box(cell) {
			r.grab(cell)
		} else {
			r.walkTo(cell)
		}
	}
}

func (r *reverse) grab(box int) {
	haul := r.retreat.Haul(box)
	if haul.Stuck() {
		r.note, r.Cue = "The collector cannot pull that object from where it is.", view.CueBlocked
		return
	}
	r.haul, r.dragging, r.Cue = haul, true, view.CuePick
}

func (r *reverse) walkTo(cell int) {
	moves, reached := r.At().WalkTo(cell)
	if !reached {
		r.place(cell)
		return
	}
	steps := make(sokoban.Line, len(moves))
	for i, d := range moves {
		steps[i].Dir = d
	}
	r.send(steps)
}
