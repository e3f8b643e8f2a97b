package engine

import (
	"os"
	"path/filepath"
	"strings"

	"coverdisk/engine/audio"
	"coverdisk/engine/audio/library"
	"coverdisk/engine/job"
	"coverdisk/engine/store"
	"coverdisk/sounds"
)

// Collection is the games, and the shared pages that the engine itself opens.
type Collection struct {
	Games []*Game
	Cues  []audio.Cue // those of no game
	Files []FileKind  // those of no game
	// ReadFolder reads a folder that was given as a file.
	ReadFolder func(*Collection, job.Work, string) (*Document, error)

	Desk     func(*Context) Scene
	Enter    func(*Context) // opens the context's mode, as the title page does
	Pause    func(ctx *Context, paused Scene) Scene
	Sounds   func(*Context) Scene
	Help     func(*Context) Scene
	TeachPad func(*Context) Scene
	Open     func(ctx *Context, path string) Scene
	// OpenFor is Open for a file that may not lead to any game but the context's.
	OpenFor func(ctx *Context, path string) Scene
	// Edit opens the editor, on a file if the path is not empty.
	Edit    func(ctx *Context, path string) Scene
	Failure func(ctx *Context, crash Crash) Scene
}

// Game finds a game by its ID, or returns nil.
func (c *Collection) Game(id string) *Game {
	for _, game := range c.Games {
		if game.ID == id {
			return game
		}
	}
	return nil
}

// Library returns every cue, with the folders in which a player may replace it.
func (c *Collection) Library(home store.Folder) *library.Library {
	folders := []string{home.Path("sounds")}
	if program, err := os.Executable(); err == nil {
		folders = append(folders, foldersBeside(program)...)
	}
	return library.New(sounds.FS, c.AllCues(), folders...)
}

// foldersBeside lists what a player thinks of as beside the program, which on
// a Mac is beside its bundle.
func foldersBeside(program string) []string {
	folder := filepath.Dir(program)
	if bundle, inside := strings.CutSuffix(filepath.ToSlash(folder), ".app/Contents/MacOS"); inside {
		folder = filepath.Dir(filepath.FromSlash(bundle))
	}
	return []string{folder, filepath.Join(folder, "sounds")}
}
