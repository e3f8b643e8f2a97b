package sokoban

import (
	"cmp"
	"slices"
)

// Lines are all those that Undo and Redo reach. The first is the present one,
// with the steps that Redo would add.
func (g *Game) Lines() []Line {
	lines := g.ahead()
	for _, c := range g.past {
		if c.Leap() {
			lines = append(lines, slices.Clone(*c.other))
		}
	}
	return lines
}

// ahead is the present line as far as Redo takes it, and so each that Redo leaps to.
func (g *Game) ahead() []Line {
	lines := []Line{slices.Clone(g.line)}
	for _, c := range slices.Backward(g.future) {
		if last := len(lines) - 1; c.Leap() {
			lines = append(lines, slices.Clone(*c.other))
		} else {
			lines[last] = append(lines[last], c.Step)
		}
	}
	return lines
}

// leastAbandoned is the shortest walk that is more than a slip.
const leastAbandoned = 10

// dropFuture forgets what could be redone, and reports the lines in it.
func (g *Game) dropFuture() {
	if g.Abandoned != nil && g.CanRedo() {
		for _, line := range g.ahead() {
			if own := line[line.Shared(g.line):]; own.Pushes() > 0 || len(own) >= leastAbandoned {
				g.Abandoned(line)
			}
		}
	}
	g.future = nil
}

// Branch is a line, and the most steps that it shares with any before it.
type Branch struct {
	Line Line
	Fork int
}

// Tree orders lines so that each comes after the one that it grew from. The first
// stays first, and any other that lies wholly along another is left out.
func Tree(lines []Line) []Branch {
	trunk, others := lines[0], slices.Clone(lines[1:])
	slices.SortFunc(others, func(a, b Line) int {
		order := func(s, t Step) int { return cmp.Compare(s.Dir, t.Dir) }
		return cmp.Or(trunk.Shared(b)-trunk.Shared(a), slices.CompareFunc(b, a, order))
	})
	tree := []Branch{{Line: trunk}}
	for _, line := range others {
		if fork := line.Shared(tree[len(tree)-1].Line); fork < len(line) {
			tree = append(tree, Branch{line, fork})
		}
	}
	return tree
}
