package cycle

import (
	"fmt"
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/steer"
	"coverdisk/engine/ui"
	"coverdisk/scenes/cycle/race"
	"coverdisk/scenes/shell"
)

var (
	plates     = gfx.Box(field.Min.X-2, 6, field.Dx()+4, 23)
	footing    = gfx.Box(field.Min.X, field.Max.Y+8, field.Dx(), 17)
	podium     = gfx.Box(84, 113, 178, 136)
	resultArea = gfx.Box(podium.Max.X+8, podium.Min.Y-1, 286, podium.Dy()+2)
	banner     = gfx.Centred(field, field.Dx(), 76)
)

func (s *stage) draw(dst *ebiten.Image) {
	s.ride.draw(dst)
	column := ui.Columns(plates, race.Riders, 8)
	for seat := range riders {
		s.drawPlate(dst, seat, column())
	}
}

func (p *play) Draw(dst *ebiten.Image) {
	p.draw(dst)
	p.drawFooting(dst)
	switch seat := p.unplugged(); {
	case seat >= 0:
		drawBanner(dst, riders[seat].colour, "Waiting for "+shell.DeviceName(*p.seats()[seat]), "Plug it in again, or pause to let the computer ride.")
	case p.countdown.Waiting():
		for _, seat := range p.ride.round.Riding() {
			p.drawTag(dst, seat)
		}
	case p.ended > settle && !p.match.Over():
		p.drawOutcome(dst)
		ui.HintBar{Rect: gfx.Box(banner.Min.X, banner.Min.Y+50, banner.Dx(), ui.CapHeight), Align: gfx.Middle}.Draw(dst, &p.ctx.Env, ui.Says("Next round", input.Confirm))
	case p.Finished:
		p.drawPodium(dst)
	}
	if p.unplugged() < 0 {
		p.countdown.Draw(dst, p.clearSpot())
	}
}

// clearSpot is a place for the countdown that hides nobody.
func (p *play) clearSpot() image.Point {
	best, most := image.Point{}, 0
	for _, offset := range []image.Point{{}, {Y: -90}, {Y: 90}, {X: -150}, {X: 150}} {
		spot, room := gfx.Centre(field).Add(offset), 110
		for _, trail := range p.ride.round.Trails {
			room = min(room, steer.Distance(spot, middle(trail[len(trail)-1])))
		}
		if room > most {
			best, most = spot, room
		}
	}
	return best
}

// plate draws the frame in which a rider's emblem and name stand, and returns the room that is left.
func plate(dst *ebiten.Image, r image.Rectangle, seat int, lit bool) image.Rectangle {
	colour, tint := riders[seat].colour, gfx.White
	if !lit {
		colour, tint = gfx.RGB(0x6868a8), gfx.RGB(0x505070)
	}
	gfx.Rounded(dst, r, colour)
	gfx.Rounded(dst, r.Inset(1), gfx.Mix(nightBlue, colour, 0.14))
	gfx.Pose{Tint: tint}.Draw(dst, "cycle/emblem", seat, image.Pt(r.Min.X+5, gfx.Centre(r).Y-6))
	r.Min.X, r.Max.X = r.Min.X+22, r.Max.X-5
	pen := gfx.Pen{Colour: colour}.Bold()
	pen.Label(dst, riders[seat].name, r)
	r.Min.X += pen.Width(riders[seat].name) + 6
	return r
}

func (s *stage) drawPlate(dst *ebiten.Image, seat int, r image.Rectangle) {
	crashed := s.ride.round.Riders[seat].Crashed
	room, pen := plate(dst, r, seat, !crashed), gfx.Pen{Colour: gfx.White}
	if crashed {
		pen.In(ui.CPC.Dim).Label(dst, "Out", room)
	} else {
		pen.Label(dst, s.who(seat), room)
	}
	wins, middle := s.game.Wins[seat], gfx.Centre(r).Y
	switch pips := max(s.game.Goal, wins); {
	case s.game.Goal == race.SingleRound && s.ride.manned(seat) && !s.ctx.Watched():
		caps := capsOf(s.ctx, seat, *s.match.Setup.Seats[seat])
		caps.Draw(dst, image.Pt(room.Max.X-caps.Width(), middle-ui.CapHeight/2))
	case s.game.Goal == race.SingleRound:
	case pips > 6:
		pen.Bold().Aligned(gfx.Right).Label(dst, fmt.Sprintf("%d of %d", wins, s.game.Goal), room)
	default:
		for i := range pips {
			gfx.Pose{Tint: gfx.Mix(riders[seat].colour, gfx.White, 0.3)}.Draw(dst, "cycle/pip", min(max(wins-i, 0), 1), image.Pt(room.Max.X-9*(pips-i), middle-4))
		}
	}
}

func (p *play) drawFooting(dst *ebiten.Image) {
	about := p.ride.arena.Name + " arena"
	if p.game.Goal != race.SingleRound {
		about += fmt.Sprintf("  ·  Round %d  ·  First to %d", p.game.Rounds, p.game.Goal)
	}
	ui.CPC.Pen().Bold().Label(dst, about, footing)
	hints := []ui.Hint{ui.Says("Pause", input.Pause)}
	if p.ended == 0 && p.unmanned > settle {
		hints = append([]ui.Hint{ui.Says(map[bool]string{false: "Hurry on", true: "Slow down"}[p.hurried], input.Confirm)}, hints...)
	}
	ui.HintBar{Rect: footing, Align: gfx.Right}.Draw(dst, &p.ctx.Env, hints...)
}

// drawTag says who a cycle is, and shows the way that it will go.
func (p *play) drawTag(dst *ebiten.Image, seat int) {
	at, heading := p.ride.position(seat), p.ride.round.Riders[seat].Heading
	for i := range 3 {
		arrow := gfx.Pose{Centred: true, Turns: int(heading), Tint: gfx.Fade(riders[seat].colour, 1-0.3*float64((p.ride.tick/8+2*i)%3))}
		arrow.Draw(dst, "cycle/chevron", 0, at.Add(heading.Step().Mul(16+8*i)))
	}
	pen, caps := gfx.Pen{Colour: gfx.White}, ui.Caps(nil)
	width := 33 + pen.Bold().Width(riders[seat].name) + pen.Width(p.who(seat))
	if person := p.seats()[seat]; person != nil {
		caps = capsOf(p.ctx, seat, *person)
		width += caps.Width() + 5
		gfx.Pose{Centred: true, Tint: riders[seat].colour}.Draw(dst, "cycle/beacon", p.ride.tick/4, at)
	}
	tag := gfx.Box(min(max(at.X-width/2, field.Min.X+2), field.Max.X-width-2), at.Y-34, width, 19)
	if heading == steer.Up {
		tag = tag.Add(image.Pt(0, 50))
	}
	room := plate(dst, tag, seat, true)
	pen.Label(dst, p.who(seat), room)
	caps.Draw(dst, image.Pt(room.Max.X-caps.Width(), tag.Min.Y+3))
}

func drawBanner(dst *ebiten.Image, colour gfx.Colour, headline, line string) {
	gfx.Fill(dst, banner, gfx.Fade(nightBlue, 0.88))
	gfx.Frame(gfx.Clip(dst, field), ui.Padded(banner, -1), colour)
	pen := gfx.Pen{Colour: gfx.White, Align: gfx.Middle}
	pen.Write(dst, line, gfx.Centre(banner).X, banner.Min.Y+50)
	pen.Shadow = gfx.Fade(colour, 0.35)
	pen.In(colour).Bold().Times(3).Write(dst, headline, gfx.Centre(banner).X, banner.Min.Y+10)
}

func (s *stage) drawOutcome(dst *ebiten.Image) {
	riding, colour := s.ride.round.Riding(), ui.CPC.Ink
	if len(riding) == 1 {
		colour = riders[riding[0]].colour
	}
	drawBanner(dst, colour, s.outcome(), "")
	if len(riding) == 1 {
		x := banner.Min.X + gfx.Round(gfx.Lerp(-110, 40, gfx.EaseOut(gfx.Progress(s.ended-settle, 24))))
		gfx.Sprite(gfx.Clip(dst, field), "cycle/portrait-"+strconv.Itoa(riding[0]), s.ride.tick/3, image.Pt(x, banner.Min.Y+14))
	}
}

// drawPodium shows the winner beside the page of results.
func (s *stage) drawPodium(dst *ebiten.Image) {
	if seat, alone := s.game.Champion(); alone && s.ctx.Challenge == nil {
		gfx.Fill(dst, field, gfx.Fade(nightBlue, 0.5))
		drawPoster(dst, podium, seat, true, s.ended)
		ui.CPC.Pen().Bold().Aligned(gfx.Middle).Write(dst, "★ "+s.who(seat)+" ★", gfx.Centre(podium).X, podium.Max.Y-20)
	}
}
