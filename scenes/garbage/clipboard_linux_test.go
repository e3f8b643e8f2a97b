package garbage

import (
	"os"
	"path/filepath"
	"testing"

	"coverdisk/engine/input"
)

// mockClipboard puts an xclip on the path that keeps the clipboard in a file.
func mockClipboard(t *testing.T) (file string) {
	const script = `#!/bin/sh
if [ "$1" = -in ]; then cat > "$0.txt"; else cat "$0.txt"; fi
`
	program := filepath.Join(t.TempDir(), "xclip")
	if err := os.WriteFile(program, []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("WAYLAND_DISPLAY", "")
	t.Setenv("PATH", filepath.Dir(program)+":"+os.Getenv("PATH"))
	return program + ".txt"
}

func TestMovesAndBoardsGoThroughTheClipboard(t *testing.T) {
	file := mockClipboard(t)
	p := at(t, input.Keyboard, 1)
	expectCopied := func(want string) {
		t.Helper()
		if got, _ := os.ReadFile(file); string(got) != want {
			t.Errorf("the clipboard holds %q, want %q", got, want)
		}
	}
	p.press(actPaste)
	p.Expect("the clipboard is empty")

	p.walk("rR")
	p.press(actCopyMoves)
	p.Expect("Copied 2 moves")
	expectCopied("rR")

	p.press(actCopyBoard)
	p.Expect("Copied the board")
	expectCopied("      ###\n#######.#\n#  @$   #\n######  #\n     ####\nTitle: Hello, Heap\nAuthor: Coverdisk\n")

	p.press(actPaste)
	p.Expect("Clipboard")
	if err := os.WriteFile(file, []byte("3rdru\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	p.press(actPaste)
	p.Expect("6 moves, 4 pushes")

	p.press(actSolutions)
	p.Choose("Copy")
	p.Expect("Copied 6 moves")
	expectCopied("RRRdrU")
}
