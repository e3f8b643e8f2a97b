package garbage

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/shell"
)

// picker shows the library, and the levels of one of its sets.
type picker struct {
	*shell.Page
	play       *play
	library    []saves.Entry // the game's own levels first
	set        *saves.Set
	solved     int
	sets, grid *ui.List
	thumbnails thumbnails
}

const (
	cardHeight  = 56
	cardsAcross = 7
)

func newPicker(p *play) *picker {
	k := &picker{Page: shell.NewPage(p.ctx, "Levels", 632, 338), play: p}
	body := k.Body()
	const shelfWidth = 132
	k.sets = &ui.List{
		Rect: gfx.Box(body.Min.X, body.Min.Y, shelfWidth, 4*cardHeight+4), ItemHeight: 28, Sticky: true,
		Paint: k.paintSet, Do: k.chooseSet,
	}
	k.grid = &ui.List{
		Rect:       image.Rect(k.sets.Rect.Max.X+6, body.Min.Y, body.Max.X, k.sets.Rect.Max.Y),
		ItemHeight: cardHeight, Across: cardsAcross, Paint: k.paintLevel, Do: k.chooseLevel,
	}
	k.Add(k.grid, k.sets)
	k.Buttons(
		&ui.Button{Label: "Open a file…", Tip: "Adds a .sok, .xsb, .txt or .slc file to the library.", Do: func() { shell.OpenFile(p.ctx) }},
		&ui.Button{Label: "Remove", Tip: "Takes this collection out of the library.", Do: k.remove, Off: func() bool { return k.set.ID == "" }},
		k.Closer("Back"),
	)
	k.Paint = func(dst *ebiten.Image) {
		k.paintDetails(dst, image.Rect(body.Min.X, k.grid.Rect.Max.Y+5, body.Max.X, body.Max.Y))
	}
	k.show(p.set)
	return k
}

// Leave implements engine.Leaver.
func (k *picker) Leave() { k.thumbnails.drop() }

func (k *picker) show(set *saves.Set) {
	own := saves.Entry{Title: ownSet().Title, Levels: saves.OwnLevels}
	k.library = append([]saves.Entry{own}, saves.Library(k.play.ctx.Saves())...)
	k.set, k.solved = set, set.Solved(k.play.records)
	k.sets.Count, k.grid.Count = len(k.library), len(set.Levels)
	k.sets.Select(slices.IndexFunc(k.library, func(e saves.Entry) bool { return e.ID == set.ID }))
	if k.grid.Select(firstUnsolved(set, k.play.records)); set.ID == k.play.set.ID {
		k.grid.Select(k.play.level.Number - 1)
	}
	k.thumbnails.drop()
	k.Focus(k.grid)
}

func (k *picker) chooseSet(item int) {
	ctx := k.play.ctx
	if ctx.Sound.Play(ui.CueConfirm); item == 0 {
		k.show(ownSet())
		return
	}
	ctx.Push(fetch(ctx, k.library[item], func(set *saves.Set, err error) {
		if err != nil {
			gone := k.library[item]
			shell.Ask(ctx, "Cannot open "+gone.Title, "It cannot be read: "+err.Error()+".", "Remove it", func() { k.unshelve(gone) })
			return
		}
		k.show(set)
	}))
}

// fetch is a page that reads a set of the library.
func fetch(ctx *engine.Context, entry saves.Entry, done func(*saves.Set, error)) engine.Scene {
	folder := ctx.Saves()
	return shell.Wait(ctx, "Reading "+entry.Title, func(job.Work) (*saves.Set, error) { return saves.Fetch(folder, entry) }, done)
}

func (k *picker) chooseLevel(item int) {
	p := k.play
	if k.set.Levels[item].Board == nil {
		p.ctx.Sound.Play(ui.CueRefuse)
		return
	}
	if k.set.ID != p.set.ID || item != p.level.Number-1 || p.banner != nil {
		p.enter(k.set, item)
	}
	p.ctx.Pop()
}

func (k *picker) remove() {
	gone := saves.Entry{ID: k.set.ID}
	shell.Ask(k.play.ctx, "Remove a collection", fmt.Sprintf("Take “%s” out of the library? Your solutions are kept, "+
		"and will be there if you open its file again.", k.set.Title), "Remove", func() { k.unshelve(gone) })
}

func (k *picker) unshelve(gone saves.Entry) {
	p := k.play
	if saves.Unshelve(p.ctx.Saves(), gone); p.set.ID == gone.ID {
		p.enter(ownSet(), firstUnsolved(ownSet(), p.records))
	}
	k.show(p.set)
}

func (k *picker) paintSet(dst *ebiten.Image, item int, r image.Rectangle, pen gfx.Pen) {
	entry, row := k.library[item], ui.Rows(r.Inset(2), gfx.Leading, 0)
	pen.Bold().Label(dst, entry.Title, ui.Padded(row(), 2))
	count := ui.Count(entry.Levels, "level", "levels")
	if entry.ID == k.set.ID {
		count = fmt.Sprintf("%s of %s cleared", ui.Number(k.solved), ui.Number(entry.Levels))
	}
	pen.Label(dst, count, ui.Padded(row(), 2))
}

func (k *picker) paintLevel(dst *ebiten.Image, item int, r image.Rectangle, _ gfx.Pen) {
	level, card := &k.set.Levels[item], r.Inset(2)
	gfx.Rounded(dst, card, gfx.Mix(socket, maskOf(level.Number), 0.16))
	pen, caption := gfx.Pen{Colour: gfx.White, Outline: socket}, gfx.Box(card.Min.X+2, card.Max.Y-11, card.Dx()-4, 11)
	if level.Board == nil {
		pen.In(gfx.RGB(0xf56e52)).Aligned(gfx.Middle).Label(dst, "broken", card)
	} else {
		k.thumbnails.draw(dst, level, image.Rect(card.Min.X+2, card.Min.Y+1, card.Max.X-2, card.Max.Y-7))
	}
	pen.Bold().Label(dst, strconv.Itoa(level.Number), caption)
	sign, colour := k.standing(item)
	pen.In(colour).Aligned(gfx.Right).Label(dst, sign, caption)
}

// standing is the sign for how well a level has been done.
func (k *picker) standing(item int) (string, gfx.Colour) {
	record := k.play.records[k.set.Keys[item]]
	switch {
	case record.Best() == "" && k.play.attempts[k.set.Keys[item]].Moves != "":
		return "…", legend
	case record.Best() == "":
		return "", legend
	case !record.Unaided():
		return "hint ✓", legend
	case atPar(record, &k.set.Levels[item]):
		return "★", gold
	}
	return "✓", aqua
}

func (k *picker) paintDetails(dst *ebiten.Image, r image.Rectangle) {
	level, pen := &k.set.Levels[k.grid.Selected], ui.HP48.Pen()
	row := ui.Rows(image.Rect(k.grid.Rect.Min.X, r.Min.Y, r.Max.X, r.Max.Y), gfx.Leading, 1)
	left := ui.Rows(image.Rect(r.Min.X, r.Min.Y, k.sets.Rect.Max.X, r.Max.Y), gfx.Leading, 1)
	ui.HP48.Bar(dst, left().Inset(1), float64(k.solved)/float64(k.set.Playable()))
	pen.Label(dst, "✓ cleared   ★ at par", left())

	heading := titleOf(level.Title, level.Number)
	if k.set.ID != "" && level.Author != "" {
		heading += ", by " + level.Author
	}
	pen.Bold().Label(dst, heading, row())
	if level.Board == nil {
		pen.Label(dst, fmt.Sprintf("It cannot be played: %v (line %d).", level.Fault, level.Line), row())
		return
	}
	figures := func(moves, pushes int) string {
		return ui.Count(moves, "move", "moves") + ", " + ui.Count(pushes, "push", "pushes")
	}
	facts := ui.Count(len(level.Board.Start().Boxes()), "object", "objects") + "."
	if par := level.Solution(); par != nil {
		facts += " Par: " + figures(len(par), par.Pushes()) + "."
	}
	pen.Label(dst, facts, row())
	record := k.play.records[k.set.Keys[k.grid.Selected]]
	best := figures(record.Best().Moves(), record.Best().Pushes())
	switch {
	case record.Best() == "":
		best = "Not cleared yet."
	case !record.Unaided():
		best = "Cleared with hints: " + best + "."
	case record.FewestMoves != record.FewestPushes:
		best = "Your best: " + best + "; or " + figures(record.FewestMoves.Moves(), record.FewestMoves.Pushes()) + "."
	default:
		best = "Your best: " + best + "."
	}
	pen.Label(dst, best, row())
}
