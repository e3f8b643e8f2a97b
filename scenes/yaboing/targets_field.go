package yaboing

import (
	"image"
	"math"
	"slices"

	"coverdisk/engine/font"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
	"coverdisk/scenes/yaboing/targets"
	"coverdisk/sprites"
)

// drawBallsAndIcons returns the balls that can be caught.
func (r *shootingRange) drawBallsAndIcons(dst *ebiten.Image) (balls []hunt.Ball) {
	for _, piece := range r.try.Pieces {
		switch at := r.place(piece.Ball); {
		case piece.Kind == targets.Trash:
			lid := 0
			if piece.Spared {
				lid = 1
			}
			gfx.Pose{Centred: true}.Draw(dst, "yaboing/floor-shadow", 5, piece.At().Add(image.Pt(2, 15)))
			gfx.Pose{Centred: true, Scale: 2}.Draw(dst, "yaboing/trashcan", lid, piece.At().Sub(image.Pt(0, 2)))
		case piece.Bites():
		case piece.Token == calc.Equals && r.try.Fate == targets.Cleared:
		case piece.Token == calc.Equals && !r.try.Ready():
			asleep := gfx.Pose{Centred: true, Tint: gfx.Ghost(0.4)}
			asleep.Draw(dst, "yaboing/ball-cashing", 0, at)
			asleep.Draw(dst, "yaboing/plate", int(calc.Equals), at)
			shout.Write(dst, "z", at.X+14+r.tick/20%3*2, at.Y-20-r.tick/20%3*3)
		default:
			balls = append(balls, piece.Ball)
		}
	}
	r.drawBalls(dst, balls)
	return balls
}

// drawHazards comes after the dark, in which they glow. It returns where any Guru is.
func (r *shootingRange) drawHazards(dst *ebiten.Image) (guru image.Point) {
	for _, piece := range r.try.Pieces {
		at := r.place(piece.Ball)
		if piece.Lunging() && r.try.Ticks > 0 && !r.try.Over() {
			var warning gfx.Batch
			for n, dots := 0, hunt.Distance(at, piece.Aim)/9; n < dots; n++ {
				dot := gfx.Between(piece.Aim, at, gfx.Progress(n, dots))
				warning.Fill(gfx.Box(dot.X-2, dot.Y-2, 5, 5), benchBlack)
				warning.Fill(gfx.Box(dot.X-1, dot.Y-1, 3, 3), heartRed)
			}
			warning.Draw(dst, nil)
			gfx.Pose{Centred: true, Tint: heartRed}.Draw(dst, "yaboing/ring", 0, piece.Aim)
		}
		switch piece.Kind {
		case targets.Virus:
			gfx.Pose{Centred: true}.Draw(dst, "yaboing/virus", r.tick/6, at)
		case targets.Guru:
			at.Y += gfx.Round(2 * gfx.Wave(r.tick, 80))
			if r.try.Fate == targets.Cleared {
				fall := max(r.ended-90, 0)
				at.Y += fall*fall/3 - 4*fall
			}
			r.guru.draw(dst, at, r.tick, 1)
			guru = at
		}
	}
	return guru
}

func drawDark(dst *ebiten.Image, torch image.Point) {
	lit, all := sprites.Frame("yaboing/torch", 0).Bounds(), dst.Bounds()
	lit = lit.Sub(gfx.Centre(lit)).Add(torch)
	gfx.Sprite(dst, "yaboing/torch", 0, lit.Min)
	for _, side := range []image.Rectangle{
		{all.Min, image.Pt(all.Max.X, lit.Min.Y)}, {image.Pt(all.Min.X, lit.Max.Y), all.Max},
		{all.Min, image.Pt(lit.Min.X, all.Max.Y)}, {image.Pt(lit.Max.X, all.Min.Y), all.Max},
	} {
		if !side.Empty() {
			gfx.Fill(dst, side, benchBlack)
		}
	}
}

var windowLines = []string{"1> dir df0:", "c (dir)", "devs (dir)", "libs (dir)", "Disk.info", "1> avail", "chip 412880", "1> run boing", "[CLI 2]", "1> list ram:", "empty", "1> why"}

func (r *shootingRange) drawWindow(dst *ebiten.Image, w targets.Window, shut bool) {
	theme, inside := ui.Workbench13, image.Rect(w.Min.X+2, w.Min.Y+ui.TitleHeight-2, w.Max.X-2, w.Max.Y-2)
	if shut {
		gfx.Fill(dst, w.Add(image.Pt(4, 4)), gfx.Fade(benchBlack, 0.45))
		// A narrow window has no room for its depth gadgets.
		if w.Dx() >= font.Bold.Width(w.Title)+74 {
			theme.Window(dst, w.Rectangle, w.Title)
		} else {
			gfx.Fill(dst, w.Rectangle, gfx.White)
			gfx.Fill(dst, inside, benchBlue)
			theme.Pen().Bold().In(benchBlue).Write(dst, w.Title, w.Min.X+6, w.Min.Y+2)
		}
	}
	switch {
	case w.Period > 0:
		half := w.Period / 2
		left, bar := half-r.try.Swing(w)%half, gfx.Centred(inside, inside.Dx()-10, 9)
		if !shut {
			gfx.Fill(dst, w.Rectangle, gfx.Fade(gfx.White, 0.1))
			gfx.Frame(dst, w.Rectangle, gfx.Fade(gfx.White, 0.6))
		}
		gfx.Fill(dst, bar, benchBlack)
		bar = bar.Inset(2)
		bar.Max.X = bar.Min.X + bar.Dx()*left/half
		gfx.Fill(dst, bar, map[bool]gfx.Colour{true: benchOrange, false: mint}[shut])
	case w.Title == "Clock":
		dial := gfx.Centred(inside, inside.Dy()-8, inside.Dy()-8)
		gfx.Oval(dst, dial, benchBlack)
		gfx.Oval(dst, dial.Inset(2), gfx.White)
		var hands gfx.Batch
		for i, period := range []float64{7200, 600} {
			sin, cos := math.Sincos(2*math.Pi*float64(r.try.Ticks)/period + float64(2-2*i))
			x, y, reach := float64(gfx.Centre(dial).X), float64(gfx.Centre(dial).Y), float64(dial.Dx()*(i+2))/8
			hands.Stroke(x, y, 3, x+reach*sin, y-reach*cos, 1.5, []gfx.Colour{benchBlack, benchOrange}[i])
		}
		hands.Draw(dst, nil)
	default:
		lines := slices.DeleteFunc(slices.Clone(windowLines), func(line string) bool { return theme.Pen().Width(line) > inside.Dx()-4 })
		for row := range (inside.Dy() - 2) / gfx.Leading {
			line := lines[(w.Min.X+w.Min.Y+row)%len(lines)]
			theme.Pen().In(theme.Dim).Write(dst, line, inside.Min.X+3, inside.Min.Y+2+row*gfx.Leading)
		}
	}
}
