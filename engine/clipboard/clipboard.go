// Package clipboard reaches the system's clipboard, with errors that a player
// can act on. On Linux each call runs a program, so make it off the game loop.
package clipboard

import (
	"errors"
	"strings"

	system "github.com/atotto/clipboard"
)

// Read returns the clipboard's text, which is never blank.
func Read() (string, error) {
	text, err := system.ReadAll()
	if err != nil || strings.TrimSpace(text) == "" {
		return "", likely("the clipboard is empty, or holds no text")
	}
	return text, nil
}

// Write puts text on the clipboard.
func Write(text string) error {
	if system.WriteAll(text) != nil {
		return likely("the clipboard cannot be reached")
	}
	return nil
}

// likely names a cause, since the programs report only an exit status.
func likely(cause string) error {
	if system.Unsupported {
		cause = "the clipboard needs xclip, xsel or wl-clipboard, and none is installed"
	}
	return errors.New(cause)
}
