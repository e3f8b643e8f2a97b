package snake

import (
	"fmt"
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/referee"
	"coverdisk/scenes/shell"
	"coverdisk/scenes/snake/level"
)

// practicePage offers a postcard of each screen that has been reached.
func practicePage(ctx *engine.Context) engine.Scene {
	screens, reached := level.Ten(), careerFile.Load(ctx.Saves()).Reached
	return shell.Picker(ctx, shell.Levels{
		Title: "Practice", Count: len(screens), Selected: reached,
		Level: func(i int) shell.Level {
			if i > reached {
				return shell.Level{Name: "Not reached yet", Locked: fmt.Sprintf("Clear screen %d to open this one", i)}
			}
			return shell.Level{Name: screens[i].Name}
		},
		Thumbnail: func(dst *ebiten.Image, i int) { drawPostcard(dst, screens[i]) },
		About:     func(i int) string { return screens[i].Note },
		Choose:    func(i int) { shell.Choose(ctx, referee.Setup{Level: strconv.Itoa(i + 1)}) },
	})
}

// drawPostcard shows the place where a screen's first few people stand.
func drawPostcard(dst *ebiten.Image, s *level.Screen) {
	view := dst.Bounds()
	origin := gfx.Centre(view).Sub(s.People[len(s.People)/4].Mul(cell))
	origin = image.Pt(max(min(origin.X, view.Min.X), view.Max.X-s.Size.X*cell), max(min(origin.Y, view.Min.Y), view.Max.Y-s.Size.Y*cell))
	land{s, origin}.draw(dst, &gfx.Batch{}, 0)
	for i, at := range s.People {
		figure(dst, sceneries[s.Look].crowd, i, waving, i, origin.Add(at.Mul(cell)).Add(image.Pt(cell/2, cell/2)))
	}
}
