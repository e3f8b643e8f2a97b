package garbage

import (
	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/view"
)

// sitting is one level while it is being played: each change to its game, shown
// on its table.
type sitting struct {
	*view.Table
	spot
	Game    *sokoban.Game
	ctx     *engine.Context
	attempt saves.Attempt // its moves are in the game

	pointer pointer
	errand  errand
	adviser adviser

	banner []string // set while the level stands solved
	note   string   // the answer to the player's last request
}

// errand is moves that the collector makes by itself.
type errand struct {
	moves []sokoban.Dir
	pace  float64 // moves a tick
	due   float64
	// show marks a solution that is being shown. Input stops that where it is,
	// but completes any other errand at once.
	show bool
}

// changed forgets what was worked out for the position before.
func (s *sitting) changed() {
	s.adviser.forget()
	s.pointer, s.note = pointer{}, ""
}

// move makes a step that is shown over so many ticks.
func (s *sitting) move(d sokoban.Dir, ticks int) (sokoban.Step, bool) {
	step, ok := s.Game.Move(d)
	if ok {
		s.ShowStep(step, ticks)
	} else {
		s.ShowBlocked(d)
	}
	return step, ok
}

// leapt shows a jump to another position, if there was one.
func (s *sitting) leapt(ok bool, cue string) {
	s.Cue = view.CueBlocked
	if ok {
		s.ShowLeap(cue)
	}
}

func (s *sitting) undo() {
	change, ok := s.Game.Undo()
	s.Cue = view.CueBlocked
	if ok {
		s.ShowChange(change, view.CueUndo)
	}
}

func (s *sitting) redo() {
	change, ok := s.Game.Redo()
	s.Cue = view.CueBlocked
	if ok {
		s.ShowChange(change, view.CueRedo)
	} else if len(s.attempt.Earlier) > 0 {
		s.note = "Your earlier attempts are under More… in the pause menu."
	}
}

func (s *sitting) undoPush() {
	pushes := s.At().Pushes()
	s.undo()
	for s.At().Pushes() == pushes && s.Game.CanUndo() {
		s.undo()
	}
}

func (s *sitting) takeSnapshot() {
	s.settle()
	if s.banner == nil {
		s.Game.TakeSnapshot()
		s.keep()
		s.career.mark(s, s.Game.Snapshot())
		s.Cue, s.note = view.CueSnapshot, "Snapshot taken. Return comes back here."
	}
}

// keep stores the attempt, if it has changed.
func (s *sitting) keep() { s.career.journal.Keep(s.key(), s.attempt.After(s.Game)) }

// send starts an errand that pushes.
func (s *sitting) send(moves []sokoban.Dir) {
	s.changed()
	s.walk(moves)
}

// walk starts an errand, which takes a second at most.
func (s *sitting) walk(moves []sokoban.Dir) {
	s.errand = errand{moves: moves, pace: max(1.0/4, float64(len(moves))/engine.TicksPerSecond), due: 1}
	s.runErrand()
}

func (s *sitting) runErrand() {
	e := &s.errand
	for ; len(e.moves) > 0 && e.due >= 1; e.due, e.moves = e.due-1, e.moves[1:] {
		s.move(e.moves[0], max(gfx.Round(1/e.pace), 1))
	}
	e.due += e.pace
	if len(e.moves) == 0 {
		*e = errand{}
	}
}

// settle ends the errand, so that the position is the one the player means.
func (s *sitting) settle() {
	if !s.errand.show {
		s.errand.due = float64(len(s.errand.moves))
		s.runErrand()
	}
	s.errand = errand{}
	s.finish()
}

// finish records a solution in the tick that it is completed, however it was.
func (s *sitting) finish() {
	switch {
	case !s.At().Solved():
		s.banner = nil
	case s.banner == nil:
		s.banner, s.errand = s.career.clear(s), errand{}
		s.changed()
	}
}

// lastSolved is this level, unless it is untouched and another has just been cleared.
func (s *sitting) lastSolved() spot {
	if s.record().Best() == "" && !s.Game.CanUndo() && s.career.cleared.set != nil {
		return s.career.cleared
	}
	return s.spot
}
