// Package saves keeps a profile's GARBAGE: the snapshot, the moves made since,
// the best solutions and the library of other people's levels.
package saves

import (
	"errors"
	"strconv"
	"strings"

	"coverdisk/engine/store"
	"coverdisk/engine/textfile"
)

// OwnLevels is how many levels the game itself has.
const OwnLevels = 50

// Snapshot is the content of gc.data: a level, and the moves that lead to a
// position in it.
type Snapshot struct {
	Set   string `json:"set,omitempty"` // a Set's ID, or empty for the game's own
	Level int    `json:"level"`         // from 1
	Moves string `json:"moves"`         // LURD
}

var snapshotFile = store.File[Snapshot]{
	Name: "gc.data", Version: 1,
	Default: func() Snapshot { return Snapshot{Level: 1} },
	Check: func(s *Snapshot) error {
		if s.Level < 1 || s.Set == "" && s.Level > OwnLevels {
			return errors.New("there is no such level")
		}
		if strings.Trim(s.Moves, "lurdLURD") != "" {
			return errors.New("its moves are not LURD")
		}
		return nil
	},
}

// Attempt is unfinished play on one board.
type Attempt struct {
	Moves  string `json:"moves"`
	Hinted bool   `json:"hinted,omitempty"`
}

// Play is what has happened since the snapshot.
type Play struct {
	// Since is gc.data as it was. If that has changed, play resumes from it instead.
	Since Snapshot `json:"since"`
	Moves string   `json:"moves"` // from the level's start, as LURD
	// Attempts are kept for every level that was left unfinished.
	Attempts map[string]Attempt `json:"attempts"` // by the board's key
}

var playFile = store.File[Play]{Name: "moves.json", Version: 1}

// LoadGame reads gc.data and the moves made since. If gc.data has been changed,
// those are its own moves.
func LoadGame(f store.Folder) (play Play) {
	if play = playFile.Load(f); play.Attempts == nil {
		play.Attempts = map[string]Attempt{}
	}
	// As on the calculator, a bare number selects a level.
	data, _ := f.Read(snapshotFile.Name)
	if n, err := strconv.Atoi(strings.TrimSpace(textfile.Text(data))); err == nil && 1 <= n && n <= OwnLevels {
		f.Remove(snapshotFile.Name) // it has served, and is no damaged file to set aside
		f.Flush()
		play.Since, play.Moves = Snapshot{Level: n}, ""
		return play
	}
	snapshot := snapshotFile.Load(f)
	if _, sound := f.Read(snapshotFile.Name); !sound || snapshot != play.Since {
		play.Since, play.Moves = snapshot, snapshot.Moves
	}
	return play
}

// SaveSnapshot writes gc.data.
func SaveSnapshot(f store.Folder, s Snapshot) { snapshotFile.Save(f, s) }

// SavePlay writes the moves made since.
func SavePlay(f store.Folder, p Play) { playFile.Save(f, p) }
