package engine

import (
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/audio"
	"coverdisk/engine/audio/speaker"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/store"
)

// Launch is what the command line asks the window to open with.
type Launch struct {
	Home       store.Folder
	Version    string
	Seed       uint64
	Fullscreen bool
	Game       *Game  // nil for the desk
	Mode       *Mode  // nil for the game's own opening
	File       string // empty for none
	Edit       bool   // the file, or the choice of game, is for the editor
}

func newApp(collection *Collection, launch Launch) *app {
	unpoolTextures()
	a := &app{
		collection: collection, version: launch.Version, home: launch.Home, launchFile: launch.File,
		settings: settingsFile.Load(launch.Home), profiles: store.ProfilesFile.Load(launch.Home),
		library: collection.Library(launch.Home),
		in:      input.New(), keymaps: map[string]keymaps{},
		pace: TicksPerSecond, firstSeed: launch.Seed, seeds: map[*Game]uint64{},
		meter: meter{on: os.Getenv("COVERDISK_FRAME_TIMES") != ""},
	}
	a.mixer = audio.NewMixer(a.library)
	a.settings.Fullscreen = a.settings.Fullscreen || launch.Fullscreen
	if launch.Game != nil {
		a.settings.Disk = launch.Game.ID
	}
	a.applySettings()
	for _, game := range collection.Games {
		referee.ArchiveDailies(a.home, game.ID)
	}
	a.opening = func() {
		if launch.Edit {
			a.desk.Push(collection.Edit(a.desk, launch.File))
		} else if launch.File != "" {
			ctx := a.context(launch.Game)
			ctx.Push(collection.OpenFor(ctx, launch.File))
		} else if launch.Game != nil {
			a.desk.Host.Open(launch.Game, launch.Mode)
		}
	}
	return a
}

// Run opens the window, and returns when the player has quit and all is saved.
func Run(collection *Collection, launch Launch) error {
	a := newApp(collection, launch)
	a.library.Watch()
	defer a.library.Close()
	a.output = speaker.Open(a.mixer)

	stopped, saved := make(chan struct{}), make(chan struct{})
	defer close(saved)
	go a.awaitEnd(endSignals(), stopped, saved)

	go gfx.CompileShaders()
	a.window.Open(a.settings.shape())
	err := ebiten.RunGameWithOptions(a, &ebiten.RunGameOptions{X11ClassName: "Coverdisk", X11InstanceName: "coverdisk"})
	close(stopped)
	a.closeScenes()
	a.home.Flush()
	if err == nil && a.refusal != nil {
		return Refusal{a.refusal}
	}
	return err
}

// Refusal is Run's error when all that went wrong is that the command line's
// file was refused, as the window has shown.
type Refusal struct{ error }
