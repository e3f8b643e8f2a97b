package walk

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// MaxTicks is the length of the longest tape.
const MaxTicks = 12 * 60 * 60 * Second

// Tape is one move for each tick.
type Tape []Move

var actWords = [...]string{Chalk: "chalk", Map: "map", StepAhead: "F", StepRight: "R", StepBack: "B", StepLeft: "L", FaceLeft: "TL", FaceRight: "TR"}

// The letters of the turns, from the sharpest to the left.
const turnLetters = "ZYXWVUTSRQPONMLKJIHGFEDCBA.abcdefghijklmnopqrstuvwxyz"

// Words writes the tape. A word such as "4,0:.30c2" is a pace ahead and aside,
// then a letter for each tick's turn, with a count where it repeats. An act is
// a word of its own, before the tick that it belongs to.
func (t Tape) Words() (words []string) {
	for len(t) > 0 {
		first := t[0]
		if first.Act != Nothing {
			words = append(words, actWords[first.Act])
		}
		word := fmt.Appendf(nil, "%d,%d:", first.Ahead, first.Aside)
		for fresh := true; len(t) > 0 && (fresh || t[0] == Move{first.Ahead, first.Aside, t[0].Turn, Nothing}); fresh = false {
			count := 1
			for count < len(t) && t[count] == (Move{first.Ahead, first.Aside, t[0].Turn, Nothing}) {
				count++
			}
			if word = append(word, turnLetters[len(Turns)-1+int(t[0].Turn)]); count > 1 {
				word = strconv.AppendInt(word, int64(count), 10)
			}
			t = t[count:]
		}
		words = append(words, string(word))
	}
	return words
}

// ParseTape reads what Words wrote.
func ParseTape(words []string) (tape Tape, err error) {
	act := Nothing
	for i, word := range words {
		if found := slices.Index(actWords[:], word); found > 0 && act == Nothing && i < len(words)-1 {
			act = Act(found)
			continue
		}
		if tape, err = tape.extend(word, act); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
		act = Nothing
	}
	return tape, nil
}

func (t Tape) extend(word string, act Act) (Tape, error) {
	paces, turns, _ := strings.Cut(word, ":")
	first, second, _ := strings.Cut(paces, ",")
	ahead, aheadErr := strconv.ParseInt(first, 10, 8)
	aside, asideErr := strconv.ParseInt(second, 10, 8)
	switch {
	case aheadErr != nil || asideErr != nil || turns == "":
		return nil, fmt.Errorf("%.20q is not two paces and their turns", word)
	case max(ahead, -ahead, aside, -aside) > FullPace:
		return nil, fmt.Errorf("%.20q is faster than anyone can walk", word)
	}
	for turns != "" {
		letter, rest := strings.IndexByte(turnLetters, turns[0]), strings.TrimLeft(turns[1:], "0123456789")
		count := 1
		if digits := turns[1 : len(turns)-len(rest)]; digits != "" {
			count, _ = strconv.Atoi(digits) // one that is too large comes back as the largest int
		}
		switch {
		case letter < 0 || count == 0:
			return nil, fmt.Errorf("%.20q is not a turn and a count", turns)
		case count > MaxTicks-len(t):
			return nil, fmt.Errorf("a replay lasts at most %d hours", MaxTicks/(60*60*Second))
		}
		for range count {
			t, act = append(t, Move{int8(ahead), int8(aside), Turn(letter - len(Turns) + 1), act}), Nothing
		}
		turns = rest
	}
	return t, nil
}
