package surge

import (
	"image"
	"testing"

	"coverdisk/engine/steer"
	"coverdisk/scenes/cycle/race"
)

const never = 1 << 20

func from(x, y int, h steer.Heading) race.Rider {
	return race.Rider{At: race.CellAt(image.Pt(x, y)), Heading: h}
}

func run(r *Round, ticks int, first Move) *Rider {
	for range ticks {
		r.step([race.Riders]Move{first})
	}
	return &r.Riders[0]
}

func with(kind Kind, beat int, slide image.Point) Arena {
	return Arena{Parts: []Part{{kind, image.Rect(10, 18, 14, 23), beat, slide}}}
}

func TestWhatSetsTheSpeed(t *testing.T) {
	for name, c := range map[string]struct {
		arena          Arena
		y, ticks, want int
		move           Move
	}{
		"open floor":                {Arena{}, 20, 60, 200, Ride},
		"a wall, for a moment":      {Arena{}, 0, 10, 240, Ride},
		"a wall, for a second":      {Arena{}, 0, 60, 360, Ride},
		"a cell off the wall":       {Arena{}, 1, 60, 200, Ride},
		"a boost":                   {with(Boost, 0, image.Point{}), 20, 24, 440, Ride},
		"tar":                       {with(Tar, 0, image.Point{}), 20, 24, 110, Ride},
		"the brake":                 {Arena{}, 0, 30, 110, Brake},
		"the brake, held on":        {Arena{}, 20, 210, 200, Brake},
		"the brake, once recharged": {Arena{}, 20, 211, 110, Brake},
	} {
		if got := run(newRound(c.arena, never, []race.Rider{from(5, c.y, steer.Right)}), c.ticks, c.move); got.Speed != c.want || got.Crashed {
			t.Errorf("%s: speed %d, want %d", name, got.Speed, c.want)
		}
	}
}

func TestTrailsFadeOrHaveGaps(t *testing.T) {
	// After 365 ticks the cycle is 73 cells on, and its first two were laid over six seconds ago.
	for trails, want := range map[Trails]int{Fading: 2, Gapped: 9, Lasting: 0} {
		r, open := newRound(Arena{Trails: trails}, never, []race.Rider{from(1, 20, steer.Right)}), 0
		for _, c := range run(r, 365, Ride).Trail {
			if !r.Blocked(c) {
				open++
			}
		}
		if open != want {
			t.Errorf("trails %d: %d cells are open, want %d", trails, open, want)
		}
	}
}

func TestWhatEndsARide(t *testing.T) {
	me := from(5, 20, steer.Right)
	for name, c := range map[string]struct {
		round   *Round
		crashed bool
		cause   Cause
	}{
		"a shut gate":  {newRound(with(Gate, 0, image.Point{}), never, []race.Rider{me}), true, Scenery},
		"an open gate": {newRound(with(Gate, 1, image.Point{}), never, []race.Rider{me}), false, 0},
		"a piston":     {newRound(with(Piston, 0, image.Pt(9, 0)), never, []race.Rider{me}), true, Scenery},
		"the rim":      {newRound(Arena{}, 30, []race.Rider{from(5, 0, steer.Right)}), true, Rim},
		"a cut":        {newRound(Arena{}, never, []race.Rider{me, from(12, 17, steer.Down)}), true, CutOff},
		"a meeting":    {newRound(Arena{}, never, []race.Rider{me, from(15, 20, steer.Left)}), true, HeadOn},
	} {
		if got := run(c.round, 90, Ride); got.Crashed != c.crashed || got.Cause != c.cause {
			t.Errorf("%s: crashed %v, cause %d", name, got.Crashed, got.Cause)
		}
	}
}

func TestEveryArenaLiesOnTheFloorAndHasStarts(t *testing.T) {
	for name, arena := range arenas() {
		for _, part := range arena.Parts {
			if !part.Sweep().In(Bounds) {
				t.Errorf("%s: %+v leaves the floor", name, part)
			}
		}
		for _, riders := range []int{2, 3} {
			if r := newRound(arena, never, starts(arena, riders, 1)); run(r, Second/2, Ride).Crashed {
				t.Errorf("%s: a crash within half a second", name)
			}
		}
	}
}

func TestAFaultyLineIsNamed(t *testing.T) {
	if _, err := parse("arena A\ngate 1 2 3 4"); err == nil || err.Error() != `arenas, line 2: "gate 1 2 3 4" makes no sense` {
		t.Error(err)
	}
}
