package shell

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
)

// MenuItem is one line of a pull-down menu: something to do, or a menu more.
type MenuItem struct {
	Label   string
	Ticked  bool
	Do      func()
	Further []MenuItem
}

const menuWidth, menuRow = 112, 15

// pullDown has a panel for each open level, the deepest last.
type pullDown struct {
	ctx    *engine.Context
	levels []menuLevel
}

type menuLevel struct {
	*ui.Panel
	area image.Rectangle
}

// PullDown opens an Amiga-style menu with its top left at a point. It has
// closed when an item's Do runs.
func PullDown(ctx *engine.Context, at image.Point, items ...MenuItem) {
	m := &pullDown{ctx: ctx}
	m.open(at, items)
	ctx.Push(m)
}

func (m *pullDown) open(at image.Point, items []MenuItem) {
	level := menuLevel{ui.NewPanel(&m.ctx.Env), gfx.Box(at.X, at.Y, menuWidth, len(items)*menuRow+6)}
	row := ui.Rows(level.area.Inset(3), menuRow, 0)
	for _, item := range items {
		button := &ui.Button{Rect: row(), Paint: item.paint}
		button.Do = func() { m.ctx.Pop(); m.ctx.Then(item.Do) }
		if item.Further != nil {
			button.Do = func() { m.open(image.Pt(button.Rect.Max.X+2, button.Rect.Min.Y-3), item.Further) }
		}
		if level.Add(button); item.Ticked {
			level.Focus(button)
		}
	}
	m.levels = append(m.levels, level)
}

func (item MenuItem) paint(dst *ebiten.Image, r image.Rectangle, look ui.Look) {
	pen := gfx.Pen{Colour: gfx.Black}.Bold()
	if look.Focused {
		gfx.Fill(dst, r, gfx.Black)
		pen.Colour = gfx.White
	}
	pen.Label(dst, item.Label, ui.Padded(r, 14))
	if item.Ticked {
		pen.Label(dst, "✓", ui.Padded(r, 3))
	}
	if item.Further != nil {
		pen.Aligned(gfx.Right).Label(dst, "▶", ui.Padded(r, 3))
	}
}

func (m *pullDown) Manner() engine.Manner { return engine.Manner{Overlay: true, Still: true} }

func (m *pullDown) Update() {
	in, deepest := m.ctx.In, m.levels[len(m.levels)-1]
	outside := in.Pressed(input.Click) && !in.Pointer().At.In(deepest.area)
	if !outside && !in.Pressed(input.Back) && !in.Pressed(input.Left) {
		deepest.Update()
		return
	}
	if len(m.levels) == 1 {
		m.ctx.Sound.Play(ui.CueBack)
		m.ctx.Pop()
		return
	}
	// A click beside a further menu goes to the one that opened it.
	if m.levels = m.levels[:len(m.levels)-1]; outside {
		m.Update()
	}
}

func (m *pullDown) Draw(dst *ebiten.Image) {
	for i, level := range m.levels {
		gfx.Fill(dst, level.area, gfx.White)
		gfx.Frame(dst, level.area, gfx.Black)
		if i == len(m.levels)-1 {
			level.Draw(dst)
		} else {
			level.DrawResting(dst)
		}
	}
}
