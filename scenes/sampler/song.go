package sampler

import (
	"cmp"
	"strings"

	"coverdisk/engine"
	"coverdisk/engine/audio"
)

// Jukebox opens the scene that plays modules, with the first of them.
type Jukebox func(*engine.Context, []Song) engine.Scene

// Song is a module, and what the sampler can make of it.
type Song struct {
	source *source
	About  string
}

// Tune always has a Module.
func (s Song) Tune() *audio.Tune { return s.source.tune }

// Name is that of its file or cue.
func (s Song) Name() string { return s.source.name }

// Title is the module's own, if it has one.
func (s Song) Title() string { return cmp.Or(strings.TrimSpace(s.Tune().Module.Title), s.Name()) }

// Brought reports whether it is a file of the player's that could replace a tune.
func (s Song) Brought() bool { return s.source.file != nil }

// ReplaceTune asks which tune it is to play as.
func (s Song) ReplaceTune(ctx *engine.Context) {
	ctx.Push(whichCue(ctx, s.source, func(cue audio.Cue) { installAsItIs(ctx, cue, s.source) }))
}

// MakeCue opens an instrument, counted from 0, in the sampler.
func (s Song) MakeCue(ctx *engine.Context, instrument int) {
	ctx.Push(newEditor(ctx, s.source, audio.Cue{}, instrument))
}
