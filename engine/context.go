package engine

import (
	"hash/fnv"

	"coverdisk/engine/store"
	"coverdisk/engine/ui"
)

// Context is a scene's way to everything outside it.
type Context struct {
	ui.Env
	Game *Game // nil on the desk
	Host Host

	app       *app
	challenge *Challenge
	slowed    bool
	// A preview or replay has these of its own, so that it leaves no trace.
	exhibit *exhibit
}

type exhibit struct {
	saves    store.Folder
	seed     uint64
	fraction func() float64
}

// Watched reports whether the scene is a preview or a replay, which shows no
// hints and no gadgets that ask to be pressed.
func (c *Context) Watched() bool { return c.exhibit != nil }

// Fraction is how much of the last tick Draw should show, from 0 to 1. Whatever
// glides is drawn that far from where it was to where it is, so that it is smooth
// on any monitor and at any game speed.
func (c *Context) Fraction() float64 {
	if c.Watched() && c.exhibit.fraction != nil {
		return c.exhibit.fraction()
	}
	return c.app.fraction
}

// Saves is the playing profile's folder for this game.
func (c *Context) Saves() store.Folder {
	if c.Watched() {
		return c.exhibit.saves
	}
	return c.Host.Profile().Folder(c.app.home).Sub(c.Game.ID)
}

// Notify shows a short message over whatever is on screen.
func (c *Context) Notify(message string) {
	if !c.Watched() {
		c.app.notify(message)
	}
}

// Seed gives the seed of a new game. With --seed N, each game's first is N.
func (c *Context) Seed() uint64 {
	c.slowed = false
	switch {
	case c.challenge != nil:
		return c.challenge.Seed
	case c.Watched():
		c.exhibit.seed = mixSeed(c.exhibit.seed)
		return c.exhibit.seed
	}
	seed, used := c.app.seeds[c.Game]
	if !used {
		seed = c.app.firstSeed
	}
	c.app.seeds[c.Game] = mixSeed(seed)
	return seed
}

// SeedLimit keeps the seeds that the program picks short enough to type.
const SeedLimit = 1_000_000_000

func mixSeed(seed uint64) uint64 {
	seed = (seed + 1) * 0x9e3779b97f4a7c15
	return (seed ^ seed>>32) * 0xbf58476d1ce4e5b9 >> 16 % SeedLimit
}

// Challenge is a game whose seed was given, so that others can play the same.
type Challenge struct {
	Seed uint64
	Day  string // as 2006-01-02, if it is a daily disk's
}

// Daily is a game's challenge for a day. It is the same for everyone, so the
// sum must never change.
func Daily(game *Game, day string) Challenge {
	hash := fnv.New64a()
	hash.Write([]byte(game.ID + " " + day))
	return Challenge{hash.Sum64() % SeedLimit, day}
}

// Challenged reports whether this game is a challenge, which neither resumes
// nor replaces a saved game.
func (c *Context) Challenged() bool { return c.challenge != nil }

// StartChallenge opens a game's challenge over the present scene.
func (c *Context) StartChallenge(game *Game, challenge Challenge) {
	ctx := c.Host.For(game)
	ctx.challenge = &challenge
	ctx.Push(game.Challenge(ctx))
}

// Whim gives a seed for chance that is no part of the rules, such as a random
// arrangement that the player asks for. It repeats under --seed, and leaves
// the games' own seeds alone.
func (c *Context) Whim() uint64 {
	c.app.whims++
	return mixSeed(c.app.firstSeed ^ c.app.whims<<32)
}
