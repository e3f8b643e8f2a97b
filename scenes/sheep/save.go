package sheep

import (
	"errors"

	"coverdisk/engine"
	"coverdisk/engine/referee"
	"coverdisk/engine/store"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/fuzzy"
	"coverdisk/scenes/shell"
)

// save is what a profile keeps between games.
type save struct {
	Flock  battle.Flock    `json:"flock"` // where the next Set Up finds the sheep
	Habits fuzzy.Habits    `json:"habits"`
	Game   *referee.Replay `json:"game,omitempty"` // one that format 1 left in progress
}

var saveFile = store.File[save]{
	Name: "save.json", Version: 1,
	Default: func() save { return save{Flock: battle.OpeningFlock()} },
	Check: func(s *save) error {
		if s.Habits.Along < 0 || s.Habits.Touching < 0 || s.Habits.Inland < 0 {
			return errors.New("a habit is negative")
		}
		return s.Flock.Validate()
	},
}

// title first hands a game of format 1 to the referee.
func title(ctx *engine.Context) engine.Scene {
	if game := saveFile.Load(ctx.Saves()).Game; game != nil && shell.Inherit(ctx, *game, false) {
		saveFile.Change(ctx.Saves(), func(s *save) { s.Game = nil })
	}
	return shell.Title(ctx)
}
