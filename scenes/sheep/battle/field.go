package battle

// Mark is what a shooter knows about a square.
type Mark uint8

// A square goes from Unknown to Missed, or through Wounded to Found.
const (
	Unknown Mark = iota // not shot at yet
	Missed              // empty
	Wounded             // a hit on an animal that is still alive
	Found               // part of an animal that is wholly found
	Barred              // water, rock or beyond the fence, where nothing lies
)

// View is all that a shooter knows about the other side's grid.
type View struct {
	Marks  [Size][Size]Mark // by row, then column
	Found  Flock            // the wholly found animals; the others are zero
	Absent [Animals]bool    // those that take no part
}

// At returns the mark on s. Beyond the grid's edge is known to be empty.
func (v *View) At(s Square) Mark {
	if !s.Inside() {
		return Missed
	}
	return v.Marks[s.Y][s.X]
}

// Alive reports whether some of the animal is still to be found.
func (v *View) Alive(animal int) bool { return v.Found[animal].Length == 0 && !v.Absent[animal] }

// Survivors returns the number of animals alive.
func (v *View) Survivors() int {
	n := 0
	for i := range Animals {
		if v.Alive(i) {
			n++
		}
	}
	return n
}

// Outcome is what came of a shot.
type Outcome uint8

// Only Miss, Hit and Kill count as shots and end a turn.
const (
	Refused  Outcome = iota // the square is off the grid, or the game is over
	Repeated                // the square was shot before
	Miss
	Hit
	Kill // the hit that finds the last of an animal
)

// Counts reports whether the shot used up a turn.
func (o Outcome) Counts() bool { return o >= Miss }

// Field is one grid, with a flock under fire.
type Field struct {
	flock Flock
	view  View
}

// NewField returns a field at which nobody has shot yet.
func NewField(flock Flock) *Field { return &Field{flock: flock} }

// FieldOn is NewField on shaped ground, of which the shooter knows the view.
func FieldOn(ground View, flock Flock) *Field { return &Field{flock, ground} }

// Flock returns the animals, which the shooter must not see.
func (f *Field) Flock() Flock { return f.flock }

// Hidden counts the squares among these on which an animal is yet to be hit.
func (f *Field) Hidden(squares []Square) (count int) {
	for _, s := range squares {
		if _, there := f.flock.At(s); there && f.view.At(s) == Unknown {
			count++
		}
	}
	return count
}

// Shift has the flock lie anew, and wipes out the misses on some squares.
func (f *Field) Shift(flock Flock, wiped []Square) {
	f.flock = flock
	for _, s := range wiped {
		if s.Inside() && f.view.At(s) == Missed {
			f.view.Marks[s.Y][s.X] = Unknown
		}
	}
}

// View returns what the shooter knows.
func (f *Field) View() View { return f.view }

// Shoot fires at a square. The animal is given for a Hit or a Kill.
func (f *Field) Shoot(s Square) (outcome Outcome, animal int) {
	if !s.Inside() {
		return Refused, 0
	}
	if f.view.At(s) != Unknown {
		return Repeated, 0
	}
	animal, ok := f.flock.At(s)
	if !ok {
		f.view.Marks[s.Y][s.X] = Missed
		return Miss, 0
	}
	f.view.Marks[s.Y][s.X] = Wounded
	for part := range f.flock[animal].Squares() {
		if f.view.At(part) == Unknown {
			return Hit, animal
		}
	}
	for part := range f.flock[animal].Squares() {
		f.view.Marks[part.Y][part.X] = Found
	}
	f.view.Found[animal] = f.flock[animal]
	return Kill, animal
}
