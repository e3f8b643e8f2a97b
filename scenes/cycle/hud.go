package cycle

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/steer"
	"coverdisk/engine/ui"
	"coverdisk/scenes/cycle/race"
	"coverdisk/scenes/shell"
)

var (
	plates  = gfx.Box(field.Min.X-2, 6, field.Dx()+4, 23)
	footing = ui.HintBar{Rect: gfx.Box(field.Min.X, field.Max.Y+8, field.Dx(), 17), Align: gfx.Right}
	banner  = gfx.Centred(field, field.Dx(), 84)
)

func (p *play) Draw(dst *ebiten.Image) {
	p.stage.Draw(dst)
	p.drawFooting(dst)
	switch seat := p.unplugged(); {
	case p.greeting:
		p.drawGreeting(gfx.Clip(dst, field))
	case seat >= 0:
		drawBanner(dst, p.cast[seat].colour, "Waiting for "+shell.DeviceName(*p.seats()[seat]))
		gfx.Pen{Colour: gfx.White, Align: gfx.Middle}.Write(dst, "Plug it in again, or pause to let the computer ride.", gfx.Centre(banner).X, banner.Min.Y+56)
	case p.phase == riding:
		if p.countdown.Waiting() {
			for _, seat := range p.sight.riding() {
				p.drawTag(dst, seat)
			}
		}
		p.countdown.Draw(dst, p.clearSpot())
	}
}

// clearSpot is a place for the countdown that hides nobody.
func (p *play) clearSpot() image.Point {
	best, most := image.Point{}, 0
	for _, offset := range []image.Point{{}, {Y: -90}, {Y: 90}, {X: -150}, {X: 150}} {
		spot, room := gfx.Centre(field).Add(offset), 110
		for _, f := range p.sight.figures {
			room = min(room, steer.Distance(spot, f.position()))
		}
		if room > most {
			best, most = spot, room
		}
	}
	return best
}

// plate draws the frame in which a rider's emblem and name stand, keeping so many pixels
// free on the right. It returns the room after the name.
func plate(dst *ebiten.Image, r image.Rectangle, who entrant, lit bool, kept int) image.Rectangle {
	colour, tint := who.colour, gfx.White
	if !lit {
		colour, tint = gfx.RGB(0x6868a8), gfx.RGB(0x505070)
	}
	gfx.Rounded(dst, r, colour)
	gfx.Rounded(dst, r.Inset(1), gfx.Mix(nightBlue, colour, 0.14))
	gfx.Pose{Tint: tint}.Draw(dst, who.sprite("emblem"), 0, image.Pt(r.Min.X+5, gfx.Centre(r).Y-6))
	r.Min.X, r.Max.X = r.Min.X+22, r.Max.X-5-kept
	pen := gfx.Pen{Colour: colour}.Bold()
	pen.Label(dst, who.called, r)
	r.Min.X = min(r.Min.X+pen.Width(who.called)+6, r.Max.X)
	return r
}

func (s *stage) drawPlates(dst *ebiten.Image) {
	column, t := ui.Columns(plates, len(s.cast), 8), s.course.tally()
	for seat, who := range s.cast {
		r, f, wins, pen := column(), s.sight.figures[seat], t.wins[seat], gfx.Pen{Colour: gfx.White}
		pips, out := max(t.goal, wins), f.crashed && s.phase < honours
		room := plate(dst, r, who, !out, 9*min(pips, 6))
		if out {
			pen.In(ui.CPC.Dim).Label(dst, "Out", room)
		} else {
			pen.Label(dst, who.note, room)
		}
		right, middle := r.Max.X-5, gfx.Centre(r).Y
		switch person := s.course.setup().Seats[seat]; {
		case t.goal == race.SingleRound && person != nil && !s.ctx.Watched():
			caps := capsOf(s.ctx, seat, *person)
			caps.Draw(dst, image.Pt(right-caps.Width(), middle-ui.CapHeight/2))
		case t.goal == race.SingleRound:
		case pips > 6:
			pen.Bold().Aligned(gfx.Right).Label(dst, fmt.Sprintf("%d of %d", wins, t.goal), ui.Padded(r, 5))
		default:
			for i := range pips {
				gfx.Pose{Tint: gfx.Mix(who.colour, gfx.White, 0.3)}.Draw(dst, "cycle/pip", min(max(wins-i, 0), 1), image.Pt(right-9*(pips-i), middle-4))
			}
		}
		if f.brakes && !f.crashed && s.phase == riding {
			drawCharge(dst, gfx.Box(r.Min.X+22, r.Max.Y-5, r.Dx()-27, 2), f.charge, who.colour)
		}
	}
}

// drawCharge is a bar that fills as a brake recharges.
func drawCharge(dst *ebiten.Image, r image.Rectangle, charge float64, colour gfx.Colour) {
	gfx.Fill(dst, r, gfx.Mix(nightBlue, colour, 0.25))
	if charge < 1 {
		r.Max.X, colour = r.Min.X+gfx.Round(charge*float64(r.Dx())), gfx.White
	}
	gfx.Fill(dst, r, colour)
}

func (p *play) drawFooting(dst *ebiten.Image) {
	about, t := p.sight.arena+" arena", p.course.tally()
	if t.goal != race.SingleRound {
		about += fmt.Sprintf("  ·  Round %d  ·  First to %d", t.rounds, t.goal)
	}
	if p.offered() {
		about = p.cast[p.leader].called + " has the most room"
	}
	ui.CPC.Pen().Bold().Label(dst, about, footing.Rect)
	if !p.Finished {
		footing.Draw(dst, &p.ctx.Env, p.hints()...)
	}
}

func (p *play) hints() (hints []ui.Hint) {
	switch people := p.peopleRiding(); {
	case p.greeting:
		hints = append(hints, ui.Says("Ride", input.Confirm))
	case p.phase == verdict:
		hints = append(hints, ui.Says("Next round", input.Confirm))
	case p.phase > settling:
		hints = append(hints, ui.Says("Go on", input.Confirm))
	case p.phase == settling || p.skipping:
	case p.offered():
		hints = append(hints, ui.Says("Skip to the end", skip))
	case p.unmanned > phaseTicks[settling]:
		hints = append(hints, ui.Says(map[bool]string{false: "Hurry on", true: "Slow down"}[p.hurried], input.Confirm))
	case len(people) == 1 && p.sight.figures[0].brakes:
		action := brake
		if p.ctx.In.Device() == input.Keyboard {
			action = p.backOf(people[0])
		}
		hints = append(hints, ui.Says("Brake", action))
	}
	return append(hints, ui.Says("Pause", input.Pause))
}

// drawTag says who a cycle is, and shows the way that it will go.
func (p *play) drawTag(dst *ebiten.Image, seat int) {
	who, at, heading := p.cast[seat], p.sight.figures[seat].position(), p.sight.figures[seat].heading
	for i := range 3 {
		arrow := gfx.Pose{Centred: true, Turns: int(heading), Tint: gfx.Fade(who.colour, 1-0.3*float64((p.tick/8+2*i)%3))}
		arrow.Draw(dst, "cycle/chevron", 0, at.Add(heading.Step().Mul(16+8*i)))
	}
	pen, caps := gfx.Pen{Colour: gfx.White}, ui.Caps(nil)
	if p.seats()[seat] != nil {
		caps = capsOf(p.ctx, seat, p.person(seat))
		gfx.Pose{Centred: true, Tint: who.colour}.Draw(dst, "cycle/beacon", p.tick/4, at)
	}
	width := 33 + pen.Bold().Width(who.called) + pen.Width(who.note) + caps.Width()
	tag := gfx.Box(min(max(at.X-width/2, field.Min.X+2), field.Max.X-width-2), at.Y-34, width, 19)
	if heading == steer.Up {
		tag = tag.Add(image.Pt(0, 50))
	}
	room := plate(dst, tag, who, true, 0)
	pen.Label(dst, who.note, room)
	caps.Draw(dst, image.Pt(room.Max.X-caps.Width(), tag.Min.Y+3))
}

func drawBanner(dst *ebiten.Image, colour gfx.Colour, headline string) {
	gfx.Fill(dst, banner, gfx.Fade(nightBlue, 0.9))
	gfx.Frame(gfx.Clip(dst, field), ui.Padded(banner, -1), colour)
	writeLarge(dst, headline, colour, gfx.Box(banner.Min.X+128, banner.Min.Y+10, banner.Dx()-256, 36))
}

// drawVerdict names a round's winner, and lets a rival have a word.
func (s *stage) drawVerdict(canvas *ebiten.Image) {
	headline, colour := s.outcome()
	drawBanner(canvas, colour, headline)
	dst, in := gfx.Clip(canvas, field), gfx.Round(130*(1-gfx.EaseOut(gfx.Progress(s.age, 24))))
	winners, t, below := s.winners(), s.course.tally(), gfx.Box(banner.Min.X, banner.Min.Y+54, banner.Dx(), 20)
	if len(winners) > 0 {
		gfx.Sprite(dst, s.cast[winners[0]].sprite("portrait"), s.tick/3, image.Pt(banner.Min.X+16-in, banner.Min.Y+18))
	}
	who := s.rival()
	if who == nil {
		gfx.Pen{Colour: gfx.White, Align: gfx.Middle}.Bold().Label(dst, fmt.Sprintf("%d  ·  %d  ·  %d", t.wins[0], t.wins[1], t.wins[2]), below)
		return
	}
	mood, lines, said := hurt, who.patter.sulks, t.rounds-t.wins[1]
	if s.won(1) {
		mood, lines, said = gloating, who.patter.gloats, t.wins[1]
	}
	gfx.Sprite(dst, who.sprite("face"), mood, image.Pt(banner.Max.X-100+in, banner.Max.Y-65))
	drawSpeech(dst, below, lines[(said-1)%len(lines)], who.colour)
}

// drawGreeting sets the challenger and the rivals face to face.
func (p *play) drawGreeting(dst *ebiten.Image) {
	host, middle := p.cast[1], gfx.Centre(field).X
	p.drawHall(dst, host.colour, middle)
	in := gfx.Round(240 * (1 - gfx.EaseOut(gfx.Progress(p.tick, 24))))
	for seat, who := range p.cast {
		x := middle - 160 - in
		if seat > 0 {
			x = middle + 160 + in + (2*seat-len(p.cast))*54
		}
		gfx.Pose{Centred: true, Scale: 2}.Draw(dst, who.sprite("face"), idle(p.tick+40*seat), image.Pt(x, horizon-64))
		gfx.Pen{Colour: who.colour, Outline: gfx.Ink, Align: gfx.Middle}.Bold().Times(2).Write(dst, who.called, x, horizon+6)
		if seat > 0 {
			drawSpeech(dst, gfx.Box(middle+110, field.Min.Y+38+26*seat-13*len(p.cast)+26, 0, 20), who.patter.greeting, who.colour)
		}
	}
	writeLarge(dst, "VS", gold, gfx.Box(middle-40, horizon-90, 80, 36))
	advice := gfx.Box(field.Min.X, field.Max.Y-28, field.Dx(), 28)
	gfx.Fill(dst, advice, gfx.Fade(gfx.Black, 0.8))
	gfx.Pen{Colour: gfx.White, Align: gfx.Middle}.Label(dst, host.patter.habit, advice)
}
