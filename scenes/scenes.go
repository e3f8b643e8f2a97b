// Package scenes lists the games.
package scenes

import (
	"coverdisk/engine"
	"coverdisk/scenes/binologic"
	"coverdisk/scenes/cycle"
	"coverdisk/scenes/desk"
	"coverdisk/scenes/garbage"
	"coverdisk/scenes/life"
	"coverdisk/scenes/maze"
	"coverdisk/scenes/sheep"
	"coverdisk/scenes/snake"
	"coverdisk/scenes/twiglet"
	"coverdisk/scenes/yaboing"
)

// Collection is the desk with every game on it.
func Collection() *engine.Collection {
	return desk.Collection(
		sheep.Game(),
		yaboing.Game(),
		binologic.Game(),
		garbage.Game(),
		cycle.Game(),
		snake.Game(),
		maze.Game(),
		life.Game(),
		twiglet.Game(),
	)
}
