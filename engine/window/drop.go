package window

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"
)

// Dropped lists the paths of the files that were dropped on the window in this tick.
func Dropped() (paths []string) {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return nil
	}
	for _, entry := range droppedEntries(dropped) {
		if file, ok := entry.(ebiten.AbsPather); ok {
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
}

// droppedEntries lists what the player dropped. Ebitengine puts files from different
// folders under stand-ins for those folders, which unlike real ones have no date.
func droppedEntries(dropped fs.FS) (entries []fs.DirEntry) {
	// What cannot be listed cannot be opened either, so errors are passed over.
	_ = fs.WalkDir(dropped, ".", func(_ string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil
		}
		if info, err := entry.Info(); err != nil || info.IsDir() && info.ModTime().IsZero() {
			return nil
		}
		entries = append(entries, entry)
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	return entries
}
