// Package sounds holds the built-in cues, as 8SVX files in a folder for each
// game, and the tunes as modules. They are made from the recipes in
// sounds/recipes and the scores in sounds/music.
package sounds

import "embed"

//go:generate go run ./generate

// FS holds every built-in cue as <game>/<cue>.8svx, and every tune as music/<tune>.mod.
//
//go:embed */*.8svx music/*.mod
var FS embed.FS
