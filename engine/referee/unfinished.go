package referee

import (
	"errors"
	"regexp"
	"slices"

	"coverdisk/engine/store"
)

// Unfinished is a game that can be gone on with.
type Unfinished struct {
	Ticket
	Made   int     `json:"made"` // moves
	Score  Score   `json:"score"`
	Replay *Replay `json:"replay"`
	// Brought names the file that holds the level, which is written only once.
	Brought string `json:"brought,omitempty"`
}

// A mode has a list of them, the latest last, since two windows may each leave one.
func unfinishedFile(mode string) store.File[[]Unfinished] {
	return store.File[[]Unfinished]{Name: "unfinished-" + mode + ".json", Version: 1, Check: func(games *[]Unfinished) error {
		for _, game := range *games {
			if game.Replay == nil || game.ID == "" || game.Brought != "" && !broughtName.MatchString(game.Brought) {
				return errors.New("a game is incomplete")
			}
		}
		return nil
	}}
}

var broughtName = regexp.MustCompile(`^brought-[0-9a-f]+\.txt$`)

// storeBrought names the file that it writes, if there is a level. One of many megabytes takes frames.
func storeBrought(saves store.Folder, level []byte) string {
	if level == nil {
		return ""
	}
	name := "brought-" + checksum(level) + ".txt"
	saves.Write(name, level)
	return name
}

// Unfinished finds a mode's latest such game: of a day's challenge, or with no day of any other kind.
func (l Ledger) Unfinished(mode, day string) (Unfinished, bool) {
	for _, game := range slices.Backward(unfinishedFile(mode).Load(l.Saves())) {
		if game.Day == day {
			return game, true
		}
	}
	return Unfinished{}, false
}

// Fetch is an unfinished game's whole replay.
func (l Ledger) Fetch(game Unfinished) *Replay {
	replay := *game.Replay
	if game.Brought != "" {
		replay.Brought, _ = l.Saves().Read(game.Brought) // the rules refuse a missing level
	}
	return &replay
}

// GiveUp forgets an unfinished game. Any score that it had reached stays on its table.
func (l Ledger) GiveUp(mode string, game Unfinished) { l.shelve(mode, game.ID, game.Made, nil) }

// shelve puts a game in the place of its earlier self, in the background. If another
// window has gone on with that, both stay. Past days' challenges make way for a new one.
func (l Ledger) shelve(mode, id string, made int, latest func() Unfinished) {
	saves := l.Saves()
	unfinishedFile(mode).Merge(saves, func(games *[]Unfinished) {
		before, kept := *games, []Unfinished{}
		if latest != nil {
			kept = append(kept, latest())
		}
		*games = append(slices.DeleteFunc(slices.Clone(before), func(game Unfinished) bool {
			return game.ID == id && game.Made == made || latest != nil && game.Day != "" && game.Day < kept[0].Day
		}), kept...)
		for _, old := range before {
			if old.Brought != "" && !slices.ContainsFunc(*games, func(game Unfinished) bool { return game.Brought == old.Brought }) {
				saves.Remove(old.Brought)
			}
		}
	})
}
