package screen

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/maze/expedition"
	"coverdisk/scenes/maze/view"
	"coverdisk/scenes/maze/walk"
	"coverdisk/scenes/shell"
)

// endingTicks is how long an ending runs before its result.
const endingTicks = 9 * walk.Second

var resultBox = gfx.Box(352, 126, 280, 208)

// drawShore is the escape: the boat puts out, and he comes to the door too late, and sits down to watch the sun.
func (s *stage) drawShore(dst *ebiten.Image) {
	t := s.afterwards()
	gfx.Pose{Scale: 2}.Draw(dst, "labyrinth/shore", 0, image.Point{})
	pose, words := fmt.Sprint("walk-1-", t/9%6), "The air smells of salt."
	switch {
	case t > 330:
		pose, words = fmt.Sprint("sleep-1-", t/75%2), "He has never seen the sun. He sits down to feel it."
	case t > 170:
		pose, words = fmt.Sprint("roar-1-", t/8%2), "Daedalus has the sail up, and not a moment too soon."
	}
	if near := gfx.Progress(t-60, 110); near > 0 && !s.x.Own {
		gfx.Pose{Tint: gfx.Mix(gfx.RGB(0x0c0a18), gfx.RGB(0xffe0d0), near)}.Draw(dst, "minotaur/"+pose, 0, image.Pt(gfx.Round(22*near), 148))
	}
	out := gfx.Smooth(gfx.Progress(t, endingTicks))
	gfx.Pose{Scale: 2}.Draw(dst, "labyrinth/boat", t/30%2, image.Pt(170+gfx.Round(56*out), 236-gfx.Round(84*out+2*gfx.Wave(t, 110))))
	if s.x.Own {
		words = "You are out."
	}
	drawCaption(dst, words, t)
}

// drawDarkness is the end of the last wick: he has found you.
func (s *stage) drawDarkness(dst *ebiten.Image) {
	t := s.afterwards()
	view.DrawCurtain(dst, "labyrinth/"+s.world.act.id)
	gfx.Fill(dst, gfx.Canvas, gfx.Fade(view.Gloom, 0.86))
	near, at := gfx.Progress(t, 200), image.Pt(180, 190)
	gfx.Pose{Scale: 7, Centred: true, Glow: true, Tint: gfx.Fade(gfx.RGB(0xc01808), 0.05+0.7*near)}.Draw(dst, "maze/halo", 0, at)
	pose := fmt.Sprint("minotaur/walk-0-", min(t, 200)/12%6)
	gfx.Pose{Scale: 2, Centred: true, Tint: gfx.Mix(gfx.Black, gfx.RGB(0xa05058), near)}.Draw(dst, pose, 0, at)
	gfx.Pose{Scale: 4, Centred: true, Glow: true, Tint: gfx.RGB(0xff3010)}.Draw(dst, pose, 1, at)
	drawCaption(dst, "The last wick is spent. He needs no lamp.", t)
}

func drawCaption(dst *ebiten.Image, words string, age int) {
	gfx.Pen{Colour: gfx.White, Outline: gfx.Ink, Align: gfx.Middle}.Times(2).Write(dst, words, gfx.Width/2, 24)
	gfx.Fill(dst, gfx.Canvas, gfx.Fade(gfx.Black, 1-gfx.Progress(age, 40)))
}

func times(what string, count int) string {
	if count < 3 {
		return [...]string{"never " + what, what + " once", what + " twice"}[count]
	}
	return fmt.Sprint(what, " ", count, " times")
}

func (s *stage) result() shell.Result {
	x := s.x
	r := shell.Result{Title: fmt.Sprint("The end, on floor ", s.floor.Depth+1), Headline: ui.Number(x.Score), Area: resultBox,
		Lines: []string{fmt.Sprintf("%s in %s, %s.", ui.Count(x.Treasures, "treasure", "treasures"), view.Clock(x.Ticks), times("caught", x.Catches))}}
	if x.Phase == expedition.Lost {
		r.Jingle = engine.TuneLose
	}
	if x.Own {
		r.Title = s.floor.Maze.Title
	} else if x.Phase == expedition.Escaped {
		r.Title = "Out of the labyrinth"
	}
	return r
}
