package view

import "coverdisk/engine/audio"

// The cues.
const (
	CueStep     = "garbage-step"
	CuePush     = "garbage-push"
	CueStore    = "garbage-store"
	CueUnstore  = "garbage-unstore"
	CueBlocked  = "garbage-blocked"
	CueUndo     = "garbage-undo"
	CueRedo     = "garbage-redo"
	CueReset    = "garbage-reset"
	CueSnapshot = "garbage-snapshot"
	CueReturn   = "garbage-return"
	CuePick     = "garbage-pick"
	CueLost     = "garbage-lost"
	CueHint     = "garbage-hint"
	CueStuck    = "garbage-stuck"
	CueLevel    = "garbage-level"
	CueOff      = "garbage-off"
	CueOn       = "garbage-on"
	CueFanfare  = "garbage-fanfare"
)

// Cues describes them for the sound board.
var Cues = []audio.Cue{
	{Name: CueStep, When: "The collector steps"},
	{Name: CuePush, When: "It pushes an object"},
	{Name: CueStore, When: "An object is stored"},
	{Name: CueUnstore, When: "An object is pushed off its location"},
	{Name: CueBlocked, When: "A move cannot be made"},
	{Name: CueUndo, When: "A step is undone"},
	{Name: CueRedo, When: "A step is redone"},
	{Name: CueReset, When: "The level is reset"},
	{Name: CueSnapshot, When: "A snapshot is taken"},
	{Name: CueReturn, When: "Play returns to the snapshot"},
	{Name: CuePick, When: "An object is picked"},
	{Name: CueLost, When: "An object can no longer be stored"},
	{Name: CueHint, When: "A hint arrives"},
	{Name: CueStuck, When: "The solver finds no way on"},
	{Name: CueLevel, When: "A level opens"},
	{Name: CueOff, When: "The calculator is switched off"},
	{Name: CueOn, When: "It is switched on"},
	{Name: CueFanfare, When: "Every location is filled"},
}
