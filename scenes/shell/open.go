package shell

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"coverdisk/engine"
	"coverdisk/engine/files"
	"coverdisk/engine/job"
	"coverdisk/engine/referee"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
)

// Open reads a file in the background and opens it where it belongs. A file
// that is refused leaves everything as it was.
func Open(ctx *engine.Context, path string) engine.Scene {
	collection, game := ctx.Host.Collection(), ctx.Game
	return open(ctx, path, func(work job.Work) (*engine.Document, error) { return collection.ReadFile(work, path, "", game) })
}

// OpenFor is Open that never leaves the context's game, if it has one.
func OpenFor(ctx *engine.Context, path string) engine.Scene {
	collection, game := ctx.Host.Collection(), ctx.Game
	if game == nil {
		return Open(ctx, path)
	}
	return open(ctx, path, func(work job.Work) (*engine.Document, error) { return collection.ReadFileFor(work, path, game) })
}

func open(ctx *engine.Context, path string, read func(job.Work) (*engine.Document, error)) engine.Scene {
	return Wait(ctx, "Reading "+filepath.Base(path), read, func(document *engine.Document, err error) {
		switch offer, offered := errors.AsType[*engine.Offer](err); {
		case offered:
			ctx.Push(offer.Open(ctx))
		case err != nil:
			ctx.Host.Refused(path, err)
			ctx.Sound.Play(ui.CueRefuse)
			ctx.Push(Tell(ctx, "Cannot open that file", err.Error()))
		case document.Game == nil:
			ctx.Push(document.Open(ctx))
		default:
			ctx.Host.Launch(document.Game, document.Open)
			NotifyOf(ctx, document.Notices)
			if game := ctx.Host.For(document.Game); len(document.Problems) > 0 {
				game.Push(Tell(game, "Part of that file was left out", filepath.Base(path)+": "+document.Summary+"\n\n"+strings.Join(document.Problems, "\n")))
			}
		}
	})
}

// NotifyOf tells the player what was made of the doubtful lines of a text.
func NotifyOf(ctx *engine.Context, notices []string) {
	const most = 3
	for _, notice := range notices[:min(len(notices), most)] {
		ctx.Notify(strings.ToUpper(notice[:1]) + notice[1:] + ".")
	}
}

// OpenFile lets the player choose any file to open.
func OpenFile(ctx *engine.Context) {
	ChooseFile(ctx, "Open a file", func(path string) { ctx.Push(Open(ctx, path)) })
}

// ReplayKind is the kind of file that holds a game of any of the collection's.
func ReplayKind(collection *engine.Collection) engine.FileKind {
	return engine.FileKind{
		Name: "replay", Limit: referee.LargestReplay, Sniff: files.Signed(referee.Sniff),
		Read: func(_ job.Work, file files.File) (*engine.Document, error) { return readReplay(collection, file) },
	}
}

func readReplay(collection *engine.Collection, file files.File) (*engine.Document, error) {
	recording, err := referee.Decode(file.Data)
	if err != nil {
		return nil, err
	}
	game, score, err := judge(collection, recording)
	if err != nil {
		return nil, err
	}
	return &engine.Document{
		Summary: fmt.Sprintf("a replay of %s that scores %s", game.Title, ui.Number(score)),
		Facts:   []files.Fact{files.FactOf("game", game.ID), files.FactOf("score", score)},
		Shows:   game,
		Open:    func(ctx *engine.Context) engine.Scene { return replayViewer(ctx, recording) },
	}, nil
}

// ShowFolder opens one of the program's own folders in the file manager.
func ShowFolder(ctx *engine.Context, folder string) {
	opener := "xdg-open"
	switch runtime.GOOS {
	case "windows":
		opener = "explorer"
	case "darwin":
		opener = "open"
	}
	command := exec.Command(opener, folder)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		ctx.Notify(fmt.Sprintf("Cannot make %s: %s.", folder, store.Cause(err)))
	} else if command.Start() != nil {
		ctx.Notify(fmt.Sprintf("There is no %s to open it with. The folder is %s", opener, folder))
	} else {
		go command.Wait()
		ctx.Notify("Opening " + folder)
	}
}
