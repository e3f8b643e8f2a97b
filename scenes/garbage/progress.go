package garbage

import (
	"fmt"
	"slices"

	"coverdisk/engine"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/sokoban"
)

// start opens straight onto the save, as the original does.
func start(ctx *engine.Context) engine.Scene {
	p := newPlay(ctx)
	saved := saves.LoadGame(ctx.Saves())
	p.attempts = saved.Attempts
	library := saves.Library(ctx.Saves())
	i := slices.IndexFunc(library, func(e saves.Entry) bool { return e.ID == saved.Since.Set })
	if i < 0 {
		p.resume(ownSet(), saved)
		ctx.Then(ctx.Introduce)
		return p
	}
	return fetch(ctx, library[i], func(set *saves.Set, err error) {
		if err != nil {
			ctx.Notify(fmt.Sprintf("Cannot open %s: %v.", library[i].Title, err))
			set = ownSet()
		}
		p.resume(set, saved)
		ctx.Push(p)
	})
}

// open plays a set that the player brought: from the save if that is in it, and
// otherwise from its first unsolved level.
func (p *play) open(set *saves.Set) {
	saved := saves.LoadGame(p.ctx.Saves())
	if p.attempts = saved.Attempts; saved.Since.Set == set.ID {
		p.resume(set, saved)
	} else {
		p.enter(set, firstUnsolved(set, p.records))
	}
}

func firstUnsolved(set *saves.Set, records saves.Records) int {
	if i := slices.IndexFunc(set.Keys, func(key string) bool { return key != "" && records[key].Best() == "" }); i >= 0 {
		return i
	}
	return firstUnsolved(set, nil)
}

// resume goes to a snapshot, and on through the moves made since.
func (p *play) resume(set *saves.Set, saved saves.Play) {
	snapshot := saved.Since
	index := snapshot.Level - 1
	if snapshot.Set != set.ID || index >= len(set.Levels) || set.Levels[index].Board == nil {
		p.enter(set, firstUnsolved(set, nil))
		return
	}
	board := set.Levels[index].Board
	kept := legal(board, snapshot.Moves)
	if len(kept) != len(snapshot.Moves) {
		p.ctx.Saves().SetAside("gc.data", fmt.Errorf("move %d is blocked", len(kept)+1))
		p.enter(set, firstUnsolved(set, nil))
		return
	}
	line := legal(board, saved.Moves)
	if len(line) == 0 && len(kept) == 0 {
		p.enter(set, index)
		return
	}
	p.seat(set, index, sokoban.Resume(board, kept, line))
}

// enter opens a level at its start. Redo brings back what was left unfinished on it.
func (p *play) enter(set *saves.Set, index int) {
	if p.table != nil {
		p.settle()
		p.keepAttempt()
	}
	game := sokoban.NewGame(set.Levels[index].Board)
	earlier := game.Leap(legal(set.Levels[index].Board, p.attempts[set.Keys[index]].Moves))
	game.Undo()
	p.seat(set, index, game)
	if p.cue = cueLevel; earlier {
		p.note = "Redo brings back your unfinished attempt."
	}
}

func (p *play) seat(set *saves.Set, index int, game *sokoban.Game) {
	p.table = newTable(p.ctx, set, index, game)
	p.camera.update(viewportOf(p.ctx), p.at().Board, p.at().Point(p.at().Collector))
	p.changed()
	p.adviser.found, p.errand, p.banner, p.listened = nil, errand{}, nil, 0
	p.hinted = p.attempts[p.key()].Hinted
	p.writeSnapshot()
}

// neighbour is the index of the nearest playable level in a direction, or -1.
func (p *play) neighbour(step int) int {
	for i := p.level.Number - 1 + step; 0 <= i && i < len(p.set.Levels); i += step {
		if p.set.Levels[i].Board != nil {
			return i
		}
	}
	return -1
}

func (p *play) turnTo(index int) {
	if index >= 0 {
		p.enter(p.set, index)
	} else if p.ctx.In.Pressed(actNext) || p.ctx.In.Pressed(actPrevious) {
		p.cue = cueBlocked
	}
}

func (p *play) takeSnapshot() {
	if p.settle(); p.banner != nil {
		return
	}
	p.game.TakeSnapshot()
	p.writeSnapshot()
	p.cue, p.note = cueSnapshot, "Snapshot taken. Return comes back here."
}

func (p *play) writeSnapshot() {
	p.snapshot = saves.Snapshot{Set: p.set.ID, Level: p.level.Number, Moves: p.game.Snapshot().String()}
	saves.SaveSnapshot(p.ctx.Saves(), p.snapshot)
	p.save()
}

// keepAttempt notes the present line. A level that was only looked at keeps the
// attempt that Redo offers.
func (p *play) keepAttempt() {
	attempt := saves.Attempt{Moves: p.game.Line().String(), Hinted: p.hinted}
	if attempt.Moves == "" && !p.game.CanUndo() && p.game.CanRedo() {
		attempt.Moves = p.attempts[p.key()].Moves
	}
	if p.attempts[p.key()] = attempt; attempt == (saves.Attempt{}) || p.at().Solved() {
		delete(p.attempts, p.key())
	}
}

func (p *play) save() {
	p.keepAttempt()
	saves.SavePlay(p.ctx.Saves(), saves.Play{Since: p.snapshot, Moves: p.game.Line().String(), Attempts: p.attempts})
	p.unsaved = 0
}

// autosave bounds what a power cut can cost.
func (p *play) autosave() {
	if p.unsaved > 0 {
		if p.unsaved++; p.unsaved > 5*engine.TicksPerSecond {
			p.save()
		}
	}
}

// Leave implements engine.Leaver. Leaving during the fanfare still opens the next level.
func (p *play) Leave() {
	p.settle()
	p.adviser.forget()
	if p.banner != nil && p.neighbour(1) >= 0 {
		p.enter(p.set, p.neighbour(1))
	}
	p.save()
}

// legal is as much of stored LURD as can be played from the start of a board.
func legal(b *sokoban.Board, lurd string) sokoban.Line {
	moves, _ := sokoban.ParseLURD(lurd)
	line, _ := b.Start().Play(moves)
	return line
}
