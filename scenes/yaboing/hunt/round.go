// Package hunt is a round of YaBoing II: the balls, the pointer and the clock.
// A seed and the pointer's place in each tick decide it.
package hunt

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"coverdisk/scenes/yaboing/calc"
)

const (
	second = 60
	// Warning is for how many ticks before the end the pointer changes.
	Warning = 5 * second

	launchEvery = 36
	mostBalls   = 11
	clearance   = 70 * fine // between a new ball and the pointer
)

// MedalScores earn bronze, silver and gold. They are set from the computer
// player's rounds.
var MedalScores = [...]uint32{100_000, 500_000_000, 4_000_000_000}

// Screen is where the pointer can be.
var Screen = image.Rect(0, 0, 640, 360)

// bag is dealt out in a random order, again and again, so that no round is
// short of what a large score needs.
var bag = []calc.Token{
	calc.Times, calc.Times, calc.Times, calc.Mystery, calc.Mystery, 9,
	1, 2, 3, 4, 5, 6, 7, 8,
	calc.Plus, calc.Minus, calc.Swap,
	0, 0, calc.Divide, calc.Pop, calc.Pop,
}

// Round is one hunt.
type Round struct {
	Stack   calc.Stack
	Balls   []Ball
	Pointer image.Point
	Lifted  bool // in the last move
	Left    int  // ticks
	Length  int

	// The tokens have a random source of their own, so that a seed offers
	// everyone the same ones, however they play.
	tokens, places *rand.Rand
	coming         []calc.Token
	launched, wait int
}

// New starts a round of 40 to 45 seconds.
func New(seed uint64) *Round {
	r := &Round{tokens: rand.New(rand.NewPCG(seed, 1)), places: rand.New(rand.NewPCG(seed, 2))}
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
	for ball.at == (image.Point{}) || length(ball.at.Sub(r.Pointer.Mul(fine))) < clearance {
		ball.at = image.Pt(80+r.places.IntN(Field.Dx()-160), 130+r.places.IntN(130)).Mul(fine)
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

	var catches []Catch
	along := map[int]int{}
	for i := range r.Balls {
		ball := &r.Balls[i]
		ball.move(r.Pointer)
		if when, ok := ball.touched(from, r.Pointer); ok {
			catches, along[ball.ID] = append(catches, Catch{Ball: *ball}), when
		}
	}
	r.Balls = slices.DeleteFunc(r.Balls, func(b Ball) bool { _, caught := along[b.ID]; return caught || b.gone() })
	slices.SortStableFunc(catches, func(a, b Catch) int { return along[a.Ball.ID] - along[b.Ball.ID] })
	for i := range catches {
		c := &catches[i]
		c.Before = r.Stack
		c.After, c.Effect = r.Stack.Enter(c.Ball.Token, c.Ball.hidden)
		r.Stack = c.After
	}
	if r.wait--; r.wait < 0 && len(r.Balls) < mostBalls {
		r.launch()
	}
	return catches
}

func (r *Round) newBall(token calc.Token) Ball {
	r.launched++
	return Ball{ID: r.launched, Token: token, Gait: GaitOf(token), hidden: 10 + r.tokens.Uint32N(90)}
}

// launch sends the next ball in from the left or the right.
func (r *Round) launch() {
	if len(r.coming) == 0 {
		r.coming = slices.Clone(bag)
		r.tokens.Shuffle(len(bag), func(i, j int) { r.coming[i], r.coming[j] = r.coming[j], r.coming[i] })
	}
	ball, between := r.newBall(r.coming[0]), func(low, high int) int { return low + r.places.IntN(high-low+1) }
	r.coming = r.coming[1:]
	// The first few come quickly, to fill the screen.
	r.wait = min(r.launched*6, launchEvery)

	ball.lane = between(Field.Min.Y+70, Field.Max.Y-70) * fine
	ball.at = image.Pt((Field.Min.X-Radius)*fine, ball.lane+between(-50, 50)*fine)
	switch ball.Gait {
	case Bouncing:
		ball.speed, ball.stay = image.Pt(between(fine, 7*fine/4), 0), 2*second
		ball.at.Y = between(Field.Min.Y+30, Field.Max.Y-140) * fine
	case Gliding:
		ball.speed, ball.stay = image.Pt(between(fine, 3*fine/2), 0), 3*second
	case Darting:
		ball.speed, ball.stay = image.Pt(2*fine, between(-2*fine, 2*fine)), 3*second
	case Lurking:
		ball.speed, ball.stay = image.Pt(lurkMost, 0), 5*second
	}
	mirror := func() { ball.at.X, ball.speed.X = (Field.Min.X+Field.Max.X)*fine-ball.at.X, -ball.speed.X }
	if r.places.IntN(2) == 1 {
		mirror()
	}
	if length(ball.at.Sub(r.Pointer.Mul(fine))) < clearance {
		mirror()
	}
	r.Balls = append(r.Balls, ball)
}
