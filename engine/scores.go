package engine

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"coverdisk/engine/replay"
	"coverdisk/engine/store"
)

// Today is the player's date, as scores and daily disks write it.
func Today() string { return time.Now().Format(time.DateOnly) }

// DailyTable is the table of a day's challenge, which ranks as the game's
// first table does.
func DailyTable(game *Game, day string) Table {
	table := game.Tables[0]
	table.ID, table.Title = "daily-"+day, "Daily disk, "+day
	return table
}

// Placing is where a score went.
type Placing struct {
	Table Table
	Place int // from 0, or -1 off the table
	Score store.Score
}

// Scores reads a table of this game from the disk, best first.
func (c *Context) Scores(table Table) []store.Score {
	return store.ScoresFile(c.Game.ID).Load(c.app.home)[table.ID]
}

// Record enters a score under the playing profile's name, and keeps its replay
// if it earns a place. A daily challenge goes to the day's table.
func (c *Context) Record(table Table, score store.Score, played *replay.Replay) Placing {
	if c.Challenged() && c.challenge.Day != "" {
		table = DailyTable(c.Game, c.challenge.Day)
	}
	score.Name, score.Date, score.Slow = c.Host.Profile().Name, Today(), score.Slow || c.slowed
	placing := Placing{table, -1, score}
	if c.Watched() {
		return placing
	}
	var recording []byte
	if played != nil {
		recording = played.Encode()
		placing.Score.Replay = fmt.Sprintf("%s-%s-%d-%.4x.replay", c.Game.ID, score.Date, score.Value, sha256.Sum256(recording))
	}
	store.ScoresFile(c.Game.ID).Change(c.app.home, func(scores *store.Scores) {
		placing.Place = scores.Add(table.ID, placing.Score, table.FewestWins)
	})
	if placing.Place >= 0 && played != nil {
		c.Replays().Write(placing.Score.Replay, recording)
	}
	return placing
}

// Sign puts another name to a recorded score.
func (c *Context) Sign(placing *Placing, name string) {
	was := placing.Score
	placing.Score.Name = store.TidyName(name)
	store.ScoresFile(c.Game.ID).Change(c.app.home, func(scores *store.Scores) {
		list := (*scores)[placing.Table.ID]
		// Of equal scores the latest stands lowest.
		for i, score := range slices.Backward(list) {
			if score == was {
				list[i] = placing.Score
				return
			}
		}
	})
}

// Replays is the folder of recordings.
func (c *Context) Replays() store.Folder { return c.app.home.Sub("replays") }

// ReplayOf reads a score's recording.
func (c *Context) ReplayOf(score store.Score) (*replay.Replay, error) {
	if filepath.IsLocal(score.Replay) {
		if data, found := c.Replays().Read(score.Replay); found {
			return replay.Decode(data)
		}
	}
	return nil, errors.New("this score has no recording")
}
