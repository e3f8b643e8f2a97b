package sokoban

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"strings"
	"unicode"
)

// Dir is a direction, in the order of the letters LURD.
type Dir uint8

// The four directions, and their number.
const (
	Left Dir = iota
	Up
	Right
	Down
	Dirs
)

var offsets = [Dirs]image.Point{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}

// Offset is one step in direction d.
func (d Dir) Offset() image.Point { return offsets[d] }

// Back is the opposite direction.
func (d Dir) Back() Dir { return d ^ 2 }

// Step is one move that was made.
type Step struct {
	Dir  Dir
	Push bool
}

// Line is a run of steps, such as a solution.
type Line []Step

// Pushes counts the steps that moved a box.
func (l Line) Pushes() int {
	n := 0
	for _, s := range l {
		if s.Push {
			n++
		}
	}
	return n
}

// Beats reports whether l is the better solution: fewer pushes, then fewer moves.
func (l Line) Beats(other Line) bool {
	mine, theirs := l.Pushes(), other.Pushes()
	return mine < theirs || mine == theirs && len(l) < len(other)
}

// Shorter reports whether l has fewer moves, or as many and fewer pushes.
func (l Line) Shorter(other Line) bool {
	return len(l) < len(other) || len(l) == len(other) && l.Beats(other)
}

// Shortest is the one of some lines that is Shorter than the rest, or nil.
func Shortest(lines []Line) (best Line) {
	for _, line := range lines {
		if best == nil || line.Shorter(best) {
			best = line
		}
	}
	return best
}

// Shared counts the steps with which two lines both begin.
func (l Line) Shared(other Line) (steps int) {
	for steps < min(len(l), len(other)) && l[steps] == other[steps] {
		steps++
	}
	return steps
}

// Dirs are the moves that make the line.
func (l Line) Dirs() []Dir {
	dirs := make([]Dir, len(l))
	for i, s := range l {
		dirs[i] = s.Dir
	}
	return dirs
}

// String writes the line as plain LURD, with pushes in capitals.
func (l Line) String() string {
	text := make([]byte, len(l))
	for i, s := range l {
		text[i] = "lurd"[s.Dir]
		if s.Push {
			text[i] = "LURD"[s.Dir]
		}
	}
	return string(text)
}

// MaxMoves is the length of the longest LURD text that is read.
const MaxMoves = 1 << 22

// ParseLURD reads moves. Case is ignored, since the board decides what is a
// push, and so is white space, even inside a run length.
func ParseLURD(text string) ([]Dir, error) {
	letters, err := Expand(strings.Join(strings.Fields(text), ""), MaxMoves)
	if err != nil {
		return nil, err
	}
	dirs := make([]Dir, 0, len(letters))
	for _, r := range letters {
		d := strings.IndexRune("lurd", unicode.ToLower(r))
		if d < 0 {
			return nil, fmt.Errorf("%q is not one of the moves l, u, r and d", r)
		}
		dirs = append(dirs, Dir(d))
	}
	return dirs, nil
}

// ErrTooLong is Expand's refusal of text that would pass its limit.
var ErrTooLong = errors.New("its run lengths make it too long")

// Expand undoes run-length coding such as "2(3(#-)#)", up to limit bytes. With
// an error it returns as much as it had done.
func Expand(text string, limit int) (string, error) {
	type group struct{ start, times int }
	const deepest = 64
	var (
		out     []byte
		open    []group
		times   int
		counted bool
	)
	for i := range len(text) {
		c := text[i]
		if '0' <= c && c <= '9' {
			times, counted = min(times*10+int(c-'0'), limit+1), true
			continue
		}
		run := group{len(out), 1}
		if counted {
			run.times = times
		}
		switch {
		case c == '(' && len(open) < deepest:
			open, times, counted = append(open, run), 0, false
			continue
		case c == '(' || c == ')' && (counted || len(open) == 0):
			return string(out), errors.New("its brackets do not match")
		case c == ')':
			run, open = open[len(open)-1], open[:len(open)-1]
		default:
			out = append(out, c)
		}
		unit := out[run.start:]
		if run.times == 0 {
			return string(out), errors.New("it has a run length of 0")
		}
		if len(unit) > (limit-run.start)/run.times {
			return string(out), ErrTooLong
		}
		if run.times > 1 {
			out = append(out, bytes.Repeat(unit, run.times-1)...)
		}
		times, counted = 0, false
	}
	if counted || len(open) > 0 {
		return string(out), errors.New("it ends inside a run")
	}
	return string(out), nil
}
