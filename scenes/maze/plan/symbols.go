package plan

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// What a Draft's rows hold.
const (
	Block byte = 'X'
	Space byte = ' '
	Start byte = 'S'
	Exit  byte = 'E'
)

// An alphabet is one way to draw a maze. A maze keeps to one, so that a path
// marked with * among walls of # is reported, and not built over.
type alphabet struct {
	blocks, spaces string
	ascii          [utf8.RuneSelf]byte
}

func newAlphabet(blocks, spaces string) *alphabet {
	a := &alphabet{blocks: blocks, spaces: spaces}
	for meaning, symbols := range map[byte]string{Block: blocks, Space: spaces, Start: "Ss", Exit: "Ee"} {
		for _, symbol := range symbols {
			if symbol < utf8.RuneSelf {
				a.ascii[symbol] = meaning
			}
		}
	}
	return a
}

var (
	crosses   = newAlphabet("Xx#", " .·")
	squares   = newAlphabet("█▓■⬛", " .·░□⬜")
	stars     = newAlphabet("*", " .·")
	fences    = newAlphabet("+-|", " .·")
	digits    = newAlphabet("1", " 0")
	alphabets = []*alphabet{crosses, squares, stars, fences, digits}
)

// Symbols says what a maze is drawn with.
const Symbols = "X or # is a block, a space or a dot a passage, S the start and E the exit"

// meaning is 0 for a stranger.
func (a *alphabet) meaning(symbol rune) byte {
	switch {
	case symbol < utf8.RuneSelf:
		return a.ascii[symbol]
	case strings.ContainsRune(a.blocks, symbol):
		return Block
	case strings.ContainsRune(a.spaces, symbol):
		return Space
	}
	return 0
}

// survey counts a line's blocks, and lists the first few different strangers in it.
func (a *alphabet) survey(line string) (blocks int, strangers []rune) {
	for _, symbol := range line {
		switch a.meaning(symbol) {
		case Block:
			blocks++
		case 0:
			if symbol != '\t' && len(strangers) < 8 && !slices.Contains(strangers, symbol) {
				strangers = append(strangers, symbol)
			}
		}
	}
	return blocks, strangers
}

// A role is what a line seems to be, taken by itself.
type role int

const (
	words  role = iota
	open        // symbols without a block: a row only beside other rows
	walled      // a row, though perhaps with a slip or two in it
)

func (a *alphabet) role(line string) role {
	blocks, strangers := a.survey(line)
	switch {
	case len(strangers) > 2 || blocks < 2*len(strangers) || spellsAWord(line):
		return words
	case a == fences && blocks > 0 && !strings.ContainsAny(line, "+|"), a == digits && len(line)-strings.Count(line, " ") < 3:
		return words // a ruled line, or a number
	case blocks == 0 && a != digits:
		return open
	}
	return walled
}

// spellsAWord knows the likes of Essex, which have only a maze's letters.
func spellsAWord(line string) bool {
	word := strings.TrimLeft(line, "#; \t")
	if len(word) < 3 || len(word) > 8 || strings.Trim(word, "SsEeXx") != "" || !strings.ContainsRune("SE", rune(word[0])) || line[0] == '#' && line[1] != ' ' {
		return false
	}
	return strings.Count(strings.ToUpper(word), "S") > 1 || !strings.ContainsFunc(word[1:], unicode.IsUpper)
}
