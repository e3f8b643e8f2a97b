package pilot

import (
	"image"
	"strings"
	"testing"

	"coverdisk/engine/steer"
	"coverdisk/scenes/cycle/race"
)

// walled is a view in which all is wall but the dots, with seat 0 at @ heading up.
func walled(picture string) race.View {
	var v race.View
	for c := range v.Grid {
		v.Grid[c] = true
	}
	for y, row := range strings.Fields(picture) {
		for x, symbol := range row {
			cell := race.CellAt(image.Pt(x, y))
			if v.Grid[cell] = symbol != '.'; symbol == '@' {
				v.Riders = [race.Riders]race.Rider{{At: cell}, {Crashed: true}, {Crashed: true}}
			}
		}
	}
	return v
}

func TestAceFillsWhatCanBeFilled(t *testing.T) {
	for name, c := range map[string]struct {
		picture string
		want    int
	}{
		"a whole room":                     {"...... ...... ...... @.....", 23},
		"the room, then what is behind it": {"...#... ....... ...#### @######", 15},
		"a room rather than a larger comb": {".#.#.#.#.... .......@.... .#.#.#.#....", 12},
	} {
		if got := solo(walled(c.picture), 0); got != c.want {
			t.Errorf("%s: made %d moves, want %d", name, got, c.want)
		}
	}
}

func TestNobodyRidesIntoAnAvoidableWall(t *testing.T) {
	for i, arena := range race.Arenas {
		round := race.NewRound(arena, race.LastRiding, uint64(i))
		pilots := [race.Riders]*Pilot{New(Rookie, 0, 1), New(Racer, 1, 1), New(Ace, 2, 1)}
		for !round.Over() {
			var turns [race.Riders]steer.Turn
			for _, seat := range round.Riding() {
				p := pilots[seat]
				p.Look(&round.View)
				if turns[seat] = p.Turn(); round.Grid[p.target(turns[seat])] && round.Grid.Exits(round.Riders[seat].At) > 0 {
					t.Fatalf("%s: strength %d rode into a wall", arena.Name, p.strength)
				}
			}
			round.Step(turns)
		}
	}
}

func TestSharingOutTheThinkingChangesNothing(t *testing.T) {
	twins := func(seat int, seed uint64) func(*race.View) steer.Turn {
		atOnce, slowly := computer(Ace)(seat, seed), New(Ace, seat, seed)
		return func(v *race.View) steer.Turn {
			for slowly.Look(v); !slowly.Decided(); {
				slowly.Think(1)
			}
			if turn := atOnce(v); turn != slowly.Turn() || slowly.spent > Effort+Effort/4 {
				t.Fatalf("chose %d and %d, in %d steps", turn, slowly.Turn(), slowly.spent)
			}
			return slowly.Turn()
		}
	}
	ride(3, [race.Riders]rider{twins, twins, voronoi}, nil)
}

func TestStrengthsAreInOrder(t *testing.T) {
	ace, rookie := winRate(9, computer(Ace), greedy), winRate(9, computer(Rookie), greedy)
	if ace < 60 || rookie > 30 {
		t.Errorf("against greedy riders the Ace won %.0f%% and the Rookie %.0f%%", ace, rookie)
	}
}
