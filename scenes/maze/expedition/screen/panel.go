package screen

import (
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/maze/expedition"
	"coverdisk/scenes/maze/view"
	"coverdisk/scenes/maze/walk"
)

var amber, pink, green = gfx.RGB(0xff8000), gfx.RGB(0xff8080), gfx.RGB(0x00ff00)

func (s *stage) drawPanel(dst *ebiten.Image) {
	theme, f := ui.CPC, s.floor
	view.DrawPanel(dst)
	line := ui.Rows(view.NameBox, gfx.Leading, 1)
	theme.Pen().Bold().Label(dst, f.Maze.Title, line())
	if !s.x.Own {
		theme.Pen().In(theme.Strong).Label(dst, fmt.Sprint("Floor ", f.Depth+1, " of ", expedition.Depth), line())
		theme.Pen().In(theme.Dim).Label(dst, fmt.Sprint(ui.Clock(f.Ticks/walk.Second), ", par ", ui.Clock(f.Par)), line())
	}
	s.drawOil(dst, view.TimeBox)
	s.drawDial(dst)

	theme.Well(dst, view.PlaceBox)
	for i, key := range keys {
		pose := gfx.Pose{}
		if !f.Held[key] {
			pose.Tint = gfx.RGB(0x202040)
		}
		pose.Draw(dst, "labyrinth/key-"+keyColours[key], 0, view.PlaceBox.Min.Add(image.Pt(3+19*i, 1)))
	}
	pen, right := gfx.Pen{Colour: theme.Ink, Align: gfx.Right}.Bold(), view.PlaceBox.Max.X-6
	pen.Write(dst, ui.Number(s.x.Score), right, view.PlaceBox.Min.Y+5)
	pen.In(gfx.White).Write(dst, fmt.Sprint(f.Found, "/", f.Hoard), right, view.PlaceBox.Min.Y+21)
	gfx.Sprite(dst, "labyrinth/mark-treasure", 0, image.Pt(right-46, view.PlaceBox.Min.Y+21))
}

func (s *stage) drawOil(dst *ebiten.Image, r image.Rectangle) {
	ink, bar := ui.CPC.Ink, amber
	if s.x.Oil <= lowOil {
		ink, bar = pink, ui.CPC.Accent
	}
	view.DrawReading(dst, r, "OIL", view.Clock(s.x.Oil), ink)
	view.DrawNotches(dst, r, s.x.Oil, expedition.FullLamp, bar)
	for i := range s.x.Wicks {
		gfx.Sprite(dst, "labyrinth/flame", 3, r.Min.Add(image.Pt(25+10*i, -7)))
	}
}

// nearest is the Minotaur who is heard best, if any is.
func (s *stage) nearest() (nearest *expedition.Minotaur, best expedition.Sound) {
	for _, m := range s.floor.Minotaurs {
		if sound, heard := s.floor.Hear(m.Cell()); heard && (nearest == nil || sound.Steps < best.Steps) {
			nearest, best = m, sound
		}
	}
	return nearest, best
}

var moodWords = [...]string{expedition.Asleep: "ASLEEP", expedition.Dazed: "DAZED", expedition.Lured: "LURED", expedition.Prowling: "PROWLING",
	expedition.Searching: "SEARCHING", expedition.Tracking: "HEARD YOU", expedition.Roaring: "SEEN!", expedition.Chasing: "RUN!", expedition.Charging: "DODGE!"}

// drawDial shows what the ears tell: where he is and how near, and how far the player's own steps carry.
func (s *stage) drawDial(dst *ebiten.Image) {
	radius := func(steps int) float64 { return 6 + 18*float64(steps)/expedition.Earshot }
	gfx.Pose{Centred: true}.Draw(dst, "maze/dial", 0, view.Dial)
	gfx.Oval(dst, image.Rectangle{Min: view.Dial, Max: view.Dial}.Inset(-gfx.Round(radius(s.floor.Loudness()))), gfx.Fade(ui.CPC.Strong, 0.35))
	gfx.Oval(dst, image.Rectangle{Min: view.Dial, Max: view.Dial}.Inset(-2), gfx.White)
	pen, word := gfx.Pen{Colour: green, Outline: gfx.Black, Align: gfx.Middle}.Bold(), "QUIET"
	for _, m := range s.floor.Minotaurs {
		if sound, heard := s.floor.Hear(m.Cell()); heard {
			sin, cos := math.Sincos(s.Bearing(sound.From))
			r := radius(sound.Steps)
			gfx.Pose{Centred: true}.Draw(dst, "labyrinth/horns", min(int(m.Mood/expedition.Tracking), 1), view.Dial.Add(image.Pt(gfx.Round(r*sin), gfx.Round(-r*cos))))
		}
	}
	if m, _ := s.nearest(); m != nil {
		pen.Colour, word = ui.CPC.Ink, moodWords[m.Mood]
		if m.Mood >= expedition.Tracking {
			pen.Colour = pink
		}
	}
	pen.Write(dst, word, view.Dial.X, gfx.Height-13)
}

// drawTidings puts over the view the floor's name, the news, the winch's time and the way that he is heard from.
func (s *stage) drawTidings(dst *ebiten.Image) {
	f, pen := s.floor, gfx.Pen{Colour: gfx.White, Outline: gfx.Black, Align: gfx.Middle}.Bold()
	s.drawMarkers(dst)
	if f.Ticks < walk.Second && !s.x.Own {
		pen.In(amber).Write(dst, fmt.Sprint(s.world.act.name, ", floor ", f.Depth+1), gfx.Width/2, 26)
		pen.Times(3).Write(dst, f.Maze.Title, gfx.Width/2, 40)
	} else if s.news != "" && s.Age-s.told < newsTicks {
		pen.Times(2).Write(dst, s.news, gfx.Width/2, 226+gfx.Round(10*(1-gfx.EaseOut(gfx.Progress(s.Age-s.told, 10)))))
	}
	if f.Clockwork > 0 {
		bar := gfx.Box(gfx.Width/2-70, 8, 140, 11)
		ui.CPC.Bar(dst, bar, float64(f.Clockwork)/float64(f.Wound))
		gfx.Sprite(dst, "labyrinth/mark-winch", 0, bar.Min.Sub(image.Pt(15, 0)))
		pen.Aligned(gfx.Left).Write(dst, view.Clock(f.Clockwork), bar.Max.X+6, bar.Min.Y)
	}
}

// drawMarkers rings the view with waves on the side that he is heard from: more of them, the nearer he is.
func (s *stage) drawMarkers(dst *ebiten.Image) {
	var outlines, waves gfx.Batch
	for _, m := range s.floor.Minotaurs {
		sound, heard := s.floor.Hear(m.Cell())
		if !heard || sound.Steps == 0 || m.Mood < expedition.Lured || s.floor.Fallen > 0 {
			continue
		}
		on := func(bearing, out float64) (x, y float64) {
			sin, cos := math.Sincos(bearing)
			return gfx.Width/2 + (250+out)*sin, 140 - (98+out)*cos
		}
		bearing, colour := s.Bearing(sound.From), gfx.RGB(0xffc070)
		if m.Mood >= expedition.Tracking {
			colour = gfx.RGB(0xff4838)
		}
		for wave := range 1 + (expedition.Earshot-sound.Steps)/4 {
			const pieces = 8
			for i := range pieces {
				point := func(i int) (x, y, width float64) {
					t := float64(i) / pieces
					x, y = on(bearing+(t-0.5)*(0.2+0.05*float64(wave)), 9*float64(wave))
					return x, y, 2 + 2.5*gfx.Arc(t)
				}
				x0, y0, w0 := point(i)
				x1, y1, w1 := point(i + 1)
				outlines.Stroke(x0, y0, w0+2, x1, y1, w1+2, gfx.Ink)
				waves.Stroke(x0, y0, w0, x1, y1, w1, colour)
			}
		}
	}
	outlines.Draw(dst, nil)
	waves.Draw(dst, nil)
}
