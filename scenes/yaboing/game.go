// Package yaboing is YaBoing II: hunt chequered balls with the pointer, and
// let each catch feed a stack calculator.
package yaboing

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
	"coverdisk/scenes/yaboing/hunt"
)

// actionToggle is the original's right button.
const actionToggle input.Action = "toggle"

var actions = input.Keymap{
	input.Bind(input.Up, "Pointer up", input.Key(ebiten.KeyArrowUp), input.Key(ebiten.KeyW), input.StickUp, input.DpadUp),
	input.Bind(input.Down, "Pointer down", input.Key(ebiten.KeyArrowDown), input.Key(ebiten.KeyS), input.StickDown, input.DpadDown),
	input.Bind(input.Left, "Pointer left", input.Key(ebiten.KeyArrowLeft), input.Key(ebiten.KeyA), input.StickLeft, input.DpadLeft),
	input.Bind(input.Right, "Pointer right", input.Key(ebiten.KeyArrowRight), input.Key(ebiten.KeyD), input.StickRight, input.DpadRight),
	input.Bind(actionToggle, "Deactivate, go on", input.Key(ebiten.KeySpace), input.MouseRight, input.PadLeft),
}

const (
	cueDigit    = "yaboing-digit"
	cueMystery  = "yaboing-mystery"
	cueTimes    = "yaboing-times"
	cuePlus     = "yaboing-plus"
	cueLess     = "yaboing-less"
	cuePop      = "yaboing-pop"
	cueSwap     = "yaboing-swap"
	cueNothing  = "yaboing-nothing"
	cueDrop     = "yaboing-drop"
	cueOverflow = "yaboing-overflow"
	cueGuru     = "yaboing-guru"
	cueTick     = "yaboing-tick"
	cueTime     = "yaboing-time"
)

var cues = []audio.Cue{
	{Name: cueDigit, When: "A digit is caught; higher for a higher one"},
	{Name: cueMystery, When: "A ? shows its number"},
	{Name: cueTimes, When: "Two entries are multiplied"},
	{Name: cuePlus, When: "Two entries are added"},
	{Name: cueLess, When: "An entry is subtracted or divided by"},
	{Name: cuePop, When: "POP removes the top entry"},
	{Name: cueSwap, When: "SWAP exchanges the top two"},
	{Name: cueNothing, When: "There are too few entries"},
	{Name: cueDrop, When: "A fifth entry drops the bottom one"},
	{Name: cueOverflow, When: "A result overflows 32 bits"},
	{Name: cueGuru, When: "You divide by zero"},
	{Name: cueTick, When: "The last five seconds tick"},
	{Name: cueTime, When: "The round ends"},
}

var table = engine.Table{ID: "round", Title: "Best rounds", Detail: func(s store.Score) string { return fmt.Sprint(s.Reach, " seconds") }}

func medal(name string, rank engine.Rank) engine.Medal {
	return engine.Medal{Name: name, How: "Score " + ui.Number(hunt.MedalScores[rank]) + "."}
}

// Game describes YaBoing II.
func Game() *engine.Game {
	return &engine.Game{
		ID: "yaboing", Title: "YaBoing II", Machine: "Amiga", Author: "Ali T. Ozer", Year: 1988,
		Pitch: "Chase numbers for 45 frantic seconds, and multiply them sky-high.",
		About: "A Workbench toy with a sting: every sprite that the pointer touches is typed into a stack calculator, " +
			"wanted or not. Its manual joked that dividing by zero would crash the machine.",
		Theme: ui.Workbench13,
		Card: engine.Card{
			Aim: "End the round with the largest number on top of the stack.",
			Steps: []engine.Step{
				{Sprite: "help-touch", Caption: "Touch a number to push it. The newest of four is the top."},
				{Sprite: "help-chase", Caption: "× multiplies the top two. Gold balls pay best, and run away. Above 4,294,967,295 it wraps."},
				{Sprite: "help-dodge", Caption: "Whatever you touch counts, so dodge the horned ones that creep up on you."},
			},
			Controls: []engine.CardControl{
				{Hint: ui.Says("Move the pointer", ui.Arrows...), Mouse: "Move"},
				{Hint: ui.Says("Deactivate, go on", actionToggle)},
			},
		},
		Actions: actions,
		Cues:    cues,
		Medals:  []engine.Medal{medal("Six figures", engine.Bronze), medal("Number cruncher", engine.Silver), medal("Thirty-two bits", engine.Gold)},

		Start: shell.Title,
		Modes: []*engine.Mode{{
			ID: referee.Original, Title: "Play a round", Pitch: "The original: forty-odd seconds.", Picture: "label/yaboing",
			Tables: []engine.Table{table}, Daily: new(table), Referee: refereed,
		}, {
			ID: "practice", Title: "Practice", Pitch: "Learn the stack, with no clock.", Picture: "yaboing/help-touch",
			Start: newPractice, Tutorial: true,
		}},
	}
}
