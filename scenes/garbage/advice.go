package garbage

import (
	"runtime"
	"slices"
	"sync/atomic"

	"coverdisk/engine"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/hint"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/solver"
)

// adviser is the state of hints for the present position.
type adviser struct {
	job       *job.Job[hint.Advice]
	positions *atomic.Int64
	whole     bool           // play the solution as soon as it is found
	asked     sokoban.Line   // the line of play that the job or advice is about
	retreat   *sokoban.Line  // the part of it to go back to, if it is lost
	run       []sokoban.Push // the pushes that are shown
	// found is the last whole solution, so that hints keep to one plan.
	found sokoban.Line
}

// forget drops what was asked about a position that has changed.
func (a *adviser) forget() {
	if a.job != nil {
		a.job.Cancel()
	}
	*a = adviser{found: a.found}
}

func (a *adviser) hints() []ui.Hint {
	switch {
	case a.job != nil:
		return []ui.Hint{ui.Says("Stop thinking", actHint)}
	case a.run != nil:
		return []ui.Hint{ui.Says("Make this push", actHint), ui.Says("Play the whole solution", actSolve)}
	case a.retreat != nil:
		return []ui.Hint{ui.Says("Undo to where it was solvable", actHint)}
	}
	return nil
}

// askHint shows the next push, or acts on the hint that is showing.
func (p *play) askHint() {
	a := &p.adviser
	switch p.settle(); {
	case p.banner != nil:
	case a.job != nil:
		p.changed()
		p.note, p.cue = "The search was stopped.", ui.CueBack
	case a.run != nil:
		line, _ := p.at().Clone().Perform(a.run[:1])
		p.pushed(a.run[0])
		p.walk(line.Dirs())
	case a.retreat != nil:
		p.game.Rewind(len(*a.retreat))
		p.changed()
		p.leapt(true, cueReturn)
		p.note = "The level can be finished from here."
	default:
		p.think(false)
	}
}

// pushed keeps the rest of a hint in view while the player follows it.
func (p *play) pushed(push sokoban.Push) {
	run := p.adviser.run
	if p.changed(); len(run) > 1 && run[0] == push {
		p.adviser.run = run[1:]
	}
}

func (p *play) askSolution() {
	if p.settle(); p.banner == nil {
		p.think(true)
	}
}

func (p *play) think(whole bool) {
	p.changed()
	board, line, positions := p.level.Board, slices.Clone(p.game.Line()), new(atomic.Int64)
	best, _ := board.Solution(string(p.records[p.key()].Best()))
	known := []sokoban.Line{p.adviser.found, p.par}
	if p.par == nil {
		known = append(known, best)
	}
	p.adviser.whole, p.adviser.asked, p.adviser.positions = whole, line, positions
	p.adviser.job = job.Go(func(work job.Work) (hint.Advice, error) {
		// One core is left to the window.
		opt := solver.Options{Cores: runtime.GOMAXPROCS(0) - 1, Positions: positions}
		return hint.Advise(work, board, line, known, opt), nil
	})
}

func (p *play) collectAdvice() {
	a := &p.adviser
	if a.job == nil || len(p.errand.moves) > 0 || !a.job.Done() {
		return
	}
	advice, _ := a.job.Result()
	a.job, p.cue = nil, cueStuck
	switch {
	case advice.Verdict < solver.Unsolvable:
		p.note = "The solver gave up: it has used all its memory. The level may still be solvable."
		return
	case advice.Verdict == solver.Unsolvable && advice.Keep < 0:
		p.note = "This level cannot be solved, even from its start."
		return
	case advice.Verdict == solver.Unsolvable:
		a.retreat, a.found = new(a.asked[:advice.Keep]), slices.Concat(a.asked[:advice.Keep], advice.Onward)
		p.note = "No longer solvable. Undoing " + ui.Count(a.asked[advice.Keep:].Pushes(), "push", "pushes") + " will mend that."
	default:
		// The collector may have walked on while the solver thought.
		a.found = slices.Concat(a.asked, advice.Onward)
		onward, _ := hint.Follow(p.at(), []sokoban.Line{a.found})
		a.run, p.cue = hint.Run(p.at(), onward), cueHint
		p.note = "Follow the arrow. From here it takes " + ui.Count(onward.Pushes(), "push", "pushes") + "."
		p.camera.follow(p.at().Point(a.run[0].Box))
		if a.whole {
			p.changed()
			p.errand = errand{moves: onward.Dirs(), pace: max(1.0/stepTicks, float64(len(onward))/(40*engine.TicksPerSecond)), show: true}
		}
	}
	p.hinted, p.unsaved = true, max(p.unsaved, 1)
}
