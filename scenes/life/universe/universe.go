// Package universe runs a pattern on whichever engine suits it, and tells when
// it repeats. All engines give the same cells, so the choice only shows in
// the speed.
package universe

import (
	"context"
	"errors"

	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/general"
	"coverdisk/scenes/life/packed"
	"coverdisk/scenes/life/rule"
	"coverdisk/scenes/life/tiles"
)

// DefaultMemory is the budget, in bytes, unless the player sets another.
const DefaultMemory = 1 << 30

// Engine names one of the three.
type Engine string

// The engines.
const (
	Tiles    Engine = "Tiles"
	HashLife Engine = "HashLife"
	// General runs every rule and surface, and those that the other two cannot.
	General Engine = "General"
)

// Options are a universe's means. The zero value is one core and DefaultMemory.
type Options struct {
	Memory  int64
	Workers int
	// Only keeps to one engine.
	Only Engine
	// Progress, if set, is called often during Advance with the generations done,
	// and a rough share of the whole that moves during one long step too.
	Progress func(done uint64, share float64)
}

// engine is what the universe needs of whichever holds the present cells.
type engine interface {
	Pattern() cells.Pattern
}

// Universe is a pattern under a rule.
type Universe struct {
	rule    rule.Rule
	options Options

	// The present cells are in holder, or in snapshot if that is fresh, or both.
	holder   engine
	snapshot cells.Pattern
	fresh    bool

	field *tiles.Field  // nil unless it is the holder
	tree  *packed.Tree  // outlives its turn, for what it remembers
	many  *general.Tree // likewise
	choice
}

// Fast reports whether one of the two-state engines can run a rule.
func Fast(r rule.Rule) bool { return r.Lifelike() && r.Straight() }

// New starts from a pattern, which must lie on the rule's surface and have only its
// states. A rule that alternates is given as it is At the pattern's generation.
func New(p cells.Pattern, r rule.Rule, options Options) *Universe {
	if options.Memory == 0 {
		options.Memory = DefaultMemory
	}
	if options.Progress == nil {
		options.Progress = func(uint64, float64) {}
	}
	if !Fast(r) {
		options.Only = General
	}
	u := &Universe{rule: r, options: options}
	u.Set(p)
	return u
}

// Set replaces the pattern by another for the rule as New was given it.
func (u *Universe) Set(p cells.Pattern) {
	u.holder, u.field, u.snapshot, u.fresh = nil, nil, p, true
	u.choice = choice{savings: firstSavings}
}

// Pattern is the present cells.
func (u *Universe) Pattern() cells.Pattern {
	if !u.fresh {
		u.snapshot, u.fresh = u.holder.Pattern(), true
	}
	return u.snapshot
}

// Population counts the present cells, without a copy of them where it can.
func (u *Universe) Population() cells.Count {
	if !u.fresh && u.field != nil {
		return u.field.Population()
	}
	return u.rule.Population(u.Pattern())
}

// Engine is the one that ran last.
func (u *Universe) Engine() Engine {
	if u.options.Only == General {
		return General
	} else if u.holder != nil && u.field == nil {
		return HashLife
	}
	return Tiles
}

// Advance runs n generations. If it is cancelled, or meets cells.ErrMemory or
// cells.ErrRange, it returns how many it did, and the pattern is that many on.
func (u *Universe) Advance(ctx context.Context, n uint64) (done uint64, err error) {
	if u.options.Only == General {
		return u.runGeneral(ctx, n)
	}
	orbit := newOrbit(u.rule.Surface)
	for done < n && err == nil {
		var ran uint64
		stretch := min(n-done, orbit.untilLook(done))
		lap := min(stretch, longestLap(u.rule.Surface))
		progress := func(beyond float64) error {
			u.options.Progress(done, (float64(done)+beyond)/float64(n))
			return ctx.Err()
		}
		if forecast := u.forecast(lap); u.shouldHash(forecast) {
			ran, err = u.runTree(lap, forecast, progress)
		} else if err = progress(0); err == nil {
			ran, err = u.runField(ctx, stretch)
		}
		done += ran
		if err == nil && ran == stretch && n-done >= orbit.every {
			done += u.skipPeriods(&orbit, done, n-done)
		}
	}
	return done, err
}

// The budget has to cover patterns too: the one on view, the one being made and
// the history. So an engine gets only a part of it.
func (u *Universe) fieldMemory() int64 { return u.options.Memory / 4 }
func (u *Universe) treeMemory() int64  { return u.options.Memory / 2 }

// turn is the tiles' work, about 10 ms, between looks at the choice of engine.
const turn = 50_000

func (u *Universe) runField(ctx context.Context, n uint64) (done uint64, err error) {
	if u.field == nil {
		if u.field, err = tiles.New(u.Pattern(), u.rule, u.fieldMemory(), u.options.Workers); err == nil {
			u.holder = u.field
		}
	}
	if err == nil {
		before := u.field.Work()
		done, err = u.field.Advance(ctx, n, turn)
		u.debt -= float64(u.field.Work() - before)
		u.fresh = u.fresh && done == 0
	}
	if u.options.Only == "" && (errors.Is(err, cells.ErrMemory) || errors.Is(err, cells.ErrRange)) {
		u.tilesFailed, err = true, nil
	}
	return done, err
}

func (u *Universe) runTree(n uint64, forecast float64, progress func(about float64) error) (done uint64, err error) {
	if u.tree == nil {
		u.tree = packed.New(u.rule, u.treeMemory())
	}
	trial := u.newTrial(forecast)
	if u.rule.Bounded() {
		unrolled, err := u.unrolled(int64(n))
		if err != nil {
			return 0, trial.settle(err)
		}
		u.tree.Load(unrolled)
	} else if u.Engine() != HashLife {
		u.tree.Load(u.Pattern())
	}
	done, err = u.tree.Advance(n, func(about float64) error {
		if err := trial.verdict(about / float64(n)); err != nil {
			return err
		}
		return progress(about)
	})
	if done > 0 {
		u.holder, u.field, u.fresh = u.tree, nil, false
		if u.rule.Bounded() {
			u.snapshot = u.Pattern().Inside(u.rule.Area())
		}
	}
	return done, trial.settle(err)
}

func (u *Universe) runGeneral(ctx context.Context, n uint64) (done uint64, err error) {
	if u.many == nil {
		u.many = general.New(u.rule, u.treeMemory())
	}
	if u.holder == nil {
		u.many.Load(u.snapshot)
		u.holder = u.many
	}
	done, err = u.many.Advance(n, func(done uint64, beyond float64) error {
		u.options.Progress(done, (float64(done)+beyond)/float64(n))
		return ctx.Err()
	})
	u.fresh = u.fresh && done == 0
	return done, err
}
