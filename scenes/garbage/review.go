package garbage

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/view"
)

// A line is watched at a step in so many ticks, after a moment to take in the board.
const watchTicks, leadIn = 8, 30

// review is the scene in which lines of play are watched, sought through and taken over.
type review struct {
	reel
	view.Strip
	ctx    *engine.Context
	spot   spot
	study  study
	keypad view.Keypad
	// takeOver goes back to play, so many steps along a strand.
	takeOver func(row, step int)

	speed    int // steps in watchTicks, or 0 while paused
	due      int
	dragging bool
}

// study is what a review is about. It may work in the background, and mark the strands.
type study interface {
	update(r *review)
	remark(r *review) string
	routes(r *review) []view.Route
	stop()
}

// The menus' actions, as a review uses them.
const (
	actHalt, actRun         = input.PageUp, input.PageDown
	actLastMark, actNewMark = input.First, input.Last
)

var reviewKeys = []view.Key{
	{Label: "Pause", Action: actHalt}, {Label: "Play", Action: actRun}, {Label: "Step in", Action: input.Confirm},
	{Label: "Earlier", Action: actLastMark}, {Label: "Later", Action: actNewMark}, {Label: "Close", Action: input.Back},
}

// newReview takes over by the play beneath. Aided says which strands are not the player's own.
func newReview(p *play, at spot, about study, aided func(row int) bool, strands ...view.Strand) *review {
	r := &review{reel: newReel(p.ctx, at.set, at.index), Strip: view.Strip{Strands: strands}, ctx: p.ctx, spot: at, study: about}
	r.keypad = view.Keypad{Keys: slices.Clone(reviewKeys), Off: func(action input.Action) bool { return action == actHalt && r.speed == 0 }}
	r.takeOver = func(row, step int) { p.takeOver(at, r.Strands[row].Line, step, aided(row)) }
	r.MakeRoom(&r.Strip)
	if p.Camera.Scrolls() {
		r.ZoomAs(p.Table)
	}
	return r
}

func (r *review) line() sokoban.Line { return r.Strands[r.Row].Line }

// seek pauses at a place.
func (r *review) seek(row, step int) {
	r.Row = min(max(row, 0), len(r.Strands)-1)
	r.Step, r.speed = min(max(step, 0), len(r.line())), 0
}

// run plays on, or faster.
func (r *review) run() {
	const fastest = 64
	if r.Step == len(r.line()) {
		r.Step, r.due = 0, -leadIn
	}
	r.speed *= 4
	if r.speed == 0 || r.speed > fastest {
		r.speed = 1
	}
}

// marks are the places on this strand that are worth a look, in order.
func (r *review) marks() []int {
	marks := []int{0, len(r.line())}
	for _, band := range r.Strands[r.Row].Bands {
		if band.Tone == view.Alive {
			marks = append(marks, band.To)
		} else {
			marks = append(marks, band.From)
		}
	}
	for _, other := range r.Strands {
		marks = append(marks, r.line().Shared(other.Line))
	}
	slices.Sort(marks)
	return slices.Compact(marks)
}

func (r *review) skip(way int) {
	marks := r.marks()
	i, on := slices.BinarySearch(marks, r.Step)
	if on || way < 0 {
		i += way
	}
	r.seek(r.Row, marks[min(max(i, 0), len(marks)-1)])
}

// Leave implements engine.Leaver.
func (r *review) Leave() { r.study.stop() }

// Update implements engine.Scene.
func (r *review) Update() {
	r.keypad.Update(r.ctx)
	view.HintBar(r.ctx).Update(&r.ctx.Env, r.hints()...)
	r.study.update(r)
	r.listen()
	r.due += r.speed
	if r.due >= watchTicks {
		r.Step, r.due = min(r.Step+r.due/watchTicks, len(r.line())), r.due%watchTicks
	}
	r.wind(r.line()[:r.Step], max(watchTicks/max(r.speed, 1), 1))
	if r.Step == len(r.line()) {
		r.speed = 0
	}
	r.keypad.Keys[1].Label = "Play"
	if r.speed > 0 {
		r.keypad.Keys[1].Label = fmt.Sprint("×", r.speed)
	}
	r.Table.Update()
}

func (r *review) listen() {
	in, mouse, way := r.ctx.In, r.ctx.In.Pointer(), r.ctx.In.Direction()
	r.dragging = r.dragging && in.Held(input.Click)
	row, step := r.Under(r.ctx, mouse.At)
	switch {
	case in.Pressed(input.Back):
		r.ctx.Sound.Play(ui.CueBack)
		r.ctx.Pop()
	case in.Pressed(input.Confirm):
		r.ctx.Pop()
		r.ctx.Then(func() { r.takeOver(r.Row, r.Step) })
	case in.Pressed(actRun):
		r.run()
	case in.Pressed(actHalt):
		r.speed = 0
	case in.Pressed(actLastMark):
		r.skip(-1)
	case in.Pressed(actNewMark):
		r.skip(1)
	case in.Pressed(input.Click) && mouse.At.In(r.Area(r.ctx)):
		r.dragging = true
		r.seek(row, step)
	case r.dragging:
		r.seek(r.Row, step)
	case mouse.Wheel != 0 && mouse.At.In(r.Area(r.ctx)) && len(r.Strands) > 1:
		r.seek(r.Row-mouse.Wheel, r.Step)
	case mouse.Wheel != 0:
		r.seek(r.Row, r.Step-mouse.Wheel)
	case way.Y != 0:
		r.seek(r.Row+way.Y, r.Step)
		r.Cue = ui.CueMove
	case way.X != 0:
		// Held on, it gathers speed, so that the longest line takes seconds.
		seconds := max(in.HeldFor(input.Left), in.HeldFor(input.Right)) / engine.TicksPerSecond
		r.seek(r.Row, r.Step+way.X*(1+seconds*seconds*max(len(r.line())/300, 1)))
	}
}

func (r *review) hints() []ui.Hint {
	if r.ctx.In.Device() == input.Mouse {
		return []ui.Hint{ui.Says("Drag along a line. Step in plays on from there.", input.Click)}
	}
	hints := []ui.Hint{ui.Says("Seek", input.Left, input.Right), ui.Says("Play from here", input.Confirm), ui.Says("Close", input.Back)}
	if len(r.Strands) > 1 {
		hints = slices.Insert(hints, 1, ui.Says("Other line", input.Up, input.Down))
	}
	return hints
}

// Draw implements engine.Scene.
func (r *review) Draw(canvas *ebiten.Image) {
	view.Console{
		Table: r.Table, Keypad: &r.keypad, Record: r.spot.record(), Strip: &r.Strip,
		Marks: view.Marks{Routes: r.study.routes(r)}, Status: r.study.remark(r), Hints: r.hints(),
	}.Draw(canvas)
}

// viewing is the study of one solution, with nothing to add.
type viewing struct{}

func (viewing) update(*review)              {}
func (viewing) routes(*review) []view.Route { return nil }
func (viewing) stop()                       {}

func (viewing) remark(r *review) string {
	return fmt.Sprintf("Watching move %s of %s.", ui.Number(r.Step), ui.Number(len(r.line())))
}

// watch plays a solution from its start.
func watch(p *play, at spot, shown solution) *review {
	r := newReview(p, at, viewing{}, func(int) bool { return shown.aided }, view.Strand{Name: shown.tag, Line: shown.line})
	r.speed, r.due = 1, -leadIn
	return r
}
