package store

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
)

// TableLength is how many scores a table keeps.
const TableLength = 10

// Score is one line of a high-score table.
type Score struct {
	Name    string `json:"name"`
	Profile int    `json:"profile,omitempty"` // whose it is, whatever name it is signed with
	Value   int64  `json:"value"`
	Tie     int64  `json:"tie,omitempty"`   // settles equal values; more is better
	Reach   int    `json:"reach,omitempty"` // a second figure, such as the screen reached
	Date    string `json:"date"`
	Slow    bool   `json:"slow,omitempty"`    // played at less than full speed
	Replay  string `json:"replay,omitempty"`  // a file in the replays folder
	Sitting string `json:"sitting,omitempty"` // the game, which may go on to a higher score

	Detail string `json:"detail,omitempty"` // format 1 had Reach in words, such as "screen 7"
}

// Scores is a game's tables by their IDs, each best first.
type Scores map[string][]Score

// ScoresFile holds one game's tables.
func ScoresFile(game string) File[Scores] {
	return File[Scores]{Name: "scores/" + game + ".json", Version: 2, Upgrade: func(scores *Scores, _ int) {
		for _, table := range *scores {
			for i, score := range table {
				table[i].Reach, _ = strconv.Atoi(figure.FindString(score.Detail)) // 0 without one
				table[i].Detail = ""
			}
		}
	}}
}

var figure = regexp.MustCompile(`\d+`)

// Add enters a score and returns its place from 0, or -1 if it is not good
// enough. Of equal scores the earlier stands higher.
func (s *Scores) Add(table string, score Score, fewestWins bool) int {
	list := (*s)[table]
	place := slices.IndexFunc(list, func(other Score) bool {
		order := cmp.Compare(score.Value, other.Value)
		if fewestWins {
			order = -order
		}
		return cmp.Or(order, cmp.Compare(score.Tie, other.Tie)) > 0
	})
	if place < 0 {
		place = len(list)
	}
	if place >= TableLength {
		return -1
	}
	list = slices.Insert(list, place, score)
	Put(s, table, list[:min(len(list), TableLength)])
	return place
}
