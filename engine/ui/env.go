package ui

import (
	"image"

	"coverdisk/engine/audio"
	"coverdisk/engine/input"
)

// Env is what gadgets listen to, sound through and look like.
type Env struct {
	In    *input.State
	Sound *audio.Mixer
	Theme *Theme
}

// The cues that every game shares.
const (
	CueMove    = "ui-move"
	CueConfirm = "ui-confirm"
	CueBack    = "ui-back"
	CueRefuse  = "ui-refuse"
	CueToggle  = "ui-toggle"
	CueType    = "ui-type"
	CuePause   = "ui-pause"
	CueNotice  = "ui-notice"
	CueCount   = "ui-count"
	CueGo      = "ui-go"
	CueRecord  = "ui-record"
	CueMedal   = "ui-medal"
)

// Cues describes them for the sound board.
var Cues = []audio.Cue{
	{Name: CueMove, When: "The focus moves"},
	{Name: CueConfirm, When: "A gadget is pressed"},
	{Name: CueBack, When: "A page is closed"},
	{Name: CueRefuse, When: "Something cannot be done"},
	{Name: CueToggle, When: "An option changes"},
	{Name: CueType, When: "A letter is typed"},
	{Name: CuePause, When: "A game is paused"},
	{Name: CueNotice, When: "A notice appears"},
	{Name: CueCount, When: "A countdown counts"},
	{Name: CueGo, When: "A countdown ends"},
	{Name: CueRecord, When: "A best score is beaten"},
	{Name: CueMedal, When: "A medal is won"},
}

// Rows hands out rows of the given height from the top of an area.
func Rows(area image.Rectangle, height, gap int) func() image.Rectangle {
	y := area.Min.Y - gap
	return func() image.Rectangle {
		y += gap + height
		return image.Rect(area.Min.X, y-height, area.Max.X, y)
	}
}

// Columns hands out count equal columns from the left of an area.
func Columns(area image.Rectangle, count, gap int) func() image.Rectangle {
	n := 0
	edge := func() int { return area.Min.X + n*(area.Dx()+gap)/count }
	return func() image.Rectangle {
		left := edge()
		n++
		return image.Rect(left, area.Min.Y, edge()-gap, area.Max.Y)
	}
}

// Padded is r with a margin taken from its left and right.
func Padded(r image.Rectangle, margin int) image.Rectangle {
	return image.Rect(r.Min.X+margin, r.Min.Y, r.Max.X-margin, r.Max.Y)
}
