package editor

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/input"
	"coverdisk/scenes/shell"
)

const (
	actDraw     input.Action = "draw"
	actTest     input.Action = "test"
	actTools                 = shell.Tools
	actPutAway  input.Action = "put-away"
	actPrevious input.Action = "previous-tile"
	actNext     input.Action = "next-tile"
	actZoomOut  input.Action = "zoom-out"
	actZoomIn   input.Action = "zoom-in"
	actFit      input.Action = "fit"
	actUndo     input.Action = "undo"
	actRedo     input.Action = "redo"
	actCut      input.Action = "cut"
	actCopy     input.Action = "copy"
	actPaste    input.Action = "paste"
	actMove     input.Action = "move"
	actTurn     input.Action = "turn"
	actFlip     input.Action = "flip"
	actMirror   input.Action = "mirror"
	actDelete   input.Action = "delete"
	actLevels   input.Action = "levels"
	actNew      input.Action = "new"
	actSave     input.Action = "save"
)

var toolActions = [...]input.Action{pencil: "pencil", ruler: "line", boxer: "box", bucket: "fill", selector: "select"}

var key, letter = input.Key, input.Letter

// keymap follows Life's, wherever the two do the same.
var keymap = input.Keymap{
	input.Bind(actDraw, "Draw", key(ebiten.KeyEnter), key(ebiten.KeyNumpadEnter), input.PadBottom, input.MouseLeft),
	input.Bind(actTest, "Test", key(ebiten.KeySpace), input.PadLeft),
	input.Bind(actTools, "Go to the tools", key(ebiten.KeyTab), input.PadTop),
	input.Bind(actPutAway, "Put away", letter(ebiten.KeyQ), input.PadRight),
	input.Bind(actPrevious, "Previous tile", key(ebiten.KeyBracketLeft), input.PadL1),
	input.Bind(actNext, "Next tile", key(ebiten.KeyBracketRight), input.PadR1),
	input.Bind(actZoomOut, "Zoom out", key(ebiten.KeyMinus), key(ebiten.KeyNumpadSubtract), input.PadL2, input.WheelDown),
	input.Bind(actZoomIn, "Zoom in", key(ebiten.KeyEqual), key(ebiten.KeyNumpadAdd), input.PadR2, input.WheelUp),
	input.Bind(actFit, "Fit", key(ebiten.KeyHome), key(ebiten.KeyDigit0), input.PadL3),
	input.Bind(toolActions[pencil], "Pencil", key(ebiten.KeyDigit1)),
	input.Bind(toolActions[ruler], "Line", key(ebiten.KeyDigit2)),
	input.Bind(toolActions[boxer], "Box", key(ebiten.KeyDigit3)),
	input.Bind(toolActions[bucket], "Fill", key(ebiten.KeyDigit4)),
	input.Bind(toolActions[selector], "Select", key(ebiten.KeyDigit5)),
	input.Bind(actUndo, "Undo", letter(ebiten.KeyZ), input.PadSelect),
	input.Bind(actRedo, "Redo", letter(ebiten.KeyY)),
	input.Bind(actCut, "Cut", letter(ebiten.KeyX)),
	input.Bind(actCopy, "Copy", letter(ebiten.KeyC)),
	input.Bind(actPaste, "Paste", letter(ebiten.KeyV)),
	input.Bind(actMove, "Move", letter(ebiten.KeyG)),
	input.Bind(actTurn, "Turn", letter(ebiten.KeyT), input.PadR3),
	input.Bind(actFlip, "Flip", letter(ebiten.KeyF)),
	input.Bind(actMirror, "Mirrors", letter(ebiten.KeyR)),
	input.Bind(actDelete, "Delete", key(ebiten.KeyDelete)),
	input.Bind(actLevels, "Your set", letter(ebiten.KeyL)),
	input.Bind(actNew, "New", letter(ebiten.KeyN)),
	input.Bind(actSave, "Save", letter(ebiten.KeyS)),
}
