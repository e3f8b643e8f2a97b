package tour

import (
	"image"
	"math/rand/v2"
	"slices"

	"coverdisk/engine/steer"
	"coverdisk/scenes/snake/level"
)

// Player is the computer. It imagines its next steps in what it has seen, with the
// other snakes standing still, and takes the first step of the best way.
type Player struct {
	Seat         int
	Depth, Width int // how many steps it looks ahead, and how many ways it keeps in mind
	// Slips is in how many turns it is once a cell too late. With 0 it never is, and it foresees the wyrm.
	Slips int

	luck   rand.PCG
	seen   *Stage // with open ground wherever it has not looked
	spent  cells  // when the routes were worked out
	routes map[image.Point]*route
	queue  []Link // kept from one search for a route to the next
}

// NewPlayer makes one. The seed decides only when it slips.
func NewPlayer(seat, depth, width, slips int, seed uint64) *Player {
	return &Player{Seat: seat, Depth: depth, Width: width, Slips: slips, luck: *rand.NewPCG(seed, uint64(seat))}
}

// way is an imagined future.
type way struct {
	World
	turns []steer.Turn
	merit int // what it has gained and risked so far
	worth int // that, less the way to the next meal
}

// Turn is the next move.
func (p *Player) Turn(w *World) steer.Turn {
	if w.Snakes[p.Seat].Fate != Alive {
		return steer.Straight
	}
	turns := p.Plan(w)
	if len(turns) == 0 || p.Slips > 0 && turns[0] != steer.Straight && p.luck.Uint64()%uint64(p.Slips) == 0 {
		return steer.Straight
	}
	return turns[0]
}

// Plan is the best way that it can find, which may clear the stage before its depth is reached.
func (p *Player) Plan(w *World) []steer.Turn {
	ways := []*way{{World: *w}}
	ways[0].Stage, ways[0].guessed = p.look(w), p.Slips > 0
	for range p.Depth {
		next := p.extend(ways)
		if len(next) == 0 {
			break
		}
		ways = next
		if i := slices.IndexFunc(ways, func(y *way) bool { return y.Cleared() }); i >= 0 {
			return ways[i].turns
		}
	}
	return ways[max(slices.IndexFunc(ways, p.roomy), 0)].turns
}

// look takes in what can be seen now, and forgets routes that may no longer hold.
func (p *Player) look(w *World) *Stage {
	fresh := p.seen == nil
	if fresh {
		p.seen = new(*w.Stage)
	}
	changed := fresh || w.spent != p.spent
	for y := 1; w.Dark && y < w.Size.Y-1; y++ {
		for x := 1; x < w.Size.X-1; x++ {
			switch at := image.Pt(x, y); {
			case w.Lit(at):
				changed = changed || p.seen.Tiles.At(at) != w.Tiles.At(at)
				p.seen.Tiles.Set(at, w.Tiles.At(at))
			case fresh:
				p.seen.Tiles.Set(at, level.Ground)
			}
		}
	}
	if changed {
		p.spent, p.routes = w.spent, map[image.Point]*route{}
	}
	return p.seen
}

const mealMerit = 200

// extend takes every way a step further, and keeps the best that differ.
func (p *Player) extend(ways []*way) (next []*way) {
	seats := []int{p.Seat}
	for _, from := range ways {
		cornered := false
		for i, turn := range steer.Turns {
			if turn != steer.Straight && from.Slippery(from.Snakes[p.Seat].Head().At) {
				continue
			}
			y := &way{World: from.World, turns: append(slices.Clip(from.turns), turn), merit: from.merit}
			y.advance(seats, steer.Turns[i:i+1])
			if y.Snakes[p.Seat].Fate != Alive {
				cornered = cornered || turn == steer.Straight
				continue
			}
			y.merit += p.gain(y, turn, cornered)
			y.worth = y.merit - 4*p.toMeal(&y.World)
			next = append(next, y)
		}
	}
	slices.SortStableFunc(next, func(a, b *way) int { return b.worth - a.worth })
	type likeness struct {
		head        Link
		left, wound int
	}
	kept := map[likeness]bool{}
	next = slices.DeleteFunc(next, func(y *way) bool {
		like := likeness{head: y.Snakes[p.Seat].Head(), wound: y.Wyrm.Wounds, left: y.Helping}
		for _, person := range y.People {
			like.left += (person.ID + 1) * (person.ID + 31) * (int(person.Kind) + 1)
		}
		again := kept[like]
		kept[like] = true
		return again
	})
	return next[:min(len(next), p.Width)]
}

// gain is the merit of a way's last step. Sooner is better, and one who may slip avoids turns that leave no room for it.
func (p *Player) gain(y *way, turn steer.Turn, cornered bool) (merit int) {
	for _, event := range y.events {
		switch event.What {
		case Ate, Bit, Shaken:
			merit += 4*mealMerit - min(len(y.turns), 20)*4
		case Chewed, Crumbled:
			merit -= 6
		case Docked:
			merit -= 30
		}
	}
	if turn != steer.Straight {
		merit--
	}
	if cornered && p.Slips > 0 {
		merit -= 9
	}
	for seat, rival := range y.Snakes {
		if seat != p.Seat && rival.Fate == Alive && len(y.turns) <= 2 && steer.Distance(rival.Head().At, y.Snakes[p.Seat].Head().At) <= len(y.turns) {
			merit -= 4 * mealMerit
		}
	}
	return merit
}

// toMeal is the steps to the nearest meal. Under rising lava the lowest come first.
func (p *Player) toMeal(w *World) int {
	head, least, lowest := w.Snakes[p.Seat].Head(), farAway, 0
	for _, person := range w.People {
		lowest = max(lowest, person.At.Y)
	}
	for _, person := range w.People {
		if !w.Held(person) {
			least = min(least, p.routeTo(person.At).from(head)+8*min(w.Lava, 1)*(lowest-person.At.Y))
		}
	}
	if w.Wyrm.Body != nil {
		least = min(least, p.routeTo(w.Wyrm.Tail()).from(head))
	}
	return least
}

// roomy reports whether a way ends with room for the whole snake.
func (p *Player) roomy(y *way) bool {
	s := y.Snakes[p.Seat]
	var taken cells
	for _, link := range s.Body {
		taken.add(link.At)
	}
	found := []image.Point{s.Head().At}
	for i := 0; i < len(found) && len(found) <= len(s.Body); i++ {
		for _, h := range steer.Headings {
			if at := y.Ahead(found[i], h); p.passable(at, &y.spent) && !taken.has(at) {
				taken.add(at)
				found = append(found, at)
			}
		}
	}
	return len(found) > len(s.Body)
}
