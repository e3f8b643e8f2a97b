package snake

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/replay"
	"coverdisk/engine/steer"
	"coverdisk/scenes/snake/hunt"
	"coverdisk/scenes/snake/level"
)

// A replay's level names the screens. Should one ever change, the old ten
// must stay under these names.
const (
	tenScreens  = "ten-screens"
	tenShuffled = "ten-screens-shuffled"
)

func recordingOf(rules hunt.Rules, speed int, moves hunt.Moves) *replay.Replay {
	screens, mode := tenScreens, 0
	if rules.Shuffled {
		screens = tenShuffled
	}
	if rules.Stampede {
		mode = stampede
	}
	return &replay.Replay{Game: "snake", Seed: rules.Seed, Level: screens, Moves: moves.Words(),
		Options: map[string]string{modeOption.ID: modeOption.Values[mode], speedOption.ID: speedOption.Values[speed]}}
}

// recorded is what a replay holds, in the game's own terms.
type recorded struct {
	rules hunt.Rules
	speed int
	moves hunt.Moves
}

func unpack(r *replay.Replay) (recorded, error) {
	if r.Level != tenScreens && r.Level != tenShuffled {
		return recorded{}, fmt.Errorf("there are no screens called %.40q", r.Level)
	}
	chosen := map[*engine.Option]int{}
	for _, option := range []*engine.Option{modeOption, speedOption} {
		if chosen[option] = slices.Index(option.Values, r.Options[option.ID]); chosen[option] < 0 {
			return recorded{}, fmt.Errorf("there is no %s called %.40q", option.ID, r.Options[option.ID])
		}
	}
	moves, err := hunt.ParseMoves(r.Moves)
	rules := hunt.Rules{Screens: level.Ten(), Lives: hunt.Lives, Stampede: chosen[modeOption] == stampede, Shuffled: r.Level == tenShuffled, Seed: r.Seed}
	return recorded{rules, chosen[speedOption], moves}, err
}

func score(r *replay.Replay) (int64, error) {
	game, err := unpack(r)
	if err != nil {
		return 0, err
	}
	end, err := game.moves.Play(game.rules)
	if err != nil {
		return 0, err
	}
	return int64(end.Score), nil
}

// playback shows a replay.
type playback struct {
	stage  *stage
	moves  hunt.Moves // still to come
	waited int        // ticks, at a start or after the last move
}

func watch(ctx *engine.Context, r *replay.Replay) engine.Playback {
	game, _ := unpack(r) // score has accepted it
	return &playback{stage: newStage(ctx, game.rules, game.speed, charm{}), moves: game.moves}
}

func (p *playback) Over() bool { return len(p.moves) == 0 && p.waited >= interlude }

func (p *playback) Update() {
	s := p.stage
	switch {
	case len(p.moves) == 0:
		p.waited++
		s.moving = s.moving && (s.game.Halted() || s.glided < wholeCell)
	case s.halted >= interlude:
		s.resume()
	case !s.moving:
		if p.waited++; p.waited > interlude/2 {
			p.waited = 0
			s.setOff()
		}
	}
	s.update(func() steer.Turn {
		turn, _ := s.game.Heading.TurnTo(p.moves[0])
		p.moves = p.moves[1:]
		return turn
	})
}

func (p *playback) Draw(dst *ebiten.Image) {
	p.stage.draw(dst)
	p.stage.drawNews(dst)
}
