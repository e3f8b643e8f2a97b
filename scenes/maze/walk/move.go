package walk

// Move is what a walker does in one tick.
type Move struct {
	Ahead, Aside int8 // paces, up to FullPace either way; aside is to the right
	Turn         Turn
	Act          Act
}

// Turn is an index into Turns: clockwise, or the other way if it is negative.
type Turn int8

// Turns is the amounts by which a walker can turn in a tick. There is one for
// each letter, which keeps a mouse's replay to a byte a tick.
var Turns = [...]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 21, 24, 28, 34, 42, 52, 66, 84, 108, 140, 180, 240, 320}

func (t Turn) sign() int { return sign(int(t)) }
func (t Turn) abs() int  { return int(t) * t.sign() }

// TurnWithin is the largest turn that does not go past an amount, and what is left of that.
func TurnWithin(amount int) (t Turn, rest int) {
	way, i := sign(amount), len(Turns)-1
	for Turns[i] > amount*way {
		i--
	}
	return Turn(i * way), amount - Turns[i]*way
}

// Act is something done once, not held.
type Act uint8

// The four steps run clockwise, as headings do.
const (
	Nothing Act = iota
	Chalk
	Map // opens it, or shuts it
	StepAhead
	StepRight
	StepBack
	StepLeft
	FaceLeft
	FaceRight
	// Deeds is the first of the acts that a mode may add.
	Deeds
)
