package desk

import (
	"errors"
	"image"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
)

type profilePage struct {
	*shell.Page
	ctx  *engine.Context
	list *ui.List
	done *ui.Button
}

// profiles lets the player say who is playing. Rename and Remove act on that one.
func profiles(ctx *engine.Context) engine.Scene {
	p := &profilePage{Page: shell.NewPage(ctx, "Who is playing?", 330, 180), ctx: ctx}
	p.list = &ui.List{Rect: p.Body(), ItemHeight: 16, Paint: p.paint, Do: func(i int) {
		id := ctx.Host.Profiles()[i].ID
		ctx.Sound.Play(ui.CueConfirm)
		ctx.Host.ChangeProfiles(func(all *store.Profiles) { all.Playing = id })
		p.Return()
	}}
	p.Add(p.list)
	p.done = p.Closer("Done")
	p.Buttons(
		&ui.Button{Label: "New", Tip: "Add a player", Do: func() { p.askName("", p.add) }},
		&ui.Button{Label: "Rename", Tip: "Rename the one who is playing", Do: func() {
			p.askName(ctx.Host.Profile().Name, p.rename)
		}},
		&ui.Button{Label: "Remove", Tip: "Remove the one who is playing", Off: func() bool { return len(ctx.Host.Profiles()) == 1 }, Do: p.remove},
		p.done)
	p.Return()
	return p
}

func (p *profilePage) Return() {
	p.list.Count = len(p.ctx.Host.Profiles())
	p.list.Select(slices.Index(p.ctx.Host.Profiles(), p.ctx.Host.Profile()))
}

func (p *profilePage) askName(old string, change func(name string)) {
	taken := func(name string) error {
		for _, other := range p.ctx.Host.Profiles() {
			if other.Name != old && strings.EqualFold(other.Name, store.TidyName(name)) {
				return errors.New("someone has that name already")
			}
		}
		return nil
	}
	shell.AskText(p.ctx, shell.Question{Title: "Your name?", Text: old, Limit: store.NameLength, Check: taken, Done: func(name string) {
		change(name)
		p.Return()
		p.Focus(p.done)
	}})
}

func (p *profilePage) add(name string) {
	p.ctx.Host.ChangeProfiles(func(all *store.Profiles) { all.Add(name) })
}

func (p *profilePage) rename(name string) {
	for _, game := range p.ctx.Host.Collection().Games {
		p.ctx.Host.For(game).Ledger().Rename(store.TidyName(name))
	}
	p.ctx.Host.ChangeProfiles(func(all *store.Profiles) { all.Rename(all.Playing, name) })
}

func (p *profilePage) remove() {
	question := "Take " + p.ctx.Host.Profile().Name + " off the list? Their saves and medals are kept, and come back with a new player of the same name."
	shell.Ask(p.ctx, "Remove a player", question, "Remove", func() {
		p.ctx.Host.ChangeProfiles(func(all *store.Profiles) { all.Remove(all.Playing) })
	})
}

func (p *profilePage) paint(dst *ebiten.Image, i int, r image.Rectangle, pen gfx.Pen) {
	profile := p.ctx.Host.Profiles()[i]
	pen.Bold().Label(dst, profile.Name, ui.Padded(r, 6))
	if profile == p.ctx.Host.Profile() {
		pen.Aligned(gfx.Right).Label(dst, "♥ playing", ui.Padded(r, 6))
	}
}
