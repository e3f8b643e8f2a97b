package walk

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coverdisk/engine/referee"
)

// MaxTicks is the length of the longest tape.
const MaxTicks = 12 * 60 * 60 * Second

var actWords = [...]string{Chalk: "chalk", Map: "map", StepAhead: "F", StepRight: "R", StepBack: "B", StepLeft: "L", FaceLeft: "TL", FaceRight: "TR"}

// The letters of the turns, from the sharpest to the left.
const turnLetters = "ZYXWVUTSRQPONMLKJIHGFEDCBA.abcdefghijklmnopqrstuvwxyz"

// Notation has words such as "4,0:.30c2": a pace ahead and aside, then a letter for
// each tick's turn, with a count where it repeats. An act is a word of its own,
// before the tick that it belongs to.
var Notation = NotationWith()

// NotationWith has words for a mode's deeds too.
func NotationWith(deeds ...string) referee.Notation[Move] {
	acts := vocabulary(slices.Concat(actWords[:], deeds))
	return referee.Notation[Move]{Write: acts.write, Read: acts.reader}
}

// vocabulary has a word for each act.
type vocabulary []string

func (acts vocabulary) write(runs []referee.Run[Move]) (words []string) {
	var word []byte
	var paces Move
	for i, run := range runs {
		move, times := run.Move, 1
		if move.Act != Nothing {
			times, run.Count = run.Count, 1
		}
		for range times {
			if i == 0 || move.Act != Nothing || move.Ahead != paces.Ahead || move.Aside != paces.Aside {
				words = append(words, string(word), acts[move.Act])
				word, paces = fmt.Appendf(nil, "%d,%d:", move.Ahead, move.Aside), move
			}
			word = append(word, turnLetters[len(Turns)-1+int(move.Turn)])
			if run.Count > 1 {
				word = strconv.AppendInt(word, int64(run.Count), 10)
			}
		}
	}
	return slices.DeleteFunc(append(words, string(word)), func(word string) bool { return word == "" })
}

func (acts vocabulary) reader(run func(Move, int)) func(string) bool {
	act := Nothing
	return func(word string) bool {
		if found := slices.Index(acts, word); found > 0 && act == Nothing {
			act = Act(found)
			return true
		}
		paces, turns, _ := strings.Cut(word, ":")
		first, second, _ := strings.Cut(paces, ",")
		ahead, aheadErr := strconv.ParseInt(first, 10, 8)
		aside, asideErr := strconv.ParseInt(second, 10, 8)
		if aheadErr != nil || asideErr != nil || turns == "" || max(ahead, -ahead, aside, -aside) > FullPace {
			return false
		}
		for turns != "" {
			letter, rest := strings.IndexByte(turnLetters, turns[0]), strings.TrimLeft(turns[1:], "0123456789")
			count, _ := referee.Count(cmp.Or(turns[1:len(turns)-len(rest)], "1"))
			if letter < 0 || count == 0 {
				return false
			}
			move := Move{int8(ahead), int8(aside), Turn(letter - len(Turns) + 1), act}
			run(move, 1)
			move.Act, act, turns = Nothing, Nothing, rest
			run(move, count-1)
		}
		return true
	}
}
