package duel

import (
	"math/rand/v2"

	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hand"
	"coverdisk/scenes/yaboing/hunt"
)

// Habits are how a computer duels.
type Habits struct {
	Tool  hand.Tool
	Doze  int     // ticks in every four seconds for which it stands still
	Bats  int     // in a hundred of its chances to bat junk
	Eager float64 // what an = is worth to it when it leads, in bits
}

var (
	// Dozy naps and never bats.
	Dozy = Habits{Tool: hand.Arrows, Doze: 110, Eager: 2}
	// Spiteful would rather throw junk than cash in.
	Spiteful = Habits{Tool: hand.Gamepad, Doze: 45, Bats: 100, Eager: 1}
	// Steady does a bit of everything.
	Steady = Habits{Tool: hand.Gamepad, Doze: 20, Bats: 30, Eager: 10}
	// Sharp pounces on the = as soon as it leads.
	Sharp = Habits{Tool: hand.Mouse, Bats: 70, Eager: 30}
)

// Rival is the computer on a seat. It sees the balls as late as a person does.
type Rival struct {
	Habits
	duel *Duel
	seat int
	hand *hand.Player
	luck *rand.Rand
}

// NewRival seats one.
func NewRival(d *Duel, seat int, habits Habits, seed uint64) *Rival {
	seed = seed*Seats + uint64(seat)
	r := &Rival{Habits: habits, duel: d, seat: seat, hand: hand.New(seed, habits.Tool), luck: rand.New(rand.NewPCG(seed, 5))}
	r.hand.From(d.Sides[seat].Pointer)
	return r
}

// Dozing reports whether such a rival is napping now.
func (h Habits) Dozing(d *Duel) bool { return d.Break == 0 && d.Left%(4*second) > 4*second-h.Doze }

// Move implements referee.Seat.
func (r *Rival) Move() hunt.Move {
	d, side := r.duel, r.duel.Sides[r.seat]
	r.hand.Eager = -1
	if d.Leader() == r.seat {
		r.hand.Eager = r.Eager
	}
	move := r.hand.Move(&hunt.Round{Sky: hunt.Sky{Balls: d.Balls}, Stack: side.Stack, Left: d.Left})
	if r.Dozing(d) {
		r.hand.From(side.Pointer)
		return hunt.Move{To: side.Pointer}
	}
	const glance = 8 // ticks between its chances
	if d.Left%glance == 0 && side.Rest == 0 && r.junkNear() && r.luck.IntN(100) < r.Bats {
		move.Act = hunt.Bat
	}
	return move
}

func (r *Rival) junkNear() bool {
	for _, ball := range r.hand.Seen() {
		junk := hunt.GaitOf(ball.Token) == hunt.Lurking || ball.Token == calc.Minus || ball.Gait == hunt.Batted
		if junk && !r.duel.Owns(r.seat, ball) && r.hand.Gap(ball) < Reach {
			return true
		}
	}
	return false
}
