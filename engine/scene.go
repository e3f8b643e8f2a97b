// Package engine runs scenes in a window, and gives every game what they all
// share. It knows no game.
package engine

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
)

// TicksPerSecond is how often a scene is updated.
const TicksPerSecond = 60

// Scene is one screen. Only the top scene of the stack is updated, and Draw
// changes nothing.
type Scene interface {
	Update()
	Draw(canvas *ebiten.Image)
}

// Manner is how a scene wants to be treated at present. The zero value suits a
// full-screen page that moves.
type Manner struct {
	// Playing puts the game's own bindings first, and offers the pause menu.
	Playing bool
	// RealTime pauses play when the window loses the focus or a pad in use is
	// unplugged, and follows the game speed option.
	RealTime bool
	// Secret play is not drawn beneath the pause menu or any other page.
	Secret bool
	// Overlay scenes are drawn over the scene beneath, which stands still.
	Overlay bool
	// Still scenes are redrawn only for half a second after any input.
	Still bool
	// AllKeys leaves the scene every key but those for full screen.
	AllKeys bool
	// Lobby marks the scene to which leaving a game returns.
	Lobby bool
	// Company is play that others may be in the middle of, so leaving it asks first.
	Company bool
	Pointer PointerMode
	// Music asks for another tune than the game's own, for a jingle, or for urgency.
	Music audio.Music
}

// PointerMode is what becomes of the system's pointer.
type PointerMode int

const (
	PointerShown    PointerMode = iota
	PointerHidden               // the scene draws its own
	PointerCaptured             // only its movement counts
)

// PauseGadget is where the engine offers a mouse the pause menu. Scenes that
// are Playing keep it free.
var PauseGadget = gfx.Box(gfx.Width-19, 2, 17, 15)

// A scene may also be any of these.
type (
	// Mannered scenes say how to treat them; they are asked several times a tick.
	Mannered interface{ Manner() Manner }
	// Keeper saves what should last. It is asked every two seconds, wherever it is
	// on the stack, and before it is removed, so no way of ending loses more than
	// that. It must be quick, and write only what has changed.
	Keeper interface{ Keep() }
	// Leaver is told when it is removed, also by quitting or a crash. It stops its
	// background work.
	Leaver interface{ Leave() }
	// Returner is told when it is on top again.
	Returner interface{ Return() }
	// Menued scenes add entries to the pause menu.
	Menued interface{ Menu() []Entry }
	// Curtained scenes draw what stands in for them while they are Secret.
	Curtained interface{ DrawCurtain(canvas *ebiten.Image) }
	// WindowDrawer draws in the window's own pixels, beneath the canvas, which
	// shows it wherever Draw leaves the canvas clear. Area is the canvas's place
	// in the window. Previews and replays are drawn by Draw alone.
	WindowDrawer interface {
		DrawWindow(window *ebiten.Image, area image.Rectangle)
	}
)

// Entry is one line of a menu: something to do, or an option to change.
type Entry struct {
	Label  string
	Tip    string
	Do     func()
	Option *Option
}

// MannerOf is a scene's present manner.
func MannerOf(scene Scene) Manner {
	if mannered, ok := scene.(Mannered); ok {
		return mannered.Manner()
	}
	return Manner{}
}
