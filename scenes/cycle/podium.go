package cycle

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/cycle/race"
	"coverdisk/scenes/cycle/rival"
)

const (
	stepWidth = 88
	horizon   = 262
)

var (
	resultArea       = gfx.Box(326, 132, 268, 146)
	leagueResultArea = gfx.Box(326, 120, 268, 198)
	gold             = gfx.RGB(0xfad648)
	metals           = []gfx.Colour{gold, gfx.RGB(0xc9d2e4), gfx.RGB(0xd08850)}
)

// celebrate lets off fireworks, unless it is a rival who has won.
func (s *stage) celebrate() {
	winners := s.winners()
	if len(winners) == 0 || s.cast[winners[0]].patter != nil || s.age%24 != 1 {
		return
	}
	s.cheer = 30
	burst := gfx.Burst{Count: 46, Speed: 2.6, Gravity: 0.025, Drag: 0.04, Life: 80, Colours: []gfx.Colour{s.cast[winners[0]].colour, gold, gfx.White}}
	s.sparks.Emit(&burst, field.Min.Add(image.Pt(40+gfx.Scatter(s.age, 1)%480, 30+gfx.Scatter(s.age, 2)%80)))
}

// place counts the riders who did better: by wins, and then by lasting longer.
func (s *stage) place(seat int) (place int) {
	wins := s.course.tally().wins
	lasted := func(seat int) int {
		if s.won(seat) || !s.sight.figures[seat].crashed {
			return math.MaxInt
		}
		return s.sight.figures[seat].crashTime
	}
	for other := range s.cast {
		if cmp.Or(cmp.Compare(wins[other], wins[seat]), cmp.Compare(lasted(other), lasted(seat))) > 0 {
			place++
		}
	}
	return place
}

// drawHall is the night sky and the floor on which honours are given.
func (s *stage) drawHall(dst *ebiten.Image, colour gfx.Colour, middle int) {
	gfx.Fill(dst, field, nightBlue)
	b := &s.batch
	for i := range 60 {
		b.Fill(gfx.Box(field.Min.X+gfx.Scatter(i, 3)%field.Dx(), field.Min.Y+gfx.Scatter(i, 4)%170, 1, 1), gfx.Fade(gfx.White, 0.4+0.3*gfx.Wave(s.tick+17*i, 140)))
	}
	for band := range 14 {
		b.Fill(gfx.Box(field.Min.X, horizon-9*(band+1), field.Dx(), 9), gfx.Fade(colour, 0.36/float64(band+1)))
	}
	for x := field.Min.X; x < field.Max.X; x += 20 {
		tower := image.Rect(x, horizon-14-gfx.Scatter(x, 5)%52, x+18, horizon)
		b.Fill(tower, gfx.RGB(0x0a0c2c))
		for i := range tower.Dy() / 6 {
			b.Fill(gfx.Box(x+2+gfx.Scatter(x, i)%4*4, tower.Min.Y+3+5*i, 2, 1), gfx.Fade(colour, 0.6))
		}
	}
	addGrid(b, image.Rect(field.Min.X, horizon, field.Max.X, field.Max.Y), 0, gfx.Mix(nightBlue, colour, 0.4))
	for _, side := range []float64{-1, 1} {
		for _, width := range []float64{110, 70} {
			b.Stroke(float64(middle)+200*side, float64(field.Min.Y-20), 6, float64(middle)+18*side*gfx.Wave(s.tick, 200), horizon+34, width, light(colour, 0.06))
		}
	}
	b.Draw(dst, nil)
	s.sparks.Draw(dst, s.ctx.Fraction())
}

// drawPodium raises the riders on their steps, and then makes room for the result.
func (s *stage) drawPodium(dst *ebiten.Image) {
	age, length := s.age, phaseTicks[honours]
	if s.phase == done {
		age = length
	}
	aside := gfx.Smooth(gfx.Progress(age-length+24, 24))
	if s.ctx.Watched() || s.final && s.won(0) && s.phase == honours {
		aside = 0
	}
	headline, colour := s.outcome()
	middle := gfx.Round(gfx.Lerp(float64(gfx.Centre(field).X), 186, aside))
	s.drawHall(dst, colour, middle)
	order := []int{0, 1, 2}[:len(s.cast)]
	slices.SortStableFunc(order, func(a, b int) int { return s.place(a) - s.place(b) })
	order[0], order[1] = order[1], order[0]
	for i, seat := range order {
		rise := gfx.EaseOut(gfx.Progress(age-12*(2-s.place(seat)), 30))
		height := 34 + gfx.Round(rise*float64(54-22*s.place(seat)))
		s.drawStep(dst, seat, gfx.Box(middle-len(order)*stepWidth/2+i*stepWidth, horizon+48-height, stepWidth-2, height))
	}
	writeLarge(dst, headline, colour, gfx.Box(field.Min.X, field.Min.Y+14, field.Dx(), 36))
	if who := s.rival(); who != nil && age > 40 {
		line := who.patter.gloats[0]
		if s.won(0) {
			line = who.patter.beaten
		}
		drawSpeech(dst, gfx.Box(middle-130, field.Min.Y+52, 260, 20), who.called+": "+line, who.colour)
	}
}

func (s *stage) drawStep(dst *ebiten.Image, seat int, r image.Rectangle) {
	who, place := s.cast[seat], s.place(seat)
	gfx.Fill(dst, gfx.Box(r.Min.X, r.Max.Y, r.Dx(), 14), light(who.colour, 0.12))
	gfx.Fill(dst, r, gfx.Mix(nightBlue, who.colour, 0.22))
	gfx.Bevel(dst, r, who.colour, gfx.Mix(nightBlue, who.colour, 0.5))
	gfx.Fill(dst, gfx.Box(r.Min.X-1, r.Min.Y, r.Dx()+2, 4), metals[place])
	gfx.Fill(dst, gfx.Box(r.Min.X, r.Min.Y+4, r.Dx(), 2), gfx.Fade(gfx.Black, 0.5))
	pen := gfx.Pen{Colour: metals[place], Shadow: gfx.Ink, Align: gfx.Middle}.Bold()
	pen.Times(3-min(place, 1)).Label(dst, strconv.Itoa(place+1), image.Rect(r.Min.X, r.Min.Y+6, r.Max.X, r.Max.Y-14))
	pen.In(gfx.White).Label(dst, who.called, gfx.Box(r.Min.X+2, r.Max.Y-15, r.Dx()-4, 12))

	mood, hop := idle(s.tick+50*seat), 0
	switch {
	case s.won(seat):
		mood, hop = gloating, gfx.Round(7*gfx.Arc(gfx.Progress(s.age%40, 22)))
	case place == len(s.cast)-1 || who.patter != nil:
		mood = hurt
	}
	at := image.Pt(gfx.Centre(r).X, r.Min.Y-48-hop)
	gfx.Pose{Centred: true}.Draw(dst, who.sprite("figure"), mood, at)
	if s.won(seat) && s.course.tally().goal != race.SingleRound && (s.rival() == nil || s.final) {
		gfx.Pose{Centred: true}.Draw(dst, "cycle/cup", 0, at.Add(image.Pt(33, -24)))
	}
}

// writeLarge writes a line as large as fits.
func writeLarge(dst *ebiten.Image, text string, colour gfx.Colour, r image.Rectangle) {
	pen := gfx.Pen{Colour: colour, Shadow: gfx.Fade(colour, 0.35), Align: gfx.Middle}.Bold().Times(3)
	for pen.Scale > 1 && pen.Width(text) > r.Dx() {
		pen.Scale--
	}
	pen.Label(dst, text, r)
}

func drawSpeech(dst *ebiten.Image, r image.Rectangle, line string, colour gfx.Colour) {
	pen := gfx.Pen{Colour: gfx.Ink, Align: gfx.Middle}
	r = gfx.Centred(r, pen.Width(line)+18, r.Dy())
	gfx.Rounded(dst, r.Inset(-1), colour)
	gfx.Rounded(dst, r, gfx.RGB(0xfffdf4))
	pen.Label(dst, line, r)
}

const (
	paradePace  = 130 // ticks to a rival
	paradeTicks = 10*paradePace + 300
)

// drawParade has every rival ride in for a last word, and stay to cheer.
func (s *stage) drawParade(dst *ebiten.Image) {
	middle := gfx.Centre(field).X
	s.drawHall(dst, gold, middle)
	var all []entrant
	for _, bout := range rival.Ladder {
		all = append(all, rivalsOf(bout)...)
	}
	turn, age := s.age/paradePace, s.age%paradePace
	for i, who := range all[:min(turn+1, len(all))] {
		side, mood := 2*(i%2)-1, idle(s.tick+31*i)
		if i == turn || turn >= len(all) && (s.age/20+i)%2 == 0 {
			mood = gloating
		}
		gfx.Pose{Centred: true}.Draw(dst, who.sprite("figure"), mood, image.Pt(middle+side*(250-i/2*43), horizon-44+i/2*2))
	}
	s.drawStep(dst, 0, gfx.Box(middle-stepWidth/2, horizon-44, stepWidth, 66))
	writeLarge(dst, "Champion of the League", gold, gfx.Box(field.Min.X, field.Min.Y+14, field.Dx(), 36))
	if turn >= len(all) {
		ui.CPC.Pen().In(gfx.White).Aligned(gfx.Middle).Write(dst, "Every rival has three stars to give. They will be waiting.", middle, field.Min.Y+58)
		return
	}
	who := all[turn]
	drawSpeech(dst, gfx.Box(field.Min.X, field.Min.Y+54, field.Dx(), 20), who.called+": "+who.patter.parted, who.colour)
	x := field.Min.X - 110 + gfx.Round(gfx.Gliding(age, paradePace, s.ctx.Fraction())*float64(field.Dx()+330))
	for i := range 11 {
		gfx.Fill(dst, gfx.Box(x-20*i, field.Max.Y-30, 20, 26), gfx.Fade(who.colour, 0.6-0.055*float64(i)))
	}
	gfx.Sprite(dst, who.sprite("portrait"), s.tick/3, image.Pt(x, field.Max.Y-52))
}
