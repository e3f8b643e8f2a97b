package engine

import (
	"runtime/debug"
	"slices"
	"time"

	"coverdisk/engine/audio/library"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/job"
	"coverdisk/engine/referee"
	"coverdisk/engine/store"
	"coverdisk/sprites"
)

// Host is the whole program, as the desk and the shared pages see it. A game's
// own scenes seldom need it.
type Host struct{ app *app }

// Collection is all the games.
func (h Host) Collection() *Collection { return h.app.collection }

// Library is all the cues.
func (h Host) Library() *library.Library { return h.app.library }

// Version is the program's.
func (h Host) Version() string { return h.app.version }

// Home is the player's folder. A game's own data belongs in Context.Saves.
func (h Host) Home() store.Folder { return h.app.home }

// For returns a context in which to open a game's pages, or the desk's for nil.
func (h Host) For(game *Game) *Context { return h.app.context(game) }

// Ledger is any profile's view of a game.
func (h Host) Ledger(profile store.Profile, game *Game) referee.Ledger {
	return referee.Ledger{Home: h.app.home, Profile: profile, Game: game.ID}
}

// Exhibit returns a context for a game that is only watched. It has no input and
// no sound, stores nothing and cannot change the scene. One that is updated at a
// pace of its own gives its own fraction; otherwise that is nil.
func (h Host) Exhibit(game *Game, fraction func() float64) *Context {
	shown := h.For(game)
	shown.In, shown.Sound = input.New(), nil
	h.app.exhibits++
	shown.exhibit = &exhibit{store.Open(""), mixSeed(h.app.firstSeed + h.app.exhibits), fraction}
	return shown
}

// Trial returns a context for a game that is played but stores nothing, and which Pause ends.
func (h Host) Trial(game *Game) *Context {
	tried := h.For(game)
	tried.trial = new(store.Open(""))
	return tried
}

// Launch closes everything but the desk, and the game's own lobby if that is
// open, and starts a scene of the game.
func (h Host) Launch(game *Game, start func(*Context) Scene) {
	s := &h.app.stack
	s.later(func() {
		s.popUntil(func(l layer) bool { return l.ctx.Game == game && MannerOf(l.scene).Lobby })
		h.Load(game)
		ctx := h.For(game)
		h.app.starting = game
		ctx.Saves().Probe()
		s.push(layer{start(ctx), ctx})
		h.app.starting = nil
	})
}

// Open launches a game, and goes on into one of its modes unless that is nil.
func (h Host) Open(game *Game, mode *Mode) {
	h.Launch(game, game.Start)
	if mode != nil && (mode.Start != nil || mode.Referee != nil) {
		ctx := h.For(game)
		ctx.Mode = mode
		// A card that the game's first scene asks for must lie under the mode, not over it.
		ctx.Afterwards(func() { h.app.collection.Enter(ctx) })
	}
}

// Load starts to read a game's art in the background, and lets the last game's memory go.
func (h Host) Load(game *Game) {
	if game == h.app.loaded {
		return
	}
	if h.app.loaded != nil {
		sprites.ReleaseAllBut("ui", "desk", "label", game.ID)
		gfx.ClearWorktops()
		// The collector does not feel the weight of textures, nor of what decoding the next leaves behind.
		// It stops the game loop when it begins, so it must not begin in this frame.
		time.AfterFunc(job.Headway, debug.FreeOSMemory)
		time.AfterFunc(time.Second, debug.FreeOSMemory)
	}
	h.app.loaded = game
	sprites.Prepare(game.ID)
}

// Top is the scene that takes input.
func (h Host) Top() Scene { return h.app.stack.top().scene }

// Eject closes everything but the desk.
func (h Host) Eject() {
	h.app.stack.later(func() { h.app.stack.popUntil(func(layer) bool { return false }) })
}

// Quit ends the program, after every scene has saved.
func (h Host) Quit() { h.app.quitting.Store(true) }

// Refused notes that a file could not be opened.
func (h Host) Refused(path string, cause error) {
	if path == h.app.launchFile {
		h.app.refusal = cause
	}
}

// ChangeSettings changes, applies and stores them.
func (h Host) ChangeSettings(change func(*Settings)) { h.app.changeSettings(change) }

// SetWiring stores what the player has taught about a model of gamepad, or with nil forgets it.
func (h Host) SetWiring(model string, wiring input.Wiring) {
	h.ChangeSettings(func(s *Settings) {
		store.Put(&s.Pads, model, wiring)
		if wiring == nil {
			delete(s.Pads, model)
		}
	})
}

// Profile is who is playing.
func (h Host) Profile() store.Profile { return h.app.profiles.Current() }

// Profiles is everyone who could.
func (h Host) Profiles() []store.Profile { return h.app.profiles.All }

// ChangeProfiles changes and stores the profiles.
func (h Host) ChangeProfiles(change func(*store.Profiles)) {
	playing := h.Profile().ID
	h.app.profiles = store.ProfilesFile.Change(h.app.home, func(p *store.Profiles) {
		p.Playing = playing // another copy of the program may have someone else playing
		change(p)
	})
}

// Rename gives the playing profile another name, and its scores too.
func (h Host) Rename(name string) {
	for _, game := range h.Collection().Games {
		h.For(game).Ledger().Rename(store.TidyName(name))
	}
	h.ChangeProfiles(func(all *store.Profiles) { all.Rename(all.Playing, name) })
}

// Stranger reports whether the one who is playing has yet to be asked for a name.
func (h Host) Stranger() bool { return h.Profile().Name == store.Nameless && !h.app.profiles.Asked }

// Slowed reports whether real-time play has run at less than full speed since it was last asked.
func (h Host) Slowed() bool {
	slowed := h.app.slowed
	h.app.slowed = false
	return slowed
}

// Playing reports whether a game is in play, also beneath a menu.
func (h Host) Playing() bool {
	return slices.ContainsFunc(h.app.stack.layers, func(l layer) bool { return MannerOf(l.scene).Playing })
}
