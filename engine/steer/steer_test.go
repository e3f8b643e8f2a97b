package steer

import (
	"image"
	"testing"
)

func TestQueuedPresses(t *testing.T) {
	for name, c := range map[string]struct {
		ticks [][]Heading // pressed while heading right
		want  [4]Turn
	}{
		"two quick presses make a U-turn":  {[][]Heading{{Up}, {Left}}, [4]Turn{ToLeft, ToLeft}},
		"both in one tick, in any order":   {[][]Heading{{Left, Down}}, [4]Turn{ToRight, ToRight}},
		"a side step in one tick":          {[][]Heading{{Right, Down}}, [4]Turn{ToRight, ToLeft}},
		"going back is ignored":            {[][]Heading{{Left}}, [4]Turn{}},
		"so is going back on a queued one": {[][]Heading{{Up}, {Down}}, [4]Turn{ToLeft}},
		"going on takes no place":          {[][]Heading{{Right}, {Right}, {Down}}, [4]Turn{ToRight}},
		"a fourth turn is dropped":         {[][]Heading{{Up}, {Right}, {Up}, {Right}}, [4]Turn{ToLeft, ToRight, ToLeft}},
	} {
		var q Queue
		for _, pressed := range c.ticks {
			q.Face(Right, pressed...)
		}
		if got := [4]Turn{q.Next(), q.Next(), q.Next(), q.Next()}; got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestSide(t *testing.T) {
	for _, c := range []struct {
		heading Heading
		offset  image.Point
		want    Turn
	}{
		{Up, image.Pt(5, 0), ToRight}, {Down, image.Pt(5, 9), ToLeft}, {Left, image.Pt(3, -3), ToRight}, {Right, image.Pt(-9, 2), Straight},
	} {
		if got := c.heading.Side(c.offset, 2); got != c.want {
			t.Errorf("heading %v to %v: got %v, want %v", c.heading, c.offset, got, c.want)
		}
	}
}
