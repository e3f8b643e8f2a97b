package font

import (
	"fmt"
	"slices"
	"testing"
)

func TestEveryPrintableASCIILetterIsDrawnAndDistinct(t *testing.T) {
	for _, face := range []Face{Regular, Bold} {
		seen := map[string]rune{}
		for r := '!'; r <= '~'; r++ {
			g, ok := face.drawn(r)
			if !ok || len(g.Pixels) == 0 {
				t.Fatalf("face %d lacks %q", face, r)
			}
			shape := fmt.Sprint(g.Pixels)
			if twin, taken := seen[shape]; taken {
				t.Errorf("face %d draws %q and %q alike", face, twin, r)
			}
			seen[shape] = r
		}
	}
}

func TestAccentedLatinLettersAreOurOwn(t *testing.T) {
	for _, r := range "àáâãäåçèéêëìíîïñòóôõöùúûüýÿÀÉÖÜÅÇčřšžőąęțāğ" {
		if _, ok := Regular.accented(r); !ok {
			t.Errorf("%q is not composed", r)
		}
	}
	if !slices.Equal(Regular.Pixels("e\u0301"), Regular.Pixels("é")) {
		t.Error("a separate accent is drawn differently from a joined one")
	}
}

func TestOtherScriptsAreBorrowed(t *testing.T) {
	for _, r := range "Жλ羊한" {
		if g := Regular.Glyph(r); len(g.Pixels) == 0 || slices.Equal(g.Pixels, Regular.Glyph('?').Pixels) {
			t.Errorf("%q has no glyph", r)
		}
	}
}

func TestFittingTextToAWidth(t *testing.T) {
	// An "o" is four pixels and a gap, so "ooo" is 14 wide; the ellipsis is five.
	if got, want := Regular.Wrap("ooo oo oooooo\no", 14), []string{"ooo", "oo", "ooo", "ooo", "o"}; !slices.Equal(got, want) {
		t.Errorf("Wrap gave %q, want %q", got, want)
	}
	for _, c := range []struct{ got, want string }{
		{Regular.Clip("ooo", 14), "ooo"},
		{Regular.Clip("noooo", 15), "no…"},
		{Regular.ClipStart("oooon", 15), "…on"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
