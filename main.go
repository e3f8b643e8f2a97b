// Coverdisk remakes small programs from the Amiga, the HP 48 and the Amstrad CPC.
package main

import (
	"os"

	"coverdisk/engine/cli"
	"coverdisk/scenes"
)

func main() { os.Exit(cli.Main(scenes.Collection(), os.Args[1:], os.Stdout, os.Stderr)) }
