// Package cycle is Light Cycle: three riders, and room for one.
package cycle

import (
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/steer"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
	"coverdisk/scenes/cycle/race"
	"coverdisk/scenes/shell"
)

const (
	cueEngine = "cycle-engine"
	cueTurn   = "cycle-turn"
	cueGraze  = "cycle-graze"
	cueCrash  = "cycle-crash"
	cueJoin   = "cycle-join"
	cueLeave  = "cycle-leave"
	cueRound  = "cycle-round"
	cueDraw   = "cycle-draw"
	cueMatch  = "cycle-match"
)

// Game describes Light Cycle to the engine.
func Game() *engine.Game {
	return &engine.Game{
		ID: "cycle", Title: "Light Cycle", Machine: "Amstrad CPC", Theme: ui.CPC,
		Pitch: "Three riders, three walls of light, and room for only one.",
		About: "Light Cycle came with Centrox. Three cycles always rode: up to three people shared a joystick and the keyboard, " +
			"and the computer took whatever was left. With nobody playing, it raced itself.",
		Card: card, Actions: actions, Presets: []input.Preset{originalKeys},
		Options: slices.Concat(matchOptions, strengthOptions[:], steeringOptions[:]),
		Cues: []audio.Cue{
			{Name: cueEngine, When: "A cycle is riding (a loop)"},
			{Name: cueTurn, When: "A cycle turns"},
			{Name: cueGraze, When: "A cycle rides along a wall"},
			{Name: cueCrash, When: "A cycle crashes"},
			{Name: cueJoin, When: "Someone takes a seat"},
			{Name: cueLeave, When: "Someone gives up a seat"},
			{Name: cueRound, When: "A round is won"},
			{Name: cueDraw, When: "Nobody wins a round"},
			{Name: cueMatch, When: "A match is won"},
		},
		Medals: medals, Best: best, Start: shell.Title, Modes: []*engine.Mode{original()},
	}
}

func original() *engine.Mode {
	computers := make([]*referee.Person, race.Riders)
	return &engine.Mode{
		ID: referee.Original, Title: "Ride", Pitch: "The original: be the last one riding.", Picture: "label/cycle", Seats: race.Riders,
		Options: slices.Concat(matchOptions, strengthOptions[:]), Start: start,
		Entries: func(ctx *engine.Context) []engine.Entry {
			return []engine.Entry{{Label: "Watch the computers", Tip: "Nobody rides, and it races itself", Do: func() { shell.Choose(ctx, referee.Setup{Seats: computers}) }}}
		},
		Daily: &engine.Table{One: "round won", Many: "rounds won", Detail: func(s store.Score) string { return fmt.Sprint("of ", s.Reach) }},
		Referee: shell.Refereed[*game, steer.Turn, race.Stride]{
			Rules: rules, Play: newPlay, Show: newShow, HeadStart: 60,
			Demo: func(seed uint64) referee.Setup {
				return referee.Setup{Seats: computers, Options: map[string]string{speedOption.ID: "turbo", arenaOption.ID: arenaOption.IDs[seed%uint64(len(race.Arenas))]}}
			},
		},
	}
}

// start opens the lobby. A challenge needs none: it is a tour to five wins, against two Racers.
func start(ctx *engine.Context) engine.Scene {
	if ctx.Challenge != nil {
		return shell.Begin(ctx, referee.Setup{Seats: shell.Alone(ctx, race.Riders), Options: map[string]string{goalOption.ID: "5-wins", arenaOption.ID: "tour"}})
	}
	seating := shell.Seating{
		Heading: "cycle/who-rides", Options: matchOptions, Poster: drawPoster, JoinCue: cueJoin, LeaveCue: cueLeave,
		SeatOption: func(seat int, person bool) (*engine.Option, string) {
			if person {
				return steeringOptions[seat], "Steer"
			}
			return strengthOptions[seat], "Skill"
		},
		Caps: func(seat int, p referee.Person) ui.Caps { return capsOf(ctx, seat, p) },
		Map:  func(dst *ebiten.Image, r image.Rectangle, tick int) { drawMap(ctx, dst, r, tick) },
	}
	for _, keys := range keySets {
		seating.Keys = append(seating.Keys, keys.hint("", false).Actions)
	}
	return shell.Lobby(ctx, seating)
}

var card = engine.Card{
	Aim: "Be the last one riding.",
	Steps: []engine.Step{
		{Sprite: "help-turn", Caption: "A cycle never stops. It turns to its own left or right, or steers four ways if you prefer."},
		{Sprite: "help-crash", Caption: "Every trail is a wall, and so is the edge. Your own trail too."},
		{Sprite: "help-trap", Caption: "Box the others in, and keep the most room for yourself."},
	},
	Controls: []engine.CardControl{
		{Hint: keySets[0].hint("Turn", false)},
		{Hint: keySets[1].hint("Turn: second keys", false)},
		{Hint: keySets[2].hint("Turn: third keys", false)},
		{Hint: keySets[0].hint("Four-way steering", true), Mouse: "Aim"},
		{Hint: ui.Says("Hurry the computers", input.Confirm)},
	},
}
