package battle

import (
	"math/rand/v2"
	"slices"
)

// Side is one of the two who shoot.
type Side uint8

// The player hides the sheep, and the computer the wolves.
const (
	Player Side = iota
	Computer
)

// Other returns the opponent.
func (s Side) Other() Side { return 1 - s }

// Shot is a move and what came of it.
type Shot struct {
	Side    Side
	Square  Square
	Outcome Outcome
	Animal  int  // whom a Hit or a Kill struck; a player may be told only of a Kill's
	Won     bool // it found the last animal
}

// wolfStream keeps the wolves' places apart from all else drawn from a game's seed.
const wolfStream = 0x776F6C66

// Game is a battle from Okay onwards.
type Game struct {
	seed    uint64
	targets [2]*Field // by the side that shoots at them
	shots   []Shot
	turn    Side
}

// NewGame hides the wolves as the seed decides. It refuses an illegal flock.
func NewGame(seed uint64, sheep Flock) (*Game, error) {
	if err := sheep.Validate(); err != nil {
		return nil, err
	}
	wolves := RandomFlock(rand.New(rand.NewPCG(seed, wolfStream)))
	return &Game{seed: seed, targets: [2]*Field{Player: NewField(wolves), Computer: NewField(sheep)}}, nil
}

// Between starts a game on two fields that are ready.
func Between(sheep, wolves *Field) *Game {
	return &Game{targets: [2]*Field{Player: wolves, Computer: sheep}}
}

// Shoot fires for the side whose turn it is.
func (g *Game) Shoot(s Square) Shot {
	shot := Shot{Side: g.Turn(), Square: s}
	if g.Over() {
		return shot
	}
	target := g.targets[shot.Side]
	shot.Outcome, shot.Animal = target.Shoot(s)
	if shot.Outcome.Counts() {
		shot.Won = target.view.Survivors() == 0
		g.shots, g.turn = append(g.shots, shot), g.turn.Other()
	}
	return shot
}

// Turn returns who shoots next: the player first, then each in turn.
func (g *Game) Turn() Side { return g.turn }

// Again gives the turn back to the side that has just shot.
func (g *Game) Again() { g.turn = g.turn.Other() }

// Target returns the field that a side shoots at.
func (g *Game) Target(side Side) *Field { return g.targets[side] }

// Over reports whether a side has found all five animals.
func (g *Game) Over() bool { return len(g.shots) > 0 && g.shots[len(g.shots)-1].Won }

// Winner returns the side that has won, if one has.
func (g *Game) Winner() (side Side, ok bool) {
	if !g.Over() {
		return Player, false
	}
	return g.Turn().Other(), true
}

// Seed returns the seed that placed the wolves.
func (g *Game) Seed() uint64 { return g.seed }

// Sheep returns the player's flock.
func (g *Game) Sheep() Flock { return g.targets[Computer].flock }

// Wolves returns the computer's animals, for showing the survivors at the end.
func (g *Game) Wolves() Flock { return g.targets[Player].flock }

// View returns what a side knows about the grid that it shoots at.
func (g *Game) View(side Side) View { return g.targets[side].View() }

// Shots returns both sides' shots so far, in order.
func (g *Game) Shots() []Shot { return slices.Clone(g.shots) }

// Tally sums up one side's shooting.
type Tally struct{ Shots, Hits int }

// Accuracy returns the hits as a rounded percentage of the shots.
func (t Tally) Accuracy() int {
	if t.Shots == 0 {
		return 0
	}
	return (100*t.Hits + t.Shots/2) / t.Shots
}

// Tally counts a side's shots and hits.
func (g *Game) Tally(side Side) Tally {
	var t Tally
	for _, shot := range g.shots {
		if shot.Side != side {
			continue
		}
		t.Shots++
		if shot.Outcome != Miss {
			t.Hits++
		}
	}
	return t
}
