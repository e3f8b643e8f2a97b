package cycle

import (
	"errors"
	"fmt"
	"slices"

	"coverdisk/engine"
	"coverdisk/engine/referee"
	"coverdisk/engine/steer"
	"coverdisk/scenes/cycle/pilot"
	"coverdisk/scenes/cycle/race"
)

// game is a match, and how it is ridden.
type game struct {
	*race.Match
	pace      int // ticks to a cell
	strengths [race.Riders]pilot.Strength
}

type match = referee.Match[*game, steer.Turn, race.Stride]

var rules = &referee.Rules[*game, steer.Turn, race.Stride]{
	Version: 1, New: newGame, Movers: (*game).Movers, Step: (*game).Step, Over: (*game).Over,
	// Only a daily has a table, and its player has the first seat.
	Score: func(g *game) referee.Score {
		return referee.Score{Value: int64(g.Wins[0]), Tie: -int64(g.Rounds), Reach: g.Rounds}
	},
	Notation: referee.Letters("L.R", steer.ToLeft), Limit: 3_000_000,
	Ground: func(*game) string { return ground() },
	Computer: func(g *game, _ referee.Setup, seat int) referee.Seat[steer.Turn] {
		return &computer{game: g, seat: seat, strength: g.strengths[seat]}
	},
}

func ground() (text string) {
	for _, arena := range race.Arenas {
		text += fmt.Sprintln(arena.Obstacles())
	}
	return text
}

var errSeats = errors.New("the seats make no sense")

func seated(setup referee.Setup, count int) bool {
	return len(setup.Seats) == count && !slices.ContainsFunc(setup.Seats, func(p *referee.Person) bool {
		return p != nil && (p.Device < 0 || p.Keys < 0 || p.Keys >= len(keySets))
	})
}

func newGame(setup referee.Setup) (*game, error) {
	chosen, err := engine.Choices(setup, slices.Concat(matchOptions, strengthOptions[:])...)
	if err != nil {
		return nil, err
	}
	if !seated(setup, race.Riders) {
		return nil, errSeats
	}
	g := &game{pace: paces[chosen[speedOption]], Match: race.NewMatch(race.Terms{
		Goal: goals[chosen[goalOption]], Arena: chosen[arenaOption], Ending: race.Ending(chosen[endingOption]), Seed: setup.Seed,
	})}
	for seat, option := range strengthOptions {
		g.strengths[seat] = pilot.Strength(chosen[option])
	}
	return g, nil
}

// computer is a seat with a pilot on it, a fresh one each round.
type computer struct {
	game     *game
	seat     int
	strength pilot.Strength
	round    *race.Round
	pilot    *pilot.Pilot
	seen     int // the length of its trail at the last look
}

func (c *computer) look() *pilot.Pilot {
	if g := c.game; g.Round != c.round {
		c.round, c.seen, c.pilot = g.Round, 0, pilot.New(c.strength, c.seat, g.Seed+uint64(g.Rounds-1)<<32)
	}
	if length := len(c.round.Trails[c.seat]); length != c.seen {
		c.seen = length
		c.pilot.Look(&c.round.View)
	}
	return c.pilot
}

func (c *computer) Think(steps int) int {
	if c.game.Round.Over() {
		return 0
	}
	return c.look().Think(steps)
}

func (c *computer) Move() steer.Turn {
	c.game.Next()
	return c.look().Turn()
}
