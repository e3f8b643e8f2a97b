// Package referee stands between a mode's rules and whoever plays them. It asks
// each seat for its move, records the game, plays it back, keeps it for later and
// decides whether it counts. It has no clock, and draws nothing.
package referee

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
)

// Setup is all that is fixed before the first move.
type Setup struct {
	Game    string            `json:"game"`
	Mode    string            `json:"mode"`
	Seed    uint64            `json:"seed,string"`
	Options map[string]string `json:"options,omitempty"` // the values' IDs
	Seats   []*Person         `json:"seats,omitempty"`   // of a mode with a lobby; nil is the computer
	Level   string            `json:"level,omitempty"`
	Brought []byte            `json:"brought,omitempty"` // the file of a level that a player brought
	Name    string            `json:"name,omitempty"`    // and that file's name, to show
}

// Person is someone on a seat, and the device and set of keys that they steer with.
type Person struct {
	Name   string `json:"name"`
	Device int    `json:"device"`
	Keys   int    `json:"keys"`
}

// Score is what a game is worth if it ends now. A Value of 0 stays off the tables.
type Score struct {
	Value int64 `json:"value"`
	Tie   int64 `json:"tie,omitempty"`   // settles equal values; more is better
	Reach int   `json:"reach,omitempty"` // a second figure to show, such as the screen reached
}

// Rules is a mode, as the referee sees it: its state S, a seat's move M, and the
// events E of a step. The same setup and moves must give the same game for ever.
type Rules[S any, M comparable, E any] struct {
	// Version goes into each replay. Once a mode is released, a change to what a
	// move does is a new mode; a replay of another version is refused.
	Version int
	// New refuses a setup that makes no sense, since a replay may hold anything.
	New func(Setup) (S, error)
	// Movers lists the seats that move in the next step. Without it there is one seat.
	Movers func(S) []int
	// Step makes one move for each of them. It refuses an illegal one, and then changes nothing.
	Step  func(S, []M) (E, error)
	Over  func(S) bool
	Score func(S) Score

	Notation Notation[M]
	// Limit is the most moves in a game, which ends there.
	Limit int
	// Ground spells out all that a new state's level holds. A replay carries its checksum.
	Ground func(S) string
	// Computer plays any seat that nobody sits on. It must look only at what a person there could see.
	Computer func(state S, setup Setup, seat int) Seat[M]
	// Whole refuses the replay of a game that was not played to its end.
	Whole bool
}

// Seat is a person's device, a computer or a tape.
type Seat[M comparable] interface{ Move() M }

// Mover makes a seat of a function.
type Mover[M comparable] func() M

// Move implements Seat.
func (move Mover[M]) Move() M { return move() }

// Thinker is a seat that can do its thinking ahead, a little in each tick.
type Thinker interface{ Think(steps int) (spent int) }

// Begin starts a match.
func (r *Rules[S, M, E]) Begin(setup Setup) (*Match[S, M, E], error) {
	state, err := r.New(setup)
	if err != nil {
		return nil, err
	}
	m := &Match[S, M, E]{State: state, Setup: setup, rules: r, seats: map[int]Seat[M]{}}
	if r.Ground != nil {
		m.checksum = checksum([]byte(r.Ground(state)))
	}
	return m, nil
}

func checksum(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

// Watch starts a match in which a replay makes every move. Beside a match that is
// being played, that is a ghost.
func (r *Rules[S, M, E]) Watch(replay *Replay) (*Match[S, M, E], error) {
	if replay.Rules != r.Version {
		return nil, fmt.Errorf("it was played by version %d of the rules, and this Coverdisk has version %d", replay.Rules, r.Version)
	}
	tape, err := r.Notation.Parse(replay.Moves, r.Limit)
	if err != nil {
		return nil, err
	}
	m, err := r.Begin(replay.Setup)
	if err != nil {
		return nil, err
	}
	// Format 1 has no checksum.
	if replay.Checksum != "" && replay.Checksum != m.checksum {
		return nil, errors.New("it was played on a level that differs from this Coverdisk's")
	}
	m.playback = &playback[M]{runs: tape}
	return m, nil
}

// Resume plays a replay through, and leaves the seats free for the game to go on.
func (r *Rules[S, M, E]) Resume(replay *Replay) (*Match[S, M, E], error) {
	m, err := r.Watch(replay)
	for err == nil && !m.playback.spent() {
		_, err = m.step()
	}
	if err != nil {
		return nil, err
	}
	m.playback = nil
	return m, nil
}

// Judge is a replay's score, from playing it through.
func (r *Rules[S, M, E]) Judge(replay *Replay) (Score, error) {
	m, err := r.Resume(replay)
	switch {
	case err != nil:
		return Score{}, err
	case r.Whole && !m.Over():
		return Score{}, errors.New("the moves stop before the end of the game")
	}
	return m.Score(), nil
}

// Stars is a stage's score: its stars, and then the fewest of what it counts, such as steps.
func Stars(stars [3]bool, spent int) Score {
	score := Score{Tie: -int64(spent)}
	for _, won := range stars {
		if won {
			score.Value++
		}
	}
	return score
}

// CheckSeats refuses seats that a mode with so many, and so many sets of keys, could not have.
func (s Setup) CheckSeats(seats, keySets int) error {
	if len(s.Seats) != seats || slices.ContainsFunc(s.Seats, func(p *Person) bool { return p != nil && (p.Device < 0 || p.Keys < 0 || p.Keys >= keySets) }) {
		return fmt.Errorf("the %d seats make no sense", seats)
	}
	return nil
}
