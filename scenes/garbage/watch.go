package garbage

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/sokoban"
)

// watch plays a solution back.
type watch struct {
	*table
	line   sokoban.Line
	record saves.Record
	keypad keypad
	paused bool
	speed  int // an index into watchTicks
	wait   int
}

// watchTicks are the speeds on offer, in ticks a step.
var watchTicks = []int{24, 14, 8, 4, 2, 1}

func newWatch(ctx *engine.Context, set *saves.Set, index int, line sokoban.Line, record saves.Record) *watch {
	w := &watch{table: newTable(ctx, set, index, sokoban.NewGame(set.Levels[index].Board)), line: line, record: record, speed: 2, wait: 30}
	w.keypad.keys = []calcKey{
		{label: "◀ Step", action: input.Left, repeat: true},
		{label: "Pause", action: input.Confirm},
		{label: "Step ▶", action: input.Right, repeat: true},
		{label: "Slower", action: input.Down, off: func() bool { return w.speed == 0 }},
		{label: "Faster", action: input.Up, off: func() bool { return w.speed == len(watchTicks)-1 }},
		{label: "Back", action: input.Back},
	}
	return w
}

// advance makes the next step, if there is one.
func (w *watch) advance(ticks int) {
	if done := len(w.game.Line()); done < len(w.line) {
		w.move(w.line[done].Dir, min(ticks, 8))
	}
	w.wait = ticks
}

func (w *watch) playOn() {
	if w.wait--; w.wait <= 0 && !w.paused {
		w.advance(watchTicks[w.speed])
	}
}

// Update implements engine.Scene.
func (w *watch) Update() {
	w.keypad.update(w.ctx)
	switch in := w.ctx.In; {
	case in.Pressed(input.Back):
		w.cue = ui.CueBack
		w.ctx.Pop()
	case in.Pressed(input.Confirm) && w.at().Solved():
		w.paused, w.wait = false, 30
		w.leapt(w.game.Reset(), cueReset)
	case in.Pressed(input.Confirm):
		w.paused, w.cue = !w.paused, ui.CueToggle
	case in.Repeated(input.Left) && len(w.game.Line()) > 0:
		w.paused = w.undo()
	case in.Repeated(input.Right):
		w.paused = true
		w.advance(stepTicks)
	case in.Direction().Y != 0:
		w.speed, w.cue = min(max(w.speed-in.Direction().Y, 0), len(watchTicks)-1), ui.CueToggle
	}
	w.playOn()
	switch toggle := &w.keypad.keys[1]; {
	case w.at().Solved():
		toggle.label = "Again"
	case w.paused:
		toggle.label = "Play"
	default:
		toggle.label = "Pause"
	}
	w.update(viewportOf(w.ctx))
}

// Draw implements engine.Scene.
func (w *watch) Draw(canvas *ebiten.Image) {
	c := console{
		table: w.table, keypad: &w.keypad, record: w.record,
		status: fmt.Sprintf("Watching your solution: move %d of %d, at speed %d.", len(w.game.Line()), len(w.line), w.speed+1),
	}
	if w.ctx.In.Device() != input.Mouse {
		c.hints = []ui.Hint{ui.Says(w.keypad.keys[1].label, input.Confirm), ui.Says("Back", input.Back)}
	}
	c.draw(canvas)
}

// preview is the game playing its early levels to itself. It keeps off the
// later ones, whose solutions are the player's to find.
type preview struct{ *watch }

var previewView = viewport{area: gfx.Canvas}

func newPreview(ctx *engine.Context) engine.Scene {
	p := &preview{}
	p.next(ctx, int(ctx.Seed()%previewLevels))
	return p
}

const previewFirst, previewLevels = 4, 8

func (p *preview) next(ctx *engine.Context, n int) {
	index := previewFirst + n%previewLevels
	p.watch = newWatch(ctx, ownSet(), index, ownSet().Levels[index].Solution(), saves.Record{})
	p.update(previewView)
}

// Update implements engine.Scene.
func (p *preview) Update() {
	if p.cheer > fanfareTicks {
		p.next(p.ctx, p.level.Number-previewFirst)
	}
	p.playOn()
	p.update(previewView)
}

// Draw implements engine.Scene.
func (p *preview) Draw(canvas *ebiten.Image) { p.drawCircuit(canvas, marks{}) }
