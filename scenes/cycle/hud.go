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
)

var (
	plates     = gfx.Box(field.Min.X-2, 6, field.Dx()+4, 23)
	footing    = gfx.Box(field.Min.X, field.Max.Y+8, field.Dx(), 17)
	podium     = gfx.Box(84, 113, 178, 136)
	resultArea = gfx.Box(podium.Max.X+8, podium.Min.Y-1, 286, podium.Dy()+2)
	banner     = gfx.Centred(field, field.Dx(), 76)
)

func (m *match) Draw(dst *ebiten.Image) {
	m.ride.draw(dst)
	column := ui.Columns(plates, race.Riders, 8)
	for seat := range riders {
		m.drawPlate(dst, seat, column())
	}
	m.drawFooting(dst)
	switch seat := m.unplugged(); {
	case seat >= 0:
		drawBanner(dst, riders[seat].colour, "Waiting for "+m.who(seat), "Plug it in again, or pause to let the computer ride.")
	case m.countdown.Waiting():
		for _, seat := range m.ride.round.Riding() {
			m.drawTag(dst, seat)
		}
	case m.ended > settle && !m.finished():
		m.drawOutcome(dst)
	case m.closed:
		m.drawPodium(dst)
	}
	if m.unplugged() < 0 {
		m.countdown.Draw(dst, m.clearSpot())
	}
}

// clearSpot is a place for the countdown that hides nobody.
func (m *match) clearSpot() image.Point {
	best, most := image.Point{}, 0
	for _, offset := range []image.Point{{}, {Y: -90}, {Y: 90}, {X: -150}, {X: 150}} {
		spot, room := gfx.Centre(field).Add(offset), 110
		for _, trail := range m.ride.round.Trails {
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

func (m *match) drawPlate(dst *ebiten.Image, seat int, r image.Rectangle) {
	crashed := m.ride.round.Riders[seat].Crashed
	room, pen := plate(dst, r, seat, !crashed), gfx.Pen{Colour: gfx.White}
	if crashed {
		pen.In(ui.CPC.Dim).Label(dst, "Out", room)
	} else {
		pen.Label(dst, m.who(seat), room)
	}
	wins, middle := m.score.Wins[seat], gfx.Centre(r).Y
	switch pips := max(m.score.Goal, wins); {
	case m.score.Goal == singleRound && m.seats[seat] != nil:
		caps := m.seats[seat].caps(m.ctx, seat)
		caps.Draw(dst, image.Pt(room.Max.X-caps.Width(), middle-ui.CapHeight/2))
	case m.score.Goal == singleRound:
	case pips > 6:
		pen.Bold().Aligned(gfx.Right).Label(dst, fmt.Sprintf("%d of %d", wins, m.score.Goal), room)
	default:
		for i := range pips {
			gfx.Pose{Tint: gfx.Mix(riders[seat].colour, gfx.White, 0.3)}.Draw(dst, "cycle/pip", min(max(wins-i, 0), 1), image.Pt(room.Max.X-9*(pips-i), middle-4))
		}
	}
}

func (m *match) drawFooting(dst *ebiten.Image) {
	about := m.ride.arena.Name + " arena"
	if m.score.Goal != singleRound {
		about += fmt.Sprintf("  ·  Round %d  ·  First to %d", m.rounds, m.score.Goal)
	}
	ui.CPC.Pen().Bold().Label(dst, about, footing)
	hints := []ui.Hint{ui.Says("Pause", input.Pause)}
	if m.ended == 0 && m.unmanned > settle {
		hints = append([]ui.Hint{ui.Says(map[bool]string{false: "Hurry on", true: "Slow down"}[m.hurried], input.Confirm)}, hints...)
	}
	ui.HintBar{Rect: footing, Align: gfx.Right}.Draw(dst, &m.ctx.Env, hints...)
}

// drawTag says who a cycle is, and shows the way that it will go.
func (m *match) drawTag(dst *ebiten.Image, seat int) {
	at, heading := m.ride.position(seat), m.ride.round.Riders[seat].Heading
	for i := range 3 {
		arrow := gfx.Pose{Centred: true, Turns: int(heading), Tint: gfx.Fade(riders[seat].colour, 1-0.3*float64((m.ride.tick/8+2*i)%3))}
		arrow.Draw(dst, "cycle/chevron", 0, at.Add(heading.Step().Mul(16+8*i)))
	}
	pen, caps := gfx.Pen{Colour: gfx.White}, ui.Caps(nil)
	width := 33 + pen.Bold().Width(riders[seat].name) + pen.Width(m.who(seat))
	if p := m.seats[seat]; p != nil {
		caps = p.caps(m.ctx, seat)
		width += caps.Width() + 5
		gfx.Pose{Centred: true, Tint: riders[seat].colour}.Draw(dst, "cycle/beacon", m.ride.tick/4, at)
	}
	tag := gfx.Box(min(max(at.X-width/2, field.Min.X+2), field.Max.X-width-2), at.Y-34, width, 19)
	if heading == steer.Up {
		tag = tag.Add(image.Pt(0, 50))
	}
	room := plate(dst, tag, seat, true)
	pen.Label(dst, m.who(seat), room)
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

func (m *match) drawOutcome(dst *ebiten.Image) {
	riding, colour := m.ride.round.Riding(), ui.CPC.Ink
	if len(riding) == 1 {
		colour = riders[riding[0]].colour
	}
	drawBanner(dst, colour, m.outcome(), "")
	if len(riding) == 1 {
		x := banner.Min.X + gfx.Round(gfx.Lerp(-110, 40, gfx.EaseOut(gfx.Progress(m.ended-settle, 24))))
		gfx.Sprite(gfx.Clip(dst, field), "cycle/portrait-"+strconv.Itoa(riding[0]), m.ride.tick/3, image.Pt(x, banner.Min.Y+14))
	}
	ui.HintBar{Rect: gfx.Box(banner.Min.X, banner.Min.Y+50, banner.Dx(), ui.CapHeight), Align: gfx.Middle}.Draw(dst, &m.ctx.Env, ui.Says("Next round", input.Confirm))
}

// drawPodium shows the winner beside the page of results.
func (m *match) drawPodium(dst *ebiten.Image) {
	if seat, alone := m.score.Champion(); alone {
		gfx.Fill(dst, field, gfx.Fade(nightBlue, 0.5))
		drawPoster(dst, podium, seat, true, m.ended)
		ui.CPC.Pen().Bold().Aligned(gfx.Middle).Write(dst, "★ "+m.who(seat)+" ★", gfx.Centre(podium).X, podium.Max.Y-20)
	}
}
