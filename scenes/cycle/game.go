// Package cycle is Light Cycle: three riders, and room for one.
package cycle

import (
	"slices"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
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
		Medals: medals, Best: best, Start: title, Preview: newPreview,
	}
}

func title(ctx *engine.Context) engine.Scene {
	return shell.Title(ctx, func() []engine.Entry {
		return []engine.Entry{
			{Label: "Ride", Tip: "One, two or three people, on any mix of keys, mouse and gamepads", Do: func() { shell.Play(ctx, newLobby(ctx)) }},
			{Label: "Watch the computers", Tip: "Nobody rides, and it races itself", Do: func() { ctx.Push(newMatch(ctx, seating{})) }},
		}
	})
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
