package shell

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/ui"
)

func (l *lobby) Draw(dst *ebiten.Image) {
	theme := l.ctx.Theme
	dst.Fill(gfx.Mix(theme.Paper, theme.Dim, 0.5))
	gfx.Fill(dst, gfx.Box(10, 8, gfx.Width-20, gfx.Height), theme.Paper)
	gfx.Sprite(dst, l.Heading, 0, image.Pt(cardsArea.Min.X, 16))
	l.drawInvitation(dst)
	for seat, card := range l.cards {
		l.Poster(dst, card.rect, seat, l.seats[seat] != nil, l.tick-card.joined)
	}
	l.Map(dst, lobbyMap, l.tick)
	l.panel.Draw(dst)
	DrawFooter(dst, l.ctx, l.panel.Tip(), ui.Says("Move", ui.Arrows...), ui.Says("Choose", input.Confirm))
}

// drawInvitation shows what can still be pressed to join.
func (l *lobby) drawInvitation(dst *ebiten.Image) {
	if People(l.seats) == len(l.seats) {
		l.ctx.Theme.Heading().Aligned(gfx.Right).Write(dst, "Every seat is taken", cardsArea.Max.X, 25)
		return
	}
	var free []ui.Caps
	for keys, set := range l.Keys {
		if l.seatOf(referee.Person{Device: int(input.TheKeyboard), Keys: keys}) < 0 {
			free = append(free, ui.CapsFor(l.ctx.PlayKeymap(), input.Keyboard, set...))
		}
	}
	if l.seatOf(referee.Person{Device: int(input.TheMouse)}) < 0 {
		free = append(free, ui.CapsOf(input.MouseRight))
	}
	free = append(free, ui.CapsOf(input.PadBottom))
	x := cardsArea.Max.X
	for i := range free {
		caps := free[len(free)-1-i]
		caps.Draw(dst, image.Pt(x-caps.Width(), 24))
		x -= caps.Width() + 12
	}
	l.ctx.Theme.Heading().Aligned(gfx.Right).Write(dst, "Press to join:", x, 25)
}

func (l *lobby) paintName(dst *ebiten.Image, line image.Rectangle, look ui.Look, seat int) {
	person, pen := l.seats[seat], gfx.Pen{Colour: gfx.White}.Bold()
	switch {
	case person == nil:
		pen.In(l.ctx.Theme.Dim).Aligned(gfx.Middle).Label(dst, "The computer plays", line)
	case !l.ctx.In.Connected(input.Source(person.Device)):
		pen.Aligned(gfx.Middle).Label(dst, DeviceName(*person)+" is unplugged", line)
	default:
		caps := ui.CapsFor(l.ctx.PlayKeymap(), input.Source(person.Device).Device(), l.Keys[person.Keys]...)
		if l.Caps != nil {
			caps = l.Caps(seat, *person)
		}
		pen = l.ctx.Theme.Button(dst, line, look).Aligned(gfx.Left)
		line = ui.Padded(line, 5)
		caps.Draw(dst, image.Pt(line.Max.X-caps.Width(), gfx.Centre(line).Y-ui.CapHeight/2))
		line.Max.X -= caps.Width() + 3
		pen.Label(dst, person.Name+" ▶", line)
	}
}

func (l *lobby) paintStart(dst *ebiten.Image, r image.Rectangle, look ui.Look) {
	l.ctx.Theme.Button(dst, r, look).Times(2).Label(dst, l.start.Label, r)
}
