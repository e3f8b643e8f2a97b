package garbage

import (
	"slices"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/shell"
)

// play is the scene in which levels are played.
type play struct {
	*table
	ctx      *engine.Context
	records  saves.Records
	snapshot saves.Snapshot
	attempts map[string]saves.Attempt
	listened int // ticks since this level opened or a page closed: older holds are not for it
	unsaved  int // ticks since the first change that is not yet on the disk

	keypad  keypad
	pointer pointer
	errand  errand
	adviser adviser
	paste   *job.Job[pasted]
	copy    *job.Job[string]

	hinted bool
	banner []string // set while the level stands solved
	note   string   // the answer to the player's last request
	off    bool
}

func newPlay(ctx *engine.Context) *play {
	p := &play{ctx: ctx, records: saves.LoadRecords(ctx.Saves())}
	p.keypad.keys = caseKeys(p)
	return p
}

func caseKeys(p *play) []calcKey {
	return []calcKey{
		{label: "Undo", action: actUndo, repeat: true, off: func() bool { return !p.game.CanUndo() }},
		{label: "Redo", action: actRedo, repeat: true, off: func() bool { return !p.game.CanRedo() }},
		{label: "Reset", action: actReset},
		{label: "Hint", action: actHint},
		{label: "Levels", action: actLevels},
		{label: "Watch", action: actWatch, off: func() bool { return p.records[p.key()].Best() == "" }},
		{label: "Store", action: actStore},
		{label: "Return", action: actReturn},
		{label: "Zoom", action: actZoom, off: func() bool { return classic(p.ctx) }},
		{label: "Prev", action: actPrevious, repeat: true, off: func() bool { return p.neighbour(-1) < 0 }},
		{label: "Next", action: actNext, repeat: true, off: func() bool { return p.neighbour(1) < 0 }},
		{label: "Off", action: actOff},
	}
}

// Mode implements engine.Mannered.
func (p *play) Manner() engine.Manner { return engine.Manner{Playing: true, Still: p.off} }

// Return implements engine.Returner.
func (p *play) Return() { p.listened = 0 }

// Menu implements engine.Menued. It holds what a pad has no button left for.
func (p *play) Menu() []engine.Entry {
	return []engine.Entry{
		{Label: "Choose a level", Tip: "Also opens other people's levels.", Do: p.chooseLevel},
		{Option: viewOption},
		{Label: "More…", Tip: "Solutions, the clipboard, zoom and the off key.", Do: p.more},
	}
}

func (p *play) more() {
	entries := []engine.Entry{
		{Label: "Undo a push", Do: func() { p.settle(); p.changed(); p.undoPush() }},
		{Label: "Watch your best", Tip: "The one with the fewest pushes.", Do: p.watchBest},
	}
	if r := p.records[p.key()]; r.FewestMoves != r.FewestPushes {
		entries = append(entries, engine.Entry{Label: "Watch your fewest moves", Do: func() { p.watch(r.FewestMoves) }})
	}
	p.ctx.Push(shell.Menu(p.ctx, "More", append(entries,
		engine.Entry{Label: "Play a solution", Tip: "The solver finishes the level from here.", Do: p.askSolution},
		engine.Entry{Label: "Copy moves", Tip: "As LURD. With no moves made, your best solution.", Do: p.copyMoves},
		engine.Entry{Label: "Copy board", Do: p.copyBoard},
		engine.Entry{Label: "Paste", Tip: "Moves as LURD, a board or a whole collection.", Do: p.startPaste},
		engine.Entry{Label: "Zoom", Do: p.zoom},
		engine.Entry{Option: warningOption},
		engine.Entry{Label: "Switch off", Tip: "Blanks the display without leaving the game.", Do: p.switchOff},
		engine.Entry{Label: "Boss key", Tip: "Saves and quits at once.", Do: p.ctx.Host.Quit},
	)...))
}

// Update implements engine.Scene.
func (p *play) Update() {
	in := p.ctx.In
	p.listened++
	p.keypad.update(p.ctx)
	hintBar(p.ctx).Update(&p.ctx.Env, p.hints()...)
	if p.off {
		if in.Pressed(actOff) || in.Pressed(actPick) || in.Pressed(input.Click) {
			p.off = false
			p.ctx.Sound.Play(cueOn)
		}
		return
	}
	p.runErrand()
	p.finish()
	if !p.command() {
		if p.banner != nil {
			p.celebrate()
		} else {
			p.steer()
		}
	}
	p.finish()
	p.look()
	p.collectAdvice()
	p.collectClipboard()
	p.autosave()
	p.update(viewportOf(p.ctx))
}

// command carries out the first command that was asked for, if any was.
func (p *play) command() bool {
	in := p.ctx.In
	// A command that alters the position cuts short whatever was under way.
	for _, c := range []struct {
		asked, alters bool
		do            func()
	}{
		{p.repeats(actUndo, p.game.CanUndo()), true, func() { p.undo() }},
		{p.repeats(actRedo, p.game.CanRedo()), true, func() { p.redo() }},
		{p.repeats(actUndoPush, p.game.CanUndo()), true, p.undoPush},
		{in.Pressed(actReset), true, func() { p.leapt(p.game.Reset(), cueReset) }},
		{in.Pressed(actReturn), true, func() { p.leapt(p.game.Return(), cueReturn) }},
		{in.Pressed(actStore), false, p.takeSnapshot},
		{p.levelKey(actNext, '+'), false, func() { p.turnTo(p.neighbour(1)) }},
		{p.levelKey(actPrevious, '-'), false, func() { p.turnTo(p.neighbour(-1)) }},
		{in.Pressed(actHint), false, p.askHint},
		{in.Pressed(actSolve), false, p.askSolution},
		{in.Pressed(actLevels), false, p.chooseLevel},
		{in.Pressed(actWatch), false, p.watchBest},
		{in.Pressed(actZoom), false, p.zoom},
		{in.Pressed(actView), false, p.switchView},
		{in.Pressed(actCopyMoves), false, p.copyMoves},
		{in.Pressed(actCopyBoard), false, p.copyBoard},
		{in.Pressed(actPaste), false, p.startPaste},
		{in.Pressed(actOff), false, p.switchOff},
	} {
		if !c.asked {
			continue
		}
		if c.alters {
			if p.pointer.busy() && in.Pressed(actUndo) {
				p.pointer = pointer{} // first, Undo puts down what was picked
				p.ctx.Sound.Play(ui.CueBack)
				return true
			}
			p.errand = errand{}
			p.changed()
		}
		c.do()
		return true
	}
	return false
}

// repeats is a held action, which falls silent when it has run out.
func (p *play) repeats(action input.Action, possible bool) bool {
	held := p.ctx.In.HeldFor(action)
	return held == 0 || possible && held < p.listened && input.Repeats(held)
}

// levelKey also takes the sign itself, wherever the keyboard's layout has it.
func (p *play) levelKey(action input.Action, sign rune) bool {
	in := p.ctx.In
	if typed := in.Typed(); slices.Contains(typed, '+') || slices.Contains(typed, '-') {
		if _, rebound := p.ctx.Settings().Bindings[p.ctx.Game.ID][action]; !rebound && !in.Held(actNext) && !in.Held(actPrevious) {
			return slices.Contains(typed, sign)
		}
	}
	return in.Repeated(action)
}

// changed forgets what was worked out for the position before.
func (p *play) changed() {
	p.adviser.forget()
	p.pointer, p.note, p.unsaved = pointer{}, "", max(p.unsaved, 1)
}

func (p *play) undoPush() {
	for pushes := p.at().Pushes(); p.undo() && p.at().Pushes() == pushes && p.game.CanUndo(); {
	}
}

func (p *play) zoom() {
	if classic(p.ctx) {
		p.cue = cueBlocked
		return
	}
	p.camera.zoomOut()
	p.cue = ui.CueToggle
}

func (p *play) switchView() {
	p.ctx.Choose(viewOption, 1-p.ctx.Chosen(viewOption))
	p.cue = ui.CueToggle
}

func (p *play) switchOff() {
	p.settle()
	p.adviser.forget()
	p.off = true
	p.ctx.Sound.Play(cueOff)
	p.save()
}

func (p *play) chooseLevel() {
	p.settle()
	p.ctx.Sound.Play(ui.CueConfirm)
	p.ctx.Push(newPicker(p))
}

func (p *play) watchBest() { p.watch(p.records[p.key()].Best()) }

func (p *play) watch(solution saves.Solution) {
	line, ok := p.level.Board.Solution(string(solution))
	if !ok {
		p.note, p.cue = "There is nothing to watch until you have cleared this level.", cueBlocked
		return
	}
	p.ctx.Push(newWatch(p.ctx, p.set, p.level.Number-1, line, p.records[p.key()]))
}
