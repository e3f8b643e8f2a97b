package garbage

import (
	"slices"

	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/view"
)

// hint also answers for a level that stands solved.
func (p *play) hint() {
	p.settle()
	if p.banner == nil {
		p.adviser.askHint(p.sitting)
		return
	}
	p.ctx.Push(shorten(p, p.spot, solution{tag: "Yours", line: slices.Clone(p.Game.Line()), aided: p.attempt.Hinted}))
}

func (p *play) watchBest() {
	p.settle()
	at := p.lastSolved()
	list := at.solutions()
	if at.record().Best() == "" || len(list) == 0 {
		p.note, p.Cue = "There is nothing to watch until you have cleared this level.", view.CueBlocked
		return
	}
	p.ctx.Push(watch(p, at, list[0]))
}

// takeOver plays on from so many steps along a line of a level.
func (p *play) takeOver(at spot, line sokoban.Line, steps int, aided bool) {
	if at.key() != p.key() {
		p.enter(at.set, at.index)
	}
	p.settle()
	p.changed()
	p.Game.Follow(line, steps)
	p.attempt.Hinted = p.attempt.Hinted || aided
	p.ShowLeap(view.CueReturn)
	p.finish()
	if p.Game.CanRedo() {
		p.note = "Your turn. Redo follows the line."
	}
}

// hintedAt marks the attempt at a level as helped.
func (p *play) hintedAt(at spot) {
	if at.key() == p.key() {
		p.attempt.Hinted = true
		return
	}
	attempt := p.career.journal.Attempt(at.key())
	attempt.Hinted = true
	p.career.journal.Keep(at.key(), attempt)
}
