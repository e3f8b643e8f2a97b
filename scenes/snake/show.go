package snake

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
)

// previewScreens is how many the preview shows; the rest are for the player to find.
const previewScreens = 4

// show is a replay or the preview.
type show struct {
	*stage
	waited int // ticks, at a start or after the last move
}

func newShow(ctx *engine.Context, m *match) engine.Playback {
	return &show{stage: newStage(ctx, m, charm{})}
}

func (s *show) Over() bool {
	return s.match.Over() && s.waited >= interlude || !s.match.Taped() && s.game.Stage == previewScreens
}

func (s *show) Update() {
	switch {
	case s.match.Over():
		s.waited++
	case s.halted >= interlude:
		s.resume()
	case s.moving:
	case s.match.Taped() && s.waited < interlude/2:
		s.waited++
	default:
		s.waited = 0
		s.setOff()
	}
	s.update()
}

func (s *show) Draw(dst *ebiten.Image) {
	s.draw(dst)
	if s.match.Taped() {
		s.drawNews(dst)
	}
}
