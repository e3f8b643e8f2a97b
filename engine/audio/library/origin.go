package library

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"coverdisk/engine/store"
)

// A file that the sound board installs is named after its cue. The name that it
// came with stands in a hidden note beside it, after the size that it had.

func notePath(path string) string {
	return filepath.Join(filepath.Dir(path), "."+cueKey(filepath.Base(path))+".name")
}

func noteOrigin(path, name string, size int) {
	_ = store.WriteWhole(notePath(path), fmt.Appendln(nil, size, name)) // without it, the sound only shows under its cue's name
}

func (c candidate) origin() string {
	note, _ := os.ReadFile(notePath(c.path)) // a file that was copied in by hand has none
	if name, fits := strings.CutPrefix(string(note), fmt.Sprint(c.size, " ")); fits {
		return strings.TrimSpace(name)
	}
	return filepath.Base(c.path)
}

// Origin returns the name that the cue's file came with, or "" for the built-in sound.
func (l *Library) Origin(cue string) string { return l.sound(cue).name }
