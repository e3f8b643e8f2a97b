// Package rule says when a cell is born and when it survives, and on what
// surface, and reads the many ways in which people write that down.
package rule

import (
	"fmt"
	"strings"
)

// Counts is a set of neighbour counts: bit n stands for n neighbours.
type Counts uint16

// Has reports whether n neighbours are in the set.
func (c Counts) Has(n int) bool { return n >= 0 && c>>n&1 == 1 }

func (c Counts) String() string {
	var digits strings.Builder
	for n := range 9 {
		if c.Has(n) {
			digits.WriteByte(byte('0' + n))
		}
	}
	return digits.String()
}

// Rule is a two-state rule on the eight nearest neighbours. Birth never has 0.
type Rule struct {
	Birth, Survival Counts
	// Width and Height are those of a torus. A 0 leaves that direction open.
	Width, Height int64
}

// Life is Conway's rule on the unbounded plane.
var Life = Rule{Birth: 1 << 3, Survival: 1<<2 | 1<<3}

// Wraps reports whether the surface is closed in either direction.
func (r Rule) Wraps() bool { return r.Width != 0 || r.Height != 0 }

// On is the same rule on another surface.
func (r Rule) On(width, height int64) Rule {
	r.Width, r.Height = width, height
	return r
}

// String gives the usual form: B3/S23, or B3/S23:T72,48 on a torus.
func (r Rule) String() string {
	text := fmt.Sprintf("B%v/S%v", r.Birth, r.Survival)
	if r.Wraps() {
		text += fmt.Sprintf(":T%d,%d", r.Width, r.Height)
	}
	return text
}

// Name is what the rule is commonly called, or else its B/S form.
func (r Rule) Name() string {
	for _, known := range Known {
		if known.Rule == r.On(0, 0) {
			return known.Name
		}
	}
	return r.On(0, 0).String()
}

// Named is a rule that has a name and a reputation.
type Named struct {
	Name  string
	Rule  Rule
	About string
}

// Known lists the rules that a player can pick by name.
var Known = []Named{
	{"Life", Life, "Conway's own: gliders, guns and long surprises."},
	{"HighLife", of("36", "23"), "Close to Life, with a shape that copies itself."},
	{"Day & Night", of("3678", "34678"), "Holes behave exactly as cells do."},
	{"Seeds", of("2", ""), "Nothing survives, yet nearly all explodes."},
	{"Maze", of("3", "12345"), "A few cells grow into winding corridors."},
	{"Coral", of("3", "45678"), "Creeps outward like a reef."},
	{"Life without Death", of("3", "012345678"), "Ink that spreads and shoots out ladders."},
	{"Replicator", of("1357", "1357"), "Every drawing turns into copies of itself."},
	{"2x2", of("36", "125"), "Blocks of four stay blocks of four."},
	{"Morley", of("368", "245"), "Calms down fast, and is rich in slow ships."},
	{"Diamoeba", of("35678", "5678"), "Solid diamonds with restless edges."},
	{"Anneal", of("4678", "35678"), "A vote: noise melts into smooth blobs."},
}

func of(birth, survival string) Rule {
	return Rule{Birth: counts(birth), Survival: counts(survival)}
}

func counts(digits string) (set Counts) {
	for _, digit := range digits {
		set |= 1 << (digit - '0')
	}
	return set
}
