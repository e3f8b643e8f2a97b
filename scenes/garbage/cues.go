package garbage

import "coverdisk/engine/audio"

const (
	cueStep     = "garbage-step"
	cuePush     = "garbage-push"
	cueStore    = "garbage-store"
	cueUnstore  = "garbage-unstore"
	cueBlocked  = "garbage-blocked"
	cueUndo     = "garbage-undo"
	cueRedo     = "garbage-redo"
	cueReset    = "garbage-reset"
	cueSnapshot = "garbage-snapshot"
	cueReturn   = "garbage-return"
	cuePick     = "garbage-pick"
	cueLost     = "garbage-lost"
	cueHint     = "garbage-hint"
	cueStuck    = "garbage-stuck"
	cueLevel    = "garbage-level"
	cueOff      = "garbage-off"
	cueOn       = "garbage-on"
	cueFanfare  = "garbage-fanfare"
)

var cues = []audio.Cue{
	{Name: cueStep, When: "The collector steps"},
	{Name: cuePush, When: "It pushes an object"},
	{Name: cueStore, When: "An object is stored"},
	{Name: cueUnstore, When: "An object is pushed off its location"},
	{Name: cueBlocked, When: "A move cannot be made"},
	{Name: cueUndo, When: "A step is undone"},
	{Name: cueRedo, When: "A step is redone"},
	{Name: cueReset, When: "The level is reset"},
	{Name: cueSnapshot, When: "A snapshot is taken"},
	{Name: cueReturn, When: "Play returns to the snapshot"},
	{Name: cuePick, When: "An object is picked"},
	{Name: cueLost, When: "An object can no longer be stored"},
	{Name: cueHint, When: "A hint arrives"},
	{Name: cueStuck, When: "The solver finds no way on"},
	{Name: cueLevel, When: "A level opens"},
	{Name: cueOff, When: "The calculator is switched off"},
	{Name: cueOn, When: "It is switched on"},
	{Name: cueFanfare, When: "Every location is filled"},
}
