package sampler

import (
	"errors"
	"fmt"
	"image"
	"math"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/audio/codec"
	"coverdisk/engine/audio/library"
	"coverdisk/engine/audio/tracker"
	"coverdisk/engine/files"
	"coverdisk/engine/gfx"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
)

// FileKinds are modules, samples and packs. A module comes first, because its bytes can pass for a raw sample.
func FileKinds(collection *engine.Collection, jukebox Jukebox) []engine.FileKind {
	return []engine.FileKind{
		{Name: "module", Limit: tracker.MaxFileSize, Sniff: files.Signed(isModule), Read: func(_ job.Work, file files.File) (*engine.Document, error) {
			return readModule(file, jukebox)
		}},
		{Name: "sample", Limit: codec.MaxFileSize, Sniff: files.Signed(codec.Sniff), Read: readSample},
		{Name: "pack", Limit: library.MaxPackSize, Sniff: files.Signed(library.SniffZip), Read: func(work job.Work, file files.File) (*engine.Document, error) {
			return packDocument(library.ReadZip(work, collection.AllCues(), file.Name, file.Data))
		}},
	}
}

// ReadFolder reads a folder as a pack.
func ReadFolder(collection *engine.Collection, work job.Work, path string) (*engine.Document, error) {
	whole, _ := filepath.Abs(path) // only for the name of "."
	return packDocument(library.ReadFolder(work, collection.AllCues(), filepath.Base(whole), path))
}

func isModule(head []byte) bool {
	plain, _ := codec.Decrunch(head) // what cannot be unpacked is refused as a sample
	return tracker.Sniff(plain)
}

func readModule(file files.File, jukebox Jukebox) (*engine.Document, error) {
	data, err := codec.Decrunch(file.Data)
	if err != nil {
		return nil, err
	}
	module, err := tracker.Read(data)
	if err != nil {
		return nil, err
	}
	song, length := Song{&source{name: file.Name, file: file.Data, tune: &audio.Tune{Module: module}}, "A module of your own"}, module.Length()
	return &engine.Document{
		Summary: fmt.Sprintf("a module, %q, of %s and %s", song.Title(), ui.Count(module.Channels, "channel", "channels"), Clock(length)),
		Facts: []files.Fact{
			files.FactOf("title", module.Title), files.FactOf("channels", module.Channels), files.FactOf("seconds", math.Round(length.Seconds()*100)/100),
		},
		Open: func(ctx *engine.Context) engine.Scene { return jukebox(ctx, []Song{song}) },
	}, nil
}

func readSample(_ job.Work, file files.File) (*engine.Document, error) {
	s, err := readSource(file, false)
	switch {
	case err != nil:
		return nil, err
	case s.sample == nil:
		return nil, errors.New("the file is a module, not a sample")
	case s.raw:
		_, cause := codec.Open(file.Data)
		return nil, &engine.Offer{Cause: cause, Open: func(ctx *engine.Context) engine.Scene { return offerRaw(ctx, s, audio.Cue{}) }}
	}
	untidy := s.sample.Unedited() != tidied(s.sample)
	return &engine.Document{
		Summary: fmt.Sprintf("a sample of %s, %s", ui.Count(s.sample.Frames(), "frame", "frames"), describe(s.sample)),
		Facts:   []files.Fact{files.FactOf("rate", s.sample.Rate), files.FactOf("channels", s.sample.Channels), files.FactOf("frames", s.sample.Frames())},
		Open:    func(ctx *engine.Context) engine.Scene { return assign(ctx, s, untidy) },
	}, nil
}

// assign asks for a dropped sample's cue. One that is late or faint goes by way of the sampler.
func assign(ctx *engine.Context, s *source, untidy bool) engine.Scene {
	edit := &ui.Button{Label: "Edit it first…", Tip: "Trim it, pitch it or turn it round", Do: func() {
		ctx.Replace(func() engine.Scene { return newEditor(ctx, s, audio.Cue{}, 0) })
	}}
	return whichCue(ctx, s, func(cue audio.Cue) {
		if untidy && !cue.Music {
			ctx.Push(newEditor(ctx, s, cue, 0))
		} else {
			installAsItIs(ctx, cue, s)
		}
	}, edit)
}

// offerRaw lets the player say that a file without a header is a sample. Until then it is not played.
func offerRaw(ctx *engine.Context, s *source, cue audio.Cue) engine.Scene {
	page := shell.NewPage(ctx, "Is this an Amiga sample?", 440, 176)
	body := page.Body()
	wave := newWaveform(gfx.Box(body.Min.X, body.Min.Y, body.Dx(), 76))
	wave.show(s.sample, nil)
	page.Paint = func(dst *ebiten.Image) {
		wave.draw(dst, ctx.Theme, s.name, "no header")
		ctx.Theme.Pen().Paragraph(dst, "Many Amiga samples have no header, and nor has this file. If it is one, a dial will let you find its rate. If it is not, it will be loud noise.",
			image.Rect(body.Min.X, wave.area.Max.Y+6, body.Max.X, body.Max.Y))
	}
	page.Buttons(&ui.Button{Label: "It is a sample", Do: func() {
		ctx.Replace(func() engine.Scene { return newEditor(ctx, s, cue, 0) })
	}}, page.Closer("Cancel"))
	return page
}

func packDocument(bundle *library.Bundle, err error) (*engine.Document, error) {
	if err != nil {
		return nil, err
	}
	return &engine.Document{
		Kind:     "pack",
		Summary:  "a pack of " + ui.Count(len(bundle.Cues()), "sound", "sounds"),
		Problems: bundle.Problems,
		Facts:    []files.Fact{files.FactOf("cues", bundle.Cues()), files.FactOf("problems", append([]string{}, bundle.Problems...))},
		Open:     func(ctx *engine.Context) engine.Scene { return addPack(ctx, bundle) },
	}, nil
}
