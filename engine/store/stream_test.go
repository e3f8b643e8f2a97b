package store

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestAStreamedFileIsThereEvenIfTheDiskRefusesIt(t *testing.T) {
	root := t.TempDir()
	os.WriteFile(filepath.Join(root, "blocked"), nil, 0o644)
	for sub, wantOnDisk := range map[string]bool{"free": true, "blocked": false} {
		folder := Open(root).Sub(sub)
		for _, name := range []string{"c", "b", "a"} {
			onDisk := folder.Put(name, func(w io.Writer) error {
				_, err := io.WriteString(w, "text of "+name)
				return err
			})
			if onDisk != wantOnDisk {
				t.Errorf("%s: on the disk: %v", sub, onDisk)
			}
		}
		folder.Remove("b")
		content, size, err := folder.Get("a")
		if err != nil {
			t.Fatal(err)
		}
		text, _ := io.ReadAll(content)
		content.Close()
		if names := folder.Names(); string(text) != "text of a" || size != 9 || !slices.Equal(names, []string{"a", "c"}) {
			t.Errorf("%s: %q of size %d among %v", sub, text, size, names)
		}
		folder.Flush()
	}
}
