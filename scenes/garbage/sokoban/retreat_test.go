package sokoban

import (
	"testing"

	"pgregory.net/rapid"
)

func TestARetreatGivesAForwardSolution(t *testing.T) {
	b, _ := Parse("#########", "#@ $ .  #", "#########")
	r := NewRetreat(b)
	sides := r.Sides()
	if len(sides) != 2 || !r.Place(sides[1]) || !r.Step(Step{Right, true}) || r.Place(sides[0]) {
		t.Fatalf("the sides are %v", sides)
	}
	r.Undo()
	r.Place(sides[0])
	for _, step := range r.Haul(b.start + 4).Pulling(b.start + 2) {
		r.Step(step)
	}
	if got := r.Solution().String(); !r.Solved() || got != "rRR" {
		t.Errorf("got %q from %v", got, r)
	}
}

func TestARetreatThatShutsTheCollectorOutIsNotSolved(t *testing.T) {
	b, _ := Parse("#######", "#@.$  #", "#######")
	r := NewRetreat(b)
	if !r.Step(Step{Right, true}) || r.Position().Loose() != 0 || r.Solved() {
		t.Errorf("after %v it is\n%v", r, r.Position())
	}
}

func TestPullsAreUndoneResumedAndHauled(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, _ := Parse("#######", "#@    #", "# $#. #", "# $ . #", "#     #", "#######")
		r := NewRetreat(b)
		start := r.Position().String()
		for range rapid.IntRange(0, 5).Draw(t, "hauls") {
			box := rapid.SampledFrom(r.Position().Boxes()).Draw(t, "box")
			haul, to := r.Haul(box), rapid.IntRange(0, b.Cells()-1).Draw(t, "to")
			for n := 0; n < b.Cells() && !haul.Reaches(to); n++ {
				to = (to + 1) % b.Cells()
			}
			if haul.Stuck() {
				continue
			}
			for _, step := range haul.Pulling(to) {
				r.Step(step)
			}
			if !r.Position().Box(to) || r.Position().Box(box) {
				t.Fatalf("the box did not go from %d to %d:\n%v", box, to, r.Position())
			}
		}
		for more := true; more; _, more = r.Undo() {
			if again := ResumeRetreat(b, r.String()); again.String() != r.String() || again.Position().String() != r.Position().String() {
				t.Fatalf("%v came back as %v", r, again)
			}
		}
		if r.Position().String() != start {
			t.Fatalf("undoing all gives\n%v", r.Position())
		}
	})
}
