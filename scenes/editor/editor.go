package editor

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"image"
	"slices"

	"coverdisk/engine"
	"coverdisk/engine/files"
	"coverdisk/engine/input"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/editor/draft"
	"coverdisk/scenes/shell"
)

const (
	// judgeAfter is the ticks of rest after a change, so that a stroke is judged once.
	judgeAfter = 10
	undoDepth  = 1000
)

type editor struct {
	ctx *engine.Context
	*Kit
	shelf   draft.Shelf
	level   draft.Level
	unkept  bool
	past    []draft.Level
	future  []draft.Level
	toolbar *shell.Toolbar
	hand
	easel
	courier

	verdict Verdict
	judge   *job.Job[Verdict]
	rest    int // ticks since the level changed
	testing bool
}

func newEditor(ctx *engine.Context, kit *Kit) *editor {
	e := &editor{ctx: ctx, Kit: kit, shelf: draft.ShelfFile(kit.suits).Load(ctx.Saves())}
	e.toolbar = e.newToolbar()
	if len(e.shelf.Sets) == 0 {
		e.newSet("first", "My set")
	} else {
		e.openSet(e.shelf.OpenSet, e.shelf.OpenLevel)
	}
	return e
}

// change alters the shelf here and on the disk.
func (e *editor) change(how func(*draft.Shelf)) {
	how(&e.shelf)
	draft.ShelfFile(e.suits).Merge(e.ctx.Saves(), how)
}

func (e *editor) set() *draft.Set { return e.shelf.Set(e.shelf.OpenSet) }

func (e *editor) changeSet(how func(*draft.Set)) {
	id := e.shelf.OpenSet
	e.change(func(s *draft.Shelf) { how(s.Set(id)) })
}

func (e *editor) Keep() {
	if level := e.level; e.unkept {
		e.unkept = false
		e.changeSet(func(set *draft.Set) { set.Put(level) })
	}
}

func (e *editor) newSet(id, title string) {
	e.Keep()
	author := e.ctx.Host.Profile().Name
	e.change(func(s *draft.Shelf) { s.Set(id).Title, s.Set(id).Author = title, author })
	e.openSet(id, "")
}

// openSet goes to one of a set's levels, or else to its first.
func (e *editor) openSet(id, level string) {
	e.Keep()
	e.change(func(s *draft.Shelf) { s.OpenSet = id })
	if set := e.set(); len(set.Levels) == 0 {
		e.add(draft.Level{})
	} else {
		e.open(set.Levels[max(set.Index(level), 0)])
	}
}

// add opens a new level at the end of the set. Without a grid it gets the kit's.
func (e *editor) add(level draft.Level) {
	e.Keep()
	if level.ID = rand.Text(); level.Grid == nil {
		level.Grid = draft.Of(e.Fresh, e.Blank)
	}
	e.changeSet(func(set *draft.Set) { set.Put(level) })
	e.open(level)
}

func (e *editor) open(level draft.Level) {
	e.Keep()
	e.change(func(s *draft.Shelf) { s.OpenLevel = level.ID })
	e.show(level)
	e.past, e.future, e.cursor = nil, nil, level.Grid.Size().Div(2)
	e.fit()
}

func (e *editor) name(level draft.Level) string {
	return cmp.Or(level.Title, fmt.Sprintf("Untitled %s %d", e.Noun, e.set().Index(level.ID)+1))
}

// show makes a level the one on the easel, and has it judged afresh.
func (e *editor) show(level draft.Level) {
	e.putAway()
	e.stopJudging()
	e.level, e.rest, e.verdict = level, 0, Verdict{View: e.verdict.View}
	e.cursor = nearest(level.Grid.Bounds(), e.cursor)
}

// edit is a change that Undo can take back.
func (e *editor) edit(level draft.Level) {
	e.past, e.future = append(e.past[max(len(e.past)-undoDepth, 0):], e.level), nil
	e.unkept = true
	e.show(level)
}

func (e *editor) redraw(grid draft.Grid) {
	if level := e.level; !slices.Equal(grid, level.Grid) {
		level.Grid = grid
		e.edit(level)
	}
}

// travel is undo or redo.
func (e *editor) travel(from, to *[]draft.Level) {
	if last := len(*from) - 1; last >= 0 {
		level, size := (*from)[last], e.level.Grid.Size()
		*from, *to, e.unkept = (*from)[:last], append(*to, e.level), true
		if e.show(level); level.Grid.Size() != size {
			e.fit()
		}
	}
}

func (e *editor) Manner() engine.Manner {
	return engine.Manner{Playing: !e.toolbar.Entered(), Lobby: e.testing}
}

func (e *editor) Return() {
	e.ctx.Sound.StopLoops()
	if e.testing = false; e.verdict.Standing == Judging {
		e.rest = 0
	}
}

func (e *editor) Leave() {
	e.stopJudging()
	e.easel.clear()
}

func (e *editor) stopJudging() {
	if e.judge != nil {
		e.judge.Cancel()
		e.judge = nil
	}
}

func (e *editor) Update() {
	if e.stroke != nil && !e.ctx.In.Held(actDraw) {
		e.release()
	}
	if !e.toolbar.Update(e.stroke != nil, e.hints()...) {
		e.point()
	}
	e.collect()
	if e.rest++; e.rest == judgeAfter {
		level := e.level
		e.stopJudging()
		e.judge = job.Go(func(work job.Work) (Verdict, error) { return e.Judge(work, level), nil })
	}
	if e.judge != nil && e.judge.Done() {
		e.verdict, _ = e.judge.Result()
		e.judge = nil
	}
}

func (e *editor) hints() []ui.Hint {
	if e.piece != nil {
		return []ui.Hint{ui.Says("Put down", actDraw), ui.Says("Turn", actTurn), ui.Says("Flip", actFlip), ui.Says("Put away", actPutAway)}
	}
	hints := []ui.Hint{ui.Says(tools[e.tool].name, actDraw), ui.Says("Tile", actPrevious, actNext), ui.Says("Test", actTest), ui.Says("Undo", actUndo)}
	if e.ctx.In.Device() == input.Mouse {
		return []ui.Hint{hints[0], ui.Says("Drag the view", input.OtherClick), ui.Says("Zoom", actZoomIn)}
	}
	return append(hints, ui.Says("Tools", actTools))
}

func (e *editor) refuse(cause string) {
	e.ctx.Sound.Play(ui.CueRefuse)
	e.ctx.Notify(cause)
}

// play tries some levels, by way of the file that they would be, in a game that stores nothing.
func (e *editor) play(levels ...draft.Level) {
	e.Keep()
	set := *e.set()
	set.Levels = levels
	file, kind := files.File{Name: e.name(levels[0]), Data: e.Write(set)}, e.ctx.Game.Files[0]
	document, err := kind.Read(job.Unwatched(), file)
	if err != nil {
		cause := err.Error()
		if levels[0].ID == e.level.ID && e.verdict.Standing == Faulty {
			cause = e.verdict.Words
		}
		e.refuse("It cannot be played yet. " + cause)
		return
	}
	e.stopJudging()
	e.testing = true
	trial := e.ctx.Host.Trial(e.ctx.Game)
	trial.Push(document.Open(trial))
	e.ctx.Notify("Pause brings you back to the editor.")
}

func nearest(area image.Rectangle, at image.Point) image.Point {
	return image.Pt(min(max(at.X, area.Min.X), area.Max.X-1), min(max(at.Y, area.Min.Y), area.Max.Y-1))
}
