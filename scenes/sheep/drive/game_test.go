package drive

import (
	"math/rand/v2"
	"slices"
	"testing"

	"coverdisk/scenes/sheep/battle"
)

// acre is Long Acre, with four straight animals a side.
func acre() *Field {
	field := *Fields[Number("acre")]
	field.Herds = Fields[Number("marsh")].Herds
	return &field
}

// duel is Versus in Long Acre, with both sides' animals in the top rows from the left.
func duel(t *testing.T, change func(*Field)) *Game {
	g := NewVersus(acre(), 1)
	change(g.Field)
	must(t, g, "hide:A1,A3,A4,A5,A8")
	must(t, g, "hide:A1,A3,A4,A5,A8")
	return g
}

// volley has the shepherd shoot, and the wolves miss from the right-hand end between shots.
func volley(t *testing.T, g *Game, words ...string) (last Events) {
	for _, word := range words {
		last = must(t, g, word)
		for n := 99; n >= 0 && g.Mover() == battle.Computer; n-- {
			g.Play(Move{At: battle.Square{X: n / 10, Y: n % 10}})
		}
	}
	return last
}

func refuses(t *testing.T, g *Game, word string, want error) {
	t.Helper()
	move, _ := ParseMove(word)
	if _, err := g.Play(move); err != want {
		t.Errorf("%s gives %v, want %v", word, err, want)
	}
}

func TestFindsEarnToolsThatCountAndClear(t *testing.T) {
	g := duel(t, func(*Field) {})
	refuses(t, g, "dog:B4", errNoTool)
	volley(t, g, "A8", "B8")
	if e := must(t, g, "dog:D4"); e.Count != 6 || g.Mover() != battle.Player {
		t.Errorf("the dog counts %d, and side %d moves", e.Count, g.Mover())
	}
	refuses(t, g, "dog:D4", errNoTool)
	volley(t, g, "A5", "B5", "C5")
	if left := g.Left(battle.Player, g.Hunters[0].Clues[0]); left != 5 {
		t.Errorf("after a hit the dog's count is %d", left)
	}
	if e := must(t, g, "bell:A6"); e.Count != 0 || len(e.Cleared) != 9 {
		t.Errorf("in an empty row with a rock the bell counts %d and clears %d", e.Count, len(e.Cleared))
	}
}

func TestTheLastAnimalCallsAfterFiveMisses(t *testing.T) {
	g := duel(t, func(*Field) {})
	volley(t, g, "A3", "B3", "C3", "D3", "E3", "A4", "B4", "C4", "D4", "A5", "B5", "C5")
	if volley(t, g, "J3", "J4", "J5", "J6").Called || !volley(t, g, "J7").Called {
		t.Fatal("the call does not come with the fifth miss")
	}
	if call := g.Hunters[0].Call; len(call) != 25 || call[0].String() != "A6" {
		t.Errorf("Puppy at A8 is heard from %v", call)
	}
}

func TestWeather(t *testing.T) {
	g := duel(t, func(f *Field) { f.Fog = true })
	refuses(t, g, "A3", errFog)
	volley(t, g, "D3")
	refuses(t, g, "D4", errFog)
	volley(t, g, "A3")

	g = duel(t, func(f *Field) { f.Night = true })
	if e := volley(t, g, "G7"); len(e.Cleared) != 4 {
		t.Errorf("a lantern far from any wolf clears %v", e.Cleared)
	}
	if e := volley(t, g, "D5"); len(e.Cleared) != 0 || g.Left(battle.Player, g.Hunters[0].Clues[0]) != 2 {
		t.Errorf("a lantern beside two wolves clears %v", e.Cleared)
	}
}

func TestTheWhistleMovesOneUnhurtSheepAndWipesPrints(t *testing.T) {
	g := New(acre(), 1)
	refuses(t, g, "hide:A1,A1,A4,A5,A8", errPlace)
	must(t, g, "hide:A1,A3,A4,A5,A8")
	g.Hunters[0].Tools[Whistle] = 1
	for _, word := range []string{"J3", "A3", "J4", "J7"} {
		must(t, g, word)
	}
	refuses(t, g, "whistle:A1,F3,A4,A5,A8", errStay)
	refuses(t, g, "whistle:A1,A3,E4,A5,E8", errStay)
	must(t, g, "whistle:A1,A3,A4,A5,I8")
	if view := g.View(battle.Computer); view.At(battle.Square{X: 9, Y: 6}) != battle.Unknown || g.Sheep()[4].At.String() != "I8" {
		t.Errorf("the flock is %v, or the print at J7 is still there", g.Sheep())
	}
}

func TestABossCannotSeeTheSheep(t *testing.T) {
	for _, field := range Fields {
		var thoughts []battle.Square
		for n := range uint64(4) {
			g := New(field, 7)
			must(t, g, Lay(Hide, field.Scatter(battle.Player, rand.New(rand.NewPCG(n, n)))).String())
			thoughts = append(thoughts, g.Think().Shot)
		}
		if len(slices.Compact(thoughts)) != 1 {
			t.Errorf("in %s the first pounce depends on the flock", field.ID)
		}
	}
}

func TestOnlyWrittenMovesAreRead(t *testing.T) {
	for _, word := range []string{"", ":", ":A1", "K1", "a1", "A1v", "cat:A1", "dog:", "dog:A1,A2", "hide:A1", "hide:A1,A1,A1,A1,A1,A1"} {
		if move, ok := ParseMove(word); ok {
			t.Errorf("%q is read as %v", word, move)
		}
	}
}
