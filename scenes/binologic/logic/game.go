package logic

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

const (
	second = 60
	// Lives is how many a game starts with.
	Lives = 3
	stop  = "Stop"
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

	seed   uint64
	deals  uint64
	lost   bool // the last deal cost a life
	waited int
	moves  []string
}

// NewGame makes a game whose rows have so many bits.
func NewGame(seed uint64, bits int) *Game {
	return &Game{Rows: Rows{Bits: bits}, Lives: Lives, seed: seed}
}

// Over reports whether the last life is gone.
func (g *Game) Over() bool { return g.Lives == 0 }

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
	g.waited++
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
	g.note(op.String())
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

// Stop ends the game with the score that it has.
func (g *Game) Stop() {
	g.note(stop)
	g.Lives, g.Running = 0, false
}

func (g *Game) note(what string) {
	g.moves, g.waited = append(g.moves, strconv.Itoa(g.waited)+":"+what), 0
}

// Moves writes the game down, each move after the ticks that the clock ran
// before it: "95:Rol 12:Xor 300:Stop".
func (g *Game) Moves() []string { return g.moves }

// Move is a move of a recorded game.
type Move struct {
	Wait int
	Op   Op
	Stop bool
}

// mostMoves bounds the work of checking a replay.
const mostMoves = 20_000

// ParseMoves reads what Moves wrote.
func ParseMoves(words []string) ([]Move, error) {
	if len(words) > mostMoves {
		return nil, fmt.Errorf("there are more than %d moves", mostMoves)
	}
	moves := make([]Move, len(words))
	for i, word := range words {
		ticks, name, _ := strings.Cut(word, ":")
		wait, err := strconv.Atoi(ticks)
		op := slices.Index(opNames[:], name)
		if err != nil || wait < 0 || op < 0 && name != stop {
			return nil, fmt.Errorf("move %d, %.20q, is not a wait and an operation", i+1, word)
		}
		moves[i] = Move{wait, Op(op), name == stop}
	}
	return moves, nil
}

// Due reports whether a recorded move's moment has come.
func (g *Game) Due(move Move) bool { return g.waited >= move.Wait && (g.Running || move.Stop) }

// Replay plays a recorded game to its end.
func Replay(seed uint64, bits int, words []string) (*Game, error) {
	if !slices.Contains(Widths, bits) {
		return nil, fmt.Errorf("rows cannot have %d bits", bits)
	}
	moves, err := ParseMoves(words)
	g := NewGame(seed, bits)
	for err == nil && !g.Over() {
		switch due := len(moves) > 0 && g.Due(moves[0]); {
		case due && moves[0].Stop:
			g.Stop()
			moves = moves[1:]
		case due:
			g.Apply(moves[0].Op)
			moves = moves[1:]
		case g.Running:
			g.Tick()
		default:
			g.Begin(g.Dealer()())
		}
	}
	if err == nil && len(moves) > 0 {
		err = fmt.Errorf("move %d comes after the end of the game", len(words)-len(moves)+1)
	}
	return g, err
}
