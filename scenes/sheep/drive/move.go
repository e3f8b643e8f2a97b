package drive

import (
	"slices"
	"strings"

	"coverdisk/scenes/sheep/battle"
)

// Act is a kind of move. A tool costs no turn.
type Act uint8

// Dog, Bell and Whistle are the tools.
const (
	Shoot   Act = iota
	Dog         // counts what hides in three by three squares
	Bell        // and in a row
	Whistle     // moves an unhurt sheep
	Hide
	Acts
)

var actWords = []string{"", "dog", "bell", "whistle", "hide"}

// Spot is where an animal lies.
type Spot struct {
	At   battle.Square
	Down bool
}

// Move is an act at a square, or for Hide and Whistle the spots of a whole flock.
type Move struct {
	Act   Act
	At    battle.Square
	Spots [battle.Animals]Spot
}

// Lay is the Hide or Whistle that leaves a flock so.
func Lay(act Act, flock battle.Flock) Move {
	move := Move{Act: act}
	for i, animal := range flock {
		move.Spots[i] = Spot{animal.At, animal.Down}
	}
	return move
}

// String writes "C4", "dog:C4" or "hide:A1,B2v,…", where v lies down.
func (m Move) String() string {
	places := []string{m.At.String()}
	if m.Act >= Whistle {
		places = nil
		for _, spot := range m.Spots {
			places = append(places, spot.At.String()+map[bool]string{true: "v"}[spot.Down])
		}
	}
	return strings.TrimPrefix(actWords[m.Act]+":"+strings.Join(places, ","), ":")
}

// ParseMove reads what String writes, and nothing else.
func ParseMove(word string) (Move, bool) {
	colon := strings.Index(word, ":")
	move := Move{Act: Act(max(slices.Index(actWords, word[:max(colon, 0)]), 0))}
	for i, place := range strings.SplitN(word[colon+1:], ",", battle.Animals) {
		place, down := strings.CutSuffix(place, "v")
		at, _ := battle.ParseSquare(place)
		if move.Act >= Whistle {
			move.Spots[i] = Spot{at, down}
		} else {
			move.At = at
		}
	}
	return move, move.String() == word
}

// Reach is the squares that a dog or a bell tells of. For a shot, it is those that a lantern lights.
func Reach(act Act, at battle.Square) (squares []battle.Square) {
	for s := range battle.Squares() {
		near := s.Steps(at) <= 1
		if act == Bell && s.Y == at.Y || act == Dog && near || act == Shoot && near && (s.X == at.X || s.Y == at.Y) {
			squares = append(squares, s)
		}
	}
	return squares
}
