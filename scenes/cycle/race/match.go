package race

import "coverdisk/engine/steer"

// SingleRound, as a goal, is the original: one round, and no score.
const SingleRound = 0

// Terms is what a match is ridden with.
type Terms struct {
	Goal   int // wins needed
	Arena  int // see ArenaFor
	Ending Ending
	Seed   uint64
}

// Match is rounds, until someone has the wins.
type Match struct {
	Terms
	Round  *Round
	Rounds int // begun
	Wins   [Riders]int
}

// NewMatch begins the first round.
func NewMatch(terms Terms) *Match {
	m := &Match{Terms: terms}
	m.Next()
	return m
}

// Next begins another round, if the last has ended.
func (m *Match) Next() {
	if m.Round == nil || m.Round.Over() {
		m.Round = NewRound(ArenaFor(m.Arena, m.Rounds), m.Ending, m.Seed+uint64(m.Rounds)<<32)
		m.Rounds++
	}
}

// Movers are the seats that turn in the next step, which may be a new round's first.
func (m *Match) Movers() []int {
	if m.Round.Over() {
		return []int{0, 1, 2}
	}
	return m.Round.Riding()
}

// Stride is what came of a step, by seat.
type Stride struct {
	Turns   [Riders]steer.Turn
	Crashed []int
}

// Step takes a turn for each mover. Each rider who comes through a round wins it.
func (m *Match) Step(turns []steer.Turn) (stride Stride, _ error) {
	m.Next()
	for i, seat := range m.Movers() {
		stride.Turns[seat] = turns[i]
	}
	stride.Crashed = m.Round.Step(stride.Turns)
	if m.Round.Over() {
		for _, seat := range m.Round.Riding() {
			m.Wins[seat]++
		}
	}
	return stride, nil
}

// Over reports whether the last round has been ridden.
func (m *Match) Over() bool {
	_, decided := m.Champion()
	return m.Round.Over() && (decided || m.Goal == SingleRound)
}

// Champion is the seat that has reached the goal and leads alone, if any has.
func (m *Match) Champion() (seat int, decided bool) { return Champion(m.Wins, m.Goal) }

// Champion is that for any tally of wins.
func Champion(tally [Riders]int, goal int) (seat int, decided bool) {
	for seat, wins := range tally {
		if wins >= goal && wins > tally[(seat+1)%Riders] && wins > tally[(seat+2)%Riders] {
			return seat, true
		}
	}
	return 0, false
}
