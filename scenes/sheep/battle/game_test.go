package battle

import (
	"testing"
)

// mirrored returns a game in which the wolves, like the sheep, stand in the corner.
func mirrored() *Game {
	flock, _ := ParseFlock(inRows)
	return &Game{targets: [2]*Field{{flock: flock}, {flock: flock}}}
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
	if got := len(g.Shots()); got != 5 {
		t.Errorf("%d shots counted", got)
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
		t.Errorf("the winner is %v, %v after %v", winner, over, g.Shots())
	}
}

// Saved games and replays depend on this.
func TestASeedKeepsItsWolvesInEveryRelease(t *testing.T) {
	g, _ := NewGame(1994, OpeningFlock())
	if got := g.Wolves().String(); got != "E3-E8 A2-A6 H3-H6 H7-J7 G1-G2" {
		t.Errorf("got %s", got)
	}
}
