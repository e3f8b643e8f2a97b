package cycle

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/ui"
	"coverdisk/scenes/cycle/race"
	"coverdisk/scenes/shell"
)

// Ticks after a crash.
const (
	settle   = 30  // until presses count again, so that a late turn skips nothing
	verdict  = 75  // until the result is shown
	autoNext = 240 // until the computers go on by themselves
)

// stage is a match as it is shown, round after round.
type stage struct {
	ctx   *engine.Context
	match *match
	game  *game
	ride  *ride
	ended int // ticks since the round did
}

func newStage(ctx *engine.Context, m *match) *stage {
	return &stage{ctx: ctx, match: m, game: m.State, ride: newRide(ctx, m)}
}

func (s *stage) Leave() { s.ride.silence() }

func (s *stage) nextRound() { s.ride, s.ended = newRide(s.ctx, s.match), 0 }

// linger is a tick after the round has ended.
func (s *stage) linger() {
	s.ride.glide()
	s.ended++
	if s.ended == settle {
		s.ctx.Sound.Play(s.fanfare())
	}
}

// show is a replay or the preview.
type show struct{ *stage }

func newShow(ctx *engine.Context, m *match) engine.Playback { return show{newStage(ctx, m)} }

// previewTicks is how long the preview's round lasts before it is hurried on.
const previewTicks = 900

func (s show) Update() {
	s.ride.animate()
	switch {
	case s.ended > verdict && !s.match.Over():
		s.nextRound()
	case s.ride.stopped():
		s.linger()
	case !s.match.Taped() && s.ride.tick > previewTicks:
		s.ride.hurry()
	default:
		s.ride.glide()
	}
}

func (s show) Over() bool { return s.match.Over() && s.ended > verdict }

func (s show) Draw(dst *ebiten.Image) {
	s.draw(dst)
	if s.match.Taped() && s.ended > settle && s.ride.round.Over() {
		s.drawOutcome(dst)
	}
}

func (s *stage) fanfare() string {
	switch {
	case len(s.ride.round.Riding()) == 0:
		return cueDraw
	case s.match.Over() && s.game.Goal != race.SingleRound:
		return cueMatch
	}
	return cueRound
}

// outcome says how the round ended.
func (s *stage) outcome() string {
	switch riding := s.ride.round.Riding(); len(riding) {
	case 0:
		return "Nobody wins"
	case 1:
		return riders[riding[0]].name + " wins!"
	default:
		return riders[riding[0]].name + " and " + riders[riding[1]].name + " win!"
	}
}

// who names the person or computer on a seat.
func (s *stage) who(seat int) string {
	if p := s.match.Setup.Seats[seat]; p != nil {
		return p.Name
	}
	return strengthNames[s.game.strengths[seat]]
}

func (s *stage) result() shell.Result {
	result := shell.Result{Title: "The round is over", Headline: s.outcome()}
	if champion, alone := s.game.Champion(); alone && s.ctx.Challenge == nil {
		result.Headline, result.Area = riders[champion].name+" wins!", resultArea
	}
	if champion, alone := s.game.Champion(); !alone || s.match.Setup.Seats[champion] == nil {
		result.Jingle = engine.TuneLose
	}
	if s.game.Goal != race.SingleRound {
		result.Title = "The match is over"
	}
	for seat, rider := range riders {
		record := fmt.Sprintf("rode %d cells", len(s.ride.round.Trails[seat])-1)
		if s.game.Goal != race.SingleRound {
			record = "won " + ui.Count(s.game.Wins[seat], "round", "rounds")
		} else if s.ride.round.Riders[seat].Crashed {
			record += " and crashed"
		}
		result.Lines = append(result.Lines, fmt.Sprintf("%s (%s) %s", rider.name, s.who(seat), record))
	}
	return result
}
