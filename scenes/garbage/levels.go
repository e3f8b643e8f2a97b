package garbage

import (
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/view"
	"coverdisk/scenes/shell"
)

// chooseLevel opens the picker on a set.
func chooseLevel(p *play, set *saves.Set) {
	p.settle()
	p.keep()
	ctx, c := p.ctx, p.career
	levels := shell.Levels{
		Title: set.Title, Count: len(set.Levels), Selected: firstUnsolved(set, c.records),
		Tally: fmt.Sprintf("%s of %s cleared", ui.Number(set.Solved(c.records)), ui.Number(set.Playable())),
		Level: func(i int) shell.Level {
			level := standing(&set.Levels[i], c.records[set.Keys[i]])
			level.Begun = c.journal.Attempt(set.Keys[i]).Begun()
			return level
		},
		Thumbnail: func(dst *ebiten.Image, i int) { view.Thumbnail(dst, ctx, set, i) },
		About: func(i int) string {
			text := about(&set.Levels[i], c.records[set.Keys[i]])
			if author := set.Levels[i].Author; set.ID != "" && author != "" {
				text += " By " + author + "."
			}
			return text
		},
		Choose: func(i int) {
			if set.ID != p.Set.ID || i != p.Level.Number-1 || p.banner != nil {
				p.enter(set, i)
			}
		},
		Buttons: []*ui.Button{
			{Label: "Library…", Tip: "The collections that you have opened.", Do: func() { ctx.Push(libraryPage(p, set)) }},
			{Label: "Open a file…", Tip: "Adds a .sok, .xsb, .txt or .slc file.", Do: func() { shell.OpenFile(ctx) }},
		},
	}
	if set.ID == p.Set.ID {
		levels.Selected = p.Level.Number - 1
	}
	ctx.Sound.Play(ui.CueConfirm)
	ctx.Push(shell.Picker(ctx, levels))
}

// standing gives a star for clearing a level, one for doing so unaided, and one
// for par if it has any.
func standing(level *collection.Level, record saves.Record) shell.Level {
	shown := shell.Level{Name: view.TitleOf(level), MostStars: 3}
	switch {
	case level.Board == nil:
		shown.Locked = fmt.Sprintf("It cannot be played: %v (line %d).", level.Fault, level.Line)
	case record.Best() == "":
	case !record.Unaided():
		shown.Stars = 1
	case atPar(record, level):
		shown.Stars = 3
	default:
		shown.Stars = 2
	}
	if shown.Stars > 0 && level.Solution() == nil {
		shown.MostStars = 2
	}
	return shown
}

func about(level *collection.Level, record saves.Record) string {
	if level.Board == nil {
		return ""
	}
	text := ui.Count(len(level.Board.Start().Boxes()), "object", "objects") + ". "
	if par := level.Solution(); par != nil {
		text += "Par: " + figures(len(par), par.Pushes()) + ". "
	}
	best := figures(record.Best().Moves(), record.Best().Pushes())
	switch {
	case record.Best() == "":
		return text + "Not cleared yet."
	case !record.Unaided():
		return text + "Cleared with hints: " + best + "."
	case record.FewestMoves != record.FewestPushes:
		best += "; or " + figures(record.FewestMoves.Moves(), record.FewestMoves.Pushes())
	}
	return text + "Your best: " + best + "."
}

// libraryPage lies over the picker of a set, and leads to that of another.
func libraryPage(p *play, shown *saves.Set) engine.Scene {
	ctx := p.ctx
	library := append([]saves.Entry{{Title: ownSet().Title, Levels: saves.OwnLevels}}, saves.Library(ctx.Saves())...)
	page := shell.NewPage(ctx, "Library", 420, 62+min(max(len(library), 4), 12)*ui.RowHeight+4)
	show := func(set *saves.Set) {
		ctx.Pop()
		ctx.Pop()
		chooseLevel(p, set)
	}
	remove := func(gone saves.Entry) {
		saves.Unshelve(ctx.Saves(), gone)
		if p.Set.ID == gone.ID {
			p.enter(ownSet(), firstUnsolved(ownSet(), p.career.records))
		}
		show(p.Set)
	}
	list := &ui.List{Rect: page.Body(), ItemHeight: ui.RowHeight, Count: len(library), Sticky: true}
	list.Paint = func(dst *ebiten.Image, i int, r image.Rectangle, pen gfx.Pen) {
		count, r := ui.Count(library[i].Levels, "level", "levels"), ui.Padded(r, 4)
		pen.Aligned(gfx.Right).Label(dst, count, r)
		r.Max.X -= pen.Width(count) + 8
		pen.Bold().Label(dst, library[i].Title, r)
	}
	list.Do = func(i int) {
		if i == 0 {
			show(ownSet())
			return
		}
		ctx.Push(fetch(ctx, library[i], func(set *saves.Set, err error) {
			if err != nil {
				shell.Ask(ctx, "Cannot open "+library[i].Title, "It cannot be read: "+err.Error()+".", "Remove it", func() { remove(library[i]) })
				return
			}
			show(set)
		}))
	}
	list.Select(slices.IndexFunc(library, func(e saves.Entry) bool { return e.ID == shown.ID }))
	removal := &ui.Button{Label: "Remove", Tip: "Takes this collection out of the library.", Off: func() bool { return list.Selected == 0 }, Do: func() {
		gone := library[list.Selected]
		shell.Ask(ctx, "Remove a collection", fmt.Sprintf("Take “%s” out of the library? Your solutions are kept, "+
			"and will be there if you open its file again.", gone.Title), "Remove", func() { remove(gone) })
	}}
	list.Aside = removal
	page.Add(list)
	page.Buttons(removal, page.Closer("Back"))
	return page
}

// fetch is a page that reads a set of the library.
func fetch(ctx *engine.Context, entry saves.Entry, done func(*saves.Set, error)) engine.Scene {
	folder := ctx.Saves()
	return shell.Wait(ctx, "Reading "+entry.Title, func(job.Work) (*saves.Set, error) { return saves.Fetch(folder, entry) }, done)
}
