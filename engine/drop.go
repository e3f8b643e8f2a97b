package engine

import (
	"io/fs"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// openDropped opens the files dropped on the window, the first one on top.
func (a *app) openDropped() {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return
	}
	top := a.stack.top()
	if mode := ModeOf(top.scene); mode.Playing && mode.RealTime {
		a.pause()
	}
	for _, entry := range slices.Backward(droppedEntries(dropped)) {
		if file, ok := entry.(ebiten.AbsPather); ok {
			top.ctx.Push(a.collection.Open(top.ctx, file.AbsPath()))
		}
	}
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
