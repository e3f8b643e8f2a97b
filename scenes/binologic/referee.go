package binologic

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/referee"
	"coverdisk/scenes/binologic/logic"
	"coverdisk/scenes/shell"
)

type match = referee.Match[*logic.Game, logic.Op, logic.Outcome]

var refereed = shell.Refereed[*logic.Game, logic.Op, logic.Outcome]{
	Rules: &referee.Rules[*logic.Game, logic.Op, logic.Outcome]{
		Version: 1, Over: (*logic.Game).Over, Notation: logic.Notation, Limit: logic.Longest,
		New: func(setup referee.Setup) (*logic.Game, error) {
			chosen, err := engine.Choices(setup, bitsOption)
			return logic.NewGame(setup.Seed, logic.Widths[chosen[bitsOption]]), err
		},
		Step:  func(g *logic.Game, moves []logic.Op) (logic.Outcome, error) { return g.Step(moves[0]), nil },
		Score: func(g *logic.Game) referee.Score { return referee.Score{Value: int64(g.Score), Reach: g.Solved} },
		Computer: func(g *logic.Game, _ referee.Setup, _ int) referee.Seat[logic.Op] {
			return referee.Mover[logic.Op](func() logic.Op {
				if g.Allowed-g.Left < (g.Made+1)*demoBeat {
					return logic.Wait
				}
				return g.Deal.Solution[g.Made]
			})
		},
	},
	Play: newPlay, Show: newShow,
	Demo: func(uint64) referee.Setup { return referee.Setup{} },
}

// The preview points at each move of par, and makes it on the beat.
const demoBeat, demoDeals = 64, 12

// show is a replay or the preview.
type show struct{ contest }

func newShow(ctx *engine.Context, m *match) engine.Playback {
	s := &show{}
	s.build(ctx, m, nil, nil)
	s.start()
	return s
}

func (s *show) Update() {
	s.advance()
	if s.match.Taped() {
		return
	}
	s.preview = nil
	if g := s.game; g.Running && g.Allowed-g.Left-g.Made*demoBeat > demoBeat/3 {
		s.preview = &g.Deal.Solution[g.Made]
	}
}

func (s *show) Draw(dst *ebiten.Image) {
	if s.match.Taped() {
		s.contest.Draw(dst)
	} else {
		s.drawPoster(dst)
	}
}

func (s *show) Over() bool {
	return s.finished() || !s.match.Taped() && s.game.Solved == demoDeals && s.game.Running
}
