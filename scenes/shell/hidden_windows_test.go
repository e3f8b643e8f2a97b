package shell

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestTheRequesterLeavesOutHiddenFiles(t *testing.T) {
	drawer := t.TempDir()
	for _, name := range []string{"desktop.ini", "maze.txt"} {
		os.WriteFile(filepath.Join(drawer, name), nil, 0o600)
	}
	hidden, _ := syscall.UTF16PtrFromString(filepath.Join(drawer, "desktop.ini"))
	if err := syscall.SetFileAttributes(hidden, syscall.FILE_ATTRIBUTE_HIDDEN); err != nil {
		t.Fatal(err)
	}
	if items, err := readDrawer(drawer); err != nil || len(items) != 1 || items[0].name != "maze.txt" {
		t.Errorf("got %v, %v", items, err)
	}
}
