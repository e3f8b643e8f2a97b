package expedition

import (
	"image"
	"slices"
	"strings"
	"testing"

	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/walk"
)

// trial is a small floor, whose rows have / between them and a wall all round.
type trial struct {
	*Expedition
	t    *testing.T
	seen []Happening
}

func visit(t *testing.T, rows string) *trial {
	wall := strings.Repeat("X", 2+strings.Index(rows+"/", "/"))
	p, _, err := plan.Read([]byte(wall + "\nX" + strings.ReplaceAll(rows, "/", "X\nX") + "X\n" + wall))
	if err != nil {
		t.Fatal(err)
	}
	return &trial{Expedition: Visit(p, 1), t: t}
}

func (r *trial) hold(m walk.Move, ticks int) {
	for ; ticks > 0 && !r.Over(); ticks-- {
		events, err := r.Step([]walk.Move{m})
		if err != nil {
			r.t.Fatal(err)
		}
		for _, e := range events {
			r.seen = append(r.seen, e.What)
		}
	}
}

func (r *trial) do(acts ...walk.Act) {
	for _, act := range acts {
		r.hold(walk.Move{Act: act}, 1)
		for r.Floor.Striding() && r.Floor.Fallen == 0 && !r.Over() {
			r.hold(walk.Move{}, 1)
		}
	}
}

func (r *trial) saw(what Happening) bool { return slices.Contains(r.seen, what) }

var (
	still = walk.Move{}
	ahead = walk.Move{Ahead: walk.FullPace}
	back  = walk.Move{Ahead: -walk.FullPace}
)

func TestWalkingOnMeetsEachThing(t *testing.T) {
	for rows, want := range map[string]struct {
		stopsAt int
		event   Happening
	}{
		"S.D.E":       {5, Slid},
		"S.%.E":       {5, Discovered},
		"SrR.E":       {5, Unlocked},
		"S.$.E":       {5, TookTreasure},
		"S.R.E/rXXXX": {2, Rattled},
		"S.L.E/lXXXX": {2, Rattled},
		"S.O.E/X...X": {2, Bumped},
		"S.Q.E/X...X": {2, Struck},
		"SVVVVVVVVVE": {11, Scorched},
	} {
		r := visit(t, rows)
		r.hold(ahead, 5*walk.Second)
		if r.Floor.Cell() != image.Pt(want.stopsAt, 1) || !r.saw(want.event) {
			t.Errorf("%s: stopped at %v, after %v", rows, r.Floor.Cell(), r.seen)
		}
	}
}

func TestATimedGateDropsUnlessItIsPassed(t *testing.T) {
	r := visit(t, "tS..T.E")
	wind := []walk.Act{walk.FaceLeft, walk.FaceLeft, walk.FaceLeft, walk.FaceLeft}
	r.do(wind...)
	r.hold(still, 7*walk.Second)
	r.hold(ahead, 2*walk.Second)
	if r.Floor.Cell().X != 4 || !r.saw(Dropped) {
		t.Fatalf("a dawdler got to %v", r.Floor.Cell())
	}
	r.hold(back, walk.Second)
	r.do(wind...)
	r.do(walk.StepAhead, walk.StepAhead, walk.StepAhead, walk.StepAhead)
	r.hold(still, 10*walk.Second)
	if !r.Floor.Open(image.Pt(5, 1)) {
		t.Error("the gate shut behind the player")
	}
}

func TestWhatWakesASleeper(t *testing.T) {
	for _, c := range []struct {
		ground string
		gait   walk.Act
		shoes  int
		wakes  bool
	}{{".", Hurry, 0, true}, {".", Creep, 0, false}, {"~", Creep, 0, false}, {"~", Hurry, 1, false}, {"$", Creep, 0, true}} {
		r := visit(t, "S.."+c.ground+"..E/XXX.XXX/XXXmXXX")
		r.Kit[Shoes] = c.shoes
		r.do(c.gait)
		r.hold(ahead, 5*walk.Second)
		if r.saw(Snorted) != c.wakes {
			t.Errorf("%+v: %v", c, r.seen)
		}
	}
}

func TestHeGoesTheSameWayWhereverASilentHiddenPlayerIs(t *testing.T) {
	const rows = "nSnXE/nXnX./.n.../.X.X./..M.."
	walked := func(step walk.Act) (places []image.Point) {
		r := visit(t, rows)
		r.do(Creep, step)
		for range 30 {
			r.hold(still, walk.Second)
			places = append(places, r.Floor.Minotaurs[0].At)
		}
		return places
	}
	if one, other := walked(walk.StepAhead), walked(walk.StepBack); !slices.Equal(one, other) || len(slices.Compact(one)) < 10 {
		t.Errorf("he went %v, and then %v", one, other)
	}
}

// faced has him come down a long passage at a player who has a way back, and a side turning.
func faced(t *testing.T, design Design) *trial {
	r := visit(t, "E...................S.........M/XXXXXXXXXXXXXXXXXXXXnXXXXXXXXXX")
	r.Floor.Design = design
	r.Floor.Minotaurs[0].hear(r.Floor.Cell(), clank)
	for !r.saw(Roared) {
		r.hold(still, 1)
	}
	return r
}

func TestOnEveryFloorASlowStarterEscapesAndOneWhoStandsIsCaught(t *testing.T) {
	for depth, design := range Designs {
		r := faced(t, design)
		oil := r.Oil
		r.hold(still, 5*walk.Second)
		if r.Catches != 1 || r.Oil > oil-Spill {
			t.Errorf("floor %d: standing still, caught %d times", depth+1, r.Catches)
		}
		r = faced(t, design)
		r.hold(still, walk.Second)
		if design.Charges {
			r.do(walk.StepLeft)
			r.hold(still, 9*walk.Second)
		} else {
			r.hold(ahead, 9*walk.Second)
		}
		if r.Catches != 0 || r.saw(Crashed) != design.Charges {
			t.Errorf("floor %d: getting away, %v", depth+1, r.seen)
		}
	}
}

func TestADecoyHoldsHim(t *testing.T) {
	r := faced(t, Designs[3])
	r.do(walk.Chalk, walk.StepAhead, walk.StepAhead, walk.StepAhead)
	r.hold(still, 10*walk.Second)
	if m := r.Floor.Minotaurs[0]; m.Mood != Lured || m.Cell() != r.Floor.Lure.Cell || r.Catches != 0 || r.Kit[Decoy] != 0 {
		t.Errorf("he is at %v in mood %d", m.Cell(), m.Mood)
	}
}

func TestTheLightShrinksAndTheWicksRunOut(t *testing.T) {
	r := &trial{Expedition: Start(1, 0), t: t}
	bright := r.Sight()
	r.hold(still, 190*walk.Second)
	if r.Oil != 0 || r.Sight() >= bright || r.Over() {
		t.Errorf("oil %d, sight %d", r.Oil, r.Sight())
	}
	r.hold(still, 600*walk.Second)
	if r.Phase != Lost || r.Ticks != (190+2*120)*walk.Second+3*FallTicks {
		t.Errorf("phase %d after %d ticks", r.Phase, r.Ticks)
	}
}

func TestOilCarriesOverAndBuysTools(t *testing.T) {
	r := &trial{Expedition: Start(1, 0), t: t}
	refused := func(act walk.Act) bool { _, err := r.Step([]walk.Move{{Act: act}}); return err != nil }
	if !refused(Buy) || !refused(Descend) {
		t.Error("the stall is open below")
	}
	r.leave()
	r.Oil = 50 * walk.Second
	r.do(Buy+walk.Act(Scrap), Buy+walk.Act(Thread))
	if !refused(Buy+walk.Act(Thread)) || !refused(Buy+walk.Act(Decoy)) || !refused(walk.StepAhead) {
		t.Error("a second thread, a debt or a step was allowed")
	}
	r.do(Descend)
	if f := r.Floor; r.Oil != (10+100)*walk.Second || !f.Seen.At(f.Maze.Exits[0]) {
		t.Errorf("oil %d on floor %d", r.Oil, f.Depth+1)
	}
}

// Reading a floor proves that it can be finished.
func TestEveryFloorCanBeFinishedEveryWayRoundAndHasLoops(t *testing.T) {
	for depth := range Depth {
		for way := range 8 {
			planOf(depth, way)
		}
		f, joins := Start(1, depth).Floor, 0
		for at := range f.Maze.Passable() {
			if at.X%2 != at.Y%2 {
				joins++
			}
		}
		rooms := (f.Maze.Size().X / 2) * (f.Maze.Size().Y / 2)
		if loops := joins - rooms + 1; len(f.Minotaurs) > 0 && loops < rooms/8 {
			t.Errorf("floor %d has only %d loops", depth+1, loops)
		}
	}
}
