package targets

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
)

// Skill is a model player's limits.
type Skill struct {
	Reaction int     // it sees things where they were so many ticks ago, and guesses on
	Speed    float64 // pixels a tick
	Wobble   float64 // of its aim, in radians
	Pause    int     // ticks to read the stack after a catch
}

var (
	Careful = Skill{Reaction: 15, Speed: 5, Wobble: 0.25, Pause: 30}
	Clumsy  = Skill{Reaction: 30, Speed: 5, Wobble: 0.8, Pause: 45}
)

// Player knows each sum's solution, and has only a person's hands to carry it out.
// In the dark it knows what stands still or glows, and what its torch shows.
type Player struct {
	Skill
	try        *Try
	luck       *rand.Rand
	seen       [][]Piece // oldest first
	dx, dy     float64
	held, rest int
}

// NewPlayer seats one at a try.
func NewPlayer(try *Try, skill Skill, seed uint64) *Player {
	return &Player{Skill: skill, try: try, luck: rand.New(rand.NewPCG(seed, 3))}
}

const (
	steerEvery = 5
	lookAhead  = 14
	berth      = 34 // the room that it likes to give what it does not want
)

// Move implements referee.Seat.
func (p *Player) Move() hunt.Move {
	t := p.try
	p.seen = append(p.seen[max(len(p.seen)-p.Reaction+1, 0):], slices.Clone(t.Pieces))
	p.rest--
	if len(t.past) != p.held {
		p.held, p.rest = len(t.past), p.Pause
	}
	want, onCourse := p.next()
	move := hunt.Move{}
	if !onCourse && p.rest <= 0 {
		move.Act = hunt.GiveUp
		if t.CanUndo() {
			move.Act = hunt.Undo
		}
	}
	if t.Ticks%steerEvery == 0 {
		p.steer(want, onCourse && p.rest <= 0 && t.Calm == 0)
	}
	move.To = hunt.InField(t.Pointer.Add(image.Pt(int(math.Round(p.dx)), int(math.Round(p.dy)))))
	return move
}

// next is the ball that the solution needs, if the stack is still on its way.
func (p *Player) next() (want calc.Token, onCourse bool) {
	t := p.try
	if t.Ready() {
		return calc.Equals, true
	}
	solution, stack := t.Sum().Solution, t.Sum().Given
	if p.held >= len(solution) {
		return 0, false
	}
	for _, token := range solution[:p.held] {
		stack, _ = stack.Enter(token, 0)
	}
	return solution[p.held], stack == t.Stack
}

// guess is where it believes a piece will be, some ticks on.
func (p *Player) guess(piece *Piece, ahead int) image.Point {
	dx, dy := piece.Speed()
	ticks := float64(len(p.seen) - 1 + ahead)
	return hunt.InField(piece.At().Add(image.Pt(int(dx*ticks), int(dy*ticks))))
}

func far(a, b image.Point) float64 {
	way := a.Sub(b)
	return math.Sqrt(float64(way.X*way.X + way.Y*way.Y))
}

// look picks the nearest piece of those that it wants, and lists those to keep clear of.
func (p *Player) look(want calc.Token, hunting bool) (quarry *Piece, dangers []*Piece) {
	t := p.try
	for i := range p.seen[0] {
		piece := &p.seen[0][i]
		switch {
		case t.Dark && !piece.Bites() && piece.Gait != hunt.Hovering && far(piece.At(), t.Pointer) > Torch:
		case !slices.ContainsFunc(t.Pieces, func(now Piece) bool { return now.ID == piece.ID }):
		case hunting && piece.Kind == Ball && piece.Token == want:
			if quarry == nil || far(piece.At(), t.Pointer) < far(quarry.At(), t.Pointer) {
				quarry = piece
			}
		case piece.Token != calc.Equals:
			dangers = append(dangers, piece)
		}
	}
	return quarry, dangers
}

// steer tries each way in its head, and takes the one that gains most for the least risk.
func (p *Player) steer(want calc.Token, hunting bool) {
	const ways = 16
	t := p.try
	quarry, dangers := p.look(want, hunting)
	goal := t.Pointer
	if quarry != nil {
		goal = p.guess(quarry, 6)
	}
	route, best := newRoute(t, goal, dangers), math.Inf(1)
	var foreseen [lookAhead + 1][]image.Point
	for _, danger := range dangers {
		for tick := 2; tick <= lookAhead; tick += 2 {
			if danger.Lunging() {
				foreseen[tick] = append(foreseen[tick], danger.Aim)
			}
			if at := p.guess(danger, tick); far(at, t.Pointer) < berth+p.Speed*float64(tick) {
				foreseen[tick] = append(foreseen[tick], at)
			}
		}
	}
	var angle, speed float64
	for way := range 2*ways + 1 {
		a, v := 2*math.Pi*float64(way)/ways, []float64{p.Speed, p.Speed / 2, 0}[way/ways]
		sin, cos := math.Sincos(a)
		at, stopped, nearest, cost := t.Pointer, false, math.Inf(1), 0.0
		for tick := 2; tick <= lookAhead; tick += 2 {
			next := hunt.InField(t.Pointer.Add(image.Pt(int(cos*v*float64(tick)), int(sin*v*float64(tick)))))
			stopped = stopped || t.Walled(next)
			if !stopped && (quarry == nil || far(at, goal) > hunt.Radius/2) {
				at = next
			}
			// It can turn where a way stops paying, so overshooting costs little.
			nearest = min(nearest, route.from(at))
			cost += nearest + route.from(at)/20
			for _, danger := range foreseen[tick] {
				near := max(berth-far(danger, at), 0)
				cost += near * near * 4 / float64(tick+2)
			}
		}
		if cost < best {
			best, angle, speed = cost, a, v
		}
	}
	sin, cos := math.Sincos(angle + p.Wobble*p.luck.NormFloat64())
	p.dx, p.dy = cos*speed, sin*speed
}
