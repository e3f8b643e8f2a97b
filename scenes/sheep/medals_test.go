package sheep

import (
	"math/rand/v2"
	"testing"

	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/fuzzy"
)

func duel(seed uint64, player, computer opponent) *battle.Game {
	game, _ := battle.NewGame(seed, battle.RandomFlock(rand.New(rand.NewPCG(seed, 1))))
	brains := [...]fuzzy.Opponent{battle.Player: player.brain(fuzzy.Habits{}), battle.Computer: computer.brain(fuzzy.Habits{})}
	for !game.Over() {
		game.Shoot(think(brains[game.Turn()], game, game.Turn()).Shot)
	}
	return game
}

// BenchmarkMedals seats a weak and a strong hunter as the player.
func BenchmarkMedals(b *testing.B) {
	const games = 500
	for _, player := range []opponent{pup, alpha} {
		b.Run(player.String(), func(b *testing.B) {
			b.ReportMetric(0, "ns/op")
			for computer, medal := range map[opponent]string{pup: "%-bronze", fuzzyWolf: "%-silver", alpha: "%-gold"} {
				won := 0.0
				for seed := range uint64(games) {
					game := duel(seed, player, computer)
					if winner, _ := game.Winner(); winner == battle.Player && (computer != alpha || game.Tally(winner).Shots <= goldShots) {
						won++
					}
				}
				b.ReportMetric(100*won/games, medal)
			}
		})
	}
}
