// Package sounds holds the built-in cues and tunes. They are made from the
// recipes in sounds/recipes and the scores in sounds/music.
package sounds

import (
	"archive/zip"
	_ "embed"
	"io/fs"
	"strings"
)

//go:generate go run ./generate

// A zip halves them, which keeps the program under its limit.
//
//go:embed built-in.zip
var archive string

// FS holds every built-in cue as <game>/<cue>.8svx, and every tune as music/<tune>.mod.
var FS = func() fs.FS {
	files, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	if err != nil {
		panic(err)
	}
	return files
}()
