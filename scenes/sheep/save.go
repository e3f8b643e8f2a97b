package sheep

import (
	"errors"
	"fmt"
	"slices"

	"coverdisk/engine/replay"
	"coverdisk/engine/store"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/fuzzy"
)

// save is what a profile keeps between games.
type save struct {
	Flock  battle.Flock   `json:"flock"` // where the next Set Up finds the sheep
	Habits fuzzy.Habits   `json:"habits"`
	Game   *replay.Replay `json:"game,omitempty"` // one in progress
}

var saveFile = store.File[save]{
	Name: "save.json", Version: 1,
	Default: func() save { return save{Flock: battle.OpeningFlock()} },
	Check: func(s *save) error {
		if s.Habits.Along < 0 || s.Habits.Touching < 0 || s.Habits.Inland < 0 {
			return errors.New("a habit is negative")
		}
		if s.Game != nil {
			if _, _, err := restore(s.Game); err != nil {
				return err
			}
		}
		return s.Flock.Validate()
	},
}

// record writes a game down. Its level is the flock.
func record(game *battle.Game, against opponent) *replay.Replay {
	return &replay.Replay{
		Game: "sheep", Seed: game.Seed(), Options: map[string]string{"opponent": against.String()},
		Level: game.Sheep().String(), Moves: game.Moves(),
	}
}

// restore plays a record back through the rules.
func restore(r *replay.Replay) (*battle.Game, opponent, error) {
	against := slices.Index(opponentNames, r.Options["opponent"])
	if against < 0 {
		return nil, 0, fmt.Errorf("there is no opponent called %q", r.Options["opponent"])
	}
	flock, err := battle.ParseFlock(r.Level)
	if err != nil {
		return nil, 0, err
	}
	game, err := battle.Replay(r.Seed, flock, r.Moves)
	return game, opponent(against), err
}

// score is the player's shots in a game that they won, and otherwise 0.
func score(r *replay.Replay) (int64, error) {
	game, _, err := restore(r)
	if err != nil {
		return 0, err
	}
	if winner, over := game.Winner(); over && winner == battle.Player {
		return int64(game.Tally(battle.Player).Shots), nil
	}
	return 0, nil
}
