package shell

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"coverdisk/engine"
	"coverdisk/engine/audio/codec"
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
		switch {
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

// FileKinds are the files that belong to no one game: samples and replays.
func FileKinds(collection *engine.Collection) []engine.FileKind {
	signed := func(sniff func([]byte) bool) func([]byte) files.Likeness {
		return func(head []byte) files.Likeness {
			if sniff(head) {
				return files.Certain
			}
			return files.Unlike
		}
	}
	return []engine.FileKind{
		{Name: "sample", Limit: codec.MaxFileSize, Sniff: signed(codec.Sniff), Read: readSample},
		{Name: "replay", Limit: referee.LargestReplay, Sniff: signed(referee.Sniff), Read: func(_ job.Work, file files.File) (*engine.Document, error) {
			return readReplay(collection, file)
		}},
	}
}

func readSample(_ job.Work, file files.File) (*engine.Document, error) {
	sample, err := codec.Decode(file.Data)
	if err != nil {
		return nil, err
	}
	return &engine.Document{
		Summary: fmt.Sprintf("a sample of %s, %s", ui.Count(sample.Frames(), "frame", "frames"), describe(sample)),
		Facts:   []files.Fact{files.FactOf("rate", sample.Rate), files.FactOf("channels", sample.Channels), files.FactOf("frames", sample.Frames())},
		Open:    func(ctx *engine.Context) engine.Scene { return assignSample(ctx, file, sample) },
	}, nil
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

// showFolder opens one of the program's own folders in the file manager.
func showFolder(ctx *engine.Context, folder string) {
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
