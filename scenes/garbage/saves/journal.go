// Package saves keeps a profile's GARBAGE: the snapshot, the attempt at each
// level, the best solutions and the library of other people's levels.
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

type storedJournal struct {
	// Since is gc.data as the program last wrote it.
	Since    Snapshot           `json:"since"`
	Attempts map[string]Attempt `json:"attempts"` // by the board's key
	// Moves are those of the level in play, from version 1.
	Moves string `json:"moves,omitempty"`
}

var journalFile = store.File[storedJournal]{Name: "moves.json", Version: 2, Check: func(j *storedJournal) error {
	if j.Attempts == nil {
		j.Attempts = map[string]Attempt{}
	}
	// Version 1 had no snapshot but gc.data.
	for key, attempt := range j.Attempts {
		if j.Moves != "" && attempt.Moves == j.Moves {
			attempt.Snapshot = j.Since.Moves
			j.Attempts[key] = attempt
		}
	}
	j.Moves = ""
	return nil
}, Default: func() storedJournal { return storedJournal{Attempts: map[string]Attempt{}} }}

// Journal is gc.data and the attempts, as this copy of the program knows them.
// It writes only what this copy changes.
type Journal struct {
	Snapshot Snapshot
	// Replaced is set if gc.data is not as the program left it.
	Replaced bool

	folder   store.Folder
	attempts map[string]Attempt
}

// OpenJournal reads them.
func OpenJournal(f store.Folder) *Journal {
	stored := journalFile.Load(f)
	j := &Journal{folder: f, attempts: stored.Attempts}
	// As on the calculator, a bare number selects a level.
	data, _ := f.Read(snapshotFile.Name)
	if n, err := strconv.Atoi(strings.TrimSpace(textfile.Text(data))); err == nil && 1 <= n && n <= OwnLevels {
		f.Remove(snapshotFile.Name) // it has served, and is no damaged file to set aside
		f.Flush()
		j.Snapshot, j.Replaced = Snapshot{Level: n}, true
		return j
	}
	j.Snapshot = snapshotFile.Load(f)
	_, sound := f.Read(snapshotFile.Name)
	j.Replaced = !sound || j.Snapshot != stored.Since
	return j
}

// SetSnapshotAside is for a gc.data that does not fit its level.
func (j *Journal) SetSnapshotAside(cause error) { j.folder.SetAside(snapshotFile.Name, cause) }

// Mark writes gc.data.
func (j *Journal) Mark(s Snapshot) {
	j.Snapshot, j.Replaced = s, false
	snapshotFile.Save(j.folder, s)
	journalFile.Merge(j.folder, func(stored *storedJournal) { stored.Since = s })
}

// Attempt is the one at a board.
func (j *Journal) Attempt(key string) Attempt { return j.attempts[key] }

// Refresh takes up what another window has done on a board, unless that would
// mean waiting for the disk. Keep loses none of it either way.
func (j *Journal) Refresh(key string) {
	if !j.folder.Busy(journalFile.Name) {
		j.attempts[key] = journalFile.Load(j.folder).Attempts[key]
	}
}

// Keep stores an attempt in the background, if it has changed.
func (j *Journal) Keep(key string, attempt Attempt) {
	base := j.attempts[key]
	if attempt.equal(base) {
		return
	}
	j.attempts[key] = attempt
	journalFile.Merge(j.folder, func(stored *storedJournal) {
		stored.Attempts[key] = attempt.over(base, stored.Attempts[key])
		if stored.Attempts[key].equal(Attempt{}) {
			delete(stored.Attempts, key)
		}
	})
}
