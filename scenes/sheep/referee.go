package sheep

import (
	"fmt"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/referee"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/fuzzy"
	"coverdisk/scenes/shell"
)

// game is a battle, and who the wolves are. A setup's level is the flock.
type game struct {
	*battle.Game
	against opponent
}

type match = referee.Match[game, battle.Square, battle.Shot]

var refereed = shell.Refereed[game, battle.Square, battle.Shot]{
	Rules: &referee.Rules[game, battle.Square, battle.Shot]{
		Version: 1, New: newGame, Over: game.Over, Score: score, Limit: 2 * battle.Size * battle.Size,
		Movers: func(g game) []int { return []int{int(g.Turn())} },
		Step: func(g game, squares []battle.Square) (battle.Shot, error) {
			shot := g.Shoot(squares[0])
			if !shot.Outcome.Counts() {
				return shot, fmt.Errorf("%v was shot before", shot.Square)
			}
			return shot, nil
		},
		Notation: referee.Words(battle.Square.String, func(word string) (battle.Square, bool) {
			square, err := battle.ParseSquare(word)
			return square, err == nil
		}),
		Ground: func(g game) string { return g.Wolves().String() },
		Computer: func(g game, _ referee.Setup, seat int) referee.Seat[battle.Square] {
			return referee.Mover[battle.Square](func() battle.Square { return think(fuzzy.Fuzzy{}, g.Game, battle.Side(seat)).Shot })
		},
	},
	Play: newPlay, Show: newShow, HeadStart: 30,
	Demo: func(seed uint64) referee.Setup {
		return referee.Setup{Level: battle.RandomFlock(rand.New(rand.NewPCG(seed, seed))).String()}
	},
}

func newGame(setup referee.Setup) (game, error) {
	chosen, err := engine.Choices(setup, opponentOption)
	if err != nil {
		return game{}, err
	}
	flock, err := battle.ParseFlock(setup.Level)
	if err != nil {
		return game{}, err
	}
	started, err := battle.NewGame(setup.Seed, flock)
	return game{started, opponent(chosen[opponentOption])}, err
}

// score is the player's shots in a game that they won, and then the sheep that are left.
func score(g game) referee.Score {
	if winner, over := g.Winner(); !over || winner != battle.Player {
		return referee.Score{}
	}
	sheep := g.View(battle.Computer)
	return referee.Score{Value: int64(g.Tally(battle.Player).Shots), Tie: int64(sheep.Survivors()), Reach: sheep.Survivors()}
}

// show is a replay or the preview, shot by shot.
type show struct{ *stage }

func newShow(ctx *engine.Context, m *match) engine.Playback {
	s := show{newStage(ctx, m.State.against, m.State.Sheep())}
	s.begin(m)
	s.showcase = !m.Taped()
	if m.Taped() {
		s.say("A replay against " + s.against.String() + ".")
	} else {
		s.say("Who will be found first?")
	}
	return s
}

func (s show) Update() {
	s.update()
	if !s.match.Over() && s.tick-s.lastAt >= s.pause() {
		s.land(s.match.Step())
	}
}

func (s show) Over() bool { return s.match.Over() && s.tick-s.lastAt > endingDelay }

func (s show) Draw(dst *ebiten.Image) { s.view().draw(dst, s.stage) }
