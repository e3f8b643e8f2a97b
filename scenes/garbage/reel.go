package garbage

import (
	"coverdisk/engine"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/view"
)

// reel shows any place on any line of a level, and changes no game.
type reel struct {
	*view.Table
	game *sokoban.Game
}

func newReel(ctx *engine.Context, set *saves.Set, index int) reel {
	game := sokoban.NewGame(set.Levels[index].Board)
	return reel{view.NewTable(ctx, set, index, game), game}
}

// wind goes to the end of a line. A single step is shown over so many ticks.
func (r reel) wind(to sokoban.Line, ticks int) {
	shared := r.game.Line().Shared(to)
	back, on := len(r.game.Line())-shared, to[shared:]
	var undone sokoban.Change
	for range back {
		undone, _ = r.game.Undo()
	}
	for _, step := range on {
		r.game.Move(step.Dir)
	}
	switch {
	case back == 0 && len(on) == 1:
		r.ShowStep(on[0], ticks)
	case back == 1 && len(on) == 0:
		r.ShowChange(undone, view.CueUndo)
	case back+len(on) > 0:
		r.ShowCut()
	}
}
