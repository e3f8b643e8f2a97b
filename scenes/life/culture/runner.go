package culture

import (
	"context"
	"errors"
	"runtime"
	"time"

	"coverdisk/engine/job"
	"coverdisk/scenes/life/universe"
)

// A leap is one step.
type leap struct {
	from        Frame
	generations uint64
	exact       bool // a part of the step is of no use
}

type result struct {
	Frame
	bytes int64
	err   error
}

// runner takes one step at a time. A small one is done on the spot, so that it
// shows on the next frame and a seed repeats; any other goes to a goroutine.
type runner struct {
	memory int64
	ticks  int
	ready  *result
	task   *job.Job[result] // the last one begun, perhaps cancelled and unwinding
	wanted bool
	bench  *bench
}

func (r *runner) busy() bool { return r.wanted || r.ready != nil }

func (r *runner) cancel() {
	if r.task != nil {
		r.task.Cancel()
	}
	r.wanted, r.ready, r.ticks = false, nil, 0
}

// small is a step of at most about a quarter of a millisecond.
func (j leap) small() bool {
	if !universe.Fast(j.from.Rule) {
		return float64(j.generations)*j.from.Pattern.BlockCount() <= 64
	}
	return j.generations == 0 || j.generations <= 64 && j.from.Pattern.BlockCount() <= 40
}

func (r *runner) start(j leap) {
	if j.small() {
		done := (&bench{memory: r.memory}).run(context.Background(), j)
		r.ready = &done
		return
	}
	if r.bench == nil || r.bench.memory != r.memory {
		r.bench = &bench{memory: r.memory}
	}
	before, bench := r.task, r.bench
	r.wanted = true
	r.task = job.Go(func(work job.Work) (result, error) {
		if before != nil {
			before.Result() // the bench is its until then
		}
		return bench.run(work, j), nil
	})
}

func (r *runner) poll() (done result, ok bool) {
	switch {
	case r.ready != nil:
		done = *r.ready
	case !r.wanted:
		return done, false
	case r.task.Done():
		done, _ = r.task.Result()
	default:
		r.ticks++
		return done, false
	}
	r.cancel()
	return done, true
}

// A bench keeps a universe from step to step, with all that it has learnt.
type bench struct {
	memory   int64
	universe *universe.Universe
	holds    Frame
	progress func(done uint64)
}

// glimpse is how long a step runs before it shows as much as it has done.
const glimpse = 250 * time.Millisecond

func (b *bench) run(ctx context.Context, j leap) result {
	goesOn := b.holds == j.from
	if b.universe == nil || b.holds.Rule != j.from.Rule || j.from.Rule.Alternates() && !goesOn {
		b.universe = universe.New(j.from.Pattern, j.from.Rule.At(j.from.Generation), universe.Options{
			Memory:   b.memory,
			Workers:  runtime.GOMAXPROCS(0) - 1, // one is left for the window
			Progress: func(done uint64, _ float64) { b.progress(done) },
		})
	} else if b.holds.Pattern != j.from.Pattern {
		b.universe.Set(j.from.Pattern)
	}
	ctx, enough := context.WithCancel(ctx)
	defer enough()
	began := time.Now()
	b.progress = func(done uint64) {
		if done > 0 && !j.exact && time.Since(began) > glimpse {
			enough()
		}
	}
	done, err := b.universe.Advance(ctx, j.generations)
	if errors.Is(err, context.Canceled) {
		err = nil
	}
	b.holds = Frame{b.universe.Pattern(), j.from.Rule, j.from.Generation + done, j.from.Caption}
	return result{b.holds, b.holds.Pattern.BytesBeyond(j.from.Pattern), err}
}
