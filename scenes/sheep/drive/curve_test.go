package drive

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"coverdisk/scenes/sheep/battle"
)

func playOut(t testing.TB, field *Field, sh Shepherd, seed uint64) (g *Game, moves []string) {
	g = New(field, seed)
	for rng := rand.New(rand.NewPCG(seed, 1)); !g.Ended(); {
		var move Move
		if g.Mover() == battle.Player {
			move = sh.Move(g, rng)
		} else {
			move = g.Computer(rng)
		}
		if _, err := g.Play(move); err != nil {
			t.Fatalf("%s, seed %d, %v: %v", field.ID, seed, move, err)
		}
		moves = append(moves, move.String())
	}
	return g, moves
}

// BenchmarkCurve prints each field's share of wins. With COVERDISK_SOLVE set,
// it stores the practised shepherd's median win, whose shots are the par.
func BenchmarkCurve(b *testing.B) {
	const games, secondsATurn, secondsAGame = 100, 3, 30
	heedless := Practised
	heedless.Tries = 1
	solutions, minutes := "", 0.0
	for _, field := range Fields {
		fmt.Printf("%-9s", field.ID)
		for _, sh := range []Shepherd{Practised, heedless, Clumsy} {
			var wins []*Game
			seconds := 0
			for seed := range uint64(games) {
				g, _ := playOut(b, field, sh, seed)
				seconds += secondsAGame + secondsATurn*g.Tally(battle.Player).Shots
				if g.Stars()[0] {
					wins = append(wins, g)
				}
			}
			fmt.Printf(" %3d%%", 100*len(wins)/games)
			if sh == Practised {
				slices.SortStableFunc(wins, func(a, b *Game) int { return a.Tally(battle.Player).Shots - b.Tally(battle.Player).Shots })
				g, moves := playOut(b, field, sh, wins[len(wins)/2].seed)
				solutions += fmt.Sprintln(field.ID, g.seed, strings.Join(moves, " "))
				minutes += float64(seconds) / 60 / float64(len(wins))
				fmt.Printf(" (par %d)", g.Tally(battle.Player).Shots)
			}
		}
		fmt.Println()
	}
	b.ReportMetric(minutes, "minutes/finish")
	if os.Getenv("COVERDISK_SOLVE") != "" {
		if err := os.WriteFile("testdata/solutions.txt", []byte(solutions), 0o644); err != nil {
			b.Fatal(err)
		}
	}
}

func TestEachFieldsStoredSolutionWinsAtPar(t *testing.T) {
	text, err := os.ReadFile("testdata/solutions.txt")
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	if err != nil || len(lines) != 12 {
		t.Fatal(len(lines), "solutions:", err)
	}
	for i, line := range lines {
		words := strings.Fields(line)
		seed, _ := strconv.ParseUint(words[1], 10, 64)
		g := New(Fields[i], seed)
		for _, word := range words[2:] {
			must(t, g, word)
		}
		if shots := g.Tally(battle.Player).Shots; !g.Stars()[0] || shots != g.Field.Par {
			t.Errorf("%s: stars %v after %d shots, and par is %d", words[0], g.Stars(), shots, g.Field.Par)
		}
	}
}

func must(t *testing.T, g *Game, word string) Events {
	t.Helper()
	move, ok := ParseMove(word)
	events, err := g.Play(move)
	if !ok || err != nil {
		t.Fatalf("%s, %s: read %v, %v", g.Field.ID, word, ok, err)
	}
	return events
}
