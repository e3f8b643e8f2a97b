// Package textfile turns the text files that players bring into lines, however
// their editor saved them or the post treated them, and names the place where one is wrong.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Text decodes a whole file as UTF-8, or as the UTF-16 that its byte-order mark
// announces. Every line end becomes "\n", and the Ctrl-Z with which CP/M and DOS
// pad a file is dropped.
func Text(data []byte) string { return TextIn(unicode.UTF8, data) }

// TextIn is Text for a file that names its own encoding.
func TextIn(declared encoding.Encoding, data []byte) string {
	var text strings.Builder
	text.Grow(len(data))
	// Neither end can fail: the decoder replaces what it cannot read.
	_, _ = io.CopyBuffer(&text, transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(declared.NewDecoder())), make([]byte, 1024))
	return lineEnds.Replace(strings.TrimRight(text.String(), "\x1a"))
}

// Symbol names a letter in a message.
func Symbol(letter rune) string {
	if letter == utf8.RuneError {
		return "a byte that is not UTF-8"
	}
	return strconv.QuoteRune(letter)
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

// Fault makes an Error.
func Fault(line, column int, format string, args ...any) error {
	return &Error{line, column, fmt.Sprintf(format, args...)}
}
