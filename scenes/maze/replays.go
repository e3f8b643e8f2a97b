package maze

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/replay"
	"coverdisk/engine/ui"
	"coverdisk/scenes/maze/course"
	"coverdisk/scenes/maze/walk"
)

// risingSizes is a replay's level. Should the mazes or their clocks ever
// change, the old ones must stay under this name.
const risingSizes = "rising-sizes"

func recordingOf(seed uint64, tape walk.Tape) *replay.Replay {
	return &replay.Replay{Game: "maze", Seed: seed, Level: risingSizes, Moves: tape.Words()}
}

func unpack(r *replay.Replay) (walk.Tape, error) {
	if r.Level != risingSizes {
		return nil, fmt.Errorf("there are no mazes called %.40q", r.Level)
	}
	return walk.ParseTape(r.Moves)
}

func playThrough(r *replay.Replay) (*course.Run, walk.Tape, error) {
	tape, err := unpack(r)
	if err != nil {
		return nil, nil, err
	}
	run, err := course.Play(r.Seed, tape)
	return run, tape, err
}

func score(r *replay.Replay) (int64, error) {
	run, _, err := playThrough(r)
	if err != nil {
		return 0, err
	}
	escaped, _ := run.Score()
	return int64(escaped), nil
}

// playback shows a replay.
type playback struct {
	run   *course.Run
	stage *stage
	tape  walk.Tape // still to come
}

func watch(ctx *engine.Context, r *replay.Replay) engine.Playback {
	tape, _ := unpack(r) // score has accepted it
	run := course.Start(r.Seed)
	return &playback{run, stageOf(ctx, run), tape}
}

// reviewed reports whether there has been time to take in the review.
func (p *playback) reviewed() bool {
	return p.stage.review != nil && p.stage.review.tick >= traceTicks+walk.Second
}

func (p *playback) Over() bool { return len(p.tape) == 0 && p.reviewed() }

func (p *playback) Leave() { p.stage.hush() }

func (p *playback) Update() {
	switch s := p.stage; {
	case p.reviewed() && len(p.tape) > 0:
		p.stage = stageOf(s.ctx, p.run)
	case s.attempt.Over() || s.age < dawnTicks || s.review != nil:
		s.idle()
	case len(p.tape) == 0:
		s.showReview()
	default:
		s.play(p.tape[0])
		p.tape = p.tape[1:]
	}
}

func (p *playback) Draw(dst *ebiten.Image) {
	if p.stage.draw(dst, true); p.stage.review == nil {
		// This stands where a player has hints.
		drawReading(dst, image.Rect(placeBox.Max.X+4, hintBox.Min.Y, hintBox.Max.X, hintBox.Max.Y), "STEPS", ui.Number(len(p.stage.attempt.Route)-1), ui.CPC.Ink)
	}
}
