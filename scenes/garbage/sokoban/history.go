package sokoban

import (
	"slices"
	"strings"
)

// History writes every change that can be undone or redone, from the level's
// start: a step as its letter, after a plus if it is joined, and a leap as its whole
// line in brackets. A bar marks the present, unless that is the end.
func (g *Game) History() string {
	var changes []string
	// A leap holds the line on its far side, so the past is read backwards.
	line := g.line
	for _, c := range slices.Backward(g.past) {
		changes = append(changes, c.text(line))
		line = c.from(line)
	}
	slices.Reverse(changes)
	if g.CanRedo() {
		changes = append(changes, "|")
	}
	for _, c := range slices.Backward(g.future) {
		if c.Leap() {
			line = *c.other
		}
		changes = append(changes, c.text(line))
	}
	return strings.Join(changes, "")
}

// text writes a change that leads to a line.
func (c Change) text(to Line) string {
	if c.Leap() {
		return "(" + to.String() + ")"
	}
	if c.Joined {
		return "+" + Line{c.Step}.String()
	}
	return Line{c.Step}.String()
}

// from is the line before a past change that led to another.
func (c Change) from(to Line) Line {
	if c.Leap() {
		return *c.other
	}
	return to[:len(to)-1]
}

// Resume is the game with a history and a snapshot, as far as they are legal.
func Resume(b *Board, history, snapshot string) *Game {
	g := NewGame(b)
	g.snapshot = b.Legal(snapshot)
	past, future, _ := strings.Cut(history, "|")
	g.replay(past)
	present := len(g.past)
	g.replay(future)
	for len(g.past) > present {
		g.Undo()
	}
	return g
}

func (g *Game) replay(history string) {
	for history != "" {
		steps, rest, leaps := strings.Cut(history, "(")
		for i, run := range strings.Split(steps, "+") {
			dirs, _ := ParseLURD(run)
			for n, d := range dirs {
				_, moved := g.Move(d)
				if moved && i > 0 && n == 0 {
					g.Join()
				}
			}
		}
		to, rest, _ := strings.Cut(rest, ")")
		if leaps {
			g.Leap(g.at.Legal(to))
		}
		history = rest
	}
}

// Legal is as much of some LURD as can be played from the board's start.
func (b *Board) Legal(lurd string) Line {
	dirs, _ := ParseLURD(lurd)
	line, _ := b.Start().Play(dirs)
	return line
}
