package sheep

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/sheep/battle"
)

// classic is the original's view: the player's grid above the computer's, in
// the four colours of Workbench 2.0.
type classic struct{}

var (
	blue          = ui.Workbench20.Accent
	classicWindow = gfx.Box(8, 21, 356, 320)
	logWindow     = gfx.Box(372, 21, 260, 198)
	mindWindow    = gfx.Box(372, 225, 260, 116)
)

var classicLayout = func() *layout {
	squares := image.Pt(24, 14)
	l := &layout{
		sheep: grid{image.Pt(18, 43), squares}, wolves: grid{image.Pt(18, 191), squares},
		menu: gfx.Box(2, 1, 46, 15), result: logWindow,
	}
	pad := l.wolves.area()
	l.setPlacing(pad, gfx.Box(pad.Max.X+8, pad.Min.Y, 88, pad.Dy()), 24, 5)
	return l
}()

func (classic) layout() *layout { return classicLayout }

func (classic) theme() *ui.Theme { return ui.Workbench20 }

func (classic) burst(*stage, battle.Shot) {}

func (classic) draw(dst *ebiten.Image, s *stage) {
	theme, l := ui.Workbench20, classicLayout
	gfx.Sprite(dst, "sheep/workbench", 0, image.Point{})
	theme.Pen().Bold().Write(dst, "Workbench Screen", l.menu.Max.X+10, 3)
	theme.Window(dst, classicWindow, "Fuzzy Battle Sheep")
	drawLog(dst, s)

	var sheep, wolves battle.View
	if s.game != nil {
		sheep, wolves = s.game.View(battle.Computer), s.game.View(battle.Player)
		drawSquares(dst, l.wolves, wolves)
		drawClassicRoster(dst, l.wolves, battle.WolfNames, wolves, battle.Flock{})
	}
	drawSquares(dst, l.sheep, sheep)
	drawClassicRoster(dst, l.sheep, battle.SheepNames, sheep, s.flock)
	for i, animal := range s.flock {
		drawClassicAnimal(dst, l.sheep, animal, sheep, s.game == nil && i == s.selected)
	}
	if s.unfit != nil {
		gfx.Frame(dst, l.sheep.animal(*s.unfit), gfx.White)
	}
	if s.game != nil && s.game.Over() {
		for _, wolf := range s.game.Wolves() {
			drawClassicAnimal(dst, l.wolves, wolf, wolves, false)
		}
	}

	theme.Window(dst, mindWindow, "Wolf's mind")
	if s.mind == nil {
		theme.Pen().Aligned(gfx.Middle).Label(dst, s.against.String()+" keeps its thoughts to itself.", ui.Inside(mindWindow))
		return
	}
	drawWants(dst, l.sheep, s.mind)
	drawReasons(dst, ui.Inside(mindWindow).Inset(-4), s, theme.Pen(), gfx.Black)
}

// drawSquares draws a grid: a missed square disappears, a hit is white and a
// wholly found animal black.
func drawSquares(dst *ebiten.Image, g grid, seen battle.View) {
	ui.Workbench20.Well(dst, g.area().Inset(-2))
	var squares gfx.Batch
	for square := range battle.Squares() {
		if mark := seen.At(square); mark != battle.Missed {
			r := g.square(square).Inset(1)
			squares.Fill(r.Add(image.Pt(1, 1)), gfx.Black)
			squares.Fill(r, [...]gfx.Colour{battle.Unknown: blue, battle.Wounded: gfx.White, battle.Found: gfx.Black}[mark])
		}
	}
	squares.Draw(dst, nil)
}

// drawClassicAnimal shows an animal's unhurt squares as fleece, which is
// neither a hit's white nor a kill's black.
func drawClassicAnimal(dst *ebiten.Image, g grid, animal battle.Animal, seen battle.View, selected bool) {
	whole := gfx.Clip(dst, g.animal(animal))
	for square := range animal.Squares() {
		switch r := g.square(square); {
		case selected || seen.At(square) == battle.Wounded:
			gfx.Fill(whole, r, gfx.White)
		case seen.At(square) == battle.Found:
			gfx.Fill(whole, r, gfx.Black)
		default:
			gfx.Sprite(whole, "sheep/fleece", 0, r.Min)
		}
	}
	gfx.Frame(dst, g.animal(animal), gfx.Black)
}

func drawClassicRoster(dst *ebiten.Image, beside grid, names [battle.Animals]string, seen battle.View, own battle.Flock) {
	row := ui.Rows(gfx.Box(beside.area().Max.X+10, beside.origin.Y+2, 86, 0), 24, 5)
	for i, name := range names {
		r, pen, pip := row(), ui.Workbench20.Pen().Bold(), blue
		if !seen.Alive(i) {
			pip, pen.Colour = gfx.Black, gfx.White
			gfx.Fill(dst, gfx.Box(r.Min.X-2, r.Min.Y, pen.Width(name)+4, 11), gfx.Black)
		}
		pen.Write(dst, name, r.Min.X, r.Min.Y)
		for n := range battle.Lengths[i] {
			square := gfx.Box(r.Min.X+n*13, r.Min.Y+12, 12, 7)
			gfx.Fill(dst, square, pip)
			if bitten(own[i], n, &seen) {
				gfx.Fill(dst, square, gfx.White)
			}
			gfx.Bevel(dst, square, gfx.White, gfx.Black)
		}
	}
}

// drawLog shows the news as an Amiga's shell would, the latest at the bottom.
func drawLog(dst *ebiten.Image, s *stage) {
	theme, title := ui.Workbench20, "AmigaShell"
	if s.game != nil {
		title = fmt.Sprintf("Against %s: %s", s.against, ui.Count(s.game.Tally(battle.Player).Shots, "shot", "shots"))
	}
	theme.Window(dst, logWindow, title)
	area := ui.Inside(logWindow).Inset(-3)
	row := ui.Rows(area, gfx.Leading, 0)
	news := s.news[max(len(s.news)-area.Dy()/gfx.Leading, 0):]
	for i, line := range news {
		r, pen := row(), theme.Pen()
		if i == len(news)-1 {
			gfx.Fill(dst, ui.Padded(r, -2), blue)
			pen.Colour = gfx.White
		}
		pen.Label(dst, "1> "+line, r)
	}
}
