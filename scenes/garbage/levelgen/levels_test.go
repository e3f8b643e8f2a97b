package levelgen

import (
	"math/rand/v2"
	"slices"
	"testing"

	"coverdisk/levels"
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/solver"
)

func TestTheFiftyLevels(t *testing.T) {
	c, err := collection.Read(levels.Garbage)
	if err != nil {
		t.Fatal(err)
	}
	if len(c.Levels) != 50 || c.Playable() != 50 {
		t.Fatalf("%d levels, with problems %q", len(c.Levels), c.Problems())
	}
	var changes []int
	used := map[string]bool{"": true}
	for _, level := range c.Levels {
		b, stored := level.Board, level.Solution()
		if used[level.Title] || used[b.Key()] || b.Width > 20 || b.Height > 16 {
			t.Errorf("level %d, %q, is nameless, repeated or too large", level.Number, level.Title)
		}
		used[level.Title], used[b.Key()] = true, true
		m, err := measureWithin(b, stored.Pushes())
		if err != nil || stored == nil || m.solution.Beats(stored) {
			t.Fatalf("level %d stores %v, but the best is %v (%v)", level.Number, stored, m.solution, err)
		}
		if m.idleFloor > 2 || m.idleRoom > 0 || idleBoxes(b, stored) > 0 {
			t.Errorf("level %d has idle floor or boxes", level.Number)
		}
		if r := solver.Solve(t.Context(), b.Start(), solver.Options{}); r.Verdict != solver.Solved {
			t.Errorf("level %d gets no hint", level.Number)
		}
		changes = append(changes, m.changes)
	}
	for i, least := range []int{2, 5, 8, 12, 16} {
		ten := slices.Sorted(slices.Values(changes[10*i:][:10]))
		if ten[4] < least {
			t.Errorf("levels %d to %d have box changes %v, and their median should be %d or more", 10*i+1, 10*i+10, ten, least)
		}
	}
}

func idleBoxes(b *sokoban.Board, solution sokoban.Line) int {
	p := b.Start()
	idle := p.Boxes()
	for _, step := range solution {
		p.Move(step.Dir)
		idle = slices.DeleteFunc(idle, func(cell int) bool { return cell == p.Collector })
	}
	return len(idle)
}

func TestBoxChangesAreTheFewestOfAnyBestSolution(t *testing.T) {
	// Each box needs two pushes, which could be made in turns or one box at a time.
	b, _ := sokoban.Parse("#########", "#. $@$ .#", "#########")
	if m, _ := measure(b); m.changes != 1 || len(m.solution) != 6 {
		t.Errorf("got %v", m)
	}
}

func TestADraftCanBeSolved(t *testing.T) {
	d := designer{rng: rand.New(rand.NewPCG(7, 0))}
	d.brief = newBrief(d.rng, 4)
	found, ok := d.design(150_000)
	if !ok {
		t.Fatal("no draft")
	}
	b, err := found.board(found.boxes, found.collector, false)
	if err != nil {
		t.Fatal(err)
	}
	if m, err := measure(b); err != nil || m.changes == 0 {
		t.Errorf("%v%v, %v", b.Start(), m, err)
	}
}
