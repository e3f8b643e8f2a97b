package snake

import (
	"cmp"
	"fmt"
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/snake/rules"
)

var (
	panel   = gfx.Box(field.Min.X, 3, field.Dx(), 24)
	footing = gfx.Box(field.Min.X, field.Max.Y+5, field.Dx(), 17)
)

// drawBorder is the Amstrad's wide border, and the frame round the screen.
func drawBorder(dst *ebiten.Image) {
	dst.Fill(ui.CPC.Paper)
	gfx.Frame(dst, field.Inset(-3), gfx.RGB(0x0000ff))
	gfx.Frame(dst, field.Inset(-2), gfx.RGB(0x0080ff))
	gfx.Frame(dst, field.Inset(-1), gfx.Black)
}

// figures writes the panel's numbers.
var figures = gfx.Pen{Colour: ui.CPC.Ink, Shadow: gfx.Black}.Bold().Times(2)

// drawReading writes a label and its value so far along the panel, and returns where they end.
func drawReading(dst *ebiten.Image, x int, label, value string, pen gfx.Pen) (right int) {
	at := panel.Min.Add(image.Pt(x, 0))
	ui.CPC.Heading().Write(dst, label, at.X, at.Y+8)
	at.X += ui.CPC.Heading().Width(label) + 7
	pen.Write(dst, value, at.X, at.Y)
	return at.X + pen.Width(value)
}

// drawBanner names a place over the panel, where it hides nobody.
func drawBanner(dst *ebiten.Image, name, note string, age int) {
	r := gfx.Box(0, -gfx.Round(28*(1-gfx.EaseOut(gfx.Progress(age, 10)))), engine.PauseGadget.Min.X-1, field.Min.Y-4)
	gfx.Fill(dst, r, ui.CPC.Paper)
	r.Min = r.Min.Add(image.Pt(panel.Min.X, 3))
	figures.Label(dst, name, r)
	r.Min.X += figures.Width(name) + 10
	gfx.Pen{Colour: gfx.White, Align: gfx.Right}.Label(dst, note, ui.Padded(r, 2))
}

// drawPanel keeps the score, lives, screen and people left in view.
func (s *stage) drawPanel(dst *ebiten.Image) {
	g, big := s.game, figures
	points, score := big, g.Score-rules.MealScore*(s.peopleLeft()-len(g.People))
	if s.tick-s.scored < 8 {
		points.Colour = gfx.White
	}
	drawReading(dst, 0, "SCORE", fmt.Sprintf("%05d", score), points)

	lives, icons := "", g.Lives
	if g.Lives > rules.Lives {
		lives, icons = strconv.Itoa(g.Lives), 1
	}
	x := drawReading(dst, 138, "LIVES", lives, big)
	for i := range max(icons, rules.Lives-2*len(lives)) {
		life := gfx.Pose{}
		if i >= icons {
			life.Tint = gfx.RGB(0x202070)
		}
		life.Draw(dst, "snake/life", 0, image.Pt(x+18*i, panel.Min.Y+2))
	}

	x = drawReading(dst, 260, "SCREEN", strconv.Itoa(g.Number()), big)
	if len(g.Terms.Screens) > 1 {
		ui.CPC.Pen().Write(dst, "of "+strconv.Itoa(len(g.Terms.Screens)), x+5, panel.Min.Y+8)
	}
	drawReading(dst, 400, "PEOPLE", strconv.Itoa(s.peopleLeft()), big)
	const tally = 20
	left := (s.peopleLeft()*min(len(g.Screen.People), tally) + len(g.Screen.People) - 1) / len(g.Screen.People)
	for i := range min(len(g.Screen.People), tally) {
		mark := gfx.Pose{Tint: gfx.RGB(0x0000ff)}
		if i < left {
			mark.Tint = gfx.White
		}
		mark.Draw(dst, "snake/tally", 0, image.Pt(panel.Max.X-106+i%10*10, panel.Min.Y+1+i/10*11))
	}

	name := g.Screen.Name
	if g.Lap() > 0 && len(g.Terms.Screens) > 1 {
		name += fmt.Sprintf("  ·  Helping %d", g.Lap()+1)
	}
	if g.Terms.Stampede {
		name += "  ·  Stampede"
	}
	ui.CPC.Pen().Bold().Label(dst, name, gfx.Box(footing.Min.X, footing.Min.Y, 300, footing.Dy()))
}

// drawPlacard shows a headline and a line of text, in the half of the screen
// that the snake's head is not in.
func drawPlacard(dst *ebiten.Image, head image.Point, headline, line string, age int) {
	big, small := ui.CPC.Pen().Bold().Times(2).Aligned(gfx.Middle), gfx.Pen{Colour: gfx.White, Align: gfx.Middle}
	big.Shadow = gfx.Black
	r := gfx.Centred(field, min(max(big.Width(headline), small.Width(line))+36, field.Dx()), 50)
	slide := gfx.Round(14 * (1 - gfx.EaseOut(gfx.Progress(age, 10))))
	if head.Y < gfx.Centre(field).Y {
		r = r.Add(image.Pt(0, 112+slide))
	} else {
		r = r.Sub(image.Pt(0, 112+slide))
	}
	gfx.Fill(dst, r.Add(image.Pt(3, 3)), gfx.Fade(gfx.Black, 0.35))
	gfx.Fill(dst, r, gfx.Fade(ui.CPC.Paper, 0.92))
	gfx.Frame(dst, r, gfx.Black)
	gfx.Frame(dst, r.Inset(1), gfx.RGB(0x0080ff))
	big.Label(dst, headline, gfx.Box(r.Min.X+4, r.Min.Y+6, r.Dx()-8, 22))
	small.Label(dst, line, gfx.Box(r.Min.X+4, r.Min.Y+31, r.Dx()-8, 11))
}

// placardTicks is how long a screen's name may hide the panel.
const placardTicks = 200

// drawNews names a new screen, or says what has stopped the snake.
func (s *stage) drawNews(dst *ebiten.Image) {
	g := s.game
	switch {
	case !s.moving && s.tick-s.entered < placardTicks && len(g.People) == len(g.Screen.People):
		drawBanner(dst, g.Screen.Name, cmp.Or(g.Screen.Note, "Eat everyone."), s.tick-s.entered)
	case s.halted < 15:
	case g.Lives == 0:
		drawPlacard(dst, s.middle(g.Body[0]), "Game over", s.cause, s.halted-15)
	case s.dead():
		drawPlacard(dst, s.middle(g.Body[0]), s.cause, ui.Count(g.Lives, "life", "lives")+" left", s.halted-15)
	default:
		drawPlacard(dst, s.middle(g.Body[0]), "All gone!", g.Screen.Name+" is empty", s.halted-15)
	}
}
