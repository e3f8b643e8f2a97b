package referee

import (
	"errors"
	"fmt"
	"sync"
)

// Match is one game under way: its state, its seats and its moves so far.
type Match[S any, M comparable, E any] struct {
	State S // only Play and Step make moves in it
	Setup Setup

	rules    *Rules[S, M, E]
	checksum string
	seats    map[int]Seat[M]
	playback *playback[M] // on every seat, if it is a replay
	tape     tape[M]
	asked    []M
}

// Record is a match of any mode.
type Record interface {
	Over() bool
	Score() Score
	Moves() int
	// Snapshot returns the work of writing the game down as it is now, which may
	// run on another goroutine while play goes on.
	Snapshot() func() *Replay
}

// Sit gives a seat to someone, or with nil back to the computer.
func (m *Match[S, M, E]) Sit(seat int, who Seat[M]) { m.seats[seat] = who }

func (m *Match[S, M, E]) seat(n int) Seat[M] {
	if m.playback != nil {
		return m.playback
	}
	if m.seats[n] == nil {
		m.seats[n] = m.rules.Computer(m.State, m.Setup, n)
	}
	return m.seats[n]
}

var solo = []int{0}

func (m *Match[S, M, E]) movers() []int {
	if m.rules.Movers == nil {
		return solo
	}
	return m.rules.Movers(m.State)
}

// Taped reports whether the moves come from a replay.
func (m *Match[S, M, E]) Taped() bool { return m.playback != nil }

// Over reports whether there is no move to come: the game has ended, or its tape.
func (m *Match[S, M, E]) Over() bool { return m.ended() || m.Taped() && m.playback.spent() }

func (m *Match[S, M, E]) ended() bool { return m.rules.Over(m.State) || m.tape.length >= m.rules.Limit }

// Score implements Record.
func (m *Match[S, M, E]) Score() Score { return m.rules.Score(m.State) }

// Moves is how many have been made.
func (m *Match[S, M, E]) Moves() int { return m.tape.length }

// Think lets the computers take turns at so many steps of thought, so that their
// decisions fall in different ticks.
func (m *Match[S, M, E]) Think(steps int) (spent int) {
	if m.Over() {
		return 0
	}
	for _, n := range m.movers() {
		if thinker, ok := m.seat(n).(Thinker); ok {
			spent += thinker.Think(steps - spent)
		}
	}
	return spent
}

// Step asks each seat whose turn it is, and makes their moves. The match must not
// be over. A replay has been judged before it is shown, so an illegal move is a fault.
func (m *Match[S, M, E]) Step() E {
	events, err := m.step()
	if err != nil {
		panic(err)
	}
	return events
}

func (m *Match[S, M, E]) step() (events E, err error) {
	m.asked = m.asked[:0]
	for _, n := range m.movers() {
		if m.Taped() && m.playback.spent() {
			return events, errors.New("the moves stop in the middle of a step")
		}
		m.asked = append(m.asked, m.seat(n).Move())
	}
	return m.Play(m.asked...)
}

// Play is Step with the moves given, for a person who moves when they please.
func (m *Match[S, M, E]) Play(moves ...M) (events E, err error) {
	if m.ended() {
		return events, fmt.Errorf("move %d comes after the end of the game", m.tape.length+1)
	}
	events, err = m.rules.Step(m.State, moves)
	if err != nil {
		return events, fmt.Errorf("move %d: %w", m.tape.length+1, err)
	}
	for _, move := range moves {
		m.tape.add(move, 1)
	}
	return events, nil
}

// Snapshot implements Record.
func (m *Match[S, M, E]) Snapshot() func() *Replay {
	replay, tape := Replay{Setup: m.Setup, Rules: m.rules.Version, Checksum: m.checksum}, m.tape
	return sync.OnceValue(func() *Replay {
		replay.Moves = m.rules.Notation.Write(tape.runs())
		return &replay
	})
}
