package input

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"
)

func TestAStickSteersByItsDominantAxis(t *testing.T) {
	s := New()
	for i, step := range []struct {
		x, y float64
		want Action
	}{
		{0, 0, ""}, {1, 0, Right}, {0.8, -0.6, Right}, {0.66, -0.75, Right}, {1, 0, Right},
		{0.5, -0.86, Up}, {0.75, -0.66, Up}, {0.9, -0.4, Right}, {-1, 0, Left}, {0, 0, ""}, {0.65, 0.75, Down},
	} {
		s.Advance(&Reading{Pads: []PadReading{{Axes: [padAxes]float64{step.x, step.y}}}})
		for _, way := range []Action{Up, Down, Left, Right} {
			if s.Held(way) != (way == step.want) {
				t.Errorf("step %d: %s is held: %v", i, way, s.Held(way))
			}
		}
	}
}

// odd is a pad with a stuck switch on button 5, its d-pad on axes 3 and 4, and
// on axis 2 a trigger that reads 0 until it first moves.
type odd struct {
	*State
	raw    Raw
	lesson *Lesson
}

func (o *odd) wait(ticks int) {
	for range ticks {
		o.Advance(&Reading{Pads: []PadReading{{Model: "odd", Unknown: true, Raw: Raw{slices.Clone(o.raw.Buttons), slices.Clone(o.raw.Axes)}}}})
		o.lesson.Advance(o.State)
	}
}

func (o *odd) tap(buttons ...int) {
	for _, button := range buttons {
		o.raw.Buttons[button] = true
		o.wait(3)
		o.raw.Buttons[button] = false
		o.wait(20)
	}
}

func (o *odd) move(axis int, values ...float64) {
	for _, value := range values {
		o.raw.Axes[axis] = value
		o.wait(3)
	}
	o.wait(20)
}

func newOdd() *odd {
	o := &odd{New(), Raw{[]bool{5: true}, make([]float64, 5)}, NewLesson()}
	o.wait(2)
	return o
}

func TestAnUnknownPadIsTaughtByItself(t *testing.T) {
	o := newOdd()
	o.tap(0, 2, 1)
	o.move(4, -1, 0, 0.7, 0) // it springs back too far
	o.move(4, 1, 0)
	o.move(3, -1, 0)
	o.move(3, 1, 0)
	o.tap(4, 2, 2, 2, 2) // Start, and four that it lacks
	o.wait(Patience)     // nor has it R1
	o.move(2, -1)
	o.wait(Patience / 2)
	o.move(2, 1, -1)
	o.tap(2)
	o.move(0, 1, 0) // a stick that is wired backwards
	o.move(1, -1, 0)
	o.wait(7 * Patience)
	want := Wiring{
		PadBottom: {Index: 2}, PadRight: {Index: 1}, PadStart: {Index: 4}, PadL2: {2, -1, 1},
		DpadUp: {4, 0, -1}, DpadDown: {4, 0, 1}, DpadLeft: {3, 0, -1}, DpadRight: {3, 0, 1},
		StickLeft: {0, 0, 1}, StickRight: {0, 0, -1}, StickUp: {1, 0, -1}, StickDown: {1, 0, 1},
	}
	if l := o.lesson; !l.Over() || !l.Usable() || l.Model != "odd" || !maps.Equal(l.Wiring, want) {
		t.Fatalf("learnt %v", l.Wiring)
	}

	var stored map[string]Wiring
	text, _ := json.Marshal(map[string]Wiring{"odd": want})
	if err := json.Unmarshal(text, &stored); err != nil {
		t.Fatal(err)
	}
	o.Teach(stored)
	o.raw = Raw{[]bool{2: true, 4: true}, []float64{-0.6, 0, -1, 0, -1}}
	o.wait(1)
	if !o.Pressed(Confirm) || !o.Pressed(Pause) || !o.Pressed(Up) || o.Held(First) || o.Value(Right) < 0.49 {
		t.Errorf("the taught pad holds %v", o.held)
	}
}

func TestALessonThatNobodyAnswersEnds(t *testing.T) {
	o := newOdd()
	o.wait(Patience)
	if !o.lesson.Over() || o.lesson.Usable() {
		t.Errorf("got %+v", o.lesson)
	}
}
