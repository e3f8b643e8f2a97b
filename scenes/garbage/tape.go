package garbage

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/view"
	"coverdisk/scenes/shell"
)

// tape plays a solution back.
type tape struct {
	*view.Table
	line   sokoban.Line
	record saves.Record
	wait   int
}

func newTape(ctx *engine.Context, set *saves.Set, index int, line sokoban.Line) *tape {
	return &tape{Table: view.NewTable(ctx, set, index, sokoban.NewGame(set.Levels[index].Board)), line: line, wait: 30}
}

func watch(s *sitting, solution saves.Solution) {
	line, ok := s.Level.Board.Solution(string(solution))
	if !ok {
		s.note, s.Cue = "There is nothing to watch until you have cleared this level.", view.CueBlocked
		return
	}
	s.ctx.Push(shell.View(s.ctx, "Solution", func(shown *engine.Context) engine.Playback {
		t := newTape(shown, s.Set, s.Level.Number-1, line)
		t.record = s.record()
		return t
	}))
}

// Update implements engine.Scene.
func (t *tape) Update() {
	const ticksEach = 8
	t.wait--
	if done := len(t.Game.Line()); t.wait <= 0 && done < len(t.line) {
		step, _ := t.Game.Move(t.line[done].Dir)
		t.ShowStep(step, ticksEach)
		t.wait = ticksEach
	}
	t.Table.Update()
}

// Over implements engine.Playback.
func (t *tape) Over() bool { return t.Cheer > fanfareTicks }

// Draw implements engine.Scene.
func (t *tape) Draw(canvas *ebiten.Image) {
	view.Console{
		Table: t.Table, Record: t.record, Keypad: &view.Keypad{Keys: caseKeys, Off: func(input.Action) bool { return true }},
		Status: fmt.Sprintf("Watching your solution: move %d of %d.", len(t.Game.Line()), len(t.line)),
	}.Draw(canvas)
}

// preview is the game playing its early levels to itself. It keeps off the
// later ones, whose solutions are the player's to find.
type preview struct {
	*tape
	ctx *engine.Context
}

func newPreview(ctx *engine.Context) engine.Scene {
	p := &preview{ctx: ctx}
	p.next(int(ctx.Seed() % previewLevels))
	return p
}

const previewFirst, previewLevels = 4, 8

func (p *preview) next(n int) {
	index := previewFirst + n%previewLevels
	p.tape = newTape(p.ctx, ownSet(), index, ownSet().Levels[index].Solution())
	p.FillCanvas()
}

// Update implements engine.Scene.
func (p *preview) Update() {
	if p.Over() {
		p.next(p.Level.Number - previewFirst)
	}
	p.tape.Update()
}

// Draw implements engine.Scene.
func (p *preview) Draw(canvas *ebiten.Image) { p.Table.Draw(canvas) }
