package maze

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/maze/view"
	"coverdisk/scenes/maze/walk"
)

// show is a replay or the preview.
type show struct {
	*stage
	match *match
}

func newShow(ctx *engine.Context, m *match) engine.Playback { return &show{stageOf(ctx, m.State), m} }

// reviewed reports whether there has been time to take in the review.
func (s *show) reviewed() bool { return s.review != nil && s.review.tick >= traceTicks+walk.Second }

func (s *show) Over() bool {
	return s.match.Over() && (s.reviewed() || !s.match.Taped() && s.ended == farewellTicks-1)
}

func (s *show) Leave() { s.hush() }

func (s *show) Update() {
	switch {
	case s.reviewed() && !s.match.Over():
		s.stage = stageOf(s.ctx, s.match.State)
	case s.attempt.Over() || s.Age < dawnTicks || s.review != nil:
		s.idle()
	case s.match.Over():
		s.showReview()
	default:
		s.play(s.match)
	}
}

func (s *show) Draw(dst *ebiten.Image) {
	if !s.match.Taped() {
		// The preview looks a little to the right, since the title page covers the left.
		s.drawView(dst, image.Rect(160, -16, gfx.Width, gfx.Height))
		return
	}
	s.draw(dst, true)
	if s.review == nil {
		// This stands where a player has hints.
		view.DrawReading(dst, image.Rect(view.PlaceBox.Max.X+4, view.HintBox.Min.Y, view.HintBox.Max.X, view.HintBox.Max.Y), "STEPS", ui.Number(len(s.attempt.Route)-1), ui.CPC.Ink)
	}
}
