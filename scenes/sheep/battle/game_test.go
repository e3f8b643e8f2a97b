package battle

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// mirrored returns a game in which the wolves, like the sheep, stand in the corner.
func mirrored() *Game {
	flock, _ := ParseFlock(inRows)
	return &Game{targets: [2]Field{{flock: flock}, {flock: flock}}}
}

func TestShotsAlternateAndARepeatCostsNoTurn(t *testing.T) {
	g := mirrored()
	for _, want := range []Shot{
		{Side: Player, Square: Square{0, 4}, Outcome: Hit, Animal: 4},
		{Side: Computer, Square: Square{9, 9}, Outcome: Miss},
		{Side: Player, Square: Square{0, 4}, Outcome: Repeated},
		{Side: Player, Square: Square{10, 0}, Outcome: Refused},
		{Side: Player, Square: Square{9, 9}, Outcome: Miss},
		{Side: Computer, Square: Square{0, 1}, Outcome: Hit, Animal: 1},
		{Side: Player, Square: Square{1, 4}, Outcome: Kill, Animal: 4},
	} {
		if got := g.Shoot(want.Square); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
	if got := strings.Join(g.Moves(), " "); got != "A5 J10 J10 A2 B5" {
		t.Errorf("the moves are %s", got)
	}
	if got := g.Tally(Player); got != (Tally{Shots: 3, Hits: 2}) || got.Accuracy() != 67 {
		t.Errorf("the player's tally is %+v, %d%%", got, got.Accuracy())
	}

	var player, computer View
	player.Marks[4][0], player.Marks[4][1], player.Marks[9][9] = Found, Found, Missed
	player.Found[4] = Animal{At: Square{0, 4}, Length: 2}
	computer.Marks[1][0], computer.Marks[9][9] = Wounded, Missed
	if g.View(Player) != player || g.View(Computer) != computer {
		t.Errorf("the views are %v and %v", g.View(Player), g.View(Computer))
	}
}

func TestTheFirstToFindAllFiveWins(t *testing.T) {
	g := mirrored()
	for _, animal := range g.Wolves() {
		for s := range animal.Squares() {
			if _, over := g.Winner(); over {
				t.Fatalf("over before %v", s)
			}
			g.Shoot(s)
			g.Shoot(s)
		}
	}
	if winner, over := g.Winner(); !over || winner != Player || g.Tally(Player).Shots != 20 || g.Tally(Computer).Shots != 19 {
		t.Errorf("the winner is %v, %v after %v", winner, over, g.Moves())
	}
}

// Saved games and replays depend on this.
func TestASeedKeepsItsWolvesInEveryRelease(t *testing.T) {
	g, _ := NewGame(1994, OpeningFlock())
	if got := g.Wolves().String(); got != "E3-E8 A2-A6 H3-H6 H7-J7 G1-G2" {
		t.Errorf("got %s", got)
	}
}

func TestAReplayGivesTheSameGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, _ := NewGame(rapid.Uint64().Draw(t, "seed"), OpeningFlock())
		order := rapid.Permutation(slices.Collect(Squares())).Draw(t, "order")
		for _, s := range order[:rapid.IntRange(0, len(order)).Draw(t, "turns")] {
			g.Shoot(s)
			g.Shoot(Square{s.Y, s.X})
		}
		if again, err := Replay(g.Seed(), g.Sheep(), g.Moves()); err != nil || !reflect.DeepEqual(again, g) {
			t.Fatalf("the replay differs: %v", err)
		}
	})
}

func TestReplayNamesTheBadMove(t *testing.T) {
	for moves, cause := range map[string]string{"A1 Z9": `move 2: "Z9"`, "A1 A1 A1": "move 3: A1 was shot before"} {
		if _, err := Replay(1, OpeningFlock(), strings.Fields(moves)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", moves, err)
		}
	}
	if _, err := Replay(1, Flock{}, nil); err == nil {
		t.Error("a game began without sheep")
	}
}

func FuzzReplay(f *testing.F) {
	f.Add(uint64(1), inRows, "A1 B2 c3 J10")
	f.Add(uint64(2), "J1-J6 A2-E2 A3-D3 A4-C4 A5-", "A1 A1 A1")
	f.Fuzz(func(t *testing.T, seed uint64, flock, moves string) {
		sheep, err := ParseFlock(flock)
		if err != nil {
			return
		}
		list := strings.Fields(moves)
		if g, err := Replay(seed, sheep, list); err == nil && len(g.Shots()) != len(list) {
			t.Fatalf("%d moves made %d shots", len(list), len(g.Shots()))
		}
	})
}
