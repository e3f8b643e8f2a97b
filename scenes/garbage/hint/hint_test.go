package hint

import (
	"context"
	"testing"

	"pgregory.net/rapid"

	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/sokoban/sokobantest"
	"coverdisk/scenes/garbage/solver"
)

func TestAdviceFinishesTheLevelOrFindsTheFatalPush(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := sokobantest.Board(t)
		g := sokoban.NewGame(b)
		for _, d := range rapid.SliceOfN(rapid.IntRange(0, 3), 0, 40).Draw(t, "moves") {
			g.Move(sokoban.Dir(d))
		}
		after := func(steps int) *sokoban.Position {
			p := b.Start()
			p.Play(g.Line()[:steps].Dirs())
			return p
		}
		a, keep := Advise(context.Background(), b, g.Line(), nil, solver.Options{}), len(g.Line())
		if a.Verdict == solver.Unsolvable {
			if keep = a.Keep; sokobantest.Solvable(after(keep + 1)) {
				t.Fatalf("%v undoes too much of %v in\n%v", a, g.Line(), b.Start())
			}
		}
		if keep >= 0 {
			p := after(keep)
			if p.Play(a.Onward.Dirs()); !p.Solved() {
				t.Fatalf("%v does not finish %v in\n%v", a, g.Line(), b.Start())
			}
		}
	})
}

func TestAKnownSolutionIsJoinedWhereverTheCollectorStands(t *testing.T) {
	b, _ := sokoban.Parse("#######", "#     #", "#@$  .#", "#######")
	solution, _ := b.Solution("RRR")
	p := b.Start()
	p.Play([]sokoban.Dir{sokoban.Right, sokoban.Up, sokoban.Right})
	onward, _ := Follow(p, []sokoban.Line{solution})
	if onward.String() != "ldRR" || len(Run(p, onward)) != 2 {
		t.Errorf("got %v", onward)
	}
}

func TestAJudgementNamesTheFatalPush(t *testing.T) {
	b, _ := sokoban.Parse("########", "#      #", "#@$  . #", "#      #", "########")
	for lurd, want := range map[string][2]int{"": {0, 1}, "RRu": {3, 4}, "RRurrdLLLr": {8, 9}, "urDrdLul": {2, 3}, "RRR": {3, 4}} {
		line := b.Legal(lurd)
		if j := Judge(t.Context(), b, line, nil, solver.Options{}); [2]int{j.Alive, j.Lost} != want {
			t.Errorf("%s is alive to %d and lost from %d, want %v", lurd, j.Alive, j.Lost, want)
		}
	}
}
