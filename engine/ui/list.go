package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
)

const scrollBarWidth = 9

// List shows any number of items in rows, or in a grid, and scrolls. Only
// what is in view is drawn.
type List struct {
	Rect       image.Rectangle
	ItemHeight int
	Across     int // items in a row; 0 means 1
	Count      int
	Selected   int
	// Sticky keeps the selection when the pointer only passes over, for a list
	// whose selection other gadgets act on.
	Sticky bool
	// Paint draws an item. The pen's colour suits the ground beneath it.
	Paint func(dst *ebiten.Image, item int, r image.Rectangle, pen gfx.Pen)
	Do    func(item int)
	// Aside takes the focus on a step to the left or right, which keeps the
	// selection on the way to the buttons beneath a list.
	Aside Gadget

	top       int // the first row in view
	scrolling bool
}

// Area implements Gadget.
func (l *List) Area() image.Rectangle { return l.Rect }

// Spot implements Spotter.
func (l *List) Spot() image.Rectangle { return l.place(l.Selected).Intersect(l.Rect) }

func (l *List) across() int { return max(l.Across, 1) }
func (l *List) rows() int   { return (l.Count + l.across() - 1) / l.across() }
func (l *List) inView() int { return (l.Rect.Dy() - 4) / l.ItemHeight }

func (l *List) items() image.Rectangle {
	r := l.Rect.Inset(2)
	if l.rows() > l.inView() {
		r.Max.X -= scrollBarWidth + 1
	}
	return r
}

func (l *List) place(item int) image.Rectangle {
	area := l.items()
	width := area.Dx() / l.across()
	return gfx.Box(area.Min.X+item%l.across()*width, area.Min.Y+(item/l.across()-l.top)*l.ItemHeight, width, l.ItemHeight)
}

// Select moves the selection and scrolls it into view.
func (l *List) Select(item int) {
	l.Selected = max(min(item, l.Count-1), 0)
	row := l.Selected / l.across()
	l.scroll(min(max(l.top, row-l.inView()+1), row))
}

func (l *List) scroll(top int) { l.top = max(min(top, l.rows()-l.inView()), 0) }

// Use implements Gadget.
func (l *List) Use(env *Env, e Event) bool {
	before := l.Selected
	clicked := l.point(e)
	used := l.step(env, e.Step)
	if l.Selected != before {
		env.Sound.Play(CueMove)
	}
	if (clicked || e.Confirm) && l.Do != nil && l.Count > 0 {
		l.Do(l.Selected)
	}
	return used
}

// point follows the pointer, and reports whether it clicked an item.
func (l *List) point(e Event) bool {
	l.scroll(l.top - 3*e.Wheel)
	if l.scrolling = e.Drag && (l.scrolling || e.Click && e.At.X >= l.items().Max.X); l.scrolling {
		l.scroll((e.At.Y-l.Rect.Min.Y)*l.rows()/l.Rect.Dy() - l.inView()/2)
		return false
	}
	if e.Click || e.Point && !l.Sticky {
		for item := l.top * l.across(); item < min((l.top+l.inView())*l.across(), l.Count); item++ {
			if e.At.In(l.place(item)) {
				l.Selected = item
				return e.Click
			}
		}
	}
	return false
}

func (l *List) step(env *Env, step image.Point) bool {
	page := l.inView() * l.across()
	switch {
	case env.In.Repeated(input.PageUp):
		l.Select(l.Selected - page)
	case env.In.Repeated(input.PageDown):
		l.Select(l.Selected + page)
	case env.In.Pressed(input.First):
		l.Select(0)
	case env.In.Pressed(input.Last):
		l.Select(l.Count - 1)
	case step != (image.Point{}):
		to := image.Pt(l.Selected%l.across(), l.Selected/l.across()).Add(step)
		if !to.In(image.Rect(0, 0, l.across(), l.rows())) || step.X > 0 && l.Selected == l.Count-1 {
			// A held arrow stops at the end; only a fresh press leaves the list.
			return !env.In.Pressed(input.Up) && !env.In.Pressed(input.Down) && step.X == 0
		}
		l.Select(to.Y*l.across() + to.X)
	}
	return true
}

// Draw implements Gadget.
func (l *List) Draw(dst *ebiten.Image, env *Env, _ Look) {
	t := env.Theme
	t.Well(dst, l.Rect)
	for item := l.top * l.across(); item < min((l.top+l.inView())*l.across(), l.Count); item++ {
		pen := t.Pen()
		if item == l.Selected {
			gfx.Fill(dst, l.place(item), t.Accent)
			pen.Colour = t.OnAccent
		}
		l.Paint(dst, item, l.place(item), pen)
	}
	if l.rows() > l.inView() {
		track := l.Rect.Inset(2)
		track.Min.X = track.Max.X - scrollBarWidth
		gfx.Fill(dst, track, gfx.Fade(t.Dim, 0.25))
		length := max(track.Dy()*l.inView()/l.rows(), 8)
		y := track.Min.Y + (track.Dy()-length)*l.top/(l.rows()-l.inView())
		gfx.Rounded(dst, gfx.Box(track.Min.X+1, y, scrollBarWidth-2, length), t.Dim)
	}
}
