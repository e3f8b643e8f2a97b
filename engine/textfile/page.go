package textfile

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"
)

// Page is a text without what mail and forums add to it. Its lines keep the
// numbers that they have in the player's editor.
type Page struct {
	Text   string
	posted string // with its quoting and tags still on
}

// Read decodes a file and mends it.
func Read(data []byte) Page { return Mend(Text(data)) }

// Mend undoes no-break spaces, invisible marks, quoting, code fences and tags.
func Mend(text string) Page {
	if strings.ContainsFunc(text, func(letter rune) bool { return plainly(letter) != letter }) {
		text = strings.Map(plainly, text)
	}
	text = strings.ReplaceAll(text, "&nbsp;", " ")
	// Quoting may lie outside the tags and fences, or within them.
	mended := unquoted(rewritten(unquoted(text), untagged))
	return Page{unquoted(rewritten(withoutTildes(mended), unfenced)), text}
}

// Lines gives each line, without its trailing white space, and its number.
func (p Page) Lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(p.Text) {
			number++
			if !yield(number, strings.TrimRight(line, " \t\n")) {
				return
			}
		}
	}
}

// Placed moves an Error's column past what mending took off its line.
func (p Page) Placed(err error) error {
	fault, ok := errors.AsType[*Error](err)
	if !ok || fault.Column == 0 || len(p.Text) == len(p.posted) {
		return err
	}
	posted := lineOf(p.posted, fault.Line)
	taken := posted[:max(strings.LastIndex(posted, lineOf(p.Text, fault.Line)), 0)]
	return &Error{fault.Line, fault.Column + utf8.RuneCountInString(taken), fault.Cause}
}

func lineOf(text string, number int) string {
	for ; number > 1; number-- {
		_, text, _ = strings.Cut(text, "\n")
	}
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// Notices names the first line, if any, with letters that could not be decoded.
func (p Page) Notices() []string {
	before, _, found := strings.Cut(p.Text, string(utf8.RuneError))
	if !found {
		return nil
	}
	return []string{fmt.Sprintf("line %d: this text is not UTF-8, so some letters are lost: save the file as UTF-8", 1+strings.Count(before, "\n"))}
}
