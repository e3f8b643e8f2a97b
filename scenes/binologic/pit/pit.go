// Package pit holds the rules of BinoLogic's wars: targets fall into a pit, and are cleared by matching them.
package pit

import (
	"math"
	"math/rand/v2"
	"slices"

	"coverdisk/engine/referee"
	"coverdisk/scenes/binologic/logic"
	"coverdisk/scenes/binologic/puzzle"
)

const (
	// Bits is how long the rows are: short enough to read at a glance.
	Bits = 6
	// Depth is the most targets that a pit holds.
	Depth = 9
	// ToolLife is the clears after which row 1 is dealt anew.
	ToolLife = 10
	// Longest is the most moves in a war, waits included.
	Longest = 2 * 2 * 60 * 60 * second

	second = 60
	// Wait is a tick without a press.
	Wait = logic.Ops
)

// Notation writes each side's move in each tick.
var Notation = referee.Words(func(move logic.Op) string {
	if move == Wait {
		return "."
	}
	return move.String()
}, func(word string) (logic.Op, bool) {
	if word == "." {
		return Wait, true
	}
	return logic.Named(word)
})

// Target is a row in a pit.
type Target struct {
	ID    int
	Value uint16
	Sent  bool // by the rival
}

// Side is one machine and its pit.
type Side struct {
	Rows            logic.Rows
	Pit             []Target // the lowest first
	Made            int      // moves since the last clear
	Cleared, Streak int      // the streak is of clears at par
	Score           int
	Due             int // ticks until the next target falls

	pars    [1 << Bits]int // from the last clear
	dropped int
	luck    rand.PCG
}

// Par is the fewest moves from the last clear to a target.
func (s *Side) Par(t Target) int { return s.pars[t.Value] }

// Full reports whether the pit has overflowed.
func (s *Side) Full() bool { return len(s.Pit) > Depth }

// Interval is the ticks between two targets, which shrinks with each.
func (s *Side) Interval() int { return 9 * second * 25 / (25 + s.dropped) }

func (s *Side) draw(n int) int { return int(s.luck.Uint64() >> 33 % uint64(n)) }

// survey finds the par of every value, and reports whether they can all be reached.
func (s *Side) survey() bool {
	left := len(s.pars)
	s.pars, s.Made = [1 << Bits]int{}, 0
	_, all := new(puzzle.Machine).Search(puzzle.Position{Rows: s.Rows}, math.MaxInt, func(p puzzle.Position, moves int) bool {
		if s.pars[p.Two] == 0 && (p.Two != s.Rows.Two || moves == 0) {
			s.pars[p.Two], left = moves, left-1
		}
		return left == 0
	})
	return all
}

// retool deals a row 1 that can make any target.
func (s *Side) retool() {
	for reaches := false; !reaches; reaches = s.survey() {
		s.Rows.One = uint16(s.draw(1 << Bits))
	}
}

// drop adds a target of as near a par as there is.
func (s *Side) drop(par int, sent bool) {
	best, least, from := 0, math.MaxInt, s.draw(1<<Bits)
	for n := range 1 << Bits {
		value := (from + 37*n) % (1 << Bits)
		fresh := value != 0 && uint16(value) != s.Rows.Two && !slices.ContainsFunc(s.Pit, func(t Target) bool { return int(t.Value) == value })
		if miss := max(s.pars[value]-par, par-s.pars[value]); fresh && miss < least {
			best, least = value, miss
		}
	}
	s.dropped++
	s.Pit = append(s.Pit, Target{s.dropped, uint16(best), sent})
}

// Event is a side's tick.
type Event struct {
	Move                  logic.Op
	Cleared               *Target
	Place                 int // where that lay
	AtPar, Fell, Retooled bool
}

// War is two sides, or one alone until its pit overflows.
type War struct{ Sides []*Side }

// New starts a war. The sides begin alike.
func New(sides int, seed uint64) *War {
	w := &War{}
	for range sides {
		s := &Side{Rows: logic.Rows{Bits: Bits}, luck: *rand.NewPCG(seed, 0)}
		s.retool()
		for par := range 3 {
			s.drop(1+par, false)
		}
		s.Due = s.Interval()
		w.Sides = append(w.Sides, s)
	}
	return w
}

// Movers are all the sides, in every tick.
func (w *War) Movers() []int { return []int{0, 1}[:len(w.Sides)] }

// Over reports whether a pit has overflowed.
func (w *War) Over() bool { return slices.ContainsFunc(w.Sides, (*Side).Full) }

// Step is a tick. A clear at par sends a hard target to the rival, so long as it took more than one move.
func (w *War) Step(moves []logic.Op) (events [2]Event, _ error) {
	for seat, s := range w.Sides {
		events[seat] = s.press(moves[seat])
	}
	for seat, s := range w.Sides {
		if len(w.Sides) == 2 && events[1-seat].AtPar {
			s.drop(4, true)
			events[seat].Fell = true
		}
		s.Due--
		if s.Due <= 0 || len(s.Pit) == 0 {
			s.drop(2+s.draw(2+s.dropped/20), false)
			s.Due, events[seat].Fell = s.Interval(), true
		}
	}
	return events, nil
}

func (s *Side) press(move logic.Op) Event {
	event := Event{Move: move}
	if move == Wait {
		return event
	}
	s.Rows, s.Made = s.Rows.After(move), s.Made+1
	event.Place = slices.IndexFunc(s.Pit, func(t Target) bool { return t.Value == s.Rows.Two })
	if event.Place < 0 {
		return event
	}
	event.Cleared = new(s.Pit[event.Place])
	par := s.Par(*event.Cleared)
	event.AtPar = s.Made == par && par > 1
	if event.AtPar {
		s.Streak++
	} else if s.Made > par {
		s.Streak = 0
	}
	s.Pit, s.Cleared, s.Score = slices.Delete(s.Pit, event.Place, event.Place+1), s.Cleared+1, s.Score+10*max(par, 1)*(1+min(s.Streak, 9))
	event.Retooled = s.Cleared%ToolLife == 0
	if event.Retooled {
		s.retool()
	} else {
		s.survey()
	}
	return event
}
