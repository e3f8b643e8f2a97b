package shell

import (
	"fmt"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/font"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
)

const (
	messageWidth = 380
	messageLines = 20
)

func message(ctx *engine.Context, title, text string) *Page {
	lines := font.Regular.Wrap(text, messageWidth-20)
	if len(lines) > messageLines {
		lines = append(lines[:messageLines-1], "…")
	}
	page := NewPage(ctx, title, messageWidth, 64+len(lines)*gfx.Leading)
	page.Paint = func(dst *ebiten.Image) { ctx.Theme.Pen().Paragraph(dst, strings.Join(lines, "\n"), page.Body()) }
	return page
}

// Tell is a page with a message.
func Tell(ctx *engine.Context, title, text string) engine.Scene {
	page := message(ctx, title, text)
	page.Buttons(page.Closer("Okay"))
	return page
}

// Ask opens a question, with the focus on Cancel so that no hasty press
// destroys anything. The page has closed by the time yes runs.
func Ask(ctx *engine.Context, title, question, answer string, yes func()) {
	page := message(ctx, title, question)
	cancel := page.Closer("Cancel")
	page.Buttons(&ui.Button{Label: answer, Do: func() { ctx.Pop(); ctx.Then(yes) }}, cancel)
	page.Focus(cancel)
	ctx.Push(page)
}

// Menu is a page of entries. It closes before an entry's Do runs.
func Menu(ctx *engine.Context, title string, entries ...engine.Entry) *Page {
	page, _ := menuWithRoom(ctx, title, entries, 0)
	return page
}

// menuWithRoom leaves spare height below the entries, and hands on their rows.
func menuWithRoom(ctx *engine.Context, title string, entries []engine.Entry, spare int) (page *Page, row func() image.Rectangle) {
	page = NewPage(ctx, title, 230, 32+len(entries)*(ui.RowHeight+3)+spare)
	row = ui.Rows(page.Inside(), ui.RowHeight, 3)
	for _, entry := range entries {
		if do := entry.Do; do != nil {
			entry.Do = func() { ctx.Pop(); ctx.Then(do) }
		}
		page.Add(entryGadget(ctx, row(), entry))
	}
	return page, row
}

// Failure reports a crash.
func Failure(ctx *engine.Context, crash engine.Crash) engine.Scene {
	title, who := "Something went wrong", "The desk"
	if crash.Game != nil {
		ctx, who = ctx.Host.For(crash.Game), crash.Game.Title
		if crash.Game.Failure != "" {
			title = crash.Game.Failure
		}
	}
	return Tell(ctx, title, fmt.Sprintf("%s stopped because of a fault of its own, and saved what it could.\n\n%s\n\nPlease report it, with the details in\n%s",
		who, crash.Cause, crash.Report))
}

type waiting[T any] struct {
	*Page
	job  *job.Job[T]
	done func(T, error)
	age  int
}

// Wait is a page that runs slow work, shows its progress and lets the player
// cancel it. Unless they do, the page closes and done runs on the game loop.
func Wait[T any](ctx *engine.Context, title string, work func(job.Work) (T, error), done func(T, error)) engine.Scene {
	w := &waiting[T]{Page: NewPage(ctx, title, 300, 78), job: job.Go(work), done: done}
	w.Hints = []ui.Hint{ui.Says("Cancel", input.Back)}
	w.Buttons(w.Closer("Cancel"))
	w.Paint = func(dst *ebiten.Image) {
		level, known := w.job.Progress()
		if !known {
			level = float64(w.age%90) / 90
		}
		ctx.Theme.Bar(dst, w.Body(), level)
	}
	return w
}

func (w *waiting[T]) Manner() engine.Manner { return engine.Manner{Overlay: true} }

func (w *waiting[T]) Leave() { w.job.Cancel() }

func (w *waiting[T]) Update() {
	if w.age++; !w.job.Done() {
		w.Page.Update()
		return
	}
	w.ctx.Pop()
	w.ctx.Then(func() { w.done(w.job.Result()) })
}

// Draw shows nothing at first, so that quick work does not flash a window.
func (w *waiting[T]) Draw(dst *ebiten.Image) {
	if w.age > 10 {
		w.Page.Draw(dst)
	}
}
