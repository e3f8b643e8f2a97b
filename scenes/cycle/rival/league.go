package rival

import (
	"slices"

	"coverdisk/scenes/cycle/surge"
)

// Rival is someone to beat.
type Rival struct {
	Name  string
	Habit Habit
	Skill Skill
}

// Bout is a rung of the League's ladder.
type Bout struct {
	ID     string
	Rivals []Rival
	Arenas []string
	Goal   int
	Par    int // seconds of riding, from the win in the game's testdata
}

// Ladder is the League, from the bottom up.
var Ladder = []Bout{
	{"pip", []Rival{{"Pip", Flee, Skill{40, 14, 30, 2, 40}}}, []string{"Paddock", "Bollards"}, 3, 34},
	{"moss", []Rival{{"Moss", Hug, Skill{32, 11, 50, 3, 100}}}, []string{"Rails", "Cloister"}, 4, 49},
	{"razor", []Rival{{"Razor", Cut, Skill{27, 11, 60, 4, 90}}}, []string{"Stitches", "Anvil"}, 4, 43},
	{"echo", []Rival{{"Echo", Mimic, Skill{19, 9, 80, 5, 250}}}, []string{"Mirror", "Prism"}, 5, 48},
	{"zip", []Rival{{"Zip", Dart, Skill{16, 8, 120, 6, 700}}}, []string{"Dragstrip", "Pinball"}, 5, 57},
	{"tock", []Rival{{"Tock", Circle, Skill{16, 8, 120, 5, 500}}}, []string{"Locks", "Clockwork"}, 5, 63},
	{"ram", []Rival{{"Ram", Charge, Skill{14, 7, 120, 5, 600}}}, []string{"Foundry", "Stampede"}, 5, 36},
	{"vesper", []Rival{{"Vesper", Claim, Skill{14, 8, 150, 5, 600}}}, []string{"Mire", "Web"}, 5, 56},
	{"twins", []Rival{{"Sol", Cut, Skill{21, 9, 80, 4, 200}}, {"Luna", Claim, Skill{21, 9, 80, 4, 200}}}, []string{"Crown", "Eclipse"}, 5, 55},
}

// Rung finds a bout's place on the ladder, or returns -1.
func Rung(id string) int { return slices.IndexFunc(Ladder, func(b Bout) bool { return b.ID == id }) }

// Terms is what the bout is ridden with. The challenger has the first seat.
func (b Bout) Terms(seed uint64) surge.Terms {
	return surge.Terms{Riders: 1 + len(b.Rivals), Goal: b.Goal, Arenas: surge.Named(b.Arenas...), RimFrom: 8 * surge.Second, Teamed: true, Seed: seed}
}

// Practised is a person who knows the game: a quarter of a second to react, and seven turns a second at most.
var Practised = Skill{Lag: 15, Hands: 8, Sight: 150, Care: 5, Lapse: 400}

// Pilot rides a seat of the bout. On the challenger's it is a Practised one.
func (b Bout) Pilot(m *surge.Match, seat int) *Pilot {
	if seat == 0 {
		return New(m, seat, Cut, Practised)
	}
	return New(m, seat, b.Rivals[seat-1].Habit, b.Rivals[seat-1].Skill)
}

// Strengths are the skills of Surge's Rookie, Racer and Ace.
var Strengths = []Skill{{30, 12, 40, 3, 100}, {18, 8, 120, 6, 400}, {10, 5, 250, 4, 2000}}

// SeatHabits are those of Surge's computers, by seat.
var SeatHabits = []Habit{Cut, Charge, Cut}

// RungOf is the rung on which a match of the League is ridden. No two share an arena.
func RungOf(m *surge.Match) int {
	return slices.IndexFunc(Ladder, func(b Bout) bool { return b.Arenas[0] == m.Arenas[0].Name })
}

// A win has a second star if it loses no more than Spare rounds, and a third if it is also within par.
const Spare, MostStars = 1, 3

// Stars rates a match that the challenger has won.
func (b Bout) Stars(m *surge.Match) int {
	switch {
	case m.Wins[1] > Spare:
		return 1
	case m.Seconds() > b.Par:
		return 2
	}
	return MostStars
}
