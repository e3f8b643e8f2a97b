// Package targets is the rules of YaBoing II's Targets: stages of set balls,
// from which an exact number is to be made.
package targets

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"

	"coverdisk/levels"
	"coverdisk/scenes/yaboing/calc"
)

// PerDisk is how many stages share a disk.
const PerDisk = 5

// Stage is one desktop, and the sums to be done on it.
type Stage struct {
	ID, Name, Note string
	Number         int // from 0
	Start          image.Point
	Seconds        int // for the third star
	Dark           bool
	Windows        []Window
	Sums           []Sum
	// Ground is its lines, but for those that change nothing in play.
	Ground string

	fixtures []Piece // in every sum
}

// Window is a wall. With a period it is a door, which is there for half of that.
type Window struct {
	image.Rectangle
	Title         string
	Period, Phase int
}

// Sum is a target, and the balls for it.
type Sum struct {
	Want     []uint32
	Whole    bool // the whole stack must match, and not only its top
	Given    calc.Stack
	Pieces   []Piece
	Solution []calc.Token // a shortest one
}

// Met reports whether a stack is what the sum asks for.
func (s *Sum) Met(stack calc.Stack) bool {
	entries := stack.Entries()
	if !s.Whole {
		entries = entries[max(len(entries)-1, 0):]
	}
	return slices.EqualFunc(entries, s.Want, func(e calc.Entry, want uint32) bool { return e.Value == want })
}

// Guarded reports whether it is the last of its disk, where the Guru waits.
func (s *Stage) Guarded() bool { return s.Number%PerDisk == PerDisk-1 }

// Par is the fewest catches that clear the stage, not counting an =.
func (s *Stage) Par() (catches int) {
	for _, sum := range s.Sums {
		catches += len(sum.Solution)
	}
	return catches
}

// Stages are the built-in ones, in order.
var Stages = sync.OnceValue(func() (stages []*Stage) {
	for line := range strings.Lines(levels.YaBoing) {
		words := strings.Fields(line)
		switch {
		case len(words) == 0 || words[0] == ";":
		case words[0] == "stage":
			stages = append(stages, &Stage{ID: words[1], Name: strings.Join(words[2:], " "), Number: len(stages)})
		default:
			stages[len(stages)-1].read(words)
		}
	}
	return stages
})

// Called finds a stage by its ID.
func Called(id string) (*Stage, error) {
	for _, stage := range Stages() {
		if stage.ID == id {
			return stage, nil
		}
	}
	return nil, fmt.Errorf("there is no stage called %.40q", id)
}

// read takes in a line. The file is built in, so a fault in it panics.
func (s *Stage) read(words []string) {
	verb, rest := words[0], words[1:]
	if verb != "note" {
		s.Ground += strings.Join(words, " ") + "\n"
	}
	switch verb {
	case "note":
		s.Note = strings.Join(rest, " ")
	case "start":
		s.Start = point(rest[0])
	case "seconds":
		s.Seconds = number[int](rest[0])
	case "dark":
		s.Dark = true
	case "window", "door":
		window := Window{Rectangle: image.Rectangle{Max: point(rest[1])}.Add(point(rest[0])), Title: rest[len(rest)-1]}
		if verb == "door" {
			window.Period, window.Phase = number[int](rest[2]), number[int](rest[3])
		}
		s.Windows = append(s.Windows, window)
	case "make", "leave":
		s.Sums = append(s.Sums, Sum{Want: each(rest, number[uint32]), Whole: verb == "leave"})
	case "given":
		s.lastSum().Given = calc.Of(each(rest, number[uint32])...)
	case "solution":
		sum := s.lastSum()
		sum.Solution = each(rest, token)
		if sum.Pieces == nil {
			last := s.Sums[len(s.Sums)-2]
			sum.Given, sum.Pieces = last.Given, last.Pieces
		}
	default:
		if len(s.Sums) == 0 {
			s.fixtures = append(s.fixtures, readPieces(words)...)
		} else {
			s.lastSum().Pieces = append(s.lastSum().Pieces, readPieces(words)...)
		}
	}
}

func (s *Stage) lastSum() *Sum { return &s.Sums[len(s.Sums)-1] }

func each[T any](words []string, read func(string) T) (values []T) {
	for _, word := range words {
		values = append(values, read(word))
	}
	return values
}

func number[T int | uint32](word string) (n T) {
	if _, err := fmt.Sscan(word, &n); err != nil {
		panic(fmt.Errorf("%q: %w", word, err))
	}
	return n
}

func point(word string) image.Point {
	x, y, _ := strings.Cut(word, ",")
	return image.Pt(number[int](x), number[int](y))
}

func token(word string) calc.Token {
	for token := range calc.Tokens {
		if token.String() == word {
			return token
		}
	}
	panic("there is no ball called " + word)
}
