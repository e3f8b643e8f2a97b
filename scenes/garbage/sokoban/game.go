package sokoban

import "slices"

// Game is a level being played, with everything that can be undone and redone.
type Game struct {
	// Abandoned, if set, is told of a line that Redo will no longer reach.
	Abandoned func(Line)

	at           *Position
	line         Line
	past, future []Change
	snapshot     Line
}

// Change is one thing that Undo takes back: a step, or a leap to another line
// of play, as a reset or a return to the snapshot makes.
type Change struct {
	Step Step
	// Joined marks a step that was asked for together with the one before, as in a drag.
	Joined bool
	// other is the line on the far side of a leap.
	other *Line
}

// Leap reports whether the change is not a single step.
func (c Change) Leap() bool { return c.other != nil }

// NewGame starts b, with the snapshot at its start.
func NewGame(b *Board) *Game { return &Game{at: b.Start()} }

// Position is the present position. It is the game's own: clone it to move it.
func (g *Game) Position() *Position { return g.at }

// Solved reports whether the position is.
func (g *Game) Solved() bool { return g.at.Solved() }

// Line is the steps from the level's start to the present position. It is
// valid until the game next changes.
func (g *Game) Line() Line { return g.line }

// Move makes a step, unless it is blocked or the level is solved. Making the
// step that Redo would make keeps the rest of what can be redone.
func (g *Game) Move(d Dir) (Step, bool) {
	if g.at.Solved() {
		return Step{}, false
	}
	step, ok := g.at.Move(d)
	if !ok {
		return Step{}, false
	}
	change := Change{Step: step}
	if n := len(g.future); n > 0 && g.future[n-1].Step == step && !g.future[n-1].Leap() {
		g.future = g.future[:n-1]
	} else {
		g.dropFuture()
	}
	g.line, g.past = append(g.line, step), append(g.past, change)
	return step, true
}

// Join makes the step that has just been made one with the step before.
func (g *Game) Join() { g.past[len(g.past)-1].Joined = true }

// Midway reports whether the next step that Redo would make is joined to the last.
func (g *Game) Midway() bool { return g.CanRedo() && g.future[len(g.future)-1].Joined }

// Undo takes back the last change.
func (g *Game) Undo() (Change, bool) {
	c, ok := transfer(&g.past, &g.future)
	if c.Leap() {
		g.swap(c.other)
	} else if ok {
		g.at.TakeBack(c.Step)
		g.line = g.line[:len(g.line)-1]
	}
	return c, ok
}

// Redo makes again the change that was last undone.
func (g *Game) Redo() (Change, bool) {
	c, ok := transfer(&g.future, &g.past)
	if c.Leap() {
		g.swap(c.other)
	} else if ok {
		g.at.Move(c.Step.Dir)
		g.line = append(g.line, c.Step)
	}
	return c, ok
}

// CanUndo reports whether Undo has anything to take back.
func (g *Game) CanUndo() bool { return len(g.past) > 0 }

// CanRedo reports whether Redo has anything to make.
func (g *Game) CanRedo() bool { return len(g.future) > 0 }

func transfer(from, to *[]Change) (Change, bool) {
	n := len(*from)
	if n == 0 {
		return Change{}, false
	}
	c := (*from)[n-1]
	*from, *to = (*from)[:n-1], append(*to, c)
	return c, true
}

// swap exchanges the present line of play for another.
func (g *Game) swap(other *Line) {
	g.line, *other = *other, g.line
	g.at = g.at.Start()
	for _, s := range g.line {
		g.at.Move(s.Dir)
	}
}

// Leap goes to the end of a line that is legal from the start, as one change.
// It reports false if the game is there already.
func (g *Game) Leap(to Line) bool {
	if slices.Equal(to, g.line) {
		return false
	}
	other := slices.Clone(to)
	g.dropFuture()
	g.swap(&other)
	g.past = append(g.past, Change{other: &other})
	return true
}

// Rewind goes back to the first steps of the present line: by undoing them, so
// that they can be redone, or else by a leap.
func (g *Game) Rewind(steps int) {
	for len(g.line) > steps && !g.past[len(g.past)-1].Leap() {
		g.Undo()
	}
	g.Leap(g.line[:steps])
}

// Follow goes so many steps along a line that is legal from the start, and leaves
// the rest of it to Redo.
func (g *Game) Follow(line Line, steps int) {
	g.Rewind(g.line.Shared(line))
	for _, step := range line[len(g.line):] {
		g.Move(step.Dir)
	}
	g.Rewind(steps)
}

// Reset returns to the level's start and leaves the snapshot alone.
func (g *Game) Reset() bool { return g.Leap(nil) }

// TakeSnapshot remembers the present position for Return.
func (g *Game) TakeSnapshot() { g.snapshot = slices.Clone(g.line) }

// Snapshot is the line that leads to the snapshot.
func (g *Game) Snapshot() Line { return g.snapshot }

// Return goes back to the snapshot.
func (g *Game) Return() bool { return g.Leap(g.snapshot) }
