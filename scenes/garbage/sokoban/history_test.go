package sokoban

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func room(t interface{ Fatal(...any) }) *Board {
	b, err := Parse("#######", "#@    #", "# $   #", "#    .#", "#######")
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestAResumedGameUndoesAndRedoesAsBefore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := NewGame(room(t))
		for _, act := range rapid.SliceOfN(rapid.IntRange(0, 9), 0, 60).Draw(t, "acts") {
			if act < int(Dirs) {
				_, moved := g.Move(Dir(act))
				if moved && rapid.Bool().Draw(t, "joined") {
					g.Join()
				}
				continue
			}
			undo := func() { g.Undo() }
			[]func(){undo, undo, func() { g.Redo() }, func() { g.Reset() }, func() { g.Return() }, g.TakeSnapshot}[act-int(Dirs)]()
		}
		again := Resume(room(t), g.History(), g.Snapshot().String())
		for _, travel := range []func(*Game) (Change, bool){(*Game).Undo, (*Game).Redo} {
			for more := true; more; {
				if !slices.Equal(g.Line(), again.Line()) || g.Midway() != again.Midway() || g.CanUndo() != again.CanUndo() || g.CanRedo() != again.CanRedo() || !slices.Equal(g.Snapshot(), again.Snapshot()) {
					t.Fatalf("%q came back as %q", g.History(), again.History())
				}
				travel(again)
				_, more = travel(g)
			}
		}
	})
}

func TestOnlyMoreThanASlipIsReportedAsAbandoned(t *testing.T) {
	for history, want := range map[string]string{"|rrrrddllll": "rrrrddllll", "r|rrr": "", "|rD()rrdL": "rDrrdL", "rr|()": ""} {
		g, got := Resume(room(t), history, ""), ""
		g.Abandoned = func(line Line) { got += line.String() }
		g.Move(Down)
		if got != want {
			t.Errorf("%s: got %q, want %q", history, got, want)
		}
	}
}

func TestTheTreeHasEachLineUnderItsStem(t *testing.T) {
	b := room(t)
	g := Resume(b, "dR()rrd()rr|rr", "")
	var got []string
	for _, branch := range Tree(append(g.Lines(), b.Legal("rrdd"), b.Legal("dd"), b.Legal("rrdr"), b.Legal("r"))) {
		got = append(got, branch.Line[:branch.Fork].String()+"/"+branch.Line[branch.Fork:].String())
	}
	if want := []string{"/rrrr", "rr/dd", "rrd/r", "/dd", "d/R"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFollowingAnotherLineKeepsTheOneThatIsLeft(t *testing.T) {
	b, left := room(t), ""
	g := Resume(b, "dRR", "")
	g.Abandoned = func(line Line) { left = line.String() }
	g.Follow(b.Legal("ddrr"), 3)
	if got := g.History(); got != "ddr|r" || left != "dRR" {
		t.Errorf("the history is %s, and %q was left", got, left)
	}
}
