// Coverdisk remakes small programs from the Amiga, the HP 48 and the Amstrad CPC.
package main

import (
	"os"

	"coverdisk/engine"
	"coverdisk/engine/cli"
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

func collection() *engine.Collection {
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

func main() { os.Exit(cli.Main(collection(), os.Args[1:], os.Stdout, os.Stderr)) }
