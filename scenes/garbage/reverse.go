package garbage

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/view"
)

// reverse is the scene in which a level is played from its end, by pulling.
type reverse struct {
	*view.Table
	ctx     *engine.Context
	play    *play
	retreat *sokoban.Retreat
	keypad  view.Keypad
	sides   []int // where the collector may begin

	held     int // the box that the collector has hold of, or 0
	haul     *sokoban.Haul
	dragging bool
	errand   sokoban.Line
	pace     int // steps in errandTicks
	note     string
	age      int
}

const errandTicks = 4

var reverseKeys = []view.Key{
	{Label: "Undo", Action: actUndo, Repeat: true}, {Label: "Redo", Action: actRedo, Repeat: true}, {Label: "Reset", Action: actReset},
	{Label: "Side", Action: actPick}, {Label: "Zoom", Action: actZoom}, {Label: "Close", Action: actReverse},
}

func playInReverse(p *play) {
	p.settle()
	p.changed()
	if p.banner != nil {
		p.Cue = view.CueBlocked
		return
	}
	r := &reverse{ctx: p.ctx, play: p, retreat: sokoban.ResumeRetreat(p.Level.Board, p.attempt.Pulls), sides: sokoban.NewRetreat(p.Level.Board).Sides()}
	if len(r.sides) == 0 {
		p.note, p.Cue = "No object can be pulled off its location, so this level cannot be solved.", view.CueStuck
		return
	}
	r.Table = view.NewTable(p.ctx, p.set, p.index, r.retreat)
	r.ZoomAs(p.Table)
	r.Backwards, r.Cue = true, view.CueReturn
	r.keypad = view.Keypad{Keys: reverseKeys, Off: func(action input.Action) bool { return !r.possible(action) }}
	p.ctx.Push(r)
}

func (r *reverse) possible(action input.Action) bool {
	switch action {
	case actUndo, actReset:
		return len(r.retreat.Line()) > 0
	case actRedo:
		_, undone := r.retreat.Undone()
		return undone
	case actPick:
		return len(r.sides) > 1 && r.At().Pushes() == 0
	case actZoom:
		return !view.Classic(r.ctx)
	}
	return true
}

// Manner implements engine.Mannered.
func (r *reverse) Manner() engine.Manner { return engine.Manner{Playing: true} }

// Menu implements engine.Menued.
func (r *reverse) Menu() []engine.Entry {
	return []engine.Entry{
		{Label: "Play forwards", Tip: "Your pulls are kept.", Do: r.ctx.Pop},
		{Option: view.ViewOption},
		{Label: "Zoom", Do: r.Zoom},
	}
}

// Return implements engine.Returner.
func (r *reverse) Return() { r.age = 0 }

// Keep implements engine.Keeper.
func (r *reverse) Keep() {
	r.play.attempt.Pulls = r.retreat.String()
	r.play.keep()
}

// Update implements engine.Scene.
func (r *reverse) Update() {
	const cheerTicks = 70
	in := r.ctx.In
	r.age++
	r.keypad.Update(r.ctx)
	view.HintBar(r.ctx).Update(&r.ctx.Env, r.hints()...)
	if r.age%errandTicks == 0 {
		r.runErrand(r.pace)
	}
	switch {
	case r.Cheer >= cheerTicks:
		r.ctx.Pop()
		r.ctx.Then(func() { r.play.playFromStart(r.retreat.Solution().Dirs()) })
	case r.retreat.Solved():
	case in.Pressed(actReverse):
		r.ctx.Sound.Play(ui.CueBack)
		r.ctx.Pop()
	case in.Pressed(actZoom):
		r.Zoom()
	case in.Pressed(actView):
		r.SwitchView()
	case r.repeats(actUndo):
		r.undo()
	case r.repeats(actRedo):
		r.redo()
	case in.Pressed(actReset):
		r.reset()
	case in.Pressed(actPick):
		r.pick()
	default:
		r.steer()
		r.point()
	}
	look(r.ctx, r.Table, r.haul != nil)
	r.Table.Update()
}

func (r *reverse) repeats(action input.Action) bool {
	held := r.ctx.In.HeldFor(action)
	return r.possible(action) && held < r.age && input.Repeats(held)
}

func (r *reverse) status() string {
	switch {
	case r.Cheer > 0:
		return "All back at the start! Now forwards…"
	case r.note != "":
		return r.note
	case r.At().Solved():
		return "All are back, but the collector is cut off from its ghost."
	case r.At().Pushes() > 0:
		return "In reverse: " + ui.Count(r.At().Loose(), "object", "objects") + " still to pull back."
	case r.possible(actPick):
		return "In reverse: pull each object back to a ring. Side chooses where you begin."
	}
	return "In reverse: pull each object back to a ring, and keep a way to the ghost."
}

func (r *reverse) hints() []ui.Hint {
	forwards := ui.Says("Play forwards", actReverse)
	switch {
	case r.ctx.In.Device() == input.Mouse:
		return []ui.Hint{ui.Says("Walk, or drag an object", input.Click), ui.Says("Undo a pull", actUndo), forwards}
	case r.held != 0:
		return []ui.Hint{ui.Says("Step back to pull", ui.Arrows...), ui.Says("Let go", actPick)}
	case r.ctx.In.Device() == input.Gamepad:
		forwards = ui.Says("Pause", input.Pause)
	}
	return []ui.Hint{ui.Says("Walk into an object to hold it", ui.Arrows...), ui.Says("Undo a pull", actUndo), forwards}
}

// Draw implements engine.Scene.
func (r *reverse) Draw(canvas *ebiten.Image) {
	marks := view.Marks{Haul: r.haul, Cursor: r.held, Home: r.retreat.Home()}
	if cell, ok := pointedAt(r.ctx, r.Table); ok && r.ctx.In.Device() == input.Mouse && r.At().Floor(cell) {
		marks.Cursor = cell
	}
	view.Console{Table: r.Table, Keypad: &r.keypad, Record: r.play.record(), Marks: marks, Status: r.status(), Hints: r.hints()}.Draw(canvas)
}
