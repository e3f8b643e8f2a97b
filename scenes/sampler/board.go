package sampler

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
)

type board struct{ *cuePicker }

// Board lists the cues and tunes, and plays, replaces, edits and restores them.
func Board(ctx *engine.Context, jukebox Jukebox) engine.Scene {
	b := &board{newCuePicker(ctx, "Sound board", cueGroups(ctx.Host.Collection()))}
	b.list.Sticky, b.list.Do = true, func(int) { b.play() }
	b.Hints = []ui.Hint{ui.Says("Buttons", input.Left, input.Right), ui.Says("Choose", input.Confirm), ui.Says("Back", input.Back)}
	// A button that opens a page ends what is being heard.
	opens := func(open func()) func() { return func() { b.wave.hush(ctx.Sound); open() } }
	replace := &ui.Button{Label: "Replace…", Tip: "Choose a file for this one, or just drop one on the window", Do: opens(func() { pickFor(ctx, b.cue()) })}
	b.Buttons(
		&ui.Button{Label: "Play", Cue: ui.Silent, Do: b.play},
		replace,
		&ui.Button{Label: "Edit…", Tip: "Trim it, pitch it or turn it round", Off: func() bool { return b.cue().Music }, Do: opens(b.edit)},
		&ui.Button{Label: "Restore", Tip: `Put your own file aside, in the folder "replaced"`, Do: b.restore,
			Off: func() bool { return b.library.Source(b.cue().Name) == "" || b.packOf(b.cue().Name) != "" }},
		&ui.Button{Label: "Packs…", Tip: "Whole sets of sounds, to switch on and off and to share", Do: opens(func() { ctx.Push(newPacks(ctx)) })},
		&ui.Button{Label: "Jukebox", Tip: "The tunes on the monitor, note by note", Do: opens(func() { ctx.Push(jukebox(ctx, b.songs())) }),
			Off: func() bool { return len(b.songs()) == 0 }},
		b.Closer("Done"))
	b.list.Aside = replace
	b.Paint = func(dst *ebiten.Image) {
		name := b.cue().Name
		b.wave.draw(dst, ctx.Theme, name+": "+cmp.Or(b.packOf(name), b.library.Origin(name), "built-in"), b.wave.outline.facts)
	}
	b.follow()
	return b
}

// follow shows the selected cue. A tune stops when another is selected, because it would never end.
func (b *board) follow() {
	hadTune := b.wave.tune != nil
	if b.wave.show(b.library.Sample(b.cue().Name), b.library.Tune(b.cue().Name)) && hadTune {
		b.ctx.Sound.AuditionTune(nil)
	}
}

func (b *board) play() {
	b.follow()
	if b.wave.tune != nil && b.wave.playing > 0 {
		b.wave.hush(b.ctx.Sound)
	} else {
		b.wave.play(b.ctx.Sound)
	}
}

func (b *board) edit() {
	cue := b.cue()
	b.ctx.Push(newEditor(b.ctx, &source{name: cmp.Or(b.library.Origin(cue.Name), cue.Name), sample: b.wave.sample}, cue, 0))
}

func (b *board) restore() {
	if err := b.library.Restore(b.cue().Name); err != nil {
		b.ctx.Push(shell.Tell(b.ctx, "The sound stays as it was", err.Error()))
	}
}

// songs lists the tunes that are modules, from the selected one on, or else from that of its group.
func (b *board) songs() []Song {
	var songs []Song
	first, wanted := 0, b.cue()
	for _, cue := range b.groups[b.group].cues {
		if cue.Music && !wanted.Music {
			wanted = cue
		}
	}
	for _, cue := range b.groups[len(b.groups)-1].cues {
		if tune := b.library.Tune(cue.Name); tune != nil && tune.Module != nil {
			if cue == wanted {
				first = len(songs)
			}
			songs = append(songs, Song{&source{name: cmp.Or(b.library.Origin(cue.Name), cue.Name), tune: tune}, cue.When})
		}
	}
	return append(songs[first:], songs[:first]...)
}

func (b *board) Update() {
	b.cuePicker.Update()
	b.follow()
}
