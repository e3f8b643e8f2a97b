package font

import (
	_ "embed"
	"image"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// A sheet is blocks of ten lines: the letters, then nine rows of their pixels.
var (
	//go:embed regular.txt
	regularSheet string
	//go:embed bold.txt
	boldSheet string
)

var sheets = sync.OnceValue(func() [2]map[rune]Glyph {
	return [2]map[rune]Glyph{Regular: readSheet(regularSheet), Bold: readSheet(boldSheet)}
})

func readSheet(sheet string) map[rune]Glyph {
	glyphs := map[rune]Glyph{' ': {Advance: spaceWidth + 1}}
	for block := range strings.SplitSeq(strings.TrimSpace(sheet), "\n\n") {
		lines := strings.Split(block, "\n")
		for column, name := range strings.Fields(lines[0]) {
			var rows []string
			for _, line := range lines[1:] {
				rows = append(rows, strings.Fields(line)[column])
			}
			glyphs[[]rune(name)[0]] = Glyph{Pixels: lit(rows, image.Pt(0, capitalTop)), Advance: len(rows[0]) + 1}
		}
	}
	return glyphs
}

func lit(rows []string, at image.Point) []image.Point {
	var pixels []image.Point
	for y, row := range rows {
		for x, c := range row {
			if c == '#' {
				pixels = append(pixels, at.Add(image.Pt(x, y)))
			}
		}
	}
	return pixels
}

func (f Face) drawn(r rune) (Glyph, bool) {
	if g, ok := sheets()[f][r]; ok {
		return g, true
	}
	g, ok := sheets()[Regular][r]
	return g, ok
}

var accents = map[rune]struct {
	rows  []string
	below bool
}{
	'\u0300': {rows: []string{"#..", ".#."}},     // grave
	'\u0301': {rows: []string{"..#", ".#."}},     // acute
	'\u0302': {rows: []string{".#.", "#.#"}},     // circumflex
	'\u0303': {rows: []string{".#.#", "#.#."}},   // tilde
	'\u0304': {rows: []string{"###"}},            // macron
	'\u0306': {rows: []string{"#..#", ".##."}},   // breve
	'\u0307': {rows: []string{"#"}},              // dot
	'\u0308': {rows: []string{"#.#"}},            // diaeresis
	'\u030a': {rows: []string{"##", "##"}},       // ring
	'\u030b': {rows: []string{".#..#", "#..#."}}, // double acute
	'\u030c': {rows: []string{"#.#", ".#."}},     // caron
	'\u0326': {rows: []string{".#", "#."}, below: true},
	'\u0327': {rows: []string{".#", "##"}, below: true},
	'\u0328': {rows: []string{"#.", "##"}, below: true},
}

func (f Face) accented(r rune) (Glyph, bool) {
	parts := []rune(norm.NFD.String(string(r)))
	if len(parts) != 2 {
		return Glyph{}, false
	}
	accent, known := accents[parts[1]]
	if parts[0] == 'i' && !accent.below {
		parts[0] = 'ı'
	}
	base, ok := f.drawn(parts[0])
	if !ok || !known {
		return Glyph{}, false
	}
	at := image.Pt((base.Advance-len(accent.rows[0]))/2, 0)
	switch {
	case accent.below:
		at.Y = Height - 2
	case unicode.IsLower(parts[0]):
		at.Y = 3 - len(accent.rows)
	}
	return Glyph{Pixels: slices.Concat(base.Pixels, lit(accent.rows, at)), Advance: base.Advance}, true
}

func borrowed(r rune) Glyph {
	const baseline = 9
	area, mask, from, advance, ok := bitmapfont.Face.Glyph(fixed.P(0, baseline), r)
	if !ok {
		return sheets()[Regular]['?']
	}
	g := Glyph{Advance: advance.Round()}
	for y := range area.Dy() {
		for x := range area.Dx() {
			if _, _, _, alpha := mask.At(from.X+x, from.Y+y).RGBA(); alpha > 0 {
				g.Pixels = append(g.Pixels, area.Min.Add(image.Pt(x, y)))
			}
		}
	}
	return g
}
