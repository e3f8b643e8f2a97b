package editor

import (
	"crypto/rand"
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/editor/draft"
	"coverdisk/scenes/shell"
)

const titleLength = 40

func (e *editor) ask(title, text string, done func(string)) {
	shell.AskText(e.ctx, shell.Question{Title: title, Text: text, Limit: titleLength, Done: done})
}

func (e *editor) askTitle() {
	e.ask("What is it called?", e.level.Title, func(title string) {
		level := e.level
		level.Title = title
		e.edit(level)
	})
}

func (e *editor) showSet() { e.showSetAt(e.level.ID) }

// showSetAt opens the picker on the set's levels.
func (e *editor) showSetAt(id string) {
	e.Keep()
	ctx, set := e.ctx, e.set()
	levels := slices.Clone(set.Levels)
	closing := func(do func()) func() { return func() { ctx.Pop(); do() } }
	ctx.Push(shell.Picker(ctx, shell.Levels{
		Title: set.Title, Count: len(levels), Selected: max(set.Index(id), 0), Tally: "by " + set.Author,
		Level:     func(i int) shell.Level { return shell.Level{Name: e.name(levels[i])} },
		Thumbnail: func(dst *ebiten.Image, i int) { e.thumbnail(dst, levels[i]) },
		About: func(i int) string {
			return fmt.Sprintf("%d×%d. %s", levels[i].Grid.Size().X, levels[i].Grid.Size().Y, levels[i].Note)
		},
		Choose: func(i int) { ctx.Push(e.levelMenu(levels, i)) },
		Buttons: []*ui.Button{
			{Label: "Title…", Tip: "Of this set", Do: closing(func() {
				e.ask("The set's title", set.Title, func(text string) { e.rearrange(id, func(s *draft.Set) { s.Title = text }) })
			})},
			{Label: "Author…", Tip: "Of this set", Do: closing(func() {
				e.ask("Who made them?", set.Author, func(text string) { e.rearrange(id, func(s *draft.Set) { s.Author = text }) })
			})},
			{Label: "Other sets…", Tip: "Go to another set, begin one, or copy a file in", Do: closing(func() { ctx.Push(e.shelfPage()) })},
		},
	}))
}

// rearrange changes the set, and shows it again.
func (e *editor) rearrange(id string, how func(*draft.Set)) {
	e.changeSet(how)
	if e.set().Index(e.level.ID) < 0 {
		e.openSet(e.shelf.OpenSet, "")
	}
	e.showSetAt(id)
}

func (e *editor) levelMenu(levels []draft.Level, i int) engine.Scene {
	level, onward := levels[i], levels[i:i+1]
	if e.Collections {
		onward = levels[i:]
	}
	shift := func(by int) func() {
		return func() { e.rearrange(level.ID, func(s *draft.Set) { s.Shift(level.ID, by) }) }
	}
	return shell.Menu(e.ctx, e.name(level),
		engine.Entry{Label: "Edit", Do: func() { e.open(level) }},
		engine.Entry{Label: "Play", Do: func() { e.play(onward...) }},
		engine.Entry{Label: "Edit a copy", Do: func() { e.add(level) }},
		engine.Entry{Label: "Move earlier", Do: shift(-1)},
		engine.Entry{Label: "Move later", Do: shift(1)},
		engine.Entry{Label: "Delete", Do: func() {
			shell.Ask(e.ctx, "Delete a "+e.Noun, fmt.Sprintf("Delete “%s” for good?", e.name(level)), "Delete", func() {
				e.rearrange(e.level.ID, func(s *draft.Set) { s.Remove(level.ID) })
			})
		}})
}

func (e *editor) shelfPage() engine.Scene {
	ctx, sets := e.ctx, slices.Clone(e.shelf.Sets)
	page := shell.NewPage(ctx, "Your sets", 440, 66+min(max(len(sets), 4), 12)*ui.RowHeight)
	list := &ui.List{Rect: page.Body(), ItemHeight: ui.RowHeight, Count: len(sets), Sticky: true}
	list.Paint = func(dst *ebiten.Image, i int, r image.Rectangle, pen gfx.Pen) {
		pen.Aligned(gfx.Right).Label(dst, ui.Count(len(sets[i].Levels), e.Noun, e.Noun+"s"), ui.Padded(r, 4))
		pen.Bold().Label(dst, sets[i].Title, image.Rect(r.Min.X+4, r.Min.Y, r.Max.X-80, r.Max.Y))
	}
	list.Do = func(i int) {
		ctx.Pop()
		e.openSet(sets[i].ID, "")
		e.showSet()
	}
	list.Select(slices.IndexFunc(sets, func(s draft.Set) bool { return s.ID == e.shelf.OpenSet }))
	removal := &ui.Button{Label: "Delete", Tip: "A set that is not the open one", Off: func() bool { return sets[list.Selected].ID == e.shelf.OpenSet }, Do: func() {
		gone := sets[list.Selected]
		shell.Ask(ctx, "Delete a set", fmt.Sprintf("Delete “%s” and all in it, for good?", gone.Title), "Delete", func() {
			e.change(func(s *draft.Shelf) {
				s.Sets = slices.DeleteFunc(s.Sets, func(set draft.Set) bool { return set.ID == gone.ID })
			})
			ctx.Replace(e.shelfPage)
		})
	}}
	list.Aside = removal
	page.Add(list)
	page.Buttons(
		&ui.Button{Label: "New set", Do: func() {
			ctx.Pop()
			e.ask("The set's title", "", func(title string) { e.newSet(rand.Text(), title) })
		}},
		&ui.Button{Label: "From a file…", Tip: "Edits a copy, and leaves the file alone", Do: func() {
			ctx.Pop()
			shell.ChooseFile(ctx, "Edit a file", e.bringPath)
		}},
		removal, page.Closer("Back"))
	return page
}
