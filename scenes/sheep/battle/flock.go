package battle

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"strings"
)

// Animals is the number of animals on each side.
const Animals = 5

// These tables are in the order of a Flock.
var (
	Lengths    = [Animals]int{6, 5, 4, 3, 2}
	SheepNames = [Animals]string{"Big Daddy", "Mathilda", "Lamikins", "Lil' Sis", "Baaa-by"}
	WolfNames  = [Animals]string{"Mr. Big", "Sheba", "Wolfy", "Mutt", "Puppy"}
)

// Animal is a sheep or a wolf as it lies on a grid.
type Animal struct {
	At     Square // its top left square
	Length int
	Down   bool // it lies down the grid rather than across
	Bent   bool // it turns a corner half way, to the right or downwards
}

// Square returns the animal's nth square, counted from 0 at At.
func (a Animal) Square(n int) Square {
	aside := 0
	if corner := a.Length / 2; a.Bent && n > corner {
		n, aside = corner, n-corner
	}
	if a.Down {
		return a.At.Add(aside, n)
	}
	return a.At.Add(n, aside)
}

// End returns the animal's bottom right square.
func (a Animal) End() Square { return a.Square(a.Length - 1) }

// Squares yields the squares that the animal covers.
func (a Animal) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for n := range a.Length {
			if !yield(a.Square(n)) {
				return
			}
		}
	}
}

// Covers reports whether the animal lies on s.
func (a Animal) Covers(s Square) bool { return a.overlaps(Animal{At: s, Length: 1}) }

// Inside reports whether all of the animal is on the grid.
func (a Animal) Inside() bool { return a.At.Inside() && a.End().Inside() }

func (a Animal) overlaps(b Animal) bool {
	switch {
	case a.At.X > b.End().X || b.At.X > a.End().X || a.At.Y > b.End().Y || b.At.Y > a.End().Y:
		return false
	case b.Bent:
		a, b = b, a
	case !a.Bent:
		return true
	}
	for s := range a.Squares() {
		if b.Covers(s) {
			return true
		}
	}
	return false
}

// Flock is one side's animals, the longest first. The wolves are a Flock too.
// An animal of no length takes no part.
type Flock [Animals]Animal

// OpeningFlock returns the sheep as they first stand, in rows in the top left corner.
// Big Daddy, who is selected first, has the open side, so that he can move at once.
func OpeningFlock() Flock {
	var f Flock
	for i, length := range Lengths {
		f[i] = Animal{At: Square{0, Animals - 1 - i}, Length: length}
	}
	return f
}

// RandomFlock returns any legal flock with equal chance. Saved games find their
// wolves again through it, so the numbers that it draws must never change.
func RandomFlock(rng *rand.Rand) Flock {
	// Moving only the animal that overlaps would favour some flocks, so all are placed again.
	for {
		var f Flock
		legal := true
		for i, length := range Lengths {
			along, line, down := rng.IntN(Size-length+1), rng.IntN(Size), rng.IntN(2) == 1
			f[i] = Animal{At: Square{along, line}, Length: length, Down: down}
			if down {
				f[i].At = Square{line, along}
			}
			for _, earlier := range f[:i] {
				legal = legal && !earlier.overlaps(f[i])
			}
		}
		if legal {
			return f
		}
	}
}

// At returns which animal lies on s, if any does.
func (f Flock) At(s Square) (animal int, ok bool) {
	for i, a := range f {
		if a.Covers(s) {
			return i, true
		}
	}
	return 0, false
}

// Fits reports whether Place would accept these arguments. Animals may touch.
func (f Flock) Fits(animal int, at Square, down bool) bool {
	moved := Animal{At: at, Length: Lengths[animal], Down: down, Bent: f[animal].Bent}
	for i, other := range f {
		if i != animal && other.overlaps(moved) {
			return false
		}
	}
	return moved.Inside()
}

// Place puts an animal's top left square at a new place, unless it would
// overlap another or leave the grid. It reports whether it did.
func (f *Flock) Place(animal int, at Square, down bool) bool {
	if !f.Fits(animal, at, down) {
		return false
	}
	f[animal] = Animal{At: at, Length: Lengths[animal], Down: down, Bent: f[animal].Bent}
	return true
}

// Move shifts an animal, on the terms of Place.
func (f *Flock) Move(animal, dx, dy int) bool {
	return f.Place(animal, f[animal].At.Add(dx, dy), f[animal].Down)
}

// Turn swings an animal 90° about its top left square, and nudges it back if
// it then sticks out of the grid. An overlap is refused.
func (f *Flock) Turn(animal int) bool {
	a := f[animal]
	a.Down = !a.Down
	end := a.End()
	return f.Place(animal, a.At.Add(min(Size-1-end.X, 0), min(Size-1-end.Y, 0)), a.Down)
}

// Validate says what is wrong with a flock of sheep that Place did not build.
func (f Flock) Validate() error {
	for i, a := range f {
		if a.Length != Lengths[i] {
			return fmt.Errorf("%s must be %d squares long", SheepNames[i], Lengths[i])
		}
		if !a.Inside() {
			return fmt.Errorf("%s is not on the grid", SheepNames[i])
		}
		for j, earlier := range f[:i] {
			if a.overlaps(earlier) {
				return fmt.Errorf("%s overlaps %s", SheepNames[i], SheepNames[j])
			}
		}
	}
	return nil
}

// String gives each animal's first and last squares: "A1-F1 A2-E2 A3-D3 A4-C4 A5-B5".
func (f Flock) String() string {
	spans := make([]string, Animals)
	for i, a := range f {
		spans[i] = a.At.String() + "-" + a.End().String()
	}
	return strings.Join(spans, " ")
}

// ParseFlock reads what String writes, and accepts only a legal flock.
func ParseFlock(text string) (Flock, error) {
	const longest = 256
	if len(text) > longest {
		return Flock{}, fmt.Errorf("the flock's text is longer than %d characters", longest)
	}
	spans := strings.Fields(text)
	if len(spans) != Animals {
		return Flock{}, fmt.Errorf("a flock has %d sheep, not %d", Animals, len(spans))
	}
	var f Flock
	for i, span := range spans {
		first, last, _ := strings.Cut(span, "-")
		at, err := ParseSquare(first)
		if err != nil {
			return Flock{}, fmt.Errorf("%s: %w", SheepNames[i], err)
		}
		end, err := ParseSquare(last)
		if err != nil {
			return Flock{}, fmt.Errorf("%s: %w", SheepNames[i], err)
		}
		f[i] = Animal{At: at, Length: Lengths[i], Down: at.X == end.X}
		if f[i].End() != end {
			return Flock{}, fmt.Errorf("%s must lie on %d squares across or down, not on %s", SheepNames[i], Lengths[i], span)
		}
	}
	if err := f.Validate(); err != nil {
		return Flock{}, err
	}
	return f, nil
}

// MarshalText stores a flock in its text form, and the zero Flock as nothing.
func (f Flock) MarshalText() ([]byte, error) {
	if f == (Flock{}) {
		return nil, nil
	}
	return []byte(f.String()), f.Validate()
}

// UnmarshalText reads what MarshalText writes.
func (f *Flock) UnmarshalText(text []byte) (err error) {
	if *f = (Flock{}); len(text) > 0 {
		*f, err = ParseFlock(string(text))
	}
	return err
}
