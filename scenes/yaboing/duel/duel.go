// Package duel is the rules of YaBoing II's Duel: two pointers and two stacks
// under one sky. Whoever has more on top when the = is caught wins the bout.
package duel

import (
	"image"
	"slices"

	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
)

const (
	second = 60
	// Seats is how many play.
	Seats = 2
	// ToWin is how many bouts take the duel.
	ToWin = 4
	// BoutTicks is when the clock calls a bout that nobody has.
	BoutTicks = 25 * second
	// Interval is the ticks for which a bout's result stands.
	Interval = 150
	// Reach is how far a bat reaches.
	Reach = 46
	// SwingTicks is how long a swing lasts, and RestTicks how long it is until the next.
	SwingTicks, RestTicks = 10, 45
	// Longest is the most ticks in a duel.
	Longest = mostBouts * (BoutTicks + Interval)
	// Nobody wins a drawn bout.
	Nobody = -1

	mostBouts   = 12
	equalsAfter = 11 * second
	batSpeed    = 6 // and one more with each return
	fastest     = 12
)

// Duellist is one of the two.
type Duellist struct {
	Stack   calc.Stack
	Pointer image.Point
	Bouts   int // won
	Rest    int // ticks until the bat is ready
}

// Swinging reports whether the bat is out.
func (d *Duellist) Swinging() bool { return d.Rest > RestTicks-SwingTicks }

// Shot is a batted ball's story. It cannot touch whoever batted it last.
type Shot struct{ By, Rally int }

// Duel is a match.
type Duel struct {
	hunt.Sky
	Sides [Seats]Duellist
	Shots map[int]Shot // by the ball's ID
	Bout  int          // how many are over
	Left  int          // ticks of this one
	Break int          // ticks left of the interval
	Last  int          // who won the last bout

	seed uint64
}

// Hit is a ball that was batted.
type Hit struct {
	Shot
	At image.Point
}

// Events are what happened in a tick.
type Events struct {
	Catches [Seats][]hunt.Catch
	Swung   [Seats]bool
	Hits    []Hit

	Offered, Called, Begun bool // the = came; a bout ended; the next began
}

// New starts one.
func New(seed uint64) *Duel {
	d := &Duel{seed: seed, Sides: [Seats]Duellist{{Pointer: image.Pt(150, 170)}, {Pointer: image.Pt(326, 170)}}}
	d.begin()
	return d
}

func (d *Duel) begin() {
	d.Sky, d.Shots, d.Left = hunt.NewSky(d.seed*mostBouts+uint64(d.Bout)), map[int]Shot{}, BoutTicks
	d.Sides[0].Stack, d.Sides[1].Stack = calc.Stack{}, calc.Stack{}
}

func greater[T int | uint32](first, second T) int {
	switch {
	case first > second:
		return 0
	case second > first:
		return 1
	}
	return Nobody
}

// Leader is who has more on top.
func (d *Duel) Leader() int {
	return greater(d.Sides[0].Stack.Top().Value, d.Sides[1].Stack.Top().Value)
}

// Winner is who has won more bouts.
func (d *Duel) Winner() int { return greater(d.Sides[0].Bouts, d.Sides[1].Bouts) }

// Over reports whether the duel is decided.
func (d *Duel) Over() bool {
	return d.Bout == mostBouts || max(d.Sides[0].Bouts, d.Sides[1].Bouts) == ToWin
}

// Step plays one tick, with a move for each seat.
func (d *Duel) Step(moves []hunt.Move) (events Events) {
	var from [Seats]image.Point
	for seat, move := range moves {
		side := &d.Sides[seat]
		from[seat], side.Pointer, side.Rest = side.Pointer, hunt.InField(move.To), max(side.Rest-1, 0)
		if move.Lifted {
			from[seat] = side.Pointer
		}
		if move.Act == hunt.Bat && side.Rest == 0 {
			side.Rest, events.Swung[seat] = RestTicks, true
		}
	}
	if d.Break > 0 {
		d.Break--
		if d.Break == 0 {
			d.begin()
			events.Begun = true
		}
		return events
	}
	d.Left--
	events.Hits = d.fly()
	called := d.catch(from, &events)
	if d.Left == BoutTicks-equalsAfter {
		d.offer()
		events.Offered = true
	}
	if called || d.Left == 0 {
		d.Last, d.Bout, d.Break, d.Balls, events.Called = d.Leader(), d.Bout+1, Interval, nil, true
		if d.Last != Nobody {
			d.Sides[d.Last].Bouts++
		}
	}
	return events
}

// nearer is the seat whose pointer is nearer to a place. Ties go to each in turn.
func (d *Duel) nearer(at image.Point) int {
	if seat := greater(hunt.Distance(at, d.Sides[1].Pointer), hunt.Distance(at, d.Sides[0].Pointer)); seat != Nobody {
		return seat
	}
	return d.Left % Seats
}

// Owns reports whether a seat was the last to bat a ball.
func (d *Duel) Owns(seat int, ball hunt.Ball) bool {
	shot, batted := d.Shots[ball.ID]
	return batted && shot.By == seat
}

func (d *Duel) fly() (hits []Hit) {
	for i := range d.Balls {
		ball := &d.Balls[i]
		nearer := d.nearer(ball.At())
		for _, seat := range []int{nearer, 1 - nearer} {
			side := &d.Sides[seat]
			if side.Swinging() && !d.Owns(seat, *ball) && hunt.Distance(ball.At(), side.Pointer) <= Reach {
				shot := Shot{seat, d.Shots[ball.ID].Rally + 1}
				ball.Bat(d.Sides[1-seat].Pointer, min(batSpeed+shot.Rally-1, fastest))
				d.Shots[ball.ID], hits = shot, append(hits, Hit{shot, ball.At()})
				break
			}
		}
		ball.Move(d.Sides[nearer].Pointer)
	}
	return hits
}

// catch gives each ball that was met to its pointer, or to the nearer of two.
func (d *Duel) catch(from [Seats]image.Point, events *Events) (called bool) {
	var met [Seats][]int
	for seat, side := range d.Sides {
		met[seat] = slices.DeleteFunc(hunt.Met(d.Balls, from[seat], side.Pointer), func(i int) bool { return d.Owns(seat, d.Balls[i]) })
	}
	for seat := range d.Sides {
		for _, i := range met[seat] {
			if ball := d.Balls[i]; !slices.Contains(met[1-seat], i) || d.nearer(ball.At()) == seat {
				events.Catches[seat] = append(events.Catches[seat], ball.Feed(&d.Sides[seat].Stack))
				called = called || ball.Token == calc.Equals
			}
		}
	}
	d.Renew(slices.Concat(met[:]...), d.Sides[0].Pointer, d.Sides[1].Pointer)
	return called
}

// offer sets the = flying from the corner that is furthest from both pointers.
func (d *Duel) offer() {
	room := hunt.Field.Inset(2 * hunt.Radius)
	gap := func(at image.Point) int { return hunt.Distance(at, d.Sides[d.nearer(at)].Pointer) }
	corners := []image.Point{room.Min, room.Max, {room.Min.X, room.Max.Y}, {room.Max.X, room.Min.Y}}
	ball := hunt.NewBall(calc.Equals, hunt.Darting, slices.MaxFunc(corners, func(a, b image.Point) int { return gap(a) - gap(b) }))
	ball.ID = -1 // the sky counts from 1
	d.Balls = append(d.Balls, ball)
}
