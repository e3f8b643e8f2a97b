// Package maze is Maze: the way out of a concrete maze, found from inside and
// against the clock.
package maze

import (
	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
)

const (
	cueStep    = "maze-step"
	cueSplash  = "maze-splash"
	cueBump    = "maze-bump"
	cueChalk   = "maze-chalk"
	cueWipe    = "maze-wipe"
	cueMapOpen = "maze-map-open"
	cueMapShut = "maze-map-shut"
	cueWind    = "maze-wind"
	cueHurry   = "maze-hurry"
	cueEscape  = "maze-escape"
	cueLost    = "maze-lost"
	cueTrace   = "maze-trace"
)

var (
	movementOption = &engine.Option{ID: "movement", Label: "Movement", Tip: "Walk freely, or go a cell and a quarter turn at a time",
		IDs: []string{"smooth", "cell-by-cell"}, Values: []string{"Smooth", byCells: "Cell by cell"}}
	fieldOption = &engine.Option{ID: "field", Label: "Field of view", Tip: "How much you see, from side to side",
		IDs: []string{"60", "70", "80", "90", "100", "110"}, Values: []string{"60°", "70°", "80°", "90°", "100°", "110°"}, Default: 3}
	lookOption = &engine.Option{ID: "look", Label: "Look speed", Tip: "How fast the keys, the stick and the mouse turn you",
		IDs: []string{"slowest", "slow", "normal", "fast", "fastest"}, Values: []string{"Slowest", "Slow", "Normal", "Fast", "Fastest"}, Default: 2}
	bobOption = &engine.Option{ID: "bob", Label: "Head bob", Tip: "Turn it off for a steady picture",
		IDs: []string{"off", "on"}, Values: []string{"Off", on: "On"}, Default: on}
	mouseOption = &engine.Option{ID: "mouse", Label: "Mouse look", Tip: "Turn it off to keep the pointer free while you play",
		IDs: []string{"off", "on"}, Values: []string{"Off", on: "On"}, Default: on}
)

const (
	byCells = 1
	on      = 1
)

var runTable = engine.Table{ID: "run", Title: "Mazes escaped in a run", One: "maze", Many: "mazes",
	Detail: func(s store.Score) string { return clock(int(s.Tie)) + " to spare" }}

// medalMazes is how many mazes of one run each medal takes.
var medalMazes = [...]int{engine.Bronze: 1, engine.Silver: 6, engine.Gold: 12}

// Game describes Maze to the engine.
func Game() *engine.Game {
	return &engine.Game{
		ID: "maze", Title: "Maze", Machine: "Amstrad CPC", Theme: ui.CPC,
		Pitch: "Concrete, lamplight and a clock. Somewhere there is daylight.",
		About: "Maze came with Centrox, and showed its passages from inside, with the time left, the way to the exit and your coordinates beneath. " +
			"It read mazes drawn with X and spaces, and chose the start and the exit itself so that none could be learnt by heart. This one reads them too.",
		Card: card, Actions: actions, Options: []*engine.Option{movementOption, fieldOption, lookOption, bobOption, mouseOption},
		Cues: []audio.Cue{
			{Name: cueStep, When: "A footstep"},
			{Name: cueSplash, When: "A footstep in a puddle"},
			{Name: cueBump, When: "You walk into a wall"},
			{Name: cueChalk, When: "An arrow is chalked"},
			{Name: cueWipe, When: "An arrow is wiped out"},
			{Name: cueMapOpen, When: "The map is opened"},
			{Name: cueMapShut, When: "The map is put away"},
			{Name: cueWind, When: "The wind, louder near the exit"},
			{Name: cueHurry, When: "Each of the last ten seconds"},
			{Name: cueEscape, When: "You get out"},
			{Name: cueLost, When: "The time runs out"},
			{Name: cueTrace, When: "Your route is traced"},
		},
		Medals: []engine.Medal{
			{Name: "Daylight", How: "Escape the first maze of a run."},
			{Name: "Ball of Thread", How: "Escape six mazes in one run."},
			{Name: "Daedalus", How: "Escape twelve mazes in one run."},
		},
		Files: []engine.FileKind{mazeFiles},
		Start: title,
		Modes: []*engine.Mode{{
			ID: referee.Original, Title: "Play", Pitch: "The original: ever larger mazes.", Picture: "label/maze",
			Options: []*engine.Option{movementOption}, Tables: []engine.Table{runTable}, Daily: new(runTable), Referee: refereed,
			Entries: func(ctx *engine.Context) []engine.Entry {
				return []engine.Entry{{Label: "Your own maze", Tip: "Play a maze from a text file", Do: func() { shell.OpenFile(ctx) }}}
			},
			Start: func(ctx *engine.Context) engine.Scene { return shell.Begin(ctx, referee.Setup{Level: risingSizes}) },
		}, {
			ID: singleMode, Title: "One maze", Pitch: "Any character, up to 1001×1001.", Picture: "maze/help-exit",
			Options: []*engine.Option{sizeOption}, Start: characterPicker, Referee: refereed,
		}, {
			ID: "designed", Title: "Designed mazes", Pitch: "Mazes with a plan to them.", Picture: "maze/help-chalk",
			Start: designedPicker, Referee: refereed,
		}},
	}
}

const singleMode = "single"

var card = engine.Card{
	Aim: "Find the way out before the time runs out. Each maze is larger than the last.",
	Steps: []engine.Step{
		{Sprite: "help-exit", Caption: "Look for daylight. The wind grows louder as you come near it."},
		{Sprite: "help-arrow", Caption: "The arrow points at the exit, straight through any walls."},
		{Sprite: "help-chalk", Caption: "Chalk the floor and note the landmarks. Each look at the map costs five seconds."},
	},
	Controls: []engine.CardControl{
		{Hint: ui.Says("Walk", input.Up, input.Down)},
		{Hint: ui.Says("Turn", input.Left, input.Right), Mouse: "Move"},
		{Hint: ui.Says("Sidestep", stepLeft, stepRight)},
		{Hint: ui.Says("Hold to sidestep", sidle)},
		{Hint: ui.Says("Chalk an arrow", chalk)},
		{Hint: ui.Says("Map", showMap)},
	},
}
