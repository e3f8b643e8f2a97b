package garbage

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/view"
)

// status is what the display has to say, if anything.
func (p *play) status() string {
	switch {
	case p.adviser.job != nil:
		return "Thinking… " + ui.Count(p.adviser.positions.Load(), "position", "positions") + " so far."
	case p.note != "":
		return p.note
	case p.Warned():
		return "A marked object can never be stored. Undo!"
	case p.pointer.haul != nil:
		return "Choose a lit square, and the collector will find the pushes."
	case p.Level.Comment != "" && p.banner == nil && (p.Set.ID == "" || len(p.Game.Line()) == 0):
		return p.Level.Comment
	case p.At().Loose() == 0 && p.banner == nil:
		return "Everything is stored, but it takes a push to count."
	}
	return ""
}

func (p *play) hints() []ui.Hint {
	pick, mouse := actPick, p.ctx.In.Device() == input.Mouse
	if mouse {
		pick = input.Click
	}
	wasted := ui.Says("Find wasted moves", actHint)
	switch {
	case p.off:
		return []ui.Hint{ui.Says("Switch on", pick)}
	case p.banner != nil && p.neighbour(1) < 0:
		return []ui.Hint{ui.Says("Choose a level", pick), wasted, ui.Says("Undo", actUndo)}
	case p.banner != nil:
		return []ui.Hint{ui.Says("Next level", pick), wasted, ui.Says("Stay and undo", actUndo)}
	case p.errand.show:
		return []ui.Hint{ui.Says("Stop", pick)}
	case p.adviser.hints() != nil && !p.pointer.busy():
		return p.adviser.hints()
	case mouse && p.pointer.haul != nil:
		return []ui.Hint{ui.Says("Push it there", pick), ui.Says("Put it down", input.OtherClick)}
	case p.Warned() && !p.pointer.busy():
		return []ui.Hint{ui.Says("Undo", actUndo), ui.Says("Find where it went wrong", actHint)}
	case p.Camera.Distant() && !p.pointer.busy() && p.ctx.In.Device() != input.Gamepad:
		return []ui.Hint{ui.Says("Look closer", actZoom), ui.Says("Undo", actUndo)}
	case mouse && p.Camera.Scrolls():
		return []ui.Hint{ui.Says("Walk, or drag an object", pick), ui.Says("Drag the view", input.OtherClick)}
	case mouse:
		return []ui.Hint{ui.Says("Walk, or drag an object", pick), ui.Says("Undo", actUndo), ui.Says("Timeline", actTimeline), ui.Says("Solutions", actSolutions)}
	case p.pointer.busy():
		return []ui.Hint{ui.Says("Point", ui.Arrows...), ui.Says("Choose", pick), ui.Says("Cancel", actUndo)}
	}
	return []ui.Hint{ui.Says("Walk and push", ui.Arrows...), ui.Says("Point at a square", pick), ui.Says("Timeline", actTimeline), ui.Says("Pause", input.Pause)}
}

// Draw implements engine.Scene.
func (p *play) Draw(canvas *ebiten.Image) {
	view.Console{
		Table: p.Table, Keypad: &p.keypad, Record: p.record(),
		Marks:  view.Marks{Haul: p.pointer.haul, Cursor: p.pointer.marked(p.sitting), Run: p.adviser.run},
		Status: p.status(), Hints: p.hints(), Banner: p.banner,
		Stored: len(p.Game.Snapshot()) > 0, Thinking: p.adviser.job != nil, Hinted: p.attempt.Hinted, Off: p.off,
	}.Draw(canvas)
}
