// Package hunt is a round of YaBoing II: the balls, the pointer and the clock.
// A seed and the pointer's place in each tick decide it.
package hunt

import (
	"image"
	"math"

	"coverdisk/scenes/yaboing/calc"
)

const (
	second = 60
	// Warning is for how many ticks before the end the pointer changes.
	Warning = 5 * second

	launchEvery = 36
	mostBalls   = 11
	clearance   = 70 * Fine // between a new ball and the pointer
)

// MedalScores earn bronze, silver and gold. They are set from the computer
// player's rounds.
var MedalScores = [...]uint32{100_000, 500_000_000, 4_000_000_000}

// Screen is where a recorded pointer can be. In play it keeps to the Field, but a mouse once could leave it.
var Screen = image.Rect(0, 0, 640, 360)

// Round is one hunt.
type Round struct {
	Stack calc.Stack
	Sky
	Pointer image.Point
	Lifted  bool // in the last move
	Left    int  // ticks
	Length  int
}

// New starts a round of 40 to 45 seconds.
func New(seed uint64) *Round {
	r := &Round{Sky: NewSky(seed)}
	r.Length = 40*second + r.tokens.IntN(5*second+1)
	r.Left = r.Length
	return r
}

// NewPractice starts a round with no end, in which only offered balls appear
// until Release.
func NewPractice(seed uint64) *Round {
	r := New(seed)
	r.Left, r.wait = math.MaxInt32, math.MaxInt32
	return r
}

// Offer sets a ball hovering, well away from the pointer.
func (r *Round) Offer(token calc.Token) {
	ball := r.newBall(token)
	ball.Gait, ball.stay = Hovering, math.MaxInt32
	for ball.at == (image.Point{}) || length(ball.at.Sub(r.Pointer.Mul(Fine))) < clearance {
		ball.at = image.Pt(80+r.places.IntN(Field.Dx()-160), 130+r.places.IntN(130)).Mul(Fine)
	}
	r.Balls = append(r.Balls, ball)
}

// Release lets a practice round's balls fly as in any other.
func (r *Round) Release() { r.wait = 0 }

// Over reports whether the time is up.
func (r *Round) Over() bool { return r.Left == 0 }

// Score is the top entry.
func (r *Round) Score() uint32 { return r.Stack.Top().Value }

// Catch is a ball that was touched, and what it did.
type Catch struct {
	Ball          Ball
	Before, After calc.Stack
	Effect        calc.Effect
}

// Move is the pointer's place in one tick. A lifted pointer got there without
// touching anything on the way, as at the start and after a pause.
type Move struct {
	To     image.Point
	Lifted bool
	Act    Act
}

// Act is what a button does. The original has none.
type Act int

const (
	Bat Act = iota + 1
	Undo
	GiveUp
)

// Feed enters a ball into a calculator.
func (b Ball) Feed(stack *calc.Stack) Catch {
	c := Catch{Ball: b, Before: *stack}
	c.After, c.Effect = stack.Enter(b.Token, b.hidden)
	*stack = c.After
	return c
}

// Step plays one tick, and returns its catches in the order that the pointer met them.
func (r *Round) Step(move Move) []Catch {
	if r.Over() {
		return nil
	}
	from := r.Pointer
	r.Pointer, r.Lifted = move.To, move.Lifted
	if move.Lifted {
		from = move.To
	}
	r.Left--

	for i := range r.Balls {
		r.Balls[i].Move(r.Pointer)
	}
	met := Met(r.Balls, from, r.Pointer)
	var catches []Catch
	for _, i := range met {
		catches = append(catches, r.Balls[i].Feed(&r.Stack))
	}
	r.Renew(met, r.Pointer)
	return catches
}
