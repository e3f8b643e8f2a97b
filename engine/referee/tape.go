package referee

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Run is one move, made so many times in a row.
type Run[M comparable] struct {
	Move  M
	Count int
}

// tape is every seat's moves in the order that they were asked for. It only
// appends to its slice, so a copy stays as it was.
type tape[M comparable] struct {
	closed []Run[M]
	open   Run[M]
	length int
}

func (t *tape[M]) add(move M, count int) {
	if count > 0 && move != t.open.Move {
		if t.open.Count > 0 {
			t.closed = append(t.closed, t.open)
		}
		t.open = Run[M]{Move: move}
	}
	t.open.Count += count
	t.length += count
}

func (t *tape[M]) runs() []Run[M] {
	if t.length == 0 {
		return nil
	}
	return append(slices.Clip(t.closed), t.open)
}

// playback is the seat on which a tape sits.
type playback[M comparable] struct {
	runs []Run[M]
	used int // of the first
}

func (p *playback[M]) spent() bool { return len(p.runs) == 0 }

func (p *playback[M]) Move() M {
	run := p.runs[0]
	p.used++
	if p.used == run.Count {
		p.runs, p.used = p.runs[1:], 0
	}
	return run.Move
}

// Notation writes a mode's moves as words, and reads them again.
type Notation[M comparable] struct {
	Write func([]Run[M]) []string
	// Read returns a reader, which is given each word in turn. That hands on the
	// word's runs, and reports whether it made sense.
	Read func(run func(move M, count int)) func(word string) bool
}

// Parse reads words, and refuses more than a limit of moves.
func (n Notation[M]) Parse(words []string, limit int) ([]Run[M], error) {
	var t tape[M]
	tooLong := false
	read := n.Read(func(move M, count int) {
		tooLong = tooLong || count > limit-t.length
		if !tooLong {
			t.add(move, count)
		}
	})
	for i, word := range words {
		switch legible := read(word); {
		case tooLong:
			return nil, fmt.Errorf("word %d: a game has at most %d moves", i+1, limit)
		case !legible:
			return nil, fmt.Errorf("word %d, %.20q, is no move", i+1, word)
		}
	}
	return t.runs(), nil
}

// Count reads the length of a run. One too large for an int is the largest.
func Count(digits string) (count int, ok bool) {
	n, err := strconv.ParseUint(digits, 10, strconv.IntSize-1)
	return int(n), err == nil || errors.Is(err, strconv.ErrRange)
}

// Words is the notation with a word for each run: the move's name and, if it is
// repeated, a star and a count.
func Words[M comparable](name func(M) string, parse func(string) (M, bool)) Notation[M] {
	return counted("*", name, parse, func(word string) (string, string, bool) { return strings.Cut(word, "*") })
}

// Letters is the notation for few moves: the move's letter, by its number from the
// lowest, and any count, as in R12 U L3.
func Letters[M ~int8 | ~uint8 | ~int](letters string, lowest M) Notation[M] {
	return counted("", func(move M) string { return string(letters[move-lowest]) }, func(letter string) (M, bool) {
		i := strings.Index(letters, letter)
		return M(i) + lowest, i >= 0
	}, func(word string) (string, string, bool) { return word[:1], word[1:], len(word) > 1 })
}

func counted[M comparable](times string, name func(M) string, parse func(string) (M, bool), split func(string) (name, count string, repeated bool)) Notation[M] {
	return Notation[M]{
		Write: func(runs []Run[M]) []string {
			words := make([]string, len(runs))
			for i, run := range runs {
				words[i] = name(run.Move)
				if run.Count > 1 {
					words[i] += times + strconv.Itoa(run.Count)
				}
			}
			return words
		},
		Read: func(run func(M, int)) func(string) bool {
			return func(word string) bool {
				word, digits, repeated := split(word)
				if !repeated {
					digits = "1"
				}
				move, known := parse(word)
				count, counted := Count(digits)
				if known && counted {
					run(move, count)
				}
				return known && counted && count > 0
			}
		},
	}
}
