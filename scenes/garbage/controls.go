package garbage

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/scenes/garbage/view"
)

const (
	actPick      input.Action = "pick"
	actUndo      input.Action = "undo"
	actUndoPush  input.Action = "undo-push"
	actRedo      input.Action = "redo"
	actReset     input.Action = "reset"
	actStore     input.Action = "snapshot"
	actReturn    input.Action = "return"
	actHint      input.Action = "hint"
	actSolve     input.Action = "solve"
	actPrevious  input.Action = "previous-level"
	actNext      input.Action = "next-level"
	actLevels    input.Action = "levels"
	actWatch     input.Action = "watch"
	actTimeline  input.Action = "timeline"
	actReverse   input.Action = "reverse"
	actSolutions input.Action = "solutions"
	actZoom      input.Action = "zoom"
	actView      input.Action = "view"
	actCopyMoves input.Action = "copy-moves"
	actCopyBoard input.Action = "copy-board"
	actPaste     input.Action = "paste"
	actOff       input.Action = "off"
	actBoss      input.Action = "boss"
	actLookLeft  input.Action = "look-left"
	actLookUp    input.Action = "look-up"
	actLookRight input.Action = "look-right"
	actLookDown  input.Action = "look-down"
)

var key = input.Key

var keymap = input.Keymap{
	input.Bind(input.Up, "Up", key(ebiten.KeyArrowUp), key(ebiten.KeyW), input.DpadUp, input.StickUp),
	input.Bind(input.Down, "Down", key(ebiten.KeyArrowDown), key(ebiten.KeyS), input.DpadDown, input.StickDown),
	input.Bind(input.Left, "Left", key(ebiten.KeyArrowLeft), key(ebiten.KeyA), input.DpadLeft, input.StickLeft),
	input.Bind(input.Right, "Right", key(ebiten.KeyArrowRight), key(ebiten.KeyD), input.DpadRight, input.StickRight),
	input.Bind(actPick, "Point and pick", key(ebiten.KeySpace), input.PadBottom),
	input.Bind(actUndo, "Undo", input.Letter(ebiten.KeyZ), key(ebiten.KeyEnter), key(ebiten.KeyNumpadEnter), input.PadRight, input.WheelUp),
	input.Bind(actUndoPush, "Undo a push", input.Letter(ebiten.KeyU)),
	input.Bind(actRedo, "Redo", input.Letter(ebiten.KeyY), input.PadLeft, input.WheelDown),
	input.Bind(actReset, "Reset", key(ebiten.KeyDelete), input.PadL3),
	input.Bind(actStore, "Take a snapshot", key(ebiten.KeyF5), input.PadL2),
	input.Bind(actReturn, "Return to it", key(ebiten.KeyBackspace), input.PadR2),
	input.Bind(actHint, "Hint", input.Letter(ebiten.KeyH), input.PadTop),
	input.Bind(actSolve, "Play a solution", input.Letter(ebiten.KeyJ), input.PadR3),
	input.Bind(actPrevious, "Previous level", key(ebiten.KeyMinus), key(ebiten.KeyNumpadSubtract), key(ebiten.KeyPageUp), input.PadL1),
	input.Bind(actNext, "Next level", key(ebiten.KeyEqual), key(ebiten.KeyNumpadAdd), key(ebiten.KeyPageDown), input.PadR1),
	input.Bind(actLevels, "Choose a level", input.Letter(ebiten.KeyL), input.PadSelect),
	input.Bind(actWatch, "Watch your best", input.Letter(ebiten.KeyR)),
	input.Bind(actTimeline, "Timeline", input.Letter(ebiten.KeyT)),
	input.Bind(actSolutions, "Solutions", input.Letter(ebiten.KeyK)),
	input.Bind(actReverse, "Play in reverse", input.Letter(ebiten.KeyP)),
	input.Bind(actZoom, "Zoom", input.Letter(ebiten.KeyX)),
	input.Bind(actView, "Other view", key(ebiten.KeyTab)),
	input.Bind(actCopyMoves, "Copy moves", input.Letter(ebiten.KeyC)),
	input.Bind(actCopyBoard, "Copy board", input.Letter(ebiten.KeyB)),
	input.Bind(actPaste, "Paste", input.Letter(ebiten.KeyV)),
	input.Bind(actOff, "Switch off", input.Letter(ebiten.KeyO)),
	input.Bind(actBoss, "Boss key", key(ebiten.KeyF12)),
	input.Bind(actLookLeft, "Scroll left", key(ebiten.KeyNumpad4), input.RightStickLeft),
	input.Bind(actLookUp, "Scroll up", key(ebiten.KeyNumpad8), input.RightStickUp),
	input.Bind(actLookRight, "Scroll right", key(ebiten.KeyNumpad6), input.RightStickRight),
	input.Bind(actLookDown, "Scroll down", key(ebiten.KeyNumpad2), input.RightStickDown),
}

// caseKeys are the keys on the calculator's case.
var caseKeys = []view.Key{
	{Label: "Undo", Action: actUndo, Repeat: true},
	{Label: "Redo", Action: actRedo, Repeat: true},
	{Label: "Reset", Action: actReset},
	{Label: "Hint", Action: actHint},
	{Label: "Levels", Action: actLevels},
	{Label: "Watch", Action: actWatch},
	{Label: "Store", Action: actStore},
	{Label: "Return", Action: actReturn},
	{Label: "Zoom", Action: actZoom},
	{Label: "Prev", Action: actPrevious, Repeat: true},
	{Label: "Next", Action: actNext, Repeat: true, Plus: true},
	{Label: "Off", Action: actOff},
}

// levelKey also takes the sign itself, wherever the keyboard's layout has it.
func levelKey(ctx *engine.Context, action input.Action, sign rune) bool {
	in := ctx.In
	if typed := in.Typed(); slices.Contains(typed, '+') || slices.Contains(typed, '-') {
		if _, rebound := ctx.Settings().Bindings[ctx.Game.ID][action]; !rebound && !in.Held(actNext) && !in.Held(actPrevious) {
			return slices.Contains(typed, sign)
		}
	}
	return in.Repeated(action)
}
