package cycle

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/cycle/race"
)

// phase is what a stage is showing.
type phase int

const (
	riding   phase = iota
	settling       // presses do not count, so that a late turn skips nothing
	slowly         // the deciding crash again
	verdict        // of a round that is not the last
	honours        // the podium
	parade         // the League's ending
	done
)

// How long each lasts, in ticks. A verdict waits for people.
var phaseTicks = map[phase]int{settling: 36, slowly: slowTicks, verdict: 150, honours: 200, parade: paradeTicks}

// stage is a match as it is shown, round after round.
type stage struct {
	ride
	phase phase
	age   int // of the phase
	slow  slowMotion
	final bool // of the League
}

func newStage(ctx *engine.Context, c course) *stage {
	s := &stage{ride: ride{ctx: ctx, course: c, cast: c.entrants()}}
	s.final = len(s.cast) == race.Riders && s.rival() != nil
	s.begin()
	return s
}

func (s *stage) Leave() {
	s.silence()
	s.slow.release()
}

// rival is the one who does the talking, or nil outside the League.
func (s *stage) rival() *entrant {
	if speaker := &s.cast[1+s.course.tally().rounds%(len(s.cast)-1)]; speaker.patter != nil {
		return speaker
	}
	return nil
}

func (s *stage) speak(who *entrant) { s.ctx.Sound.PlayWith(cueTaunt, audio.Tone{Pitch: who.pitch}) }

// roll is a tick of riding.
func (s *stage) roll(hurried bool) {
	s.advance(hurried)
	if s.stopped() {
		s.proceed()
	}
}

// linger is a tick after the round has ended. It reports whether the phase has had its time.
func (s *stage) linger() bool {
	s.advance(false)
	s.age++
	switch s.phase {
	case slowly:
		s.slow.update(s)
	case honours, parade:
		s.celebrate()
	}
	return s.phase != done && s.age >= phaseTicks[s.phase]
}

// proceed goes on to the next phase.
func (s *stage) proceed() {
	switch {
	case !s.course.roundOver():
		s.phase = done // the tape has run out
	case s.phase == verdict:
		s.phase = riding
		s.begin()
	case s.phase == slowly && s.course.Over():
		s.phase = honours
	case s.phase == honours && !(s.final && s.won(0)):
		s.phase = done
	default:
		s.phase++
	}
	s.age = 0
	switch s.phase {
	case slowly:
		s.slow.begin(s)
	case verdict, honours, parade:
		s.ctx.Sound.Play(s.fanfare())
	}
}

func (s *stage) fanfare() string {
	switch winners := s.winners(); {
	case len(winners) == 0:
		return cueDraw
	case s.cast[winners[0]].patter != nil && s.course.Over():
		return cueLost
	case s.cast[winners[0]].patter != nil:
		return cueTaunt
	case s.course.Over() && s.course.tally().goal != race.SingleRound:
		return cueMatch
	}
	return cueRound
}

// winners are those of the round or, once that is over, of the match. The twins win together.
func (s *stage) winners() []int {
	t, riding := s.course.tally(), s.sight.riding()
	champion, alone := race.Champion(t.wins, t.goal)
	switch {
	case s.final && len(riding) > 0 && riding[0] != 0:
		return []int{1, 2}
	case alone && s.course.Over():
		return []int{champion}
	}
	return riding
}

func (s *stage) won(seat int) bool { return slices.Contains(s.winners(), seat) }

// outcome says who has won, and in what colour.
func (s *stage) outcome() (string, gfx.Colour) {
	var names []string
	for _, seat := range s.winners() {
		names = append(names, s.cast[seat].called)
	}
	switch len(names) {
	case 0:
		return "Nobody wins", ui.CPC.Ink
	case 1:
		return names[0] + " wins!", s.cast[s.winners()[0]].colour
	}
	return strings.Join(names, " and ") + " win!", gfx.White
}

func (s *stage) Draw(dst *ebiten.Image) {
	drawBorder(dst)
	s.drawStands(dst)
	s.drawPlates(dst)
	switch {
	case s.phase == slowly:
		s.slow.draw(dst, s)
	case s.phase == parade:
		s.drawParade(gfx.Clip(dst, field))
	case s.phase >= honours && s.course.roundOver():
		s.drawPodium(gfx.Clip(dst, field))
	default:
		s.drawArena(dst, s.shown(), s.jolt())
		s.sparks.Draw(dst, s.ctx.Fraction())
	}
	if s.phase == verdict {
		s.drawVerdict(dst)
	}
}

// show is a replay or the preview.
type show struct{ *stage }

// previewTicks is how long the preview's round lasts before it is hurried on.
const previewTicks = 900

func (s show) Update() {
	s.animate()
	switch {
	case s.phase == riding:
		s.roll(!s.course.Taped() && s.course.now() > previewTicks)
	case s.linger():
		s.proceed()
	}
}

// Over leaves the honours out of a preview, half of which is covered.
func (s show) Over() bool { return s.phase == done || s.phase >= verdict && !s.course.Taped() }
