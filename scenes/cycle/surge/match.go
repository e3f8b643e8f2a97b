package surge

import (
	"math/rand/v2"

	"coverdisk/engine/steer"
	"coverdisk/scenes/cycle/race"
)

// Terms is what a match is ridden with.
type Terms struct {
	Riders  int     // two or three
	Goal    int     // wins needed
	Arenas  []Arena // round by round, and then from the first again
	RimFrom int     // the tick at which the rim begins to close
	// Teamed sets the first seat against all the others, whose wins go to the second.
	Teamed bool
	Seed   uint64
}

// Match is rounds, until someone has the wins.
type Match struct {
	Terms
	Round  *Round
	Rounds int // begun
	Wins   [race.Riders]int
	Ticks  int // ridden in all
}

// NewMatch begins the first round.
func NewMatch(terms Terms) *Match {
	m := &Match{Terms: terms}
	m.Next()
	return m
}

// RoundOver reports whether the round has ended.
func (m *Match) RoundOver() bool {
	return len(m.Round.Riding()) <= 1 || m.Teamed && m.Round.Riders[0].Crashed
}

// Next begins another round, if the last has ended.
func (m *Match) Next() {
	if m.Round == nil || m.RoundOver() {
		arena := m.Arenas[m.Rounds%len(m.Arenas)]
		m.Round = newRound(arena, m.RimFrom, starts(arena, m.Riders, m.Seed+uint64(m.Rounds)<<32))
		m.Rounds++
	}
}

// starts keeps clear of every part. Two riders start half a turn apart, as the arena is built.
func starts(arena Arena, riders int, seed uint64) []race.Rider {
	grid := race.Arena{}.Grid()
	for _, part := range arena.Parts {
		Fill(&grid, part.Sweep())
	}
	if riders == race.Riders {
		three := race.Starts(&grid, seed)
		return three[:]
	}
	const apart = 40
	for luck := rand.New(rand.NewPCG(seed, 0)); ; {
		one := race.AnyStart(&grid, luck)
		if at := Opposite(one.At.Point()); steer.Distance(at, one.At.Point()) >= apart && grid.Run(one.At, one.Heading) >= apart/2 {
			return []race.Rider{one, {At: race.CellAt(at), Heading: one.Heading.Turned(steer.ToLeft).Turned(steer.ToLeft)}}
		}
	}
}

// Movers are the seats that move in the next step, which may be a new round's first.
func (m *Match) Movers() []int {
	if m.RoundOver() {
		return []int{0, 1, 2}[:m.Riders]
	}
	return m.Round.Riding()
}

// Step takes a move for each mover. All that comes of it can be read from the Round.
func (m *Match) Step(moves []Move) (struct{}, error) {
	m.Next()
	var bySeat [race.Riders]Move
	for i, seat := range m.Round.Riding() {
		bySeat[seat] = moves[i]
	}
	m.Round.step(bySeat)
	m.Ticks++
	if riding := m.Round.Riding(); m.RoundOver() && len(riding) > 0 {
		if m.Teamed {
			riding[0] = min(riding[0], 1)
		}
		m.Wins[riding[0]]++
	}
	return struct{}{}, nil
}

// Over reports whether the last round has been ridden.
func (m *Match) Over() bool {
	_, decided := race.Champion(m.Wins, m.Goal)
	return decided
}

// Seconds is how long has been ridden, rounded up.
func (m *Match) Seconds() int { return (m.Ticks + Second - 1) / Second }
