package window

import (
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"
	"time"
)

func TestADropFromSeveralFoldersGivesJustWhatWasDropped(t *testing.T) {
	var names []string
	for _, entry := range droppedEntries(fstest.MapFS{
		"amiga/samples/baa.8svx": {},
		"glider.rle":             {},
		"levels":                 {Mode: fs.ModeDir, ModTime: time.Unix(1, 0)},
		"levels/inside.sok":      {},
	}) {
		names = append(names, entry.Name())
	}
	if want := []string{"baa.8svx", "glider.rle", "levels"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}
