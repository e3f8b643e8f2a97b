package targets

import (
	"image"
	"slices"

	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
)

const (
	second = 60
	// Longest is the most ticks that a try has.
	Longest = 600 * second
	// Hearts is how many undos and bites a try can afford.
	Hearts = 3
	// Torch is how far one sees on a dark stage.
	Torch = 92

	stride    = 28 // the most pixels in a tick, so that a mouse cannot leap round a wall
	calmTicks = 50
)

// Fate is how a try stands.
type Fate int

const (
	Going Fate = iota
	Cleared
	Crashed // bitten with no heart left
	GivenUp
)

// Try is one go at a stage.
type Try struct {
	*Stage
	Done    int // sums
	Pieces  []Piece
	Stack   calc.Stack
	Pointer image.Point
	Shut    []bool // for each window, whether it stands in the way
	Fate    Fate
	// Calm counts down the ticks in which nothing can be touched: after a bite, an undo or a sum.
	Calm int

	Ticks, Catches, Hearts int

	dealt int      // the tick at which this sum began
	past  []moment // before each catch of this sum
}

type moment struct {
	pieces []Piece
	stack  calc.Stack
}

// Events are what happened in a tick.
type Events struct {
	Catches []hunt.Catch

	Woke, Cashed, Undone, Bitten, Door bool
}

// New starts a try.
func New(stage *Stage) *Try {
	t := &Try{Stage: stage, Pointer: stage.Start, Hearts: Hearts, Shut: make([]bool, len(stage.Windows))}
	t.deal()
	t.swingDoors()
	return t
}

func (t *Try) deal() {
	// The Guru and his like carry on from where they are.
	fixtures := t.fixtures
	if t.Pieces != nil {
		fixtures = t.Pieces[:len(fixtures)]
	}
	t.Pieces, t.Stack, t.past = slices.Concat(fixtures, t.Sum().Pieces), t.Sum().Given, nil
	t.dealt = t.Ticks
	for i := range t.Pieces {
		t.Pieces[i].ID = i + 1
	}
}

// Sum is the one to be done now, or else the last.
func (t *Try) Sum() *Sum { return &t.Sums[min(t.Done, len(t.Sums)-1)] }

// Ready reports whether the = is awake.
func (t *Try) Ready() bool { return t.Sum().Met(t.Stack) }

// Fresh reports whether the sum has only just been set, so that the player may look before moving.
func (t *Try) Fresh() bool { return t.Ticks == t.dealt }

// Over reports whether the try has ended.
func (t *Try) Over() bool { return t.Fate != Going }

// CanUndo reports whether there is a catch to take back, and a heart to pay with.
func (t *Try) CanUndo() bool { return len(t.past) > 0 && t.Hearts > 0 }

// Stars are for clearing the stage, for doing so in par, and in time.
func (t *Try) Stars() [3]bool {
	cleared := t.Fate == Cleared
	return [3]bool{cleared, cleared && t.Catches <= t.Par(), cleared && t.Ticks <= t.Seconds*second}
}

// Walled reports whether a window covers a place.
func (t *Try) Walled(at image.Point) bool {
	for i, window := range t.Windows {
		if t.Shut[i] && at.In(window.Rectangle) {
			return true
		}
	}
	return false
}

// Swing is how far a door is through its period, in ticks. It is shut for the first half.
func (t *Try) Swing(w Window) int { return (t.Ticks + w.Phase) % w.Period }

func (t *Try) swingDoors() (swung bool) {
	for i, w := range t.Windows {
		// A door waits for a pointer that stands in it.
		shut := w.Period == 0 || t.Swing(w) < w.Period/2 && !t.Pointer.In(w.Rectangle)
		swung = swung || shut != t.Shut[i]
		t.Shut[i] = shut
	}
	return swung
}

// slide takes the pointer towards a place, along any wall that is in the way.
func (t *Try) slide(to image.Point) {
	way := hunt.InField(to).Sub(t.Pointer)
	steps := max(way.X, -way.X, way.Y, -way.Y)
	for n := range min(steps, stride) {
		step := way.Mul(n + 1).Div(steps).Sub(way.Mul(n).Div(steps))
		for _, part := range []image.Point{{X: step.X}, {Y: step.Y}} {
			if next := t.Pointer.Add(part); !t.Walled(next) {
				t.Pointer = next
			}
		}
	}
}

// Step plays one tick.
func (t *Try) Step(move hunt.Move) (events Events) {
	from, ready := t.Pointer, t.Ready()
	t.Ticks, t.Calm = t.Ticks+1, max(t.Calm-1, 0)
	switch {
	case move.Act == hunt.GiveUp || t.Ticks == Longest:
		t.Fate = GivenUp
		return events
	case move.Act == hunt.Undo && t.CanUndo():
		last := len(t.past) - 1
		t.Pieces, t.Stack, t.past = t.past[last].pieces, t.past[last].stack, t.past[:last]
		t.Hearts, t.Calm, events.Undone = t.Hearts-1, calmTicks, true
	}
	events.Door = t.swingDoors()
	t.slide(move.To)
	for _, id := range t.fly(from) {
		if t.Calm == 0 && !t.Over() {
			t.touch(id, &events)
		}
	}
	events.Woke = !ready && t.Ready()
	return events
}

// fly moves the pieces, and lists the IDs of those that the pointer has newly met.
func (t *Try) fly(from image.Point) (touched []int) {
	balls := make([]hunt.Ball, len(t.Pieces))
	for i := range t.Pieces {
		t.Pieces[i].move(t.Pointer)
		balls[i] = t.Pieces[i].Ball
	}
	met := hunt.Met(balls, from, t.Pointer)
	for _, i := range met {
		if piece := t.Pieces[i]; !piece.Spared {
			touched = append(touched, piece.ID)
		}
	}
	for i := range t.Pieces {
		piece := &t.Pieces[i]
		piece.Spared = slices.Contains(met, i) && (piece.Spared || t.Calm > 0) && !piece.Bites()
	}
	return touched
}

func (t *Try) touch(id int, events *Events) {
	i := slices.IndexFunc(t.Pieces, func(p Piece) bool { return p.ID == id })
	piece := t.Pieces[i]
	switch {
	case piece.Bites():
		events.Bitten, t.Catches, t.Calm = true, t.Catches+1, 2*calmTicks
		if t.Hearts == 0 {
			t.Fate = Crashed
		}
		t.Hearts = max(t.Hearts-1, 0)
	case piece.Token != calc.Equals:
		t.Pieces[i].Spared = true
		t.past, t.Catches = append(t.past, moment{slices.Clone(t.Pieces), t.Stack}), t.Catches+1
		events.Catches = append(events.Catches, piece.Feed(&t.Stack))
		if piece.Kind == Ball {
			t.Pieces = slices.Delete(t.Pieces, i, i+1)
		}
	case t.Ready():
		events.Cashed, events.Catches = true, append(events.Catches, piece.Feed(&t.Stack))
		t.Done, t.Calm = t.Done+1, calmTicks/2
		if t.Done == len(t.Sums) {
			t.Fate = Cleared
			return
		}
		t.deal()
	}
}
