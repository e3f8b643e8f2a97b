package maze

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/maze/view"
)

// longestTrail is how many of the last steps the map shows.
const longestTrail = 4000

var legend = []view.Key{{Sprite: "maze/walker", Means: "You"}, {Sprite: "maze/start", Means: "The start"},
	{Sprite: "maze/exit", Means: "An exit"}, {Sprite: "maze/chalk", Means: "Your chalk"}}

func (s *stage) drawMap(dst *ebiten.Image) {
	a, m := s.attempt, &s.pocket
	gfx.Fill(dst, view.Window, gfx.Fade(gfx.Black, 0.35))
	// Walking puts it away, so only a turn or another look can add to it.
	view.DrawLegend(dst, m.Draw(dst, view.Unfolded(s.Age-s.mapped), a.Cell(), 4*(a.MapsOpened+len(a.Route))+int(a.Facing())), legend)
	var trail gfx.Batch
	for i := max(len(a.Route)-longestTrail, 1); i < len(a.Route); i++ {
		m.Join(&trail, a.Route[i-1], a.Route[i])
	}
	trail.Draw(dst, nil)
	for cell, heading := range a.Chalk {
		m.Mark(dst, "maze/chalk", cell, int(heading))
	}
	m.Mark(dst, "maze/start", a.Maze.Start, 0)
	for _, exit := range a.Maze.Exits {
		m.Mark(dst, "maze/exit", exit, 0)
	}
	m.DrawWalker(dst, &s.Eye)
}
