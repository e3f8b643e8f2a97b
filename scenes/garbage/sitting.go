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
	begun bool
	// show marks a solution that is being shown. Input stops that where it is,
	// but completes any other errand at once.
	show bool
	// whole marks a drag or a click, which one Undo takes back.
	whole bool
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

func (s *sitting) undo() { s.travel(s.Game.Undo, view.CueUndo, s.Game.Midway) }

func (s *sitting) redo() {
	if !s.Game.CanRedo() && len(s.attempt.Earlier) > 0 {
		s.note = "Your earlier attempts are on the timeline."
	}
	s.travel(s.Game.Redo, view.CueRedo, s.Game.Midway)
}

func (s *sitting) undoPush() {
	pushes := s.At().Pushes()
	s.travel(s.Game.Undo, view.CueUndo, func() bool { return s.At().Pushes() == pushes })
}

// travel undoes or redoes once, and again while there is more to do.
func (s *sitting) travel(once func() (sokoban.Change, bool), cue string, more func() bool) {
	change, ok := once()
	if !ok {
		s.Cue = view.CueBlocked
		return
	}
	s.ShowChange(change, cue)
	for more() {
		change, ok = once()
		if !ok {
			return
		}
		s.ShowChange(change, cue)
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
func (s *sitting) send(e errand) {
	s.changed()
	s.walk(e)
}

// playFromStart resets the level, and sends the collector through some moves.
func (s *sitting) playFromStart(moves []sokoban.Dir) {
	s.Game.Reset()
	s.ShowLeap(view.CueReset)
	s.finish()
	s.send(errand{moves: moves})
}

// walk starts an errand, which takes a second at most.
func (s *sitting) walk(e errand) {
	e.pace, e.due = max(1.0/4, float64(len(e.moves))/engine.TicksPerSecond), 1
	s.errand = e
	s.runErrand()
}

func (s *sitting) runErrand() {
	e := &s.errand
	for ; len(e.moves) > 0 && e.due >= 1; e.due, e.moves = e.due-1, e.moves[1:] {
		_, moved := s.move(e.moves[0], max(gfx.Round(1/e.pace), 1))
		if moved && e.begun && e.whole {
			s.Game.Join()
		}
		e.begun = true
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
