package logic

import (
	"math"
	"math/rand/v2"
)

const (
	second = 60
	// Lives is how many a game starts with.
	Lives = 3
)

// Game is a game against the clock. Between deals it is not Running, and waits
// for Begin.
type Game struct {
	Rows          Rows
	Deal          Deal
	Running       bool
	Score         uint32
	Lives, Solved int
	Made          int // moves on this deal
	Left, Allowed int // ticks

	seed  uint64
	deals uint64
	lost  bool // the last deal cost a life
	moves int
}

// NewGame makes a game whose rows have so many bits.
func NewGame(seed uint64, bits int) *Game {
	return &Game{Rows: Rows{Bits: bits}, Lives: Lives, seed: seed}
}

// mostMoves bounds the work of checking a replay.
const mostMoves = 20_000

// Over reports whether the last life is gone, or the last move made.
func (g *Game) Over() bool { return g.Lives == 0 || g.moves == mostMoves }

// Dealer returns the work of finding the next deal, which may run on another
// goroutine while the game is shown.
func (g *Game) Dealer() func() Deal {
	luck, rows, par := rand.New(rand.NewPCG(g.seed, g.deals)), g.Rows, ParFor(g.Rows.Bits, g.Solved)
	if g.lost {
		return func() Deal { return Redeal(luck, rows.Bits, rows.Three, par) }
	}
	return func() Deal { return NewDeal(luck, rows.Bits, par) }
}

// Begin starts the clock on a deal. The time grows with par, and tightens with
// every deal solved, so that each game ends.
func (g *Game) Begin(deal Deal) {
	g.Deal, g.Rows, g.Made, g.Running = deal, deal.Rows, 0, true
	g.Allowed = (12 + 7*deal.Par() + deal.Bits) * second * max(100-3*g.Solved, 10) / 100
	g.Left = g.Allowed
	g.deals++
}

// Tick runs the clock, and reports whether that cost a life.
func (g *Game) Tick() (timeUp bool) {
	if !g.Running {
		return false
	}
	if g.Left--; g.Left == 0 {
		g.Lives--
		g.Running, g.lost = false, true
	}
	return g.Left == 0
}

// Points is what solving a deal earns.
type Points struct{ ForMoves, ForTime int }

// Apply makes a move. Solving in par earns 100 for each move of par, and less
// by the share of moves wasted; the time left adds up to half as much again.
func (g *Game) Apply(op Op) (points Points, solved bool) {
	if !g.Running {
		return points, false
	}
	g.moves++
	g.Made++
	if g.Rows = g.Rows.After(op); !g.Rows.Solved() {
		return points, false
	}
	par := g.Deal.Par()
	points = Points{100 * par * par / g.Made, 50 * par * g.Left / g.Allowed}
	g.Score = uint32(min(uint64(g.Score)+uint64(points.ForMoves+points.ForTime), math.MaxUint32))
	g.Solved++
	g.Running, g.lost = false, false
	return points, true
}
