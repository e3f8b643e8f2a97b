package steer

import "slices"

// Three turns make a U-turn and a side step. More would be played out long
// after they were meant.
const queueLength = 3

// Queue holds the turns that a player has asked for, one for each coming
// cell. The zero value is empty.
type Queue struct{ turns []Turn }

// Turn adds a turn, and reports whether it was one and there was room.
func (q *Queue) Turn(t Turn) bool {
	if t == Straight || len(q.turns) == queueLength {
		return false
	}
	q.turns = append(q.turns, t)
	return true
}

// Face adds the turns to the headings pressed in one tick, and reports whether
// there were any. Presses of one tick have no order, so they are taken in the
// order that makes them all count. Going on or going back is no turn.
func (q *Queue) Face(now Heading, pressed ...Heading) bool {
	for i, h := range pressed {
		if turn, _ := q.Last(now).TurnTo(h); q.Turn(turn) {
			q.Face(now, slices.Concat(pressed[:i], pressed[i+1:])...)
			return true
		}
	}
	return false
}

// Last is the heading once every queued turn is made.
func (q *Queue) Last(now Heading) Heading {
	for _, t := range q.turns {
		now = now.Turned(t)
	}
	return now
}

// Peek is the turn for the coming cell.
func (q *Queue) Peek() Turn {
	if len(q.turns) == 0 {
		return Straight
	}
	return q.turns[0]
}

// Next takes that turn from the queue.
func (q *Queue) Next() Turn {
	turn := q.Peek()
	q.turns = q.turns[min(1, len(q.turns)):]
	return turn
}
