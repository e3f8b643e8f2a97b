// Package sounds holds the built-in cues, as 8SVX files in a folder for each
// game. They are made from the recipes in sounds/recipes.
package sounds

import "embed"

//go:generate go run ./generate

// FS holds every built-in cue as <game>/<cue>.8svx.
//
//go:embed */*.8svx
var FS embed.FS
