package hunt

import (
	"image"
	"math/rand/v2"
	"slices"

	"coverdisk/scenes/yaboing/calc"
)

// bag is dealt out in a random order, again and again, so that no round is
// short of what a large score needs.
var bag = []calc.Token{
	calc.Times, calc.Times, calc.Times, calc.Mystery, calc.Mystery, 9,
	1, 2, 3, 4, 5, 6, 7, 8,
	calc.Plus, calc.Minus, calc.Swap,
	0, 0, calc.Divide, calc.Pop, calc.Pop,
}

// Sky is the balls in flight, and those to come.
type Sky struct {
	Balls []Ball

	// The tokens have a random source of their own, so that a seed offers
	// everyone the same ones, however they play.
	tokens, places *rand.Rand
	coming         []calc.Token
	launched, wait int
}

// NewSky makes an empty one.
func NewSky(seed uint64) Sky {
	return Sky{tokens: rand.New(rand.NewPCG(seed, 1)), places: rand.New(rand.NewPCG(seed, 2))}
}

// Renew ends a tick. The balls at the caught places go, with any that have left,
// and another may come, clear of the pointers.
func (s *Sky) Renew(caught []int, pointers ...image.Point) {
	kept := s.Balls[:0]
	for i, ball := range s.Balls {
		if !ball.Gone() && !slices.Contains(caught, i) {
			kept = append(kept, ball)
		}
	}
	s.Balls = kept
	s.wait -= len(pointers) // two hunters need twice the balls
	if s.wait < 0 && len(s.Balls) < mostBalls {
		s.launch(pointers)
	}
}

func (s *Sky) newBall(token calc.Token) Ball {
	s.launched++
	return Ball{ID: s.launched, Token: token, Gait: GaitOf(token), hidden: 10 + s.tokens.Uint32N(90)}
}

// launch sends the next ball in from the left or the right.
func (s *Sky) launch(pointers []image.Point) {
	if len(s.coming) == 0 {
		s.coming = slices.Clone(bag)
		s.tokens.Shuffle(len(bag), func(i, j int) { s.coming[i], s.coming[j] = s.coming[j], s.coming[i] })
	}
	ball, between := s.newBall(s.coming[0]), func(low, high int) int { return low + s.places.IntN(high-low+1) }
	s.coming = s.coming[1:]
	// The first few come quickly, to fill the screen.
	s.wait = min(s.launched*6, launchEvery)

	ball.lane = between(Field.Min.Y+70, Field.Max.Y-70) * Fine
	ball.at = image.Pt((Field.Min.X-Radius)*Fine, ball.lane+between(-50, 50)*Fine)
	switch ball.Gait {
	case Bouncing:
		ball.speed, ball.stay = image.Pt(between(Fine, 7*Fine/4), 0), 2*second
		ball.at.Y = between(Field.Min.Y+30, Field.Max.Y-140) * Fine
	case Gliding:
		ball.speed, ball.stay = image.Pt(between(Fine, 3*Fine/2), 0), 3*second
	case Darting:
		ball.speed, ball.stay = image.Pt(2*Fine, between(-2*Fine, 2*Fine)), 3*second
	case Lurking:
		ball.speed, ball.stay = image.Pt(lurkMost, 0), 5*second
	}
	mirror := func() { ball.at.X, ball.speed.X = (Field.Min.X+Field.Max.X)*Fine-ball.at.X, -ball.speed.X }
	if s.places.IntN(2) == 1 {
		mirror()
	}
	if slices.ContainsFunc(pointers, func(p image.Point) bool { return length(ball.at.Sub(p.Mul(Fine))) < clearance }) {
		mirror()
	}
	s.Balls = append(s.Balls, ball)
}
