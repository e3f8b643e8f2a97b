// Package textfile turns the text files that players bring into lines, however
// their editor saved them, and names the place where one is wrong.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader reads r as UTF-8, or as the UTF-16 that its byte-order mark
// announces. It leaves line ends alone, for readers that stream large files.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Text decodes a whole file. Every line end becomes "\n", and the Ctrl-Z with
// which CP/M and DOS pad a file is dropped.
func Text(data []byte) string {
	var text strings.Builder
	text.Grow(len(data))
	// Neither end can fail: the decoder replaces what it cannot read.
	_, _ = io.Copy(&text, NewReader(bytes.NewReader(data)))
	return lineEnds.Replace(strings.TrimRight(text.String(), "\x1a"))
}

// Lines is Text split into lines without their trailing white space. Blank
// lines are kept, so that index i is line i+1 in the player's editor.
func Lines(data []byte) []string {
	lines := strings.Split(strings.TrimSuffix(Text(data), "\n"), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t")
	}
	return lines
}

// Error is a fault at a place in a file. Line and Column count from 1, and a
// Column of 0 means the whole line.
type Error struct {
	Line, Column int
	Cause        string
}

func (e *Error) Error() string {
	if e.Column == 0 {
		return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}
