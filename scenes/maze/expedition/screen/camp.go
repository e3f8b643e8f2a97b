package screen

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/maze/expedition"
	"coverdisk/scenes/maze/view"
	"coverdisk/scenes/maze/walk"
)

var (
	speechBox = gfx.Box(470, 30, 164, 70)
	benchBox  = gfx.Box(466, 206, 174, 14)
	purseBox  = gfx.Box(478, 228, 150, 38)
	waresBox  = gfx.Box(6, 296, 512, 46)
	onwardBox = gfx.Box(524, 296, 110, 46)
	tipBox    = gfx.Box(8, 345, 624, 13)
)

var wares = [expedition.Tools]struct{ name, tip string }{
	expedition.Thread: {"Thread", "On the next floor, it shows where you have been: on the ground, and on the map"},
	expedition.Scrap:  {"Map scrap", "Puts the next floor's keys, levers and stairs on your map"},
	expedition.Decoy:  {"Decoy", "Set it down, and he heeds nothing else while it rings. It keeps, and you can carry three"},
	expedition.Shoes:  {"Quiet shoes", "On the next floor, you can run almost unheard"},
}

func wareBox(t expedition.Tool) image.Rectangle {
	return gfx.Box(waresBox.Min.X+int(t)*waresBox.Dx()/len(wares), waresBox.Min.Y, waresBox.Dx()/len(wares)-4, waresBox.Dy())
}

// drawCamp is the landing between floors: the last one's map and tally, and Daedalus at his bench.
func (s *stage) drawCamp(dst *ebiten.Image) {
	next := s.floor.Depth + 1
	view.DrawCurtain(dst, "labyrinth/"+acts[next*expedition.Acts/expedition.Depth].id)
	gfx.Fill(dst, gfx.Canvas, gfx.Fade(view.Gloom, 0.6))
	gfx.Pose{Scale: 5, Centred: true, Glow: true, Tint: gfx.Fade(amber, 0.6)}.Draw(dst, "maze/halo", 0, image.Pt(552, 160))
	margin, _ := s.drawChart(dst, image.Pt(2, 2), -1)
	s.drawTally(dst, margin)

	blink := 0
	if s.Age%200 < 9 {
		blink = 1
	}
	gfx.Fill(dst, benchBox, gfx.RGB(0x7d4a2c))
	gfx.Bevel(dst, benchBox, gfx.RGB(0xcf9a58), gfx.RGB(0x2e1a22))
	gfx.Sprite(dst, "labyrinth/daedalus", blink, image.Pt(gfx.Centre(benchBox).X-64, benchBox.Min.Y-102))
	gfx.Rounded(dst, speechBox.Inset(-1), gfx.Ink)
	gfx.Rounded(dst, speechBox, gfx.RGB(0xf5eed8))
	for y := range 8 {
		gfx.Fill(dst, gfx.Box(gfx.Centre(speechBox).X-22+y, speechBox.Max.Y+y, 8-y, 1), gfx.RGB(0xf5eed8))
	}
	gfx.Pen{Colour: view.Madder}.Bold().Write(dst, "Daedalus", speechBox.Min.X+7, speechBox.Min.Y+5)
	gfx.Pen{Colour: gfx.Ink}.Paragraph(dst, expedition.Designs[next].Omen, speechBox.Inset(7).Add(image.Pt(0, 12)))
	s.drawOil(dst, purseBox)
	gfx.Pen{Colour: gfx.White, Outline: gfx.Black, Align: gfx.Middle}.Write(dst,
		fmt.Sprint("and ", ui.Clock(expedition.Designs[next].Oil), " more on floor ", next+1), gfx.Centre(purseBox).X, purseBox.Max.Y+5)
	for t := range expedition.Tools {
		s.drawWare(dst, t, ui.Look{Off: !s.x.CanBuy(t)})
	}
}

func (s *stage) drawWare(dst *ebiten.Image, t expedition.Tool, look ui.Look) {
	r := wareBox(t)
	pen := ui.CPC.Button(dst, r, look).Aligned(gfx.Left)
	gfx.Sprite(dst, "labyrinth/tool", int(t), r.Min.Add(image.Pt(3, 3)))
	price := fmt.Sprint(expedition.Prices[t], " s of oil")
	if s.x.Has(t) {
		price = "Yours"
	}
	pen.Write(dst, wares[t].name, r.Min.X+47, r.Min.Y+10)
	gfx.Pen{Colour: gfx.White}.Write(dst, price, r.Min.X+47, r.Min.Y+24)
	if count := s.x.Kit[t]; count > 0 {
		gfx.Pen{Colour: green, Outline: gfx.Black}.Bold().Write(dst, fmt.Sprint("×", count), r.Min.X+28, r.Max.Y-14)
	}
}

func (s *stage) drawTally(dst *ebiten.Image, margin image.Rectangle) {
	f, pen := s.floor, gfx.Pen{Colour: view.Sepia}
	pen.Bold().Times(2).Write(dst, fmt.Sprint("Floor ", f.Depth+1), margin.Min.X, margin.Min.Y)
	pen.Write(dst, f.Maze.Title, margin.Min.X, margin.Min.Y+24)
	y := margin.Min.Y + 44
	line := func(label, detail string, points int, won bool) {
		gfx.Fill(dst, gfx.Box(margin.Min.X, y-4, margin.Dx(), 1), gfx.Fade(view.Sepia, 0.4))
		pen.Bold().Write(dst, label, margin.Min.X, y)
		pen.Write(dst, detail, margin.Min.X, y+gfx.Leading)
		if won {
			pen.Bold().In(view.Madder).Aligned(gfx.Right).Write(dst, fmt.Sprint("+", points), margin.Max.X, y)
		}
		y += 34
	}
	line("Stairs", fmt.Sprint(expedition.Depth-1-f.Depth, " to go"), expedition.FloorPoints, true)
	line("Treasure", fmt.Sprint(f.Found, " of ", f.Hoard), f.Found*expedition.TreasurePoints, f.Found > 0)
	line("Time", fmt.Sprint(view.Clock(f.Ticks), ", par ", view.Clock(f.Par*walk.Second)), expedition.ParPoints, f.BeatPar())
	if len(f.Minotaurs) > 0 {
		line("Stealth", "You were "+times("seen", f.Sightings), expedition.StealthPoints, f.Unseen())
	}
	pen.Write(dst, "In all", margin.Min.X, margin.Max.Y-38)
	pen.Bold().Times(2).In(view.Madder).Write(dst, ui.Number(s.x.Score), margin.Min.X, margin.Max.Y-26)
}
