package cycle

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
)

func (l *lobby) Draw(dst *ebiten.Image) {
	theme := l.ctx.Theme
	dst.Fill(gfx.RGB(0x0000ff))
	gfx.Fill(dst, gfx.Box(10, 8, gfx.Width-20, gfx.Height), theme.Paper)
	gfx.Sprite(dst, "cycle/who-rides", 0, image.Pt(cardsArea.Min.X, 16))
	l.drawInvitation(dst)
	for seat := range l.cards {
		l.drawCard(dst, seat)
	}
	l.drawMap(dst)
	l.panel.Draw(dst)
	shell.DrawFooter(dst, l.ctx, l.panel.Tip(), ui.Says("Move", ui.Arrows...), ui.Says("Choose", input.Confirm))
}

// drawInvitation shows what can still be pressed to join.
func (l *lobby) drawInvitation(dst *ebiten.Image) {
	if l.seats.people() == len(l.seats) {
		l.ctx.Theme.Heading().Aligned(gfx.Right).Write(dst, "Every seat is taken", cardsArea.Max.X, 25)
		return
	}
	var free []ui.Caps
	for keys, set := range keySets {
		if l.seats.seatOf(person{input.TheKeyboard, keys}) < 0 {
			free = append(free, ui.CapsFor(l.ctx.PlayKeymap(), input.Keyboard, set.hint("", false).Actions...))
		}
	}
	if l.seats.seatOf(person{source: input.TheMouse}) < 0 {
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

func (l *lobby) drawCard(dst *ebiten.Image, seat int) {
	card, person := l.cards[seat], l.seats[seat]
	r := card.rect
	drawPoster(dst, r, seat, person != nil, l.tick-card.joined)
	line, pen := gfx.Box(r.Min.X+8, r.Min.Y+115, r.Dx()-16, ui.CapHeight), gfx.Pen{Colour: gfx.White}.Bold()
	switch {
	case person == nil:
		pen.In(l.ctx.Theme.Dim).Aligned(gfx.Middle).Label(dst, "The computer rides", line)
	case !l.ctx.In.Connected(person.source):
		pen.Aligned(gfx.Middle).Label(dst, person.String()+" is unplugged", line)
	default:
		caps := person.caps(l.ctx, seat)
		line = gfx.Centred(line, pen.Width(person.String())+8+caps.Width(), line.Dy())
		pen.Label(dst, person.String(), line)
		caps.Draw(dst, image.Pt(line.Max.X-caps.Width(), line.Min.Y))
	}
}

func (l *lobby) drawMap(dst *ebiten.Image) {
	gfx.Fill(dst, lobbyMap, nightBlue)
	var b gfx.Batch
	for x := lobbyMap.Min.X + 8; x < lobbyMap.Max.X; x += 12 {
		b.Fill(gfx.Box(x, lobbyMap.Min.Y, 1, lobbyMap.Dy()), gfx.RGB(0x141a48))
	}
	for y := lobbyMap.Min.Y; y < lobbyMap.Max.Y; y += 12 {
		b.Fill(gfx.Box(lobbyMap.Min.X, y, lobbyMap.Dx(), 1), gfx.RGB(0x141a48))
	}
	arena := arenaOf(l.ctx.Chosen(arenaOption), l.tick/50)
	for _, block := range arena.Obstacles() {
		b.Fill(image.Rectangle{Min: block.Min.Mul(2), Max: block.Max.Mul(2)}.Add(lobbyMap.Min), wallBlue)
	}
	b.Draw(dst, nil)
	gfx.Frame(dst, lobbyMap, gfx.RGB(0x60c0ff))
	if len(arena.Obstacles()) == 0 {
		l.ctx.Theme.Pen().In(l.ctx.Theme.Dim).Aligned(gfx.Middle).Label(dst, "An open floor", lobbyMap)
	}
}

func (l *lobby) paintStart(dst *ebiten.Image, r image.Rectangle, look ui.Look) {
	l.ctx.Theme.Button(dst, r, look).Times(2).Label(dst, l.start.Label, r)
}
