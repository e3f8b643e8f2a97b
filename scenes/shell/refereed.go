package shell

import (
	"slices"

	"coverdisk/engine"
	"coverdisk/engine/job"
	"coverdisk/engine/referee"
)

// Refereed is a mode's rules and its picture. From these it gets recording, replays,
// resuming, scores, a daily and a preview.
type Refereed[S any, M comparable, E any] struct {
	Rules *referee.Rules[S, M, E]
	// Play is the scene in which people play a match, which may be under way. It
	// seats them, and embeds the sitting, which keeps the game.
	Play func(*Sitting, *referee.Match[S, M, E]) engine.Scene
	// Show steps a match by itself, at a pace for watching, and is over a moment after it.
	Show func(*engine.Context, *referee.Match[S, M, E]) engine.Playback
	// Demo gives what the preview's setup needs beyond the seed and the usual options.
	Demo func(seed uint64) referee.Setup
	// HeadStart is how many steps a preview skips, to open in the thick of things.
	HeadStart int
	// Slow picks out the setups whose new state takes more than a frame or two.
	Slow func(referee.Setup) bool
}

// Begin implements engine.Referee, as the next six do.
func (r Refereed[S, M, E]) Begin(setup referee.Setup) (referee.Record, error) {
	return r.Rules.Begin(setup)
}

func (r Refereed[S, M, E]) Resume(replay *referee.Replay) (referee.Record, error) {
	return r.Rules.Resume(replay)
}

func (r Refereed[S, M, E]) Judge(replay *referee.Replay) (referee.Score, error) {
	return r.Rules.Judge(replay)
}

func (r Refereed[S, M, E]) Lengthy(setup referee.Setup) bool { return r.Slow != nil && r.Slow(setup) }

func (r Refereed[S, M, E]) Scene(ctx *engine.Context, sitting *referee.Sitting) engine.Scene {
	match := sitting.Record.(*referee.Match[S, M, E])
	if People(match.Setup.Seats) == 1 {
		// Someone alone may come back to a game with another device in hand.
		seat := slices.IndexFunc(match.Setup.Seats, func(p *referee.Person) bool { return p != nil })
		if person := *match.Setup.Seats[seat]; match.Moves() > 0 && person.Device != int(ctx.In.Source()) {
			*match.Setup.Seats[seat] = *Alone(ctx, 1)[0]
		}
	}
	return r.Play(newSitting(ctx, sitting, &match.Setup), match)
}

func (r Refereed[S, M, E]) Watch(ctx *engine.Context, replay *referee.Replay) engine.Playback {
	match, _ := r.Rules.Watch(replay) // Judge has accepted it
	return r.Show(ctx, match)
}

func (r Refereed[S, M, E]) Preview(ctx *engine.Context) engine.Coming {
	if r.Demo == nil {
		return nil
	}
	coming := r.warmUp(ctx)
	next := func() engine.Playback {
		match, err := coming.Result()
		if err != nil {
			panic(err)
		}
		coming = r.warmUp(ctx)
		return r.Show(ctx, match)
	}
	return func() engine.Scene { return &preview{next(), next} }
}

// warmUp begins a preview's next match, and plays its head start.
func (r Refereed[S, M, E]) warmUp(ctx *engine.Context) *job.Job[*referee.Match[S, M, E]] {
	seed := ctx.Seed()
	setup := complete(ctx, r.Demo(seed), seed)
	return job.Go(func(job.Work) (*referee.Match[S, M, E], error) {
		match, err := r.Rules.Begin(setup)
		for n := 0; err == nil && n < r.HeadStart && !match.Over(); n++ {
			match.Step()
		}
		return match, err
	})
}

// preview is the computer playing one game after another.
type preview struct {
	engine.Playback
	next func() engine.Playback
}

func (p *preview) Update() {
	if p.Over() {
		p.Leave()
		p.Playback = p.next()
	}
	p.Playback.Update()
}

func (p *preview) Leave() { leave(p.Playback) }
