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
	"coverdisk/scenes/garbage/view"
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

const gaveUp = "The solver gave up: it has used all its memory. The level may still be solvable."

// spareCores leaves one to the window.
func spareCores() solver.Options { return solver.Options{Cores: runtime.GOMAXPROCS(0) - 1} }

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
func (a *adviser) askHint(s *sitting) {
	s.settle()
	switch {
	case s.banner != nil:
	case a.job != nil:
		s.changed()
		s.note, s.Cue = "The search was stopped.", ui.CueBack
	case a.run != nil:
		line, _ := s.At().Clone().Perform(a.run[:1])
		a.pushed(s, a.run[0])
		s.walk(errand{moves: line.Dirs()})
	case a.retreat != nil:
		s.Game.Rewind(len(*a.retreat))
		s.changed()
		s.ShowLeap(view.CueReturn)
		s.note = "The level can be finished from here."
	default:
		a.think(s, false)
	}
}

// pushed keeps the rest of a hint in view while the player follows it.
func (a *adviser) pushed(s *sitting, push sokoban.Push) {
	run := a.run
	s.changed()
	if len(run) > 1 && run[0] == push {
		a.run = run[1:]
	}
}

func (a *adviser) askSolution(s *sitting) {
	s.settle()
	if s.banner == nil {
		a.think(s, true)
	}
}

func (a *adviser) think(s *sitting, whole bool) {
	s.changed()
	board, line, positions := s.Level.Board, slices.Clone(s.Game.Line()), new(atomic.Int64)
	best, _ := board.Solution(string(s.record().Best()))
	known := []sokoban.Line{a.found, s.Par}
	if s.Par == nil {
		known = append(known, best)
	}
	a.whole, a.asked, a.positions = whole, line, positions
	a.job = job.Go(func(work job.Work) (hint.Advice, error) {
		opt := spareCores()
		opt.Positions = positions
		return hint.Advise(work, board, line, known, opt), nil
	})
}

func (a *adviser) collect(s *sitting) {
	if a.job == nil || len(s.errand.moves) > 0 || !a.job.Done() {
		return
	}
	advice, _ := a.job.Result()
	a.job, s.Cue = nil, view.CueStuck
	switch {
	case advice.Verdict < solver.Unsolvable:
		s.note = gaveUp
		return
	case advice.Verdict == solver.Unsolvable && advice.Keep < 0:
		s.note = "This level cannot be solved, even from its start."
		return
	case advice.Verdict == solver.Unsolvable:
		a.retreat, a.found = new(a.asked[:advice.Keep]), slices.Concat(a.asked[:advice.Keep], advice.Onward)
		s.note = "No longer solvable. Undoing " + ui.Count(a.asked[advice.Keep:].Pushes(), "push", "pushes") + " will mend that."
	default:
		// The collector may have walked on while the solver thought.
		a.found = slices.Concat(a.asked, advice.Onward)
		onward, _ := hint.Follow(s.At(), []sokoban.Line{a.found})
		a.run, s.Cue = hint.Run(s.At(), onward), view.CueHint
		s.note = "Follow the arrow. From here it takes " + ui.Count(onward.Pushes(), "push", "pushes") + "."
		s.Camera.Follow(s.At().Point(a.run[0].Box))
		if a.whole {
			s.changed()
			s.errand = errand{moves: onward.Dirs(), pace: max(1.0/view.StepTicks, float64(len(onward))/(40*engine.TicksPerSecond)), show: true}
		}
	}
	s.attempt.Hinted = true
}
