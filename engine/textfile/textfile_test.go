package textfile

import (
	"slices"
	"testing"
)

func TestLinesAreTheSameHoweverTheFileWasSaved(t *testing.T) {
	want := []string{" é#", "", "X"}
	for name, data := range map[string]string{
		"clean":            " é#\n\nX\n",
		"no final newline": " é#\n\nX",
		"CRLF":             " é#\r\n\r\nX\r\n",
		"CR":               " é#\r\rX\r",
		"byte-order mark":  "\xef\xbb\xbf é#\n\nX\n",
		"UTF-16LE":         "\xff\xfe \x00\xe9\x00#\x00\n\x00\n\x00X\x00",
		"UTF-16BE":         "\xfe\xff\x00 \x00\xe9\x00#\x00\n\x00\n\x00X",
		"trailing spaces":  " é#  \n \t\nX \n",
		"Ctrl-Z padding":   " é#\r\n\r\nX\r\n\x1a\x1a\x1a",
	} {
		if got := Lines([]byte(data)); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestErrorNamesThePlace(t *testing.T) {
	for want, err := range map[string]*Error{
		"line 3: two starts":      {Line: 3, Cause: "two starts"},
		"line 3, column 7: a tab": {Line: 3, Column: 7, Cause: "a tab"},
	} {
		if got := err.Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
