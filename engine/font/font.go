// Package font holds Coverdisk's pixel letters as plain masks, for drawing on
// screen, painting into sprites and finding in screenshots.
package font

import (
	"image"
	"sync"

	"golang.org/x/text/unicode/norm"
)

// Height is the height of a line. Capitals fill rows 2 to 8 of it, with
// accents above and descenders below.
const Height = 11

const (
	capitalTop = 2
	spaceWidth = 3
)

// Face is a weight of the font.
type Face int

const (
	Regular Face = iota
	Bold
)

// Glyph is one letter: its lit pixels, from the top left of its line, and the
// distance to the next letter.
type Glyph struct {
	Pixels  []image.Point
	Advance int
}

type letter struct {
	face Face
	r    rune
}

var made = struct {
	sync.Mutex
	glyphs map[letter]Glyph
}{glyphs: map[letter]Glyph{}}

// Glyph returns the letter for r: a drawn one, a drawn one under an accent, or
// the library face's for other scripts.
func (f Face) Glyph(r rune) Glyph {
	made.Lock()
	defer made.Unlock()
	g, ok := made.glyphs[letter{f, r}]
	if !ok {
		if g, ok = f.drawn(r); !ok {
			if g, ok = f.accented(r); !ok {
				g = borrowed(r)
			}
		}
		made.glyphs[letter{f, r}] = g
	}
	return g
}

// Letters returns text with each accent joined to its letter, as glyphs need:
// macOS keeps them apart in file names.
func Letters(text string) string { return norm.NFC.String(text) }

// Width is how many pixels a line of text covers.
func (f Face) Width(text string) int {
	width := 0
	for _, r := range Letters(text) {
		width += f.Glyph(r).Advance
	}
	return max(width-1, 0)
}

// Pixels returns the lit pixels of a line of text.
func (f Face) Pixels(text string) []image.Point {
	var lit []image.Point
	x := 0
	for _, r := range Letters(text) {
		g := f.Glyph(r)
		for _, p := range g.Pixels {
			lit = append(lit, image.Pt(x+p.X, p.Y))
		}
		x += g.Advance
	}
	return lit
}
